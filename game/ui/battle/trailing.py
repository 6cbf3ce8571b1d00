"""A crowd's fog, timeline and log each take a frame's time to draw, so they change in turn."""

from game.ui.battle.session import Session
from game.ui.board.scenery import painting_fog
from game.work import Steps

_CROWD = 24  # Figures.


class Trailing:
    """`hindsight` is the one to draw the board by. `lanes` and `log` change when those should."""

    def __init__(self, session: Session) -> None:
        self._session, self._layout = session, session.battle.art.layout
        self._steps: Steps | None = None
        self.catch_up()

    def catch_up(self) -> None:
        """At once, for a person who is being asked something or who has just sat down."""
        session = self._session
        self._side, self._steps, self.playback_view = session.seat.side, None, session.playback_view
        self.lanes = self.log = session.seat, session.playback_view

    @property
    def may_trail(self) -> bool:
        session = self._session
        watching = session.decision is None and session.seat.side == self._side
        return watching and len(session.seat.view.figures) > _CROWD

    def step(self) -> bool:
        """Says whether anything was behind."""
        session = self._session
        if not self.may_trail or (
            self._steps is None and self.log == (session.seat, session.playback_view)
        ):
            return False
        self._steps = self._steps or self._following()
        next(self._steps, None)
        return True

    def _following(self) -> Steps:
        session = self._session
        yield  # This frame had the news to take in.
        then = session.playback_view
        if then.visible is not None and then.visible is not self.playback_view.visible:
            yield from painting_fog(self._layout, then.visible)
        self.playback_view = then
        yield
        self.lanes = session.seat, then
        yield
        self.log, self._steps = self.lanes, None
