"""What an overlay adds above the figures, and its legend."""

from itertools import groupby, pairwise
from operator import attrgetter

from msgspec.structs import replace
from pygame import FRect

from game.board.grid import Cell
from game.lab.overlays.base import Overlay
from game.lab.overlays.movement import Path
from game.lab.overlays.seeing import SideView
from game.protocol.terms import Distance
from game.protocol.view import FigureView, View
from game.ui.board import plans
from game.ui.board.camera import Camera
from game.ui.board.labels import labels_on
from game.ui.board.tokens import draw_token
from game.ui.hud.cards import Rulebook
from game.ui.kit import shapes, theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import BODY, BRIGHT, HARM_TEXT, INK, LABEL, MUTED, SMALL, STRONG, Colour
from game.ui.lab import overlay_paint

LEGEND_HEIGHT = 56
_ROW = 20


def draw_legend(canvas: Canvas, rect: FRect, overlay: Overlay, rules: Rulebook | None) -> None:
    canvas.fill(rect, theme.INK)
    canvas.spot(rect)
    x, y, right = rect.x + 14, rect.y + 16, rect.right - 10
    if rules and (link := rules.link(overlay.rule)):
        right -= 84
        button = FRect(right + 4, rect.centery - 15, 80, 30)
        widgets.button(canvas, button, "Rule", link, icon="book_open_variant")
    x += canvas.text(overlay.title, (x, y), theme.HEADING, BRIGHT, width=right - x) + 14
    if not overlay.bands:
        canvas.text(overlay.note, (rect.x + 14, y + 25), BODY, theme.GOAL, width=right - rect.x)
        return
    first, *rest = canvas.wrap(
        f"{overlay.note} {overlay.hint if rules else ''}", SMALL, max(1, right - x)
    )
    canvas.text(first, (x, y + 2), SMALL, MUTED, width=right - x)
    canvas.spot(FRect(x, rect.y, max(0, right - x), 28), tip=overlay.note * bool(rest))
    margin, x, y = x, rect.x + 14, y + 25
    roomy = x + sum(canvas.measure(band.label, STRONG) + 46 for band in overlay.bands) <= right
    for number, band in enumerate(overlay.bands):
        if x + 70 > right:
            break
        label = band.label if roomy else band.brief or band.label
        overlay_paint.draw_swatch(canvas, FRect(x, y - 9, 26, 18), band, number)
        x += canvas.text(label, (x + 33, y), STRONG, width=max(0, right - x - 33)) + 46
    if right - x > 120:
        x = max(x, margin)
        canvas.text(
            _fitted(canvas, " ".join(rest), right - x), (x, y - 4), SMALL, MUTED, width=right - x
        )


def _fitted(canvas: Canvas, text: str, width: float) -> str:
    """Without the sentences that there is no room for, which the tooltip has."""
    while ". " in text and canvas.measure(text, SMALL) > width:
        text = text.rpartition(". ")[0] + "."
    return text


def tick_colours(path: Path, overlay: Overlay) -> dict[int, Colour]:
    """Each tick has the colour of its band, and later ones go on round the same colours."""
    first = path.steps[0]
    mark = overlay.marks.get(first.leg.cell)
    start = mark.band if mark else 0
    ticks = dict.fromkeys(step.tick for step in path.steps)
    colours = overlay_paint.TICK_COLOURS
    return {tick: colours[(start + n) % len(colours)] for n, tick in enumerate(ticks)}


def draw_path(
    canvas: Canvas,
    camera: Camera,
    view: View,
    mover: FigureView,
    path: Path,
    colours: dict[int, Colour],
) -> None:
    """Each step has the cost so far, as it has in the list."""
    cells = [mover.pose.cell, *(step.leg.cell for step in path.steps)]
    points, radius = [camera.centre(cell) for cell in cells], camera.token_radius
    points[0] = shapes.towards(
        points[0], shapes.heading(*points[:2]), radius * (cells[0] != cells[1])
    )
    canvas.line(points, INK, 10)
    for step, ends in zip(path.steps, pairwise(points), strict=True):
        canvas.line(ends, colours[step.tick], 6)
    if path.forecast.pose and cells[-1] != cells[0]:
        angle = camera.angle(path.forecast.pose) if view.facing else None
        arrived = replace(mover, pose=path.forecast.pose)
        draw_token(canvas, arrived, points[-1], radius, angle, opacity=0.7)
    for step, point in zip(path.steps, points[1:], strict=True):
        labels_on(canvas, camera).take_disc(point, max(12, radius * 1.2))
        if step.leg.cell != cells[-1]:
            canvas.disc(point, max(12, radius * 0.9), colours[step.tick], INK, 2)
            size = max(LABEL.size, round(radius * min(0.95, 2.4 / len(step.total))))
            canvas.text(step.total, point, theme.Style(size, "Bold"), INK, 0.5)


def draw_steps(
    canvas: Canvas,
    camera: Camera,
    view: View,
    path: Path,
    colours: dict[int, Colour],
    distance: Distance,
) -> None:
    """Listed in a corner of the board clear of path and figures. Like steps share a line."""
    rows = []
    for (tick, when, reasons), run in groupby(path.steps, attrgetter("tick", "when", "reasons")):
        steps = list(run)
        times = f" (×{len(steps)})" * (len(steps) > 1)
        rows.append((steps[-1].total, colours[tick], reasons + times, when))
    room = max(4, int((camera.port.h * 0.5 - 42) / _ROW))
    if len(rows) > room:
        rows[room - 2 : -1] = [("…", MUTED, "", "")]
    total = distance.with_unit(sum(step.leg.cost for step in path.steps))
    heading = f"{total}, arriving in {path.steps[-1].when}"
    widths = [max(canvas.measure(str(row[part]), LABEL) for row in rows) for part in (2, 3)]
    size = max(sum(widths) + 88, canvas.measure(heading, STRONG) + 24), len(rows) * _ROW + 42
    shown = [*(step.leg.cell for step in path.steps), *(each.pose.cell for each in view.figures)]
    rect = _clear_corner(camera, size, [*map(camera.centre, shown)])
    canvas.box(rect, INK, 8, theme.RULE)
    labels_on(canvas, camera).cover(rect)
    canvas.text(heading, (rect.x + 12, rect.y + 17), STRONG, BRIGHT)
    for number, (paid, colour, reasons, when) in enumerate(rows):
        y = rect.y + 44 + number * _ROW
        canvas.box(FRect(rect.x + 10, y - 9, 42, 18), colour, 9)
        canvas.text(paid, (rect.x + 31, y), LABEL, INK, 0.5)
        canvas.text(reasons, (rect.x + 60, y), LABEL)
        canvas.text(when, (rect.right - 12, y), LABEL, colour, 1)


def draw_line(canvas: Canvas, camera: Camera, line: SideView) -> None:
    """Solid as far as it gets, and dotted beyond its blocker."""
    seen, (start, end) = line.sight, map(camera.centre, line.ends)
    share = next((each.along for each in line.obstacles if each.cell == seen.blocker), 1.0)
    stop = shapes.between(start, end, share if seen.clear or seen.blocker else 0)
    stop = shapes.towards(stop, shapes.heading(end, start), camera.token_radius * seen.clear)
    begin = shapes.towards(start, shapes.heading(start, end), camera.token_radius)
    for dot in range(1, 4 * line.steps):
        if dot / (4 * line.steps) > share:
            canvas.disc(shapes.between(start, end, dot / (4 * line.steps)), 3.5, HARM_TEXT, INK)
    canvas.line([begin, stop], INK, 8)
    canvas.line([begin, stop], BRIGHT, 4)
    for cell in line.ends:
        plans.draw_cursor(canvas, camera, cell)
    if culprit := seen.blocker or seen.cover_cell:
        colour = theme.GOAL if seen.clear else HARM_TEXT
        centre, radius = camera.centre(culprit), camera.token_radius
        plans.draw_cursor(canvas, camera, culprit, colour)
        canvas.disc(centre, radius * 0.85, INK, colour, 2)
        canvas.icon(
            "shield_half_full" if seen.clear else "close_thick", centre, radius * 1.2, colour
        )


def draw_goal(canvas: Canvas, camera: Camera, cell: Cell) -> None:
    """The cell that a lesson asks for."""
    centre, labels = camera.centre(cell), labels_on(canvas, camera)
    corners = [shapes.between(centre, corner, 0.94) for corner in camera.corners(cell)]
    canvas.line([*corners, corners[0]], INK, 8)
    canvas.line([*corners, corners[0]], theme.GOAL, 4)
    flag = shapes.towards(centre, -55, max(camera.cell_width * 0.58, 30))
    with labels.covering():
        canvas.disc(flag, 13, theme.GOAL, INK, 2)
    canvas.icon("flag_variant", flag, 18, INK)
    labels.take_ring(centre)


def _clear_corner(camera: Camera, size: theme.Point, points: list[theme.Point]) -> FRect:
    bounds = camera.port.inflate(-16, -16)
    corners = [
        FRect(x, y, *size)
        for y in (bounds.y, bounds.bottom - size[1])
        for x in (bounds.right - size[0], bounds.x)
    ]
    margin = camera.cell_width
    return min(corners, key=lambda r: sum(map(r.inflate(margin, margin).collidepoint, points)))
