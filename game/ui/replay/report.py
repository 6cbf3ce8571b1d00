"""The report screen: how a battle ended, who did what, and where to go next."""

from functools import partial

import pygame
from pygame import FRect

from game import api
from game.lab.opening import from_battle
from game.review.reel import Reel
from game.review.report import TurningPoint, report_on, verdict
from game.storage.saves import HUMAN
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.keys import ARROWS
from game.ui.kit.modal import PAGE_TURNS, Modal
from game.ui.kit.page import Page, Scroll
from game.ui.kit.theme import BODY, BRIGHT, MUTED, SMALL, Point
from game.ui.kit.window import Screen, Window
from game.ui.lab.survivors import open_survivors
from game.ui.navigation import Navigator
from game.ui.replay.scorecard import write_scorecard
from game.ui.replay.screen import ReplayScreen
from game.wording import listed

_WIDEST = 1480
_ASIDE = 320
_TOP, _FOOT = 100, 66


class ReportScreen(Screen):
    """`back` returns to wherever it was opened from."""

    def __init__(
        self, window: Window, navigator: Navigator, battle: api.Battle, back: Action
    ) -> None:
        self.window, self._navigator, self._battle, self._back = window, navigator, battle, back
        self.report = report_on(battle)
        self._opposed = len({figure.side for figure in self.report.view.figures}) > 1
        self._scroll, self._aside_scroll = Scroll(), Scroll()
        self._modal = Modal(window)

    def watch(self, turn: TurningPoint | None = None) -> None:
        """From the start, or from just before a turning point."""
        back = partial(self.window.show, self)
        replay = ReplayScreen(self.window, self._navigator, Reel(self._battle), back)
        if turn:
            replay.playhead.scrub(replay.playhead.track.before_event(turn.index))
        self.window.show(replay)

    def draw(self, canvas: Canvas) -> None:
        self._modal.draw(canvas, self._draw_report)

    def _draw_report(self, canvas: Canvas) -> None:
        canvas.surface.fill(theme.INK)
        canvas.glossary = self._battle.state.rules.manifest.glossary
        room = FRect(0, 0, min(_WIDEST, canvas.rect.w - 56), canvas.rect.h)
        room.centerx = canvas.rect.centerx
        self._draw_verdict(canvas, room)
        body = FRect(room.x, _TOP, max(1, room.w - _ASIDE - 32), room.h - _TOP - _FOOT - 6)
        page = Page(canvas, body.w)
        write_scorecard(page, self.report, body.h)
        page.draw(body, self._scroll)
        self._aside(canvas).draw(
            FRect(room.right - _ASIDE, _TOP, _ASIDE, body.h), self._aside_scroll
        )
        self._draw_buttons(canvas, FRect(room.x, room.bottom - _FOOT, room.w, _FOOT))

    def handle(self, event: pygame.Event) -> None:
        if event.type != pygame.KEYDOWN:
            return
        if self._modal.showing:
            self._modal.key(event)
        elif event.key == pygame.K_ESCAPE:
            (self.window.stop_roving if self.window.keyboard_pointer else self._back)()
        elif event.key in ARROWS:
            self.window.move_pointer(ARROWS[event.key])
        elif event.key in PAGE_TURNS:
            self._scroll.roll(PAGE_TURNS[event.key])
            self._aside_scroll.roll(PAGE_TURNS[event.key])
        elif self.window.keys.shortcut(event.key) == "confirm":
            self.watch()

    def _draw_verdict(self, canvas: Canvas, room: FRect) -> None:
        result, view, battle = self.report.result, self.report.view, self._battle
        colour, width = theme.side_colour(result.winner), room.w - _ASIDE - 32
        canvas.text(verdict(result, view), (room.x, 38), theme.NUMERAL, colour, width=width)
        canvas.text(f"{result.reason} {view.clock}.", (room.x, 74), BODY, width=width)
        left = room.right - _ASIDE
        canvas.text(battle.title, (left, 32), theme.HEADING, BRIGHT, width=_ASIDE)
        about = f"{battle.ruleset_name} · seed {battle.seed}"
        canvas.text(about, (left, 56), SMALL, MUTED, width=_ASIDE)
        if self._opposed:
            names = ["person" if each == HUMAN else each for each in battle.players]
            players = " against ".join(names) if len(names) == 2 else listed(dict.fromkeys(names))
            canvas.text(players.capitalize(), (left, 75), SMALL, MUTED, width=_ASIDE)

    def _aside(self, canvas: Canvas) -> Page:
        page, report = Page(canvas, _ASIDE), self.report
        if report.attempt > 1:
            page.heading(f"Attempt {report.attempt}")
            page.text("The report is of this attempt alone. The replay has them all.", SMALL)
        if any(len(line) > 1 for line in report.strength):
            page.heading("Health still standing")
            page.add(124, partial(self._draw_strength, canvas))
        if report.result.story:
            page.heading("Afterwards")
        for line in report.result.story:
            page.text(line, SMALL)
            page.gap(4)
        if report.turns:
            page.heading("Turning points")
        for turn in report.turns:
            self._write_turn(page, turn)
        return page

    def _draw_strength(self, canvas: Canvas, rect: FRect) -> None:
        plot = FRect(rect.x + 42, rect.y + 12, rect.w - 46, rect.h - 40)
        end = max(1, self.report.view.tick) + 1

        def at(tick: int, share: float) -> Point:
            return plot.x + plot.w * tick / end, plot.bottom - plot.h * share

        for share in (0, 0.5, 1):
            _, y = at(0, share)
            canvas.fill(FRect(plot.x, y, plot.w, 1), theme.RULE)
            canvas.text(f"{share:.0%}", (plot.x - 6, y), SMALL, MUTED, 1)
        canvas.text("Start", (plot.x, plot.bottom + 14), SMALL, MUTED)
        canvas.text(self.report.view.clock, (plot.right, plot.bottom + 14), SMALL, MUTED, 1, 220)
        for side, line in enumerate(self.report.strength):
            points = [at(*line[0])]
            for tick, share in (*line[1:], (end, line[-1][1])):
                x, y = at(tick, share)
                points += [(x, points[-1][1]), (x, y)]
            if self.report.of_side(side):
                # Each is thinner than the last, so that they can be told apart without colours.
                weight = (
                    2 * (len(self.report.strength) - side) * min(1, 3 / len(self.report.strength))
                )
                canvas.line(list(dict.fromkeys(points)), theme.side_colour(side), weight)

    def _write_turn(self, page: Page, turn: TurningPoint) -> None:
        canvas = page.canvas
        lines = canvas.wrap(turn.text, SMALL, page.width - 40)

        def paint(rect: FRect) -> None:
            hovered = canvas.spot(rect, partial(self.watch, turn), "Watch this", turn)
            if hovered:
                canvas.box(rect.inflate(8, 0), theme.RAISED, 4)
            canvas.box(FRect(rect.x, rect.y + 5, 3, rect.h - 10), theme.side_colour(turn.side), 1)
            canvas.icon("play", (rect.right - 12, rect.centery), 18, BRIGHT if hovered else MUTED)
            for number, line in enumerate((*lines, turn.clock)):
                colour = theme.TEXT if number < len(lines) else MUTED
                canvas.text(
                    line, (rect.x + 12, rect.y + 13 + number * SMALL.leading), SMALL, colour
                )

        page.add((len(lines) + 1) * SMALL.leading + 8, paint)

    def _draw_buttons(self, canvas: Canvas, rect: FRect) -> None:
        canvas.fill(FRect(0, rect.y, canvas.rect.w, rect.h), theme.PANEL)
        buttons: list[tuple[str, str, str, Action]] = [
            ("Watch the replay", "play", self.window.keys.cap("confirm"), self.watch),
            ("Rematch", "restart", "", partial(self._rematch, False)),
            ("Rematch, sides swapped", "swap_horizontal", "", partial(self._rematch, True)),
            ("Survivors", "account_group", "", self._keep_survivors),
            ("Title screen", "home", "", self._navigator.show_title),
        ]
        if len(set(self._battle.players)) == 1 or not self._opposed:
            del buttons[2]  # Nothing would change but the chairs, or one of them is empty.
        x, y = rect.x, rect.centery - 20
        for label, icon, key, click in buttons:
            place = FRect(x, y, widgets.button_width(canvas, label, icon, key) + 20, 40)
            widgets.button(canvas, place, label, click, icon=icon, key=key, chosen=bool(key))
            x = place.right + 10
        widgets.button(canvas, FRect(rect.right - 120, y, 120, 40), "Back", self._back, key="Esc")

    def _keep_survivors(self) -> None:
        open_survivors(self.window, self._modal, from_battle(self._battle))

    def _rematch(self, swap: bool) -> None:
        battle = self._battle.rematch(swap=swap)
        self._navigator.play(battle, battle.players)
