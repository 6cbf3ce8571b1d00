"""The keys that look about a board and give no order, in a battle and in the lab alike."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.protocol.decision import Option
from game.ui.battle.controls import Controls
from game.ui.battle.viewport import Viewport
from game.ui.board.playback import Playback
from game.ui.kit.canvas import Action
from game.ui.kit.window import Window


@dataclass
class ViewKeys:
    window: Window
    viewport: Viewport
    controls: Controls | None
    playback: Playback
    frame: Action
    read_rule: Callable[[Option], object]

    def action_for(self, key: int) -> Action | None:
        viewport, controls = self.viewport, self.controls
        actions: dict[str, Action] = {
            "zoom in": partial(viewport.zoom, 1),
            "zoom out": partial(viewport.zoom, -1),
            "frame": self.frame,
            "sheet": partial(setattr, viewport, "sheet_open", not viewport.sheet_open),
            "carry on": controls.accept_default if controls else self.playback.skip,
            "inspect": self._inspect,
            **{way: partial(self._move_cursor, way) for way in ("left", "right", "up", "down")},
        }
        return actions.get(self.window.keys.shortcut(key))

    def _move_cursor(self, way: str) -> None:
        """With Shift, or with nobody to order, the same keys pan."""
        if self.controls and self.controls.draft.actor and not self.window.shift:
            self.viewport.move_cursor(way, self.controls.draft.actor.pose.cell)

    def _inspect(self) -> None:
        """What a right click does, for the keys."""
        controls, tag = self.controls, self.window.hovered_tag
        figure = controls.aim.figure if controls else None
        option = tag if isinstance(tag, Option) else controls.draft.selected if controls else None
        if figure is None and option:
            self.read_rule(option)
        else:
            self.viewport.inspect(None if figure == self.viewport.inspected else figure)
