"""A replay's right-hand column: whose view, the order and its reason, and the log."""

from dataclasses import dataclass, field
from functools import partial

from pygame import FRect

from game.protocol.view import FigureView
from game.review.report import verdict
from game.review.viewpoints import Viewpoint
from game.storage.recording import Answer
from game.storage.saves import HUMAN
from game.ui.battle.viewport import Viewport
from game.ui.hud import log_lines, sheet
from game.ui.hud.cards import Rulebook
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Action, Canvas, Spot
from game.ui.kit.keys import Keys
from game.ui.kit.page import Page, Scroll
from game.ui.kit.theme import BODY, BRIGHT, LABEL, MUTED, SMALL
from game.ui.people.portraits import draw_face
from game.ui.replay.playhead import Playhead

TABS = ("Log", "Orders", "Sheet")
_VIEWPOINTS_A_ROW = 3
_CARD = 132
_ORDERS_ABOUT = 40  # How many are listed on each side of the present one.
_LOCKED = "Hidden until the battle is over."


@dataclass
class ReplaySidebar:
    playhead: Playhead
    viewport: Viewport
    tab: str = TABS[0]
    _card_scroll: Scroll = field(default_factory=Scroll)
    _orders_scroll: Scroll = field(default_factory=Scroll)
    _listed: object = None

    @property
    def taker(self) -> int:
        """The side that taking over gives: the one in view, or else the person's own."""
        playhead = self.playhead
        if playhead.track.viewpoint is not None:
            return playhead.track.viewpoint
        players, answer = playhead.reel.battle.players, playhead.stop.answer
        if players.count(HUMAN) == 1:
            return players.index(HUMAN)
        return answer.side if answer else 0

    def next_tab(self) -> None:
        self.tab = TABS[(TABS.index(self.tab) + 1) % len(TABS)]

    def draw(
        self, canvas: Canvas, rect: FRect, rules: Rulebook, keys: Keys, take_over: Action
    ) -> None:
        canvas.fill(rect, theme.PANEL)
        canvas.fill(FRect(rect.x, rect.y, 1, rect.h), theme.RULE)
        canvas.claim(Spot(rect, column=True))
        room = rect.inflate(-28, -20)
        viewpoints, top = (None, *self.playhead.reel.sides), room.y
        for first in range(0, len(viewpoints), _VIEWPOINTS_A_ROW):
            row = viewpoints[first : first + _VIEWPOINTS_A_ROW]
            self._draw_viewpoints(canvas, FRect(room.x, top, room.w, 32), row, keys)
            top += 36
        card = FRect(room.x, top + 4, room.w, _CARD)
        self._draw_order(canvas, card)
        bar = self.playhead.reel.bar_to_taking_over(self.playhead.stop)
        widgets.button(
            canvas,
            FRect(room.x, card.bottom + 8, room.w, 34),
            f"Take over as {self.playhead.seat.view.sides[self.taker]}",
            take_over,
            icon="source_branch",
            tip=bar or "Take over from here\nTry another line. The same dice are to come.",
            key=keys.cap("confirm"),
            enabled=bar is None,
            tag="Take over",
        )
        width, top = room.w / len(TABS), card.bottom + 48
        for number, tab in enumerate(TABS):
            place, tip = FRect(room.x + number * width, top, width, 28), keys.cap("sheet")
            choose = partial(setattr, self, "tab", tab)
            widgets.tab(canvas, place, tab, choose, tab == self.tab, f"{tip} switches")
        self._draw_tab(canvas, FRect(room.x, top + 32, room.w, room.bottom - top - 32), rules)

    def _draw_viewpoints(
        self, canvas: Canvas, rect: FRect, row: tuple[Viewpoint, ...], keys: Keys
    ) -> None:
        playhead = self.playhead
        everyone = "All" if len(playhead.reel.sides) > 2 else "Both"
        everything = "Fog lifted" if playhead.reel.battle.fog else everyone
        sides = playhead.seat.view.sides
        names = {each: everything if each is None else sides[each] for each in row}
        needs = [min(rect.w / 2, widgets.button_width(canvas, name)) for name in names.values()]
        x, share = rect.x, (rect.w - 4 * (len(names) - 1)) / sum(needs)
        for need, (viewpoint, name) in zip(needs, names.items(), strict=True):
            allowed = viewpoint in playhead.reel.viewpoints
            about = "Everything" if viewpoint is None else f"Only what {name} knew"
            place = FRect(x, rect.y, need * share, rect.h)
            x = place.right + 4
            widgets.button(
                canvas,
                place,
                name,
                partial(playhead.look_from, viewpoint),
                tip=f"{about}\n{keys.cap('next') + ' switches' if allowed else _LOCKED}",
                chosen=viewpoint == playhead.track.viewpoint,
                enabled=allowed,
                tag=("view", viewpoint),
            )
            if viewpoint is not None:
                stripe = FRect(place.x + 8, place.bottom - 3, place.w - 16, 3)
                canvas.box(stripe, theme.side_colour(viewpoint), 1)

    def _draw_order(self, canvas: Canvas, rect: FRect) -> None:
        playhead, page = self.playhead, Page(canvas, rect.w - 24)
        view, answer = playhead.seat.view, playhead.order
        if view.result and not playhead.playback.cue:
            colour = theme.side_colour(view.result.winner)
            page.text(verdict(view.result, view), theme.HEADING, colour)
            page.text(view.result.reason, BODY)
        elif answer is None:
            page.text("No order has been given yet.", BODY, MUTED)
        else:
            page.add(34, partial(self._draw_actor, canvas, answer))
            page.text(answer.text, theme.STRONG, BRIGHT)
            page.gap(2)
            page.text(answer.reason, BODY, theme.GOAL)
        canvas.box(rect, theme.RAISED, 8)
        page.draw(rect.inflate(-24, -16), self._card_scroll)

    def _draw_actor(self, canvas: Canvas, answer: Answer, rect: FRect) -> None:
        figure, x, y = self._actor(answer), rect.x, rect.centery - 2
        if figure:
            draw_face(canvas, figure, (x + 14, y), 14)
            x += 36
        when = "Next" if self.playhead.coming else "Last"
        used = canvas.text(f"{when} {answer.kind}", (rect.right, y), SMALL, MUTED, 1)
        room, colour = rect.right - x - used - 8, theme.side_colour(answer.side)
        canvas.text(self._who(answer), (x, y), theme.HEADING, colour, width=room)

    def _actor(self, answer: Answer | None) -> FigureView | None:
        return self.playhead.seat.view.figure(answer.actor) if answer else None

    def _who(self, answer: Answer) -> str:
        figure = self._actor(answer)
        return figure.name if figure else self.playhead.seat.view.sides[answer.side]

    def _draw_tab(self, canvas: Canvas, rect: FRect, rules: Rulebook) -> None:
        playhead, seat = self.playhead, self.playhead.seat
        if self.tab == "Log":
            lines = log_lines.entries(seat.log, playhead.playback.shown, seat.view)
            impartial = playhead.track.viewpoint is None
            self.viewport.log.draw(canvas, rect, lines, seat.when, rules, seat.view, impartial)
        elif self.tab == "Orders":
            self._draw_orders(canvas, rect)
        else:
            page, acting = Page(canvas, rect.w), self._actor(playhead.order)
            page.gap(4)
            if figure := seat.view.figure(self.viewport.inspected) or acting:
                doing = figure.look.doing if figure.state == "up" else figure.state.capitalize()
                sheet.write_portrait(page, figure, doing)
                sheet.write_condition(page, figure, rules)
                sheet.write_sheet(page, figure, seat.sheet(figure.id), rules)
            else:
                page.text("Click a figure to see its sheet.", SMALL, MUTED)
            page.draw(rect, self.viewport.sheet_scroll)

    def _draw_orders(self, canvas: Canvas, rect: FRect) -> None:
        playhead, page = self.playhead, Page(canvas, rect.w)
        track, present = playhead.track, playhead.order_place
        given = [(place, stop.answer) for place, stop in enumerate(track.stops) if stop.answer]
        middle = next((n for n, (place, _) in enumerate(given) if place == present), 0)
        clock = ""
        for place, answer in given[max(0, middle - _ORDERS_ABOUT) : middle + _ORDERS_ABOUT]:
            if clock != track.clock_at(place):
                page.heading(clock := track.clock_at(place))
            if place == present and self._listed != (track.viewpoint, present):
                self._listed = track.viewpoint, present
                self._orders_scroll.offset = page.height - rect.h / 3
            self._write_order(page, answer, place, place == present)
        if not given:
            page.gap()
            page.text("No order has been given yet.", SMALL, MUTED)
        page.draw(rect, self._orders_scroll)

    def _write_order(self, page: Page, answer: Answer, place: int, present: bool) -> None:
        canvas, width = page.canvas, page.width - 12
        order = canvas.wrap(f"{self._who(answer)} · {answer.text}", LABEL, width)
        reason = canvas.wrap(answer.reason, SMALL, width) if answer.reason else ()
        lines = [(line, LABEL, theme.TEXT) for line in order]
        lines += [(line, SMALL, theme.GOAL if present else MUTED) for line in reason]

        def paint(rect: FRect) -> None:
            if canvas.spot(rect, partial(self.playhead.scrub, place), tag=answer) or present:
                canvas.box(rect.inflate(8, 0), theme.RAISED, 4)
            canvas.box(FRect(rect.x, rect.y + 4, 3, rect.h - 8), theme.side_colour(answer.side), 1)
            for number, (line, style, colour) in enumerate(lines):
                canvas.text(
                    line, (rect.x + 10, rect.y + 12 + number * style.leading), style, colour
                )

        page.add(len(lines) * SMALL.leading + 6, paint)
