"""The title screen: choose a scenario and who plays it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game import api
from game.content.tiled import GameMap
from game.errors import HalfsecondError
from game.muster.sites import map_at
from game.protocol.relations import MOST_SIDES
from game.storage.battles import last_unfinished
from game.storage.saves import HUMAN
from game.storage.settings import Settings
from game.storage.slots import Slot
from game.ui.battle import help_page
from game.ui.board.camera import Camera
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.keys import ARROWS
from game.ui.kit.modal import Modal
from game.ui.kit.page import Page, Scroll
from game.ui.kit.theme import BODY, BRIGHT, MUTED, STRONG
from game.ui.kit.window import Screen, Window
from game.ui.navigation import Navigator
from game.ui.settings import general
from game.ui.setup.browser import file_browser
from game.ui.setup.entrances import open_scenario
from game.ui.setup.opponents import ABOUT_PLAYERS
from game.ui.setup.preview import home_of, preview_of

_LIST_WIDTH = 380
_ROW = 34
_REST_SECONDS = 0.1
_FIRST_FIGHT = "crossroads"
_LEVELS = {
    level: f"{level.capitalize()}\n{ABOUT_PLAYERS[level]} Every level has your dice and your fog."
    for level in ("recruit", "veteran", "elite")
}


@dataclass(frozen=True)
class MenuItem:
    label: str
    icon: str
    click: Action


class TitleScreen(Screen):
    def __init__(
        self,
        window: Window,
        navigator: Navigator,
        scenarios: Sequence[api.ScenarioInfo],
        menu: Sequence[MenuItem],
    ) -> None:
        self._window, self._navigator, self._modal = window, navigator, Modal(window)
        self._menu = menu
        self._corner = (
            MenuItem("Battles", "folder_open", navigator.show_battles),
            MenuItem("Open", "file_image", self._browse),
            MenuItem("Settings", "cog", self._open_settings),
            MenuItem("Help", "help", self._open_help),
            MenuItem("Quit", "power", window.close),
        )
        self._autosave: Slot | None = None
        self._groups: dict[str, list[api.ScenarioInfo]] = {}
        for scenario in sorted(scenarios, key=lambda each: each.name != _FIRST_FIGHT):
            self._groups.setdefault(scenario.ruleset_name, []).append(scenario)
        self._scenarios = [each for group in self._groups.values() for each in group]
        self._scroll, self._briefing_scroll = Scroll(), Scroll()
        self._follow = False  # The keys have moved the choice, and the list must scroll to it.
        self.chosen = self._scenarios[0]
        self.side = 0
        self._shown: api.ScenarioInfo | None = None
        self._resting: tuple[api.ScenarioInfo | None, float] = None, 0
        self._preview: GameMap | str = ""

    @property
    def opponent(self) -> str:
        chosen = self._window.settings.opponent
        return chosen if chosen in _LEVELS else Settings().opponent

    @property
    def _opposed(self) -> bool:
        return len(self.chosen.sides) > 1

    def choose(self, path: Path) -> bool:
        """Whether a scenario of the list has that file."""
        found = next((each for each in self._scenarios if each.path == path), None)
        self.chosen, self._follow = found or self.chosen, True
        return found is not None

    def look_for_autosave(self) -> None:
        self._modal.close()
        self._autosave = last_unfinished()

    def update(self, seconds: float) -> bool:
        """A map is slow to paint, so it waits until the choice is on show and at rest."""
        if self._shown == self.chosen:
            return False
        rested = self._resting[1] + seconds if self._resting[0] == self.chosen else 0
        self._resting = self.chosen, rested
        if rested >= _REST_SECONDS:
            self._shown = self.chosen
            try:
                self._preview = map_at(Path(self.chosen.map_path))
                preview_of(self._preview.art)  # One that cannot be painted is refused here.
            except HalfsecondError as error:
                self._preview = str(error)
        return True

    def handle(self, event: pygame.Event) -> None:
        if event.type != pygame.KEYDOWN:
            return
        if self._modal.showing:
            self._modal.key(event)
            return
        shortcut, levels = self._window.keys.shortcut(event.key), [*_LEVELS]
        shortcuts: dict[object, Action] = {
            pygame.K_h: partial(self._start, HUMAN),
            pygame.K_c: self._continue,
            pygame.K_b: self._navigator.show_battles,
            "confirm": partial(self._start, self.opponent),
            "next": partial(self._window.move_pointer, (0, 1)),
            "help": self._open_help,
            "quick load": self._navigator.quick_load,
        }
        if self._window.keyboard_pointer and event.key in ARROWS:
            self._window.move_pointer(ARROWS[event.key])
        elif event.key == pygame.K_ESCAPE:
            self._window.stop_roving()
        elif step := {"up": -1, "down": 1}.get(shortcut):
            place = (self._scenarios.index(self.chosen) + step) % len(self._scenarios)
            self.chosen, self._follow = self._scenarios[place], True
        elif step := {"left": -1, "right": 1}.get(shortcut):
            self._window.change(opponent=levels[(levels.index(self.opponent) + step) % len(levels)])
        elif action := shortcuts.get(shortcut) or shortcuts.get(event.key):
            action()

    def draw(self, canvas: Canvas) -> None:
        self._modal.draw(canvas, self._draw_body, self._shown)

    def _draw_body(self, canvas: Canvas) -> None:
        whole = canvas.rect
        canvas.surface.fill(theme.INK)
        canvas.fill(FRect(0, 0, _LIST_WIDTH, whole.h), theme.PANEL)
        _draw_wordmark(canvas, 28, 50)
        menu_top = self._draw_menu(canvas, FRect(28, 0, _LIST_WIDTH - 56, whole.h - 24))
        top = 140 + self._draw_continue(canvas, FRect(28, 140, _LIST_WIDTH - 56, 40))
        self._draw_list(canvas, FRect(28, top, _LIST_WIDTH - 56, menu_top - top - 12))
        stage = FRect(_LIST_WIDTH, 0, max(1, whole.w - _LIST_WIDTH), max(1, whole.h - 250))
        self._draw_map(canvas, stage)
        self._draw_corner(canvas, whole.right - 8)
        below = FRect(stage.x + 32, stage.bottom + 18, stage.w - 64, 208)
        self._draw_briefing(canvas, FRect(below.topleft, (max(1, below.w - 380), below.h)))
        self._draw_start(canvas, FRect(below.right - 350, below.y + 6, 350, below.h - 6))

    def _draw_continue(self, canvas: Canvas, rect: FRect) -> float:
        if self._autosave is None:
            return 0
        summary = self._autosave.label.summary
        label = f"Continue: {summary.title}" if summary else "Continue"
        about = f"{summary.ruleset} · {summary.clock}" if summary else ""
        widgets.button(
            canvas, rect, label, self._continue, icon="play", key="C", tip=about, tag="Continue"
        )
        return rect.h + 6

    def _draw_menu(self, canvas: Canvas, room: FRect) -> float:
        """Two to a row. With an odd number, the first has a row to itself."""
        odd = len(self._menu) % 2
        top = room.bottom - (len(self._menu) + 1) // 2 * 42 + 6
        for number, item in enumerate(self._menu):
            row, column = divmod(number + odd * bool(number), 2)
            width = room.w if odd and not number else (room.w - 6) / 2
            rect = FRect(room.x + column * (width + 6), top + row * 42, width, 36)
            widgets.button(canvas, rect, item.label, item.click, icon=item.icon)
        return top

    def _draw_corner(self, canvas: Canvas, right: float) -> None:
        for item in reversed(self._corner):
            width = widgets.button_width(canvas, item.label, item.icon) + 6
            right -= width + 6
            widgets.button(
                canvas, FRect(right, 12, width, 34), item.label, item.click, icon=item.icon
            )

    def _draw_list(self, canvas: Canvas, rect: FRect) -> None:
        page = Page(canvas, rect.w)
        for ruleset, scenarios in self._groups.items():
            page.heading(ruleset)
            for scenario in scenarios:
                if self._follow and scenario == self.chosen:
                    self._scroll.offset, self._follow = page.height - rect.h / 2, False
                page.add(_ROW, partial(self._draw_row, canvas, scenario))
        page.draw(rect, self._scroll)

    def _draw_row(self, canvas: Canvas, scenario: api.ScenarioInfo, rect: FRect) -> None:
        chosen = scenario == self.chosen
        hovered = canvas.spot(rect, partial(setattr, self, "chosen", scenario), tag=scenario.title)
        if chosen or hovered:
            canvas.box(rect.inflate(8, -2), theme.TEXT if chosen else theme.RAISED)
        ink = theme.INK if chosen else theme.TEXT
        canvas.text(scenario.title, (rect.x + 8, rect.centery), STRONG, ink, width=rect.w - 40)
        if scenario.fog:
            at = rect.right - 16, rect.centery
            canvas.icon("weather_fog", at, 18, theme.INK if chosen else MUTED)

    def _draw_map(self, canvas: Canvas, rect: FRect) -> None:
        if self._shown != self.chosen:
            canvas.icon("map", rect.center, 64, theme.RAISED)
            return
        if isinstance(self._preview, str):
            page = Page(canvas, rect.w - 120)
            page.text(self._preview, BODY, theme.HARM_TEXT)
            page.draw(FRect(rect.x + 60, rect.centery - page.height / 2, page.width, page.height))
            return
        game_map, ground = self._preview, preview_of(self._preview.art).ground
        camera, board = Camera(game_map.art.layout), game_map.board
        camera.port = rect
        camera.zoom = camera.filling_zoom
        zones = [home_of(board.deployment(side), side) for side in range(MOST_SIDES)]
        with canvas.clipped(rect):
            ground.draw(canvas, camera, board, regions=zones)

    def _draw_briefing(self, canvas: Canvas, rect: FRect) -> None:
        page, scenario = Page(canvas, rect.w), self.chosen
        page.text(scenario.title, theme.TITLE, BRIGHT)
        page.text(scenario.ruleset_name + " · fog of war" * scenario.fog, STRONG, theme.GOAL)
        page.gap()
        page.text(scenario.briefing, BODY)
        page.draw(rect, self._briefing_scroll)

    def _draw_start(self, canvas: Canvas, rect: FRect) -> None:
        fight = FRect(rect.x, rect.y + 92, rect.w, 56)
        solo, enter = partial(self._start, self.opponent), self._window.keys.cap("confirm")
        if not self._opposed:
            alone = "No enemy: it is you against the clock."
            canvas.text(alone, (rect.centerx, fight.y - 35), BODY, MUTED, 0.5)
            widgets.button(canvas, fight, "Begin", solo, icon="timer_sand", key=enter, chosen=True)
            return
        self._draw_seats(canvas, rect)
        widgets.button(canvas, fight, "Fight", solo, icon="sword_cross", key=enter, chosen=True)
        shared, hotseat = FRect(rect.x, fight.bottom + 6, rect.w, 40), partial(self._start, HUMAN)
        widgets.button(canvas, shared, "Hotseat", hotseat, icon="account_multiple", key="H")

    def _draw_seats(self, canvas: Canvas, rect: FRect) -> None:
        row = FRect(rect.x + 72, rect.y, rect.w - 72, 34)
        canvas.text("You play", (rect.x, row.centery), BODY, MUTED)
        sides = self.chosen.playable or ("As the scenario says",)
        side = sides[self.side % len(sides)]
        swap = partial(setattr, self, "side", (self.side + 1) % len(sides))
        tip = "Click to change sides"
        widgets.button(canvas, row, side, swap, icon="swap_horizontal", tip=tip, tag="You play")
        canvas.text("Against", (rect.x, row.centery + 40), BODY, MUTED)
        step = (row.w + 4) / len(_LEVELS)
        for number, (level, tip) in enumerate(_LEVELS.items()):
            place = FRect(row.x + number * step, row.y + 40, step - 4, row.h)
            choose, chosen = partial(self._window.change, opponent=level), level == self.opponent
            widgets.button(canvas, place, level.capitalize(), choose, tip=tip, chosen=chosen)

    def _open_settings(self) -> None:
        self._modal.open(general.SettingsPage(self._window, self._modal), general.WIDTH)

    def _browse(self) -> None:
        file_browser(self._modal, self._navigator).open()

    def _open_help(self) -> None:
        self._modal.open(partial(help_page.write_help, keys=self._window.keys), help_page.WIDTH)

    def _continue(self) -> None:
        if self._autosave:
            self._navigator.load(self._autosave.path)

    def _start(self, opponent: str) -> None:
        sides = max(1, len(self.chosen.playable))
        players = api.seated(sides + 1, self.side % sides, opponent)
        players = players if self._opposed else (HUMAN, self.opponent)
        open_scenario(self._window, self._navigator, self.chosen.name, players)


def _draw_wordmark(canvas: Canvas, x: float, y: float) -> None:
    """The name, over two lanes of a timeline in which one blow falls just before the other."""
    width = canvas.text("Halfsecond", (x, y), theme.DISPLAY, BRIGHT)
    for side, share in enumerate((0.8, 0.92)):
        colour, level = theme.side_colour(side), y + 46 + side * 16
        canvas.box(FRect(x, level - 4, width * share, 8), theme.mix(theme.RAISED, colour, 0.5), 4)
        canvas.icon("rhombus", (x + width * share + 10, level), 18, colour)
