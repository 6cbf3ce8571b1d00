"""A crowd's fog, timeline and log each take a frame's time to draw, so they change in turn."""

from game.ui.battle.table import Table
from game.ui.board.scenery import painting_fog
from game.work import Steps

_CROWD = 24  # Figures.


class Trailing:
    """`hindsight` is the one to draw the board by. `lanes` and `log` change when those should."""

    def __init__(self, table: Table) -> None:
        self._table, self._layout = table, table.battle.art.layout
        self._steps: Steps | None = None
        self.catch_up()

    def catch_up(self) -> None:
        """At once, for a person who is being asked something or who has just sat down."""
        table = self._table
        self._side, self._steps, self.hindsight = table.seat.side, None, table.hindsight
        self.lanes = self.log = table.seat, table.hindsight

    @property
    def may_trail(self) -> bool:
        table = self._table
        watching = table.decision is None and table.seat.side == self._side
        return watching and len(table.seat.view.figures) > _CROWD

    def step(self) -> bool:
        """Says whether anything was behind."""
        table = self._table
        if not self.may_trail or (
            self._steps is None and self.log == (table.seat, table.hindsight)
        ):
            return False
        self._steps = self._steps or self._following()
        next(self._steps, None)
        return True

    def _following(self) -> Steps:
        table = self._table
        yield  # This frame had the news to take in.
        then = table.hindsight
        if then.visible is not None and then.visible is not self.hindsight.visible:
            yield from painting_fog(self._layout, then.visible)
        self.hindsight = then
        yield
        self.lanes = table.seat, then
        yield
        self.log, self._steps = self.lanes, None
