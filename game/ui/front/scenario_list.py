"""Choosing a scenario and who plays it: against the computer, or between two people."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from pathlib import Path

import pygame
from pygame import FRect

from game import api
from game.errors import HalfsecondError
from game.muster.opening import scenario_opening
from game.protocol.view import View
from game.storage.achievements import LEVELS, Victory, read_achievements
from game.storage.saves import HUMAN
from game.storage.settings import Settings
from game.ui.board.circle import draw_circle
from game.ui.board.figures import draw_figures
from game.ui.board.playback import Playback
from game.ui.board.regions import landmarks
from game.ui.front import scenario_rows
from game.ui.front.menu_item import MenuItem
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.keys import ARROWS
from game.ui.kit.page import Page, Scroll
from game.ui.kit.theme import BODY, BRIGHT, LABEL, MUTED, SMALL
from game.ui.kit.window import Screen, Window
from game.ui.navigation import Navigator
from game.ui.setup.entrances import open_scenario
from game.ui.setup.opponents import ABOUT_PLAYERS
from game.ui.setup.preview import MapPreview, preview_of

_LIST_WIDTH, _MARGIN, _ROW = 420, 24, 32
_BELOW, _START_WIDTH = 236, 300
_REST_SECONDS = 0.1


class ScenarioList(Screen):
    """`menu` holds the other ways to a battle, which stand under the list."""

    TITLE = ""

    def __init__(
        self,
        window: Window,
        navigator: Navigator,
        scenarios: Sequence[api.ScenarioInfo],
        menu: Sequence[MenuItem],
    ) -> None:
        self._window, self._navigator, self._menu = window, navigator, menu
        self._scenarios = [*filter(self.offers, scenarios)]
        self._scroll, self._briefing_scroll = Scroll(), Scroll()
        self._follow = False  # The keys have moved the choice, and the list must scroll to it.
        self.chosen = self._scenarios[0]
        self._achievements = read_achievements()
        self._shown: object = None
        self._resting: tuple[object, float] = None, 0
        self._preview: tuple[MapPreview, View] | str = ""

    def offers(self, scenario: api.ScenarioInfo) -> bool:
        return True

    def players(self) -> tuple[str, ...]:
        raise NotImplementedError

    def won(self, scenario: api.ScenarioInfo) -> list[Victory] | None:
        return None

    def draw_start(self, canvas: Canvas, rect: FRect) -> None:
        raise NotImplementedError

    def key(self, event: pygame.Event) -> None:
        """One that the list itself has no use for."""

    def open(self) -> None:
        self._achievements = read_achievements()
        self._window.show(self)

    def choose(self, path: Path) -> bool:
        """Whether a scenario of the list has that file."""
        found = next((each for each in self._scenarios if each.path == path), None)
        self.chosen, self._follow = found or self.chosen, True
        return found is not None

    def start(self, players: tuple[str, ...] = ()) -> None:
        name, players = self.chosen.name, players or self.players()
        open_scenario(self._window, self._navigator, name, players, self.open)

    @property
    def _wanted(self) -> object:
        return self.chosen, [player == HUMAN for player in self.players()]

    def update(self, seconds: float) -> bool:
        """A map is slow to paint, so it waits until the choice is on show and at rest."""
        if self._shown == (wanted := self._wanted):
            return False
        rested = self._resting[1] + seconds if self._resting[0] == wanted else 0
        self._resting = wanted, rested
        if rested >= _REST_SECONDS:
            self._shown = wanted
            try:
                opening = scenario_opening(self.chosen.name, self.players())
                self._preview = preview_of(opening.art), opening.briefing_view()
            except HalfsecondError as error:
                self._preview = str(error)
        return True

    def handle(self, event: pygame.Event) -> None:
        if event.type != pygame.KEYDOWN:
            return
        window, shortcut = self._window, self._window.keys.shortcut(event.key)
        if window.keyboard_pointer and event.key in ARROWS:
            window.move_pointer(ARROWS[event.key])
        elif event.key == pygame.K_ESCAPE:
            window.stop_roving() if window.keyboard_pointer else self._navigator.show_title()
        elif step := {"up": -1, "down": 1}.get(shortcut):
            place = (self._scenarios.index(self.chosen) + step) % len(self._scenarios)
            self.chosen, self._follow = self._scenarios[place], True
        elif shortcut == "next":
            window.move_pointer((0, -1 if window.shift else 1))
        elif shortcut == "confirm":
            self.start()
        else:
            self.key(event)

    def draw(self, canvas: Canvas) -> None:
        whole = canvas.rect
        canvas.surface.fill(theme.INK)
        canvas.fill(FRect(0, 0, _LIST_WIDTH, whole.h), theme.PANEL)
        back = FRect(_MARGIN - 4, 16, 92, 34)
        widgets.button(canvas, back, "Back", self._navigator.show_title, icon="arrow_left")
        canvas.text(self.TITLE, (back.right + 16, back.centery - 1), theme.TITLE, BRIGHT)
        width = _LIST_WIDTH - 2 * _MARGIN
        menu_top = self._draw_menu(canvas, FRect(_MARGIN - 4, 0, width + 8, whole.h - 18))
        self._draw_list(canvas, FRect(_MARGIN, 60, width, menu_top - 72))
        stage = FRect(_LIST_WIDTH, 0, max(1, whole.w - _LIST_WIDTH), max(1, whole.h - _BELOW))
        self._draw_stage(canvas, stage)
        below = FRect(stage.x + 28, stage.bottom + 14, stage.w - 56, _BELOW - 32)
        words = FRect(below.topleft, (max(1, below.w - _START_WIDTH - 28), below.h))
        self._draw_briefing(canvas, words)
        start = FRect(below.right - _START_WIDTH, below.y + 8, _START_WIDTH, below.h - 8)
        self.draw_start(canvas, start)

    def draw_fight(self, canvas: Canvas, room: FRect, label: str, icon: str) -> None:
        rect, key = FRect(room.x, room.bottom - 56, room.w, 56), self._window.keys.cap("confirm")
        widgets.button(canvas, rect, label, self.start, icon=icon, key=key, chosen=True)

    def _draw_menu(self, canvas: Canvas, room: FRect) -> float:
        """Two to a row. With an odd number, the first has a row to itself."""
        odd = len(self._menu) % 2
        top = room.bottom - (len(self._menu) + 1) // 2 * 42 + 6
        for number, item in enumerate(self._menu):
            row, column = divmod(number + odd * bool(number), 2)
            width = room.w if odd and not number else (room.w - 6) / 2
            rect = FRect(room.x + column * (width + 6), top + row * 42, width, 36)
            widgets.button(canvas, rect, item.label, item.click, icon=item.icon, tip=item.about)
        return top

    def _draw_list(self, canvas: Canvas, rect: FRect) -> None:
        page = Page(canvas, rect.w)
        for (name, blurb), group in groupby(self._scenarios, lambda s: (s.ruleset_name, s.blurb)):
            page.heading(name)
            page.text(blurb, SMALL, MUTED)
            page.gap(4)
            for each in group:
                if self._follow and each == self.chosen:
                    self._scroll.offset, self._follow = page.height - rect.h / 2, False
                choose: Action = partial(setattr, self, "chosen", each)
                row = each, self.won(each), choose, each == self.chosen
                page.add(_ROW, partial(scenario_rows.draw_row, canvas, *row))
            page.gap(8)
        page.draw(rect, self._scroll)

    def _draw_stage(self, canvas: Canvas, rect: FRect) -> None:
        if self._shown != self._wanted:
            canvas.icon("map", rect.center, 64, theme.RAISED)
        elif isinstance(self._preview, str):
            page = Page(canvas, rect.w - 120)
            page.text(self._preview, BODY, theme.HARM_TEXT)
            page.draw(FRect(rect.x + 60, rect.centery - page.height / 2, page.width, page.height))
        else:
            preview, view = self._preview
            camera = preview.camera
            camera.port = rect
            camera.zoom = camera.filling_zoom
            with canvas.clipped(rect):
                if not draw_circle(canvas, camera, view):
                    preview.ground.draw(canvas, camera, view.board, regions=landmarks(view))
                draw_figures(canvas, camera, view, Playback(view, 0))

    def _draw_briefing(self, canvas: Canvas, rect: FRect) -> None:
        page, scenario = Page(canvas, rect.w), self.chosen
        page.text(scenario.title, theme.TITLE, BRIGHT)
        page.add(28, partial(scenario_rows.draw_facts, canvas, scenario, self.won(scenario)))
        page.text(". ".join(map(scenario_rows.told, self.won(scenario) or ())), LABEL, theme.GOAL)
        page.gap(4)
        page.text(scenario.briefing, BODY)
        page.draw(rect, self._briefing_scroll)


class SkirmishScreen(ScenarioList):
    TITLE = "Skirmish"
    side = 0

    @property
    def opponent(self) -> str:
        chosen = self._window.settings.opponent
        return chosen if chosen in LEVELS else Settings().opponent

    def players(self) -> tuple[str, ...]:
        if len(self.chosen.sides) == 1:
            return HUMAN, self.opponent
        sides = max(1, len(self.chosen.playable))
        return api.seated(sides + 1, self.side % sides, self.opponent)

    def won(self, scenario: api.ScenarioInfo) -> list[Victory]:
        return scenario_rows.victories_in(scenario, self._achievements)

    def key(self, event: pygame.Event) -> None:
        if step := {"left": -1, "right": 1}.get(self._window.keys.shortcut(event.key)):
            self._window.change(opponent=LEVELS[(LEVELS.index(self.opponent) + step) % len(LEVELS)])
        elif event.key == pygame.K_s:
            self._swap()
        elif event.key == pygame.K_h and len(self.chosen.playable) > 1:
            self.start((HUMAN,))

    def draw_start(self, canvas: Canvas, rect: FRect) -> None:
        if len(self.chosen.sides) == 1:
            alone = "No enemy: it is you against the clock."
            canvas.text(alone, (rect.centerx, rect.bottom - 80), BODY, MUTED, 0.5)
            self.draw_fight(canvas, rect, "Begin", "timer_sand")
            return
        sides = self.chosen.playable or ("As the scenario says",)
        canvas.text("You play", (rect.x, rect.y + 8), SMALL, MUTED)
        row, side = FRect(rect.x, rect.y + 20, rect.w, 34), sides[self.side % len(sides)]
        swap = partial(widgets.button, canvas, row, side, self._swap, tag="You play")
        swap(icon="swap_horizontal", tip="Change sides\nS")
        canvas.text("Against", (rect.x, rect.y + 72), SMALL, MUTED)
        step = (rect.w + 4) / len(LEVELS)
        for number, level in enumerate(LEVELS):
            place, name = FRect(rect.x + number * step, rect.y + 84, step - 4, 34), level.title()
            tip = f"{name}\n{ABOUT_PLAYERS[level]} Every level has your dice and your fog."
            choose = partial(self._window.change, opponent=level)
            widgets.button(canvas, place, name, choose, tip=tip, chosen=level == self.opponent)
        self.draw_fight(canvas, rect, "Fight", "sword_cross")

    def _swap(self) -> None:
        self.side = (self.side + 1) % max(1, len(self.chosen.playable))


class TwoPlayersScreen(ScenarioList):
    TITLE = "Two players"

    def offers(self, scenario: api.ScenarioInfo) -> bool:
        return len(scenario.playable) > 1

    def players(self) -> tuple[str, ...]:
        return (HUMAN,)

    def draw_start(self, canvas: Canvas, rect: FRect) -> None:
        page = Page(canvas, rect.w)
        for side, name in enumerate(self.chosen.playable[:3]):
            page.row(f"Player {side + 1}", name, style=BODY)
        page.gap()
        hidden = " A curtain hides each one's view from the other." * self.chosen.fog
        page.text(f"In hotseat you take turns at this screen.{hidden}", SMALL, MUTED)
        page.draw(FRect(rect.x, rect.y + 4, rect.w, rect.h - 104))
        place, tip = FRect(rect.x, rect.bottom - 98, rect.w, 36), "For a friend on another machine"
        widgets.button(canvas, place, "Host", self._host, icon="access_point", key="H", tip=tip)
        self.draw_fight(canvas, rect, "Hotseat", "account_multiple")

    def key(self, event: pygame.Event) -> None:
        if event.key == pygame.K_h:
            self._host()

    def _host(self) -> None:
        self._navigator.host(scenario_opening(self.chosen.name, self.players()), self.open)
