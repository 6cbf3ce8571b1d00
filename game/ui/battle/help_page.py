"""The help page: the briefing, how to read the screen, and the controls as they are bound."""

from functools import partial

from game.protocol.view import View
from game.ui.battle.dialogs import write_columns
from game.ui.board import allegiance
from game.ui.hud.goals import write_ways
from game.ui.kit import theme
from game.ui.kit.keys import SHORTCUTS, Keys
from game.ui.kit.modal import Writer
from game.ui.kit.page import Page
from game.ui.kit.theme import BODY, BRIGHT

WIDTH = 980
_GUTTER = 36

_READING = {
    "Orders": "The clock runs until one of your figures needs an order. An order lasts until it "
    "is done or there is news, and a banner then says why the clock stopped.",
    "The board": "A figure's white point is its facing, and a bar shows its health. White outlines "
    "show how far it can get in each of the next ticks. Tinted cells are where it can attack, in "
    "red for an enemy. Two rays and a curve mark a field of fire or of view.",
    "The timeline": "Each figure has a lane. A diamond is an attack, an arrow a move, and a bar "
    "time that is spoken for. Point at an order to see in white where it would fall among the "
    "others.",
}
_BACKDROP = "The map is only a backdrop: nobody has a position. A figure's bar is its health."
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
    "Queue, wait for a go-code, go",
)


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


def write_help(page: Page, keys: Keys, first: Writer | None = None, moves: bool = True) -> None:
    """Without `moves` it leaves out what only applies where figures have positions."""
    left, right = (Page(page.canvas, (page.width - _GUTTER) / 2) for _ in range(2))
    (first or partial(Page.text, text="How to play", style=theme.TITLE, colour=BRIGHT))(left)
    for heading, text in (_READING if moves else _READING | {"The board": _BACKDROP}).items():
        left.heading(heading)
        left.text(text)
    caps = {shortcut: keys.cap(shortcut) for shortcut in SHORTCUTS}
    for heading, rows in _CONTROLS.items():
        right.heading(heading)
        for shortcut, how in rows:
            if moves or shortcut not in _OF_MOVING:
                right.row(shortcut, how.format_map(caps))
    write_columns(page, (left, right), _GUTTER)
