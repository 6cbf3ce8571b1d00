"""The right-hand column: who acts, what they can do, the odds, and the log or a sheet."""

from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.host.messages import HandOver
from game.protocol.decision import Decision, NumberInput
from game.protocol.seat import Seat
from game.protocol.view import FigureView
from game.ui.battle.controls import Controls
from game.ui.battle.draft import Preview, input_of
from game.ui.battle.queue_panel import draw_queue_panel
from game.ui.battle.session import Session
from game.ui.battle.viewport import Viewport
from game.ui.hud import actions, log_lines, odds, sheet
from game.ui.hud.cards import Rulebook
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas, Spot
from game.ui.kit.page import Page

WIDTH = 364
_MARGIN = 14
_TABS = 28


@dataclass
class Sidebar:
    canvas: Canvas
    session: Session
    viewport: Viewport
    rules: Rulebook
    controls: Controls | None
    preview: Preview | None

    def draw(self, rect: FRect) -> None:
        canvas = self.canvas
        canvas.fill(rect, theme.PANEL)
        canvas.fill(FRect(rect.x, rect.y, 1, rect.h), theme.RULE)
        canvas.claim(Spot(rect, column=True))
        room = rect.inflate(-2 * _MARGIN, -20)
        for part in (self._draw_actor, self._draw_actions, self._draw_odds):
            if used := part(room):
                room = FRect(room.x, room.y + used + 8, room.w, room.h - used - 8)
        if room.h > 2 * _TABS:
            self._draw_tabs(room)

    @property
    def _asked(self) -> Decision | None:
        """The question for whoever is being given orders."""
        return self.controls.draft.decision if self.controls else self.session.last_asked

    @property
    def _inspecting(self) -> bool:
        """Another figure's sheet is open, and the rest make room for it."""
        asked, viewport = self._asked, self.viewport
        return viewport.sheet_open and viewport.inspected not in (None, asked and asked.actor)

    def _draw_actor(self, room: FRect) -> float:
        """The last figure to be asked stays on show while time runs, so that nothing jumps."""
        asked = self._asked
        figure = self.session.playback.figures.get(asked.actor or -1) if asked else None
        if figure is None:
            return 0
        page = Page(self.canvas, room.w)
        status = _status(figure, self.session.seat)
        if self.controls and asked and asked.kind == "order":
            status = f"{asked.prompt} · {self.session.seat.view.sides[figure.side]}"
        sheet.write_portrait(page, figure, status)
        if not self._inspecting:
            sheet.write_condition(page, figure, self.rules)
            page.gap(sheet.spare_height(figure, self.session.seat.view))
        page.draw(room)
        return page.height

    def _draw_actions(self, room: FRect) -> float:
        asked, controls = self._asked, self.controls
        if asked is None or asked.kind != "order" or self.session.seat.view.result:
            return 0
        options = self.viewport.action_places.arrange(asked.options)
        height = actions.height_for(len(options), room.h * (0.2 if self._inspecting else 0.36))
        rect = FRect(room.topleft, (room.w, height))
        if controls:
            current = controls.draft.selected
            actions.draw_actions(
                self.canvas, rect, options, current, controls.activate, controls.cap
            )
        else:
            actions.draw_actions(self.canvas, rect, options, None, None)
            self.canvas.fill(rect, theme.fade(theme.PANEL, 0.6))
        return rect.h

    @property
    def has_odds(self) -> bool:
        preview, controls = self.preview, self.controls
        if not (preview and controls) or controls.draft.decision.kind == "dice":
            return False
        if controls.option is None and not controls.suggested:
            return False  # Nothing is pointed at, and after news the log matters more.
        walk = preview.command.cell and preview.option.intent == "move"
        return bool(not walk or preview.forecast.odds)  # The board says it, beside the mouse.

    def _draw_odds(self, room: FRect) -> float:
        preview, canvas = self.preview, self.canvas
        if not (self.has_odds and preview and self.controls):
            return self._draw_purpose(room)
        option, forecast = preview.option, preview.forecast
        number = input_of(option, NumberInput)
        value = preview.command.values.get(number.name) if number else None
        page, view = Page(canvas, room.w - 24), self.session.seat.view
        headline = odds.write_forecast(page, option, forecast, view, self.rules, int(value or 0))
        # With a sheet open, the card gives up some room, and scrolls.
        pinned = self.viewport.sheet_open and self.viewport.pointed_cell is None
        return self._draw_card(page, room, headline + 17 if pinned else room.h)

    def _draw_purpose(self, room: FRect) -> float:
        """What the chosen action is for, until it has a target and so odds."""
        draft = self.controls.draft if self.controls else None
        option = draft.selected if draft and draft.decision.kind == "order" else None
        if option is None or not option.hint or self._inspecting:
            return 0
        page = Page(self.canvas, room.w - 24)
        page.text(option.label, theme.STRONG, theme.BRIGHT)
        page.text(option.hint, theme.SMALL, theme.MUTED)
        return self._draw_card(page, room, room.h)

    def _draw_card(self, page: Page, room: FRect, most: float) -> float:
        card = FRect(room.topleft, (room.w, min(page.height + 18, most, room.h)))
        self.canvas.box(card, theme.RAISED, 8)
        page.draw(card.inflate(-24, -16), self.viewport.odds_scroll)
        return card.h

    def _draw_tabs(self, room: FRect) -> None:
        session, viewport, canvas = self.session, self.viewport, self.canvas
        asked = self._asked
        figure = session.seat.view.figure(viewport.inspected or (asked.actor if asked else None))
        queueing = self.controls if self.controls and self.controls.selection.figures else None
        tabs = (
            ("Queue" if queueing else "Log", False),
            (f"Sheet: {figure.name}" if figure else "Sheet", True),
        )
        for number, (label, is_sheet) in enumerate(tabs):
            rect = FRect(room.x + number * room.w / 2, room.y, room.w / 2, _TABS)
            choose = partial(setattr, viewport, "sheet_open", is_sheet)
            widgets.tab(canvas, rect, label, choose, is_sheet == viewport.sheet_open, "")
        rect = FRect(room.x, room.y + _TABS + 4, room.w, room.h - _TABS - 4)
        if viewport.sheet_open and figure:
            self._sheet(figure, rect.w).draw(rect, viewport.sheet_scroll)
        elif queueing:
            draw_queue_panel(canvas, rect, queueing.selection, queueing.cap, viewport.queue_scroll)
        else:
            lines = log_lines.entries(session.seat.log, session.playback.shown, session.seat.view)
            viewport.log.draw(canvas, rect, lines, session.seat.when, self.rules, session.seat.view)

    def _sheet(self, figure: FigureView, width: float) -> Page:
        page, session, asked = Page(self.canvas, width), self.session, self._asked
        acting = asked is not None and figure.id == asked.actor
        if not acting:
            page.gap(4)
            view, status = session.seat.view, _status(figure, session.seat)
            if len(view.sides) > 2 and figure.side != view.side:
                between = view.relations.between(view.side, figure.side)
                relation = "civilian" if figure.civilian else between
                status = " · ".join(
                    filter(None, (f"{view.sides[figure.side]}, {relation}", status))
                )
            sheet.write_portrait(page, figure, status)
            sheet.write_condition(page, figure, self.rules)
        if self.controls and figure.side == session.seat.side and figure.state == "up":
            handed = figure.id in session.status.handed_figures
            label = "Take back from the computer" if handed else "Hand to the computer"
            swap = partial(session.change, HandOver((figure.id,), handed=not handed))
            page.gap()
            page.add(30, partial(widgets.button, self.canvas, label=label, click=swap))
            for standing in figure.look.standing:
                choose = partial(session.set_standing, figure.id, standing.id)
                sheet.write_standing(page, standing, choose)
        sheet.write_sheet(page, figure, session.sheet(figure.id), self.rules)
        return page


def _status(figure: FigureView, seat: Seat) -> str:
    if figure.last_seen is not None:
        return "Out of sight"
    if figure.state != "up":
        return figure.look.doing or figure.state.capitalize()
    waits = figure.look.ready_at > seat.view.tick
    return figure.look.doing or (
        f"Ready in {seat.when(figure.look.ready_at)}" if waits else "Ready"
    )
