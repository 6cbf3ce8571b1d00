"""The Battles screen: every battle in progress or finished, to go on with, review or delete."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import FRect

from game import api
from game.storage import battles
from game.storage.saves import HUMAN
from game.storage.slots import Slot
from game.ui.battle.dialogs import Item, write_items
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.modal import PAGE_TURNS
from game.ui.kit.page import Page, Scroll
from game.ui.kit.theme import BODY, BRIGHT, MUTED, SMALL, STRONG
from game.ui.kit.window import Window
from game.ui.navigation import Navigator
from game.ui.replay.entrances import open_report, watch_saved
from game.ui.saves import rows
from game.ui.setup.frame import MARGIN, FooterButton, SetupScreen
from game.wording import listed, plural

_TABS = {False: "In progress", True: "Finished"}
_NOTHING = {
    False: "No battle is in progress. Each is kept here from its first order.",
    True: "No battle has been finished yet.",
}
_DETAIL = 512


class BattlesScreen(SetupScreen):
    def __init__(self, window: Window, navigator: Navigator) -> None:
        super().__init__(window, navigator.show_title)
        self._navigator = navigator
        self._kept = battles.kept_battles()
        self._scroll, self._detail_scroll = Scroll(), Scroll()
        self._follow = False  # The keys have moved the choice, and the list must scroll to it.
        self.chosen: Slot | None = None
        self._show_tab(bool(self._kept) and self._kept[0].is_finished)

    @property
    def listed(self) -> list[Slot]:
        return [slot for slot in self._kept if slot.is_finished == self._finished]

    def update(self, seconds: float) -> bool:
        """A save with no summary has to be opened, so they are taken one to a frame."""
        for place, slot in enumerate(self._kept):
            if not (slot.label.summary or slot.problem):
                self._kept[place] = known = api.described(slot)
                if self.chosen is slot and known.is_finished == self._finished:
                    self.chosen = known
                elif self.chosen is slot or self.chosen is None:
                    self._show_tab(known.is_finished)
                return True
        return False

    def footer_buttons(self) -> Sequence[FooterButton]:
        slot = self.chosen
        opens = slot is not None and not slot.problem

        def on_chosen(action: Callable[[Slot], object]) -> Callable[[], object]:
            return lambda: slot and action(slot)

        friend = "Write one file that a friend can open"
        forward = (
            FooterButton("Report", "chart_bar", "return", on_chosen(self._report), enabled=opens)
            if self._finished
            else FooterButton("Continue", "play", "return", on_chosen(self._load), enabled=opens)
        )
        tip = "Go on with it, with friends on other machines"
        host = FooterButton("Host", "access_point", "h", on_chosen(self._host), tip, opens)
        return (
            FooterButton(
                "Delete", "delete", "delete", on_chosen(self._ask), enabled=slot is not None
            ),
            FooterButton("Export", "export", "e", on_chosen(self._export), friend, opens),
            FooterButton("Replay", "replay", "r", on_chosen(self._replay), enabled=opens),
            *[host] * (not self._finished),
            forward,
        )

    def handle(self, event: pygame.Event) -> None:
        free = event.type == pygame.KEYDOWN and not (
            self.modal.showing or self.window.keyboard_pointer
        )
        if free and event.key in (pygame.K_LEFT, pygame.K_RIGHT):
            self._show_tab(event.key == pygame.K_RIGHT)
        elif free and event.key in (pygame.K_UP, pygame.K_DOWN):
            self._step(1 if event.key == pygame.K_DOWN else -1)
        elif free and event.key in PAGE_TURNS:
            self._step(-PAGE_TURNS[event.key])
        else:
            super().handle(event)

    def draw_body(self, canvas: Canvas) -> None:
        room = self.draw_header(canvas, "Battles", "Each is kept until you delete it.")
        room = room.inflate(-2 * MARGIN, 0)
        detail = FRect(0, room.y + 8, min(_DETAIL, room.w / 2), room.h - 8)
        detail.right = room.right
        tabs = FRect(room.x, room.y, max(1, detail.x - room.x - 32), 36)
        for place, (finished, name) in enumerate(_TABS.items()):
            count = sum(slot.is_finished == finished for slot in self._kept)
            rect = FRect(tabs.x + place * tabs.w / 2, tabs.y, tabs.w / 2, tabs.h)
            show, chosen = partial(self._show_tab, finished), finished == self._finished
            widgets.tab(canvas, rect, f"{name} ({count})", show, chosen, "")
        self._draw_list(canvas, FRect(tabs.x, tabs.bottom + 8, tabs.w, room.h - tabs.h - 8))
        if self.chosen:
            page = Page(canvas, detail.w)
            self._write_detail(page, self.chosen)
            page.draw(detail, self._detail_scroll)
        self.draw_footer(canvas)

    def _draw_list(self, canvas: Canvas, rect: FRect) -> None:
        page = Page(canvas, rect.w)
        for slot in self.listed:
            if self._follow and slot is self.chosen:
                lowest = page.height + rows.HEIGHT - rect.h
                self._scroll.offset = min(page.height, max(lowest, self._scroll.offset))
            page.add(rows.HEIGHT, partial(self._draw_row, canvas, slot))
        if self.chosen is None:
            page.gap(16)
            page.text(_NOTHING[self._finished], BODY, MUTED)
        self._follow = False
        page.draw(rect, self._scroll)

    def _draw_row(self, canvas: Canvas, slot: Slot, rect: FRect) -> None:
        row, summary = FRect(rect.topleft, (rect.w, rect.h - 4)), slot.label.summary
        hovered = canvas.spot(row, partial(self._choose, slot), tag=slot.path)
        if slot is self.chosen:
            canvas.box(row, theme.RAISED, edge=theme.TEXT)
        elif hovered:
            canvas.box(row, theme.PANEL)
        name, note = _title(slot), slot.label.origin
        if summary and battles.stands_alone(slot):
            name, note = slot.label.name, summary.title
        state = _joined(rows.progress(slot), _opposition(slot))
        rows.draw_row(canvas, row, slot, (name, state, _joined(rows.when(slot), note)))

    def _write_detail(self, page: Page, slot: Slot) -> None:
        summary = slot.label.summary
        page.add(page.width * 9 / 16, lambda rect: rows.draw_picture(page.canvas, rect, slot))
        page.gap(10)
        page.text(_title(slot), theme.TITLE, BRIGHT)
        page.text(slot.problem, BODY, theme.HARM_TEXT)
        if summary:
            page.text(summary.ruleset + " · fog of war" * summary.fog, STRONG, theme.GOAL)
            page.gap()
            if result := summary.result:
                page.text(rows.progress(slot), theme.HEADING, theme.side_colour(result.winner))
                page.text(result.reason, BODY)
                page.gap()
            for side, (name, player) in summary.sides.items():
                who = "Person" if player == HUMAN else f"Computer ({player})"
                page.row(who, name, colour=theme.side_colour(side))
            page.row("Ended" if result else "Clock", summary.clock)
        if self._saves:
            page.heading("Saves")
        for each in self._saves:
            page.add(30, partial(self._draw_save, page.canvas, each))

    def _draw_save(self, canvas: Canvas, slot: Slot, rect: FRect) -> None:
        name, tip = slot.label.name, f"Load it\nSaved {rows.when(slot)}"
        if canvas.spot(rect, partial(self._load, slot), tip, f"Load {name}"):
            canvas.box(rect.inflate(8, 0), theme.RAISED, 4)
        canvas.icon("content_save", (rect.x + 10, rect.centery), 18, MUTED)
        at = rect.right, rect.centery
        used = canvas.text(rows.progress(slot), at, SMALL, MUTED, 1, rect.w / 2)
        canvas.text(name, (rect.x + 28, rect.centery), STRONG, width=rect.w - used - 40)

    def _show_tab(self, finished: bool) -> None:
        self._finished, self._scroll = finished, Scroll()
        self._choose(next(iter(self.listed), None))

    def _choose(self, slot: Slot | None) -> None:
        self.chosen, self._saves = slot, battles.other_saves(slot) if slot else []

    def _step(self, by: int) -> None:
        if self.chosen:
            listed = self.listed
            self._choose(listed[min(len(listed) - 1, max(0, listed.index(self.chosen) + by))])
            self._follow = True

    def _load(self, slot: Slot) -> None:
        self._navigator.load(slot.path)

    def _host(self, slot: Slot) -> None:
        from game.remote.seating import kept_seating

        battle = api.load(slot.path)
        self._navigator.host(
            battle, partial(self.window.show, self), kept_seating(slot.path, battle)
        )

    def _report(self, slot: Slot) -> None:
        battle = api.load(slot.path)
        if battle.result:
            open_report(self.window, self._navigator, battle)
        else:  # The label was another save's, and a report would lift the fog.
            self._load(slot)

    def _replay(self, slot: Slot) -> None:
        back = partial(self.window.show, self)
        watch_saved(self.window, self._navigator, api.load(slot.path), back)

    def _export(self, slot: Slot) -> None:
        path = battles.export(slot)

        def copy() -> None:
            pygame.scrap.put_text(str(path))
            self.window.say("The path is copied.")

        def write(page: Page) -> None:
            page.text("Exported", theme.TITLE, BRIGHT)
            page.gap()
            page.text(str(path), STRONG, theme.GOAL)
            page.gap()
            page.text(
                "This one file holds the battle, its map and its replay. A friend opens it with "
                "halfsecond play, or puts it in their saves folder to find it in Battles.",
                BODY,
            )
            page.gap()
            items = Item("Copy the path", copy), Item("Done", self.modal.close, "Esc", chief=True)
            write_items(page, items, columns=2)

        self.modal.open(write, 560)

    def _ask(self, slot: Slot) -> None:
        saves = f" and its {plural(len(self._saves), 'save')}" if self._saves else ""

        def write(page: Page) -> None:
            page.text("Delete this battle?", theme.TITLE, BRIGHT)
            page.gap()
            lines = _title(slot), rows.progress(slot), rows.when(slot)
            page.add(rows.HEIGHT, lambda rect: rows.draw_row(page.canvas, rect, slot, lines))
            page.text(f"Its replay{saves} will go with it. This cannot be undone.", BODY)
            page.gap()
            items = (
                Item("Keep it", self.modal.close, "Esc", chief=True),
                Item("Delete for good", partial(self.attempt, self._delete, slot)),
            )
            write_items(page, items, columns=2)

        self.modal.open(write, 480)

    def _delete(self, slot: Slot) -> None:
        self.modal.close()
        battles.delete_battle(slot)
        above = [each for each in self.listed if each.written > slot.written]
        self._kept = [each for each in self._kept if each.path != slot.path]
        self._choose(next(iter(self.listed[len(above) :] or above[-1:]), None))


def _title(slot: Slot) -> str:
    return slot.label.summary.title if slot.label.summary else slot.label.name


def _opposition(slot: Slot) -> str:
    if battles.is_hosted(slot):
        return "hosted"
    if slot.label.summary and slot.label.summary.in_lab:
        return "refereed" if slot.label.summary.refereed else "in the lab"
    players = [each[1] for each in slot.label.summary.sides.values()] if slot.label.summary else []
    computers = [name for name in players if name != HUMAN]
    if len(players) < 2:
        return ""
    if computers == players:
        return " against ".join(computers)
    return f"against the {listed(dict.fromkeys(computers))}" if computers else "hotseat"


def _joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))
