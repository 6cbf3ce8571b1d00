"""The help page: the briefing and the rules in play, how to read the screen, and the controls."""

from collections.abc import Iterable, Sequence
from functools import partial

from pygame import FRect

from game.muster.manifests import Manifest, manifests
from game.protocol.cards import Card
from game.protocol.view import View
from game.ui.battle.dialogs import Item, write_columns, write_items
from game.ui.board import allegiance
from game.ui.hud.goals import write_ways
from game.ui.kit import theme, widgets
from game.ui.kit.keys import SHORTCUTS, Keys
from game.ui.kit.modal import Writer
from game.ui.kit.page import Page
from game.ui.kit.theme import BODY, BRIGHT

WIDTH = 980
_GUTTER = 36

_READING = {
    "Orders": "The clock runs until one of your figures needs an order. An order lasts until it "
    "is done or there is news, and a banner then says why the clock stopped.",
    "The board": "A figure's white point is its facing, and a bar shows its health. Dotted lines "
    "show how far it can get in each of the next ticks. Coloured cells are where it can attack, in "
    "red for an enemy. Two rays and a curve mark a field of fire or of view.",
    "The timeline": "Each figure has a lane. A diamond is an attack, an arrow a move, and a bar "
    "time that is spoken for. Point at an order to see in white where it would fall among the "
    "others.",
}
_CIRCLE = (
    "Nobody has a position, so figures stand in a circle, clockwise by initiative. An arrow shows "
    "whom each one faces. Whoever is running, far off or out of it stands outside the ring, and "
    "dotted arrows lead to a runner from those who chase it."
)
_CONTROLS = {
    "With the mouse": (
        ("Attack", "Click an enemy"),
        ("Move", "Click a cell"),
        ("Set the final facing", "Drag from the cell"),
        ("Add a waypoint", "Shift and click"),
        ("Change a figure's orders", "Click it. Shift selects more"),
        ("Begin a queue of orders", "Ctrl and click"),
        ("Inspect a figure, or read an action's rule", "Right-click"),
        ("Pan and zoom", "Right-drag, and the wheel"),
    ),
    "With the keys": (
        ("Point at a cell", "{left}, {right}, {up}, {down}"),
        ("Pan", "Shift and {left}, {right}, {up}, {down}"),
        ("Next target, and confirm", "{next}, and {confirm}"),
        ("Add a waypoint", "Shift and {confirm}"),
        ("Set the final facing", "{turn left}, {turn right}"),
        ("Choose an action, and its settings", "Its letter, 1 to 9, {less} and {more}"),
        ("Next number to change", "Shift and {next}"),
        ("Next figure, or all", "{next figure}, or with Shift"),
        ("Queue, wait for a go-code, go", "{queue}, {go-code}, {go}"),
        ("Carry on, defend as usual, skip", "{carry on}"),
        ("Inspect, or read a rule", "{inspect}"),
        ("Undo", "{undo} or Ctrl+Z"),
        ("Zoom, and frame the fight", "{zoom in}, {zoom out}, and {frame}"),
        ("Reach any button", "Ctrl or Alt and the arrows"),
        ("Log or sheet, single step, speed", "{sheet}, {single step}, {speed}"),
        ("Hint, hand over, watch again", "{hint}, {hand over}, {again}"),
        ("Quick save, quick load", "{quick save}, {quick load}"),
        ("Mute, full screen", "{mute}, {full screen}"),
        ("Cancel, or open the menu", "Esc"),
    ),
}
_OF_MOVING = (
    *("Move", "Add a waypoint", "Point at a cell", "Set the final facing"),
    *("Change a figure's orders", "Begin a queue of orders", "Next figure, or all"),
    *("Queue, wait for a go-code, go", "Pan and zoom", "Pan", "Zoom, and frame the fight"),
)
_CARDS_SHOWN = 4
_CONTROLS_TAB = "The screen and the controls"


def write_briefing(page: Page, title: str, text: str, view: View) -> None:
    page.text(title, theme.TITLE, BRIGHT)
    page.text(text, BODY)
    if len(view.sides) > 2:
        page.heading("Sides")
        for side, name in enumerate(view.sides):
            relation = "you" if side == view.side else view.relations.between(view.side, side)
            page.row(name, relation, colour=theme.side_colour(side))
        page.text(allegiance.LEGEND, colour=theme.MUTED)
    page.heading("How to win")
    write_ways(page, view, theme.SMALL)


def write_primer(
    page: Page, manifest: Manifest, cards: Iterable[Card], more: Sequence[Item]
) -> None:
    """`cards` are the ruleset's own, which stand in for a primer that it lacks."""
    page.text(f"The rules: {manifest.name}", theme.HEADING, theme.GOAL)
    page.text(manifest.blurb, BODY)
    first = [(card.title, card.text) for card in cards][:_CARDS_SHOWN]
    for heading, text in manifest.primer.items() or first:
        page.heading(heading)
        page.text(text, BODY)
    page.gap()
    write_items(page, more, columns=2)


def write_welcome(page: Page) -> None:
    page.text("How to play", theme.TITLE, BRIGHT)
    page.text(
        "You command a few figures, and the clock stops whenever one of them needs an order. Point "
        "at a cell or an enemy to see what would come of it, and click to do it.",
        BODY,
    )
    page.gap()
    page.text(
        "Learn, on the title screen, has a tutorial and a two-minute lesson in each ruleset. In a "
        "battle, this page sums up the rules in play.",
        BODY,
    )


def write_rulesets(page: Page) -> None:
    for manifest in manifests():
        page.heading(manifest.name)
        page.text(manifest.blurb, BODY)


class HelpPage:
    """Its first tab is called `name` and has two `columns`.

    Without `moves`, the second leaves out what only applies where figures have positions.
    """

    def __init__(
        self, keys: Keys, name: str, columns: Sequence[Writer], moves: bool = True
    ) -> None:
        self._keys, self._moves, self._tab = keys, moves, name
        self._tabs = {name: columns, _CONTROLS_TAB: (self._write_reading, self._write_controls)}

    def __call__(self, page: Page) -> None:
        page.add(30, partial(self._draw_tabs, page))
        page.gap(10)
        written = {
            name: [self._column(page, write) for write in columns]
            for name, columns in self._tabs.items()
        }
        top = page.height
        write_columns(page, written[self._tab], _GUTTER)
        # As tall as the taller, so that the tabs stay under the mouse.
        page.height = top + max(each.height for columns in written.values() for each in columns)

    @staticmethod
    def _column(page: Page, write: Writer) -> Page:
        write(column := Page(page.canvas, (page.width - _GUTTER) / 2))
        return column

    def _draw_tabs(self, page: Page, rect: FRect) -> None:
        for number, name in enumerate(self._tabs):
            place = FRect(rect.x + number * rect.w / 2, rect.y, rect.w / 2, rect.h)
            choose = partial(setattr, self, "_tab", name)
            widgets.tab(page.canvas, place, name, choose, name == self._tab, "")

    def _write_reading(self, page: Page) -> None:
        reading = _READING if self._moves else _READING | {"The board": _CIRCLE}
        for heading, text in reading.items():
            page.heading(heading)
            page.text(text)
        self._write_rows(page, "With the mouse")

    def _write_controls(self, page: Page) -> None:
        self._write_rows(page, "With the keys")

    def _write_rows(self, page: Page, heading: str) -> None:
        caps = {shortcut: self._keys.cap(shortcut) for shortcut in SHORTCUTS}
        page.heading(heading)
        for shortcut, how in _CONTROLS[heading]:
            if self._moves or shortcut not in _OF_MOVING:
                page.row(shortcut, how.format_map(caps))
