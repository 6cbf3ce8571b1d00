"""Runs a reel: where it stands, whose view it shows, and where its camera points."""

from game.protocol.seat import Seat
from game.review.reel import Reel, Stop, Track
from game.review.viewpoints import Viewpoint
from game.storage.recording import Answer
from game.ui.battle.viewport import Viewport
from game.ui.board.playback import Playback
from game.ui.board.playback_view import PlaybackView

SPEEDS = (0.5, 1.0, 2.0, 4.0, 8.0)

# How long playing lingers on a stop.
_ORDER_SECONDS = 0.7
_TICK_SECONDS = 0.06
_SMALLEST_CELL = 24
_MARGIN = 3.4  # Cells. A little more than the camera keeps about what it reveals.


class Playhead:
    def __init__(self, reel: Reel) -> None:
        self.reel, self.playing, self.speed = reel, False, 1.0
        self.track: Track = reel.track(reel.viewpoints[0])
        self.place = self._left = 0
        self._frame = 0  # Outlasts a change of view, which may have no stop just there.
        self._playback_view: tuple[object, PlaybackView] | None = None
        self.seek(0)

    @property
    def stop(self) -> Stop:
        return self.track.stops[self.place]

    @property
    def last(self) -> int:
        return len(self.track.stops) - 1

    @property
    def order_place(self) -> int | None:
        """The order that is about to be given or, failing that, the latest before it."""
        latest = self._left if self.playback.cue else self.place
        return next((n for n in range(latest, -1, -1) if self.track.stops[n].answer), None)

    @property
    def order(self) -> Answer | None:
        place = self.order_place
        return None if place is None else self.track.stops[place].answer

    @property
    def coming(self) -> Answer | None:
        """The order that is about to be given."""
        return None if self.playback.cue else self.stop.answer

    @property
    def playback_view(self) -> PlaybackView:
        """The board, the fog and the timeline that go with the playback."""
        playback = self.playback
        instant = self.seat, playback.shown, playback.tick, playback.cue is None
        if self._playback_view is None or self._playback_view[0] != instant:
            self._playback_view = instant, PlaybackView(self._before, self.seat, playback)
        return self._playback_view[1]

    def seek(self, place: int) -> None:
        """Jump there, with no animation."""
        self._arrive(min(self.last, max(0, place)))
        self.playback: Playback = Playback.at(self.seat)
        self._before: Seat = self.seat

    def scrub(self, place: int) -> None:
        self.playing = False
        if place != self.place or self.playback.cue:
            self.seek(place)

    def step(self, way: int) -> None:
        """To the next thing that happens, which is animated, or back to the last."""
        self.playing, place = False, self.place + way
        while self.track.is_quiet(place):
            place += way
        if way < 0:
            self.seek(place)
        else:
            self.playback.skip()
            self._run_to(min(self.last, place))

    def toggle(self) -> None:
        self.playing = not self.playing
        if self.playing and self.place == self.last and not self.playback.cue:
            self.seek(0)

    def change_speed(self, way: int) -> None:
        self.speed = SPEEDS[min(len(SPEEDS) - 1, max(0, SPEEDS.index(self.speed) + way))]

    def look_from(self, viewpoint: Viewpoint) -> None:
        """At the same instant, or at the last that this viewpoint has a stop for."""
        frame, self.track = self._frame, self.reel.track(viewpoint)
        self.seek(self.track.at_frame(frame))
        self._frame = frame

    def update(self, seconds: float) -> bool:
        """Whether the picture has changed."""
        playback, seconds = self.playback, seconds * self.speed
        moving = playback.is_moving
        playback.play(seconds)
        if not self.playing or playback.cue:
            return moving
        self._lingered += seconds
        if self.place == self.last:
            self.playing = False
        elif self._lingered >= (_ORDER_SECONDS if self.stop.answer else _TICK_SECONDS):
            self._run_to(self.place + 1)
        return True

    def _run_to(self, place: int) -> None:
        self._left, self._before = self.place, self.seat
        self._arrive(place)
        self.playback.follow(self.seat.view, self.seat.log)

    def _arrive(self, place: int) -> None:
        self.seat: Seat = self.track.seat(self.track.stops[place])
        self.place, self._lingered = place, 0.0
        self._frame = self.stop.frame


class CameraFollower:
    def __init__(self, playhead: Playhead, viewport: Viewport) -> None:
        self._playhead, self._viewport = playhead, viewport
        self._followed: object = None
        self._framed = False

    def frame(self) -> None:
        """Wider than in play, or the camera would swing from side to side with every order."""
        camera, view = self._viewport.camera, self._playhead.seat.view
        self._viewport.frame(view)
        self._followed, self._framed = None, True
        places = [camera.centre(each.pose.cell) for each in view.figures if each.state == "up"]
        fits = (
            room / (max(along) - min(along) + _MARGIN * camera.cell_width)
            for room, along in zip(camera.port.size, zip(*places, strict=True), strict=False)
        )
        factor = max(min(fits, default=1), _SMALLEST_CELL / camera.cell_width)
        camera.zoom_by(min(1, factor), camera.port.center)

    def follow(self) -> None:
        """Bring each order and each attack into view, once, so as not to fight the player."""
        playhead, cue = self._playhead, self._playhead.playback.cue
        attack, order = cue.attack if cue else None, playhead.order
        if not self._framed or (attack or order) is self._followed or (cue and not attack):
            return
        self._followed = attack or order
        if attack:
            self._viewport.camera.reveal(filter(None, (attack.origin, attack.cell)))
        elif order:
            self._viewport.show(playhead.seat.view, order.command.figure, order.actor)
