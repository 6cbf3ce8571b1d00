"""The panel at the board's edge that lists the selected figures' queues, and gives go-codes."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from pygame import FRect

from game.protocol.queues import GoCode, QueuePreview
from game.protocol.view import FigureView
from game.tactics.formations import Formation
from game.ui.battle.selection import Selection
from game.ui.board.minimap import MINIMAP
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.page import Page, Scroll
from game.ui.kit.theme import BRIGHT, GOAL, HARM_TEXT, INK, LABEL, MUTED, SMALL, TEXT

WIDTH = 262
_ROW, _BUTTON, _MARGIN = 24, 28, 9
_UNDER_BANNER, _OVER_STRIP = 62, 76


def draw_queue_panel(
    canvas: Canvas, port: FRect, selection: Selection, cap: Callable[[str], str], scroll: Scroll
) -> None:
    """The queues scroll, and the buttons under them stay."""
    queues, buttons = (Page(canvas, WIDTH - 2 * _MARGIN) for _ in range(2))
    for figure in selection.selected:
        _write_queue(queues, selection, figure)
    if selection.figures:
        _write_next_order(buttons, selection, cap)
    _write_codes(buttons, selection, cap)
    if not buttons.height:
        return
    rect = FRect(port.right - WIDTH - 8, port.y + _UNDER_BANNER, WIDTH, 1)
    for spot in canvas.spots:
        if spot.tag == MINIMAP and spot.rect.right > rect.x:
            rect.right = spot.rect.x - 12
    room = max(_ROW, port.bottom - _OVER_STRIP - rect.y - buttons.height - 2 * _MARGIN)
    listed = FRect(rect.x + _MARGIN, rect.y + _MARGIN, queues.width, min(queues.height, room))
    rect.h = listed.h + buttons.height + 2 * _MARGIN - 4
    canvas.box(rect, theme.fade(theme.PANEL, 0.95), 9, theme.RULE)
    canvas.spot(rect)
    canvas.floating.append(rect)
    queues.draw(listed, scroll)
    buttons.draw(FRect(listed.bottomleft, (listed.w, buttons.height)))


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
    when = f"Done in {seat.when(told.done_at)}" if told.done_at is not None else ""
    tip = f"{preview.label}\n{told.refusal or when}\nClick to give another in its place"
    change = partial(selection.change, place) if figure.id == selection.figures[0] else None
    if canvas.spot(row, change, tip, ("order", figure.id, place)) or place == selection.place:
        canvas.box(row, theme.RAISED, 5, BRIGHT if place == selection.place else None)
    colour = HARM_TEXT if told.refusal else theme.FAINT if lost else TEXT
    canvas.text(str(place + 1), (row.x + 10, row.centery), LABEL, MUTED, 0.5)
    canvas.icon(
        "alert" if told.refusal else preview.icon or "help", (row.x + 29, row.centery), 16, colour
    )
    canvas.text(preview.label, (row.x + 42, row.centery), SMALL, colour, width=row.w - 44)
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
    page.gap(2)
    page.text("Click a cell, an enemy or an action", LABEL, GOAL)
    page.gap(3)
    if any(each.look.doing or selection.orders_of(each.id) for each in selection.selected):
        tip = "The next order takes the place of all these, at the next chance"
        instead = partial(
            button, label="Instead", click=selection.start_over, chosen=selection.instead, tip=tip
        )
        tip, adding = f"The next order follows these\n{cap('queue')}", selection.place is None
        after = partial(button, label="Afterwards", click=selection.add_on, chosen=adding, tip=tip)
        _write_row(page, instead, after)
    if selection.figures[1:]:
        _write_row(
            page, *(_formation(page.canvas, selection, each) for each in get_args(Formation))
        )
    label = f"On go {selection.code}" if selection.code else "Go-code"
    tip = f"The next order waits for a go-code\n{cap('go-code')} changes which"
    code = partial(
        button, label=label, click=selection.next_code, key=cap("go-code"), tip=tip, tag="Go-code"
    )
    done = partial(button, label="Done", click=selection.finish, key=cap("carry on"))
    _write_row(page, partial(code, chosen=selection.code is not None), done)


def _formation(canvas: Canvas, selection: Selection, kind: Formation) -> Callable[[FRect], None]:
    tip = "One behind another" if kind == "file" else "Abreast. Drag to say which way it faces"
    return partial(
        widgets.button,
        canvas,
        label=kind.capitalize(),
        click=partial(setattr, selection, "formation", kind),
        icon="dots_vertical" if kind == "file" else "dots_horizontal",
        tip=f"{tip}\nSent to a shut door, they stack beside it",
        chosen=selection.formation == kind,
    )


def _write_codes(page: Page, selection: Selection, cap: Callable[[str], str]) -> None:
    codes = selection.codes()
    keyed = selection.usual_code()

    def write(code: GoCode, ready: int, of: int) -> None:
        tip = f"Give go-code {code}\nWhoever has yet to come to it will not stop there"
        go = partial(widgets.button, page.canvas, click=partial(selection.go, code), tip=tip)
        label, key = f"Go {code}: {ready} of {of} ready", cap("go") if code == keyed else ""
        _write_row(page, partial(go, label=label, key=key, chosen=ready == of, tag=f"Go {code}"))

    for code, counts in codes.items():
        write(code, *counts)


def _write_row(page: Page, *buttons: Callable[[FRect], None]) -> None:
    def paint(rect: FRect) -> None:
        across = (rect.w + 4) / len(buttons)
        for number, button in enumerate(buttons):
            button(FRect(rect.x + number * across, rect.y, across - 4, _BUTTON))

    page.add(_BUTTON + 4, paint)
