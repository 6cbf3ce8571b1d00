"""Points a replay's camera at what is happening."""

from game.ui.battle.viewport import Viewport
from game.ui.replay.projector import Projector

_SMALLEST_CELL = 24
_MARGIN = 3.4  # Cells. A little more than the camera keeps about what it reveals.


class Director:
    def __init__(self, projector: Projector, viewport: Viewport) -> None:
        self._projector, self._viewport = projector, viewport
        self._followed: object = None
        self._framed = False

    def frame(self) -> None:
        """Wider than in play, or the camera would swing from side to side with every order."""
        camera, view = self._viewport.camera, self._projector.seat.view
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
        projector, cue = self._projector, self._projector.playback.cue
        attack, order = cue.attack if cue else None, projector.order
        if not self._framed or (attack or order) is self._followed or (cue and not attack):
            return
        self._followed = attack or order
        if attack:
            self._viewport.camera.reveal(filter(None, (attack.origin, attack.cell)))
        elif order:
            self._viewport.show(projector.seat.view, order.command.figure, order.actor)
