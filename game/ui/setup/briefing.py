"""What a battle opens with: the story, how to win, and the ground."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.content.scenario import FILE_SIDES
from game.content.tiled import assumptions
from game.muster.opening import Opening
from game.storage.saves import HUMAN
from game.ui.battle.curtain import Curtain
from game.ui.board.regions import landmarks
from game.ui.hud.goals import write_ways
from game.ui.kit import theme
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.page import Page, Scroll
from game.ui.kit.window import Window
from game.ui.navigation import Navigator
from game.ui.setup import force_summary
from game.ui.setup.deploy import DeployScreen
from game.ui.setup.form import Form
from game.ui.setup.frame import MARGIN, FooterButton, SetupScreen
from game.ui.setup.player_rows import PLAYER_ROWS
from game.ui.setup.preview import assumed_walls, preview_of

_TEXT_WIDTH = 430


class BriefingScreen(SetupScreen):
    """Under fog it shows one person's own figures, and to two people none at all."""

    def __init__(
        self, window: Window, navigator: Navigator, opening: Opening, back: Action
    ) -> None:
        super().__init__(window, back)
        self._navigator, self.form = navigator, Form(self)
        self.brief(opening)

    def brief(self, opening: Opening) -> None:
        self._view, self._preview = opening.briefing_view(), preview_of(opening.art)
        self.opening, self._scroll = opening, Scroll()

    def draw_under_map(self, canvas: Canvas, stage: FRect) -> float:
        """Gives the height that it takes from the map."""
        return 0

    def footer_buttons(self) -> Sequence[FooterButton]:
        sides = self.opening.deployers
        place = partial(self._deploy, self.opening, sides)
        deploy = FooterButton(
            "Deploy first", "map_marker", "d", place, "Place your figures in your zone"
        )
        fight = FooterButton("Fight", "sword_cross", "return", partial(self._fight, self.opening))
        tip = "Run it for a table: see and edit everything, with a second window for the players"
        referee = FooterButton("Referee", "gavel", "r", self._referee, tip)
        hosting = partial(self._navigator.host, self.opening, partial(self.window.show, self))
        host = FooterButton("Host", "access_point", "h", hosting, "For friends on other machines")
        return [referee, host, deploy, fight] if sides else [referee, host, fight]

    def draw_body(self, canvas: Canvas) -> None:
        opening, view, setup = self.opening, self._view, self.opening.staged.setup
        room = self.draw_header(canvas, setup.title, " · ".join(opening.conditions))
        panel = FRect(0, room.y, _TEXT_WIDTH + 2 * MARGIN, room.h)
        stage = FRect(panel.right + 16, room.y, room.w - panel.w - 16 - MARGIN, room.h)
        stage.h -= self.draw_under_map(canvas, stage)
        marks = [*assumed_walls(setup.board, opening.staged.readings), *landmarks(view)]
        self._preview.draw_start(canvas, stage, view, bool(opening.deployers), marks)
        canvas.fill(panel, theme.PANEL)
        page = Page(canvas, _TEXT_WIDTH)
        self._write(page)
        page.draw(panel.inflate(-2 * MARGIN, -16), self._scroll)
        self.draw_footer(canvas)

    def _write(self, page: Page) -> None:
        opening, view = self.opening, self._view
        page.heading("Briefing")
        page.text(opening.staged.setup.full_briefing, theme.BODY)
        for warning in opening.staged.warnings:
            page.text(warning, theme.STRONG, theme.HARM_TEXT)
        if assumed := assumptions(opening.staged.readings):
            page.heading("The map")
            page.text(" ".join(assumed), theme.BODY)
        page.heading("How to win")
        write_ways(page, view, theme.STRONG)
        if len(view.sides) > FILE_SIDES:
            self._write_players(page)
        for side in sorted(opening.staged.setup.fielded):
            name, player = view.sides[side], opening.players[side]
            you = "a person" if opening.players.count(HUMAN) > 1 else "you"
            page.heading(f"{name} · {you if player == HUMAN else player}")
            figures = [figure for figure in view.figures if figure.side == side]
            for figure in figures:
                page.add(
                    force_summary.LINE,
                    partial(force_summary.draw_line, page.canvas, figure, "", None, False),
                )
            if not figures:
                hidden = view.fog and not view.relations.allied(side, view.side)
                page.text("Hidden by the fog." if hidden else "Nobody yet.", colour=theme.MUTED)

    def _write_players(self, page: Page) -> None:
        setup = self.opening.staged.setup
        page.heading("Who plays")
        for side in sorted(setup.fielded):
            name, player = setup.sides[side], self.opening.players[side]
            if side in setup.own_players:
                fixed = next(row.label for row in PLAYER_ROWS if row.value == player)
                page.row(name, f"{fixed}, by the scenario")
            else:
                self.form.pick(page, name, "", player, PLAYER_ROWS, partial(self._seat, side))
            stands = setup.relations.describe(side, setup.sides) or "fights alone"
            page.text(stands[0].upper() + stands[1:], theme.SMALL, theme.side_colour(side))
            page.gap(6)

    def _seat(self, side: int, player: str) -> None:
        self.opening = self.opening.with_player(side, player)
        self._view = self.opening.briefing_view()

    def _deploy(self, opening: Opening, sides: Sequence[int], last: int | None = None) -> None:
        if not sides:
            self._fight(opening)
            return
        side = sides[0]
        deployment = opening.deployment(side)

        def back() -> None:
            self.opening = opening.after(deployment)
            self._view = self.opening.briefing_view()
            self.window.show(self)

        def done() -> None:
            self._deploy(opening.after(deployment), sides[1:], side)

        screen = DeployScreen(
            self.window,
            back,
            deployment,
            self._preview.art,
            done,
            "Hand over" if sides[1:] else "Fight",
        )
        name = opening.staged.setup.sides[side]
        enter = partial(self.window.show, screen)
        allied = last is not None and opening.staged.setup.relations.allied(last, side)
        self.window.show(Curtain(side, name, enter) if opening.secret and not allied else screen)

    def _referee(self) -> None:
        self._navigator.referee(self.opening.battle())

    def _fight(self, opening: Opening) -> None:
        self._navigator.play(opening.battle(), opening.players)
