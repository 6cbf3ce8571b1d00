"""The selected figures' queues, in the sidebar, and the buttons that give go-codes."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.board.formations import Formation
from game.protocol.queues import QueuePreview
from game.protocol.view import FigureView
from game.ui.battle.selection import Selection
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.page import Page, Scroll
from game.ui.kit.theme import BRIGHT, GOAL, HARM_TEXT, INK, LABEL, MUTED, SMALL, TEXT

_ROW, _BUTTON = 24, 28
_GO_WIDTH = 210
_FORMATIONS: dict[Formation, str] = {
    "file": "One behind another",
    "line": "Abreast. Drag to say which way it faces",
}


def draw_queue_panel(
    canvas: Canvas, rect: FRect, selection: Selection, cap: Callable[[str], str], scroll: Scroll
) -> None:
    """The buttons stay, and the queues under them scroll."""
    buttons, queues = (Page(canvas, rect.w) for _ in range(2))
    _write_next_order(buttons, selection, cap)
    for figure in selection.selected:
        _write_queue(queues, selection, figure)
    used = min(rect.h, buttons.height)
    buttons.draw(FRect(rect.topleft, (rect.w, used)))
    queues.draw(FRect(rect.x, rect.y + used, rect.w, rect.h - used), scroll)


def draw_go_buttons(
    canvas: Canvas, port: FRect, selection: Selection, cap: Callable[[str], str]
) -> None:
    """One for each go-code in use, in the corner of the board."""
    rect, keyed = FRect(0, 0, _GO_WIDTH, _BUTTON + 4), selection.usual_code()
    rect.bottomright = port.right - 8, port.bottom - 8
    for code, (ready, of) in reversed(selection.codes().items()):
        while (under := rect.collidelist(canvas.floating)) >= 0:
            rect.bottom = canvas.floating[under].top - 4
        tip = f"Give go-code {code}\nWhoever has yet to come to it will not stop there"
        label, key = f"Go {code}: {ready} of {of} ready", cap("go") if code == keyed else ""
        go = partial(selection.go, code)
        widgets.button(
            canvas, rect, label, go, key=key, tip=tip, chosen=ready == of, tag=f"Go {code}"
        )
        canvas.floating.append(rect)
        rect = rect.copy()


def _write_queue(page: Page, selection: Selection, figure: FigureView) -> None:
    canvas, previews = page.canvas, selection.session.seat.queues.get(figure.id, ())

    def paint(rect: FRect) -> None:
        colour, room = theme.side_colour(figure.side), rect.w - _ROW
        used = canvas.text(figure.name, (rect.x, rect.centery), LABEL, colour, width=room * 0.6)
        doing = figure.look.doing or ("" if previews else "No orders")
        at = rect.x + used + 8, rect.centery
        canvas.text(doing, at, SMALL, MUTED, width=room - used - 8)
        if figure.look.doing:
            tip = f"Ask again\nThe clock stops at {figure.name}'s next chance"
            place = rect.move_to(width=_ROW, right=rect.right)
            _small_button(canvas, place, "pause", partial(selection.recall, figure.id), tip)

    page.add(_ROW, paint)
    for place, preview in enumerate(previews):
        page.add(_ROW, partial(_draw_order, canvas, selection, figure, place, preview))
    page.gap(4)


def _draw_order(
    canvas: Canvas,
    selection: Selection,
    figure: FigureView,
    place: int,
    preview: QueuePreview,
    rect: FRect,
) -> None:
    seat, told, code = selection.session.seat, preview.forecast, preview.order.code
    lost = selection.instead or place == selection.place
    row = FRect(rect.x + _ROW + 2, rect.y, rect.w - 2 * _ROW - 4, rect.h - 2)
    at_code = any(each.order.code for each in seat.queues[figure.id][: place + 1])
    when = "" if at_code or told.done_at is None else seat.when(told.done_at)
    about = told.refusal or (f"Done in {when}" if when else told.cost)
    tip = "\n".join(filter(None, (preview.label, about, "Click to give another in its place")))
    change = partial(selection.change, place) if figure.id == selection.figures[0] else None
    if canvas.spot(row, change, tip, ("order", figure.id, place)) or place == selection.place:
        canvas.box(row, theme.RAISED, 5, BRIGHT if place == selection.place else None)
    colour = HARM_TEXT if told.refusal else theme.FAINT if lost else TEXT
    canvas.text(str(place + 1), (row.x + 10, row.centery), LABEL, MUTED, 0.5)
    canvas.icon(
        "alert" if told.refusal else preview.icon or "help", (row.x + 29, row.centery), 16, colour
    )
    used = canvas.text(preview.label, (row.x + 42, row.centery), SMALL, colour, width=row.w - 44)
    if detail := canvas.fullest((told.refusal or when, ""), SMALL, row.w - used - 56):
        canvas.text(detail, (row.right - 4, row.centery), SMALL, MUTED, 1)
    left, right = (FRect(x, rect.y, _ROW, rect.h - 2) for x in (rect.x, rect.right - _ROW))
    tip = f"Waits for go-code {code}" if code else "Waits for no go-code"
    recode, tag = partial(selection.recode, figure.id, place), ("code", figure.id, place)
    hovered = canvas.spot(left, recode, f"{tip}\nClick to change that", tag)
    canvas.box(left.inflate(-4, -2), GOAL if code else None, 4, TEXT if hovered else theme.RULE)
    canvas.text(code or "", left.center, LABEL, INK, 0.5)
    remove, tag = partial(selection.remove, figure.id, place), ("remove", figure.id, place)
    _small_button(canvas, right, "close", remove, "Take this order out", tag)


def _small_button(
    canvas: Canvas, rect: FRect, icon: str, click: Action, tip: str, tag: object = None
) -> None:
    hovered = canvas.spot(rect, click, tip, tag or icon)
    canvas.icon(icon, rect.center, 16, BRIGHT if hovered else MUTED)


def _write_next_order(page: Page, selection: Selection, cap: Callable[[str], str]) -> None:
    button = partial(widgets.button, page.canvas)
    label = f"On go {selection.code}" if selection.code else "Go-code"
    tip = "The next order waits for a go-code\nPress again for another code"
    code = partial(button, label=label, click=selection.next_code, tip=tip, tag="Go-code")
    code = partial(code, key=cap("go-code"), chosen=selection.code is not None)
    done = partial(button, label="Done", click=selection.finish, key=cap("carry on"))
    _write_row(page, code, done)
    row = []
    if any(each.look.doing or selection.orders_of(each.id) for each in selection.selected):
        tip = "The next order takes the place of all these, at the next chance"
        row.append(_choice(page.canvas, "Instead", selection.start_over, selection.instead, tip))
        tip, adding = f"The next order follows these\n{cap('queue')}", selection.place is None
        row.append(_choice(page.canvas, "Then", selection.add_on, adding, tip))
    for kind, tip in _FORMATIONS.items() if selection.figures[1:] else ():
        choose, chosen = partial(setattr, selection, "formation", kind), selection.formation == kind
        tip += "\nSent to a shut door, they stack beside it"
        row.append(_choice(page.canvas, kind.capitalize(), choose, chosen, tip))
    if row:
        _write_row(page, *row)


def _choice(
    canvas: Canvas, label: str, click: Action, chosen: bool, tip: str
) -> Callable[[FRect], None]:
    return partial(widgets.button, canvas, label=label, click=click, chosen=chosen, tip=tip)


def _write_row(page: Page, *buttons: Callable[[FRect], None]) -> None:
    def paint(rect: FRect) -> None:
        across = (rect.w + 4) / len(buttons)
        for number, button in enumerate(buttons):
            button(FRect(rect.x + number * across, rect.y, across - 4, _BUTTON))

    page.add(_BUTTON + 4, paint)
