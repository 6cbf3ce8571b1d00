"""Buttons, chips, gauges, tooltips, notices and the like."""

from collections.abc import Iterator, Sequence

from pygame import FRect

from game.ui.kit import fonts, theme
from game.ui.kit.canvas import Action, Canvas, Spot
from game.ui.kit.theme import (
    BRIGHT,
    INK,
    LABEL,
    MUTED,
    RAISED,
    RULE,
    STRONG,
    TEXT,
    Colour,
    Point,
    Style,
)

_GAPS = (0, 16, 32, 56, 84, 120, 170, 230)
_USUAL, _LINE, _MARGIN = 560, 17, 2


def face(canvas: Canvas, rect: FRect, hovered: bool, chosen: bool, enabled: bool) -> Colour:
    """A button's background. Returns the colour to write on it in."""
    if chosen:
        canvas.box(rect, BRIGHT if hovered else TEXT)
        return INK
    if not enabled:
        canvas.box(rect, theme.PANEL, edge=RULE if hovered else RAISED)
        return theme.FAINT
    canvas.box(rect, RULE if hovered else RAISED, edge=MUTED if hovered else RULE)
    return TEXT


def button_width(canvas: Canvas, label: str, icon: str = "", key: str = "") -> float:
    parts = (
        20 if icon else 0,
        canvas.measure(label, theme.STRONG) if label else 0,
        keycap_width(canvas, key) if key else 0,
    )
    return sum(part + 6 for part in parts if part) + 12


def button(
    canvas: Canvas,
    rect: FRect,
    label: str,
    click: Action,
    *,
    icon: str = "",
    key: str = "",
    tip: str = "",
    chosen: bool = False,
    enabled: bool = True,
    tag: object = None,
) -> None:
    hovered = canvas.spot(rect, click if enabled else None, tip, tag or label or icon)
    ink = face(canvas, rect, hovered, chosen, enabled)
    spare = rect.w - button_width(canvas, label, icon, key)
    x = rect.x + 9 + (max(0.0, spare) / 2 if label else spare / 2)
    if icon:
        canvas.icon(icon, (x + 10, rect.centery), 20, ink)
        x += 26
    if label:
        room = canvas.measure(label, theme.STRONG) + min(0.0, spare) + 2
        x += canvas.text(label, (x, rect.centery), theme.STRONG, ink, width=room) + 6
    if key:
        keycap(canvas, key, (x, rect.centery), ink if chosen or not enabled else MUTED)


def tab(canvas: Canvas, rect: FRect, label: str, click: Action, chosen: bool, tip: str) -> None:
    lit = canvas.spot(rect, click, tip, label) or chosen
    canvas.text(label, rect.center, LABEL, BRIGHT if lit else MUTED, 0.5, rect.w - 8)
    weight = 2 if chosen else 1
    canvas.fill(FRect(rect.x, rect.bottom - weight, rect.w, weight), TEXT if chosen else RULE)


def keycap_width(canvas: Canvas, key: str) -> float:
    return max(19.0, canvas.measure(key, LABEL) + 10)


def keycap(canvas: Canvas, key: str, left: Point, colour: Colour = MUTED) -> None:
    rect = FRect(left[0], left[1] - 9.5, keycap_width(canvas, key), 19)
    canvas.box(rect, None, 4, theme.fade(colour, 0.5))
    canvas.text(key, rect.center, LABEL, colour, 0.5)


def chip(
    canvas: Canvas,
    text: str,
    at: Point,
    colour: Colour = TEXT,
    fill: Colour = RAISED,
    align: float = 0.5,
    icon: str = "",
) -> FRect:
    rect = FRect(0, at[1] - 10, chip_width(canvas, text, icon), 20)
    rect.x = at[0] - rect.w * align
    canvas.box(rect, fill, 10)
    if icon:
        canvas.icon(icon, (rect.x + 13, rect.centery), 15, colour)
    canvas.text(text, (rect.right - 7, rect.centery), LABEL, colour, 1)
    return rect


def chip_width(canvas: Canvas, text: str, icon: str = "") -> float:
    return canvas.measure(text, LABEL) + (31 if icon else 14)


def gauge(canvas: Canvas, rect: FRect, share: float, colour: Colour = TEXT) -> None:
    canvas.box(rect, INK, rect.h / 2)
    if share > 0:
        width = max(rect.h, rect.w * min(1.0, share))
        canvas.box(FRect(rect.x, rect.y, width, rect.h), colour, rect.h / 2)


def outlined(canvas: Canvas, text: str, centre: Point, style: Style, colour: Colour) -> None:
    """Text that reads on any ground."""
    if text:
        canvas.image(
            fonts.edged(text, style.weight, canvas.px(style.size), colour, canvas.px(1)), centre
        )


def callout(
    canvas: Canvas,
    lines: Sequence[tuple[str, Style, Colour]],
    near: FRect,
    bounds: FRect,
    solid: Sequence[FRect] = (),
    faint: Sequence[FRect] = (),
) -> None:
    """A few lines in a box by `near`, inside `bounds`.

    It stands off as far as it must to leave all that is `solid` in sight, and at that distance
    hides as little as it can of what is `faint`.
    """
    rows = [
        (row, style, colour)
        for text, style, colour in lines
        if text
        for row in canvas.wrap(text, style, 300)
    ]
    if not rows:
        return
    width = max(canvas.measure(row, style) for row, style, _ in rows) + 20
    size = width, sum(style.leading for _, style, _ in rows) + 12
    rect = _clearest(size, near, bounds, solid, faint)
    canvas.box(rect, INK, edge=RULE)
    y = rect.y + 6
    for row, style, colour in rows:
        canvas.text(row, (rect.x + 10, y + style.leading / 2), style, colour)
        y += style.leading


def _clearest(
    size: Point, near: FRect, bounds: FRect, solid: Sequence[FRect], faint: Sequence[FRect]
) -> FRect:
    def harm(place: FRect) -> tuple[bool, int]:
        return not bounds.contains(place), len(place.collidelistall(solid))

    bests = []
    for gap in _GAPS:
        places = _around(size, near.inflate(2 * gap, 2 * gap))
        bests.append(min(places, key=lambda at: (harm(at), len(at.collidelistall(faint)))))
        if not any(harm(bests[-1])):
            break
    return min(bests, key=harm).clamp(bounds)


def _around(size: Point, near: FRect) -> Iterator[FRect]:
    """At its corners, and then by its sides."""
    xs = near.right, near.left - size[0], near.centerx - size[0] / 2
    ys = near.bottom, near.top - size[1], near.centery - size[1] / 2
    for across, down in ((0, 0), (1, 0), (0, 1), (1, 1), (0, 2), (1, 2), (2, 0), (2, 1)):
        yield FRect((xs[across], ys[down]), size)


def draw_hover(canvas: Canvas, spot: Spot, ringed: bool) -> None:
    if ringed and spot.click:
        canvas.box(spot.rect.inflate(4, 4), None, 8, theme.GOAL, 2)
    if canvas.pointer and spot.tip:
        canvas.glossary = {}  # Nothing in a tip can be pointed at.
        first, _, rest = spot.tip.partition("\n")
        lines = [(first, LABEL, theme.TEXT), (rest, theme.SMALL, theme.MUTED)]
        near, solid = FRect(canvas.pointer, (0, 0)).inflate(20, 36), []
        # The tallest thing under the pointer is the panel, or the backdrop of a dialog over it.
        panel = max(canvas.spots_at(canvas.pointer), key=lambda each: each.rect.h, default=spot)
        if panel.column:
            near, solid = FRect(panel.rect.x - 4, near.y, panel.rect.w, near.h), [panel.rect]
        callout(canvas, lines, near, canvas.rect, solid)


def draw_notice(canvas: Canvas, notice: str) -> None:
    """It keeps to the header, off the board: a long one is smaller, and a longer one wider."""
    across = canvas.rect.w - 2 * _MARGIN
    for style, room, most in ((STRONG, _USUAL, 1), (LABEL, _USUAL, 2), (LABEL, across - 32, 2)):
        lines = canvas.wrap(notice, style, room)
        if len(lines) <= most:
            break
    width = max(canvas.measure(line, style) for line in lines) + 32
    rect = FRect(0, _MARGIN, width if room == _USUAL else across, _LINE * max(2, len(lines)) + 4)
    rect.centerx = canvas.rect.centerx
    canvas.box(rect, theme.BRIGHT, 8, theme.INK)
    for number, line in enumerate(lines):
        y = rect.centery + _LINE * (number - (len(lines) - 1) / 2)
        canvas.text(line, (rect.centerx, y), style, theme.INK, 0.5)
