"""The fight behind the title: a real battle between computer players, which then comes to rest."""

from collections.abc import Iterator

from pygame import FRect

from game import api
from game.content.catalogue import prepare
from game.data import ASSETS
from game.ui.board.camera import Camera
from game.ui.board.figures import draw_figures
from game.ui.board.ground import GroundView
from game.ui.board.playback import Playback
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas

_SCENARIO, _SEED = ASSETS / "title.toml", 1
_PLAYER = "charger"  # It thinks within a frame.
_LAST_TICK = 12
_PACE = 0.7
_FADE_SECONDS, _STILL_SECONDS = 0.5, 1.6
_CELLS_HIGH = 7.2  # How much of the map the window shows.


def opening_battle() -> api.Battle:
    return api.begin(prepare(_SCENARIO), _SEED)


class TitleScene:
    def __init__(self, battle: api.Battle) -> None:
        self._battle = battle
        self._ground, self._camera = GroundView(self._battle.art), Camera(self._battle.art.layout)
        self._seat = self._battle.seat(0)
        self._playback = Playback(self._seat.view, len(self._seat.log))
        centres = [self._camera.layout.centre(each.pose.cell) for each in self._seat.view.figures]
        self._middle = [(min(axis) + max(axis)) / 2 for axis in zip(*centres, strict=True)]
        self._orders, self._age = self._give_orders(), 0.0

    def update(self, seconds: float) -> bool:
        """Says whether it is still moving."""
        self._age += seconds
        if self._age < _STILL_SECONDS:
            return True
        playback = self._playback
        moving = playback.is_moving
        playback.advance(seconds * _PACE)
        playback.heard.clear()
        return (not playback.cue and next(self._orders, False)) or moving

    def draw(self, canvas: Canvas, clear: FRect) -> None:
        """It fills the canvas, with the fight in the part that is left `clear`."""
        camera, whole = self._camera, canvas.rect
        camera.port = whole
        close = min(whole.h, clear.w * 0.85) / _CELLS_HIGH / camera.layout.pitch
        zoom = max(close, camera.filling_zoom)
        aside = (clear.centerx - whole.centerx) / zoom
        camera.place((self._middle[0] - aside, self._middle[1]), zoom)
        with canvas.clipped(whole):
            self._ground.marks = self._playback.marks
            self._ground.draw(canvas, camera, self._seat.view.board)
            draw_figures(canvas, camera, self._seat.view, self._playback)
        if self._age < _FADE_SECONDS:
            canvas.fill(whole, theme.fade(theme.INK, round(1 - self._age / _FADE_SECONDS, 1)))

    def _give_orders(self) -> Iterator[bool]:
        battle, player = self._battle, api.player(_PLAYER, _SEED)
        while (decision := battle.decision) and self._seat.view.tick <= _LAST_TICK:
            battle.submit(player.choose(battle.seat(decision.side)))
            self._seat = battle.seat(0)
            self._playback.follow(self._seat.view, self._seat.log)
            yield True
