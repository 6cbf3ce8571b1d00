"""The drawings that go under the board: a side view, the stances, charts and the tree of runs."""

from collections.abc import Sequence

from pygame import FRect

from game.board.sight import OPAQUE, Posture
from game.board.terrain import CREST
from game.lab.attack_branches import MISS, Branch
from game.lab.overlays.comparing import Chart, StanceColumn
from game.lab.overlays.seeing import SideView
from game.protocol.forecast import percent
from game.protocol.terms import Distance
from game.ui.kit import shapes, theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import BRIGHT, HARM_TEXT, LABEL, MUTED, SMALL, STRONG, Colour, Point
from game.wording import plural

_SKY, _HEADROOM = 2.4, 0.7  # Metres. Anything taller runs off the top of a side view.
_EARTH = (84, 78, 62)

# A figure that looks to the right, in its own heights: the head, and then each line of the body.
_BODIES: dict[Posture, tuple[tuple[float, float, float], list[list[Point]]]] = {
    "standing": (
        (0, 0.92, 0.08),
        [[(0, 0.8), (0, 0.46), (-0.1, 0.02)], [(0, 0.46), (0.1, 0.02)], [(0, 0.76), (0.2, 0.6)]],
    ),
    "kneeling": (
        (0, 0.876, 0.124),
        [
            [(0, 0.7), (-0.06, 0.3), (0.24, 0.36), (0.24, 0.03)],
            [(-0.06, 0.3), (-0.06, 0.04), (-0.42, 0.04)],
            [(0, 0.66), (0.3, 0.56)],
        ],
    ),
    "prone": (
        (0, 0.55, 0.45),
        [[(-0.7, 0.36), (-2.6, 0.2), (-4.6, 0.16)], [(-0.8, 0.3), (0.9, 0.14)]],
    ),
}


def draw_person(
    canvas: Canvas, foot: Point, stance: Posture, height: float, way: int, colour: Colour
) -> None:
    (x, y, radius), limbs = _BODIES[stance]

    def place(point: Point) -> Point:
        return foot[0] + way * point[0] * height, foot[1] - point[1] * height

    canvas.disc(place((x, y)), radius * height, colour)
    for limb in limbs:
        canvas.line([place(point) for point in limb], colour, max(3.0, radius * height))


def draw_side_view(canvas: Canvas, rect: FRect, line: SideView) -> None:
    seen = line.sight
    colour = BRIGHT if seen.clear else HARM_TEXT
    used = canvas.text(line.verdict, (rect.x, rect.y + 12), theme.HEADING, colour, width=rect.w)
    cells = f"{plural(line.steps, 'cell')}, from the side"
    canvas.text(cells, (rect.x + used + 14, rect.y + 14), SMALL, MUTED)
    field = FRect(rect.x + 90, rect.y + 30, rect.w - 180, rect.h - 50)
    ground = [*line.levels, *(each.level for each in line.obstacles)]
    floor = min(ground)
    sky = max(floor + _SKY, *(top + _HEADROOM for top in (*ground, *line.heights)))
    metre, width = field.h / (sky - floor), field.w / line.steps

    def y_of(height: float) -> float:
        return field.bottom - (min(sky, height) - floor) * metre

    canvas.fill(FRect(rect.x, field.bottom, rect.w, 2), theme.FAINT)
    labels: list[tuple[bool, str, FRect]] = []
    for x, level in zip((field.x - 90, field.right - width / 2), line.levels, strict=True):
        canvas.fill(FRect(x, y_of(level), 90 + width / 2, field.bottom - y_of(level)), _EARTH)
    for obstacle in sorted(line.obstacles, key=lambda each: each.terrain is not CREST):
        terrain, level, is_ground = obstacle.terrain, obstacle.level, obstacle.terrain is CREST
        culprit = obstacle.cell in (seen.blocker, seen.cover_cell) and is_ground == seen.crest
        top, bottom = y_of(level + terrain.height), field.bottom if is_ground else y_of(level)
        block = FRect(field.x + obstacle.along * field.w - width / 2, top, width, bottom - top)
        edge = (theme.GOAL if seen.clear else HARM_TEXT) if culprit else None
        if is_ground:
            canvas.fill(block.inflate(1, 0), _EARTH)
            if edge:
                canvas.line([block.topleft, block.topright], edge, 3)
                labels.append((culprit, f"level {level}", block))
            continue
        block = block.inflate(-2, 0).clip(rect)
        fill = theme.fade(MUTED, 0.75 if terrain.concealment >= OPAQUE else 0.3)
        canvas.box(block, fill, 2, edge, 2)
        labels.append((culprit, f"{terrain.name} {terrain.height:g} m", block))
    taken = [FRect(x - 50, field.bottom, 100, 20) for x in (field.x, field.right)]
    for x, height in zip((field.x, field.right), line.heights, strict=True):
        taken.append(FRect(x - 6, y_of(height), 12, field.bottom - y_of(height)))
    for culprit, name, block in sorted(labels, key=lambda label: not label[0]):
        size = canvas.measure(name, LABEL) + 8, 8
        shifts = 0, 0.25, -0.25, 0.5, -0.5
        below = [(block.centerx + size[0] * by, field.bottom + 12) for by in shifts]
        rooms = (FRect(at, (0, 0)).inflate(size) for at in (*below, (block.centerx, field.y + 12)))
        if room := next((each for each in rooms if each.collidelist(taken) < 0), None):
            taken.append(room)
            widgets.outlined(canvas, name, room.center, LABEL, BRIGHT if culprit else MUTED)
    eyes = []
    for x, stance, eye, level, way in zip(
        (field.x, field.right), line.stances, line.heights, line.levels, (1, -1), strict=True
    ):
        draw_person(canvas, (x, y_of(level)), stance, (eye - level) * metre, way, theme.TEXT)
        words = f"{stance}, level {level}" if any(ground) else f"{stance} {eye:g} m"
        canvas.text(words, (x, field.bottom + 12), LABEL, theme.TEXT, 0.5)
        eyes.append((x, y_of(eye)))
    stop = next((each.along for each in line.obstacles if each.cell == seen.blocker), 1.0)
    canvas.line(eyes, theme.RULE, 1.5)
    canvas.line([eyes[0], shapes.between(eyes[0], eyes[1], stop)], colour, 2.5)


def draw_stances(
    canvas: Canvas, rect: FRect, columns: Sequence[StanceColumn], now: Posture, distance: Distance
) -> None:
    width, metre = rect.w / len(columns), (rect.h - 26) / columns[0].height
    for number, column in enumerate(columns):
        card = FRect(rect.x + number * width, rect.y, width - 8, rect.h)
        canvas.box(card, theme.RAISED, 8, BRIGHT if column.stance == now else None, 2)
        scale = min(metre, card.w / 5)
        foot = card.x + scale * (1.5 if column.stance == "prone" else 0.8), card.bottom - 12
        draw_person(canvas, foot, column.stance, column.height * scale, 1, theme.TEXT)
        rows = [
            ("A step", distance.with_unit(column.step)),
            ("Height", f"{column.height:g} m"),
        ]
        if column.hits is not None and column.is_hit is not None:
            rows += [("Is hit", percent(column.is_hit)), ("Hits", percent(column.hits))]
        x, step = card.x + scale * 1.9 + 6, (card.h - 36) / 4
        canvas.text(column.stance.capitalize(), (x, card.y + 17), theme.HEADING, BRIGHT)
        for row, (name, value) in enumerate(rows):
            y = card.y + 32 + (row + 0.5) * step
            used = canvas.text(value, (card.right - 12, y), theme.HEADING, BRIGHT, 1)
            canvas.text(name, (x, y), theme.BODY, MUTED, width=card.right - x - used - 16)


def draw_charts(canvas: Canvas, rect: FRect, charts: Sequence[Chart]) -> None:
    width = rect.w / len(charts)
    for number, chart in enumerate(charts):
        draw_chart(canvas, FRect(rect.x + number * width, rect.y, width - 14, rect.h), chart)


def draw_chart(canvas: Canvas, rect: FRect, chart: Chart) -> None:
    """Pointing at it reads off the nearest value."""
    field = FRect(rect.x + 42, rect.y + 32, rect.w - 50, rect.h - 70)
    low, high = chart.points[0][0], chart.points[-1][0]

    def place(value: float, chance: float) -> Point:
        return field.x + field.w * (value - low) / max(
            1, high - low
        ), field.bottom - field.h * chance

    canvas.text(chart.title, (rect.x, rect.y + 10), STRONG, BRIGHT, width=rect.w)
    for chance in (0, 0.25, 0.5, 0.75, 1) if field.h > 120 else (0, 0.5, 1):
        y = place(low, chance)[1]
        canvas.fill(FRect(field.x, y, field.w, 1), theme.RULE)
        canvas.text(f"{chance:.0%}", (field.x - 7, y), SMALL, MUTED, 1)
    gap = next((g for g in (1, 2, 5, 10, 20) if g * field.w >= 30 * (high - low)), 50)
    for value in range(-(-low // gap) * gap, high + 1, gap):
        at = place(value, 0)[0], field.bottom + 12
        canvas.text(str(value).replace("-", "−"), at, SMALL, MUTED, 0.5)
    canvas.line([place(*point) for point in chart.points], theme.GOAL, 2.5)
    for point in chart.points if len(chart.points) * 9 < field.w else ():
        canvas.disc(place(*point), 3.5, theme.GOAL)
    caption, colour = chart.axis, MUTED
    if canvas.spot(rect) and (pointer := canvas.pointer):
        nearest = min(chart.points, key=lambda point: abs(place(*point)[0] - pointer[0]))
        canvas.disc(place(*nearest), 6, BRIGHT, theme.INK, 2)
        caption, colour = f"{chart.axis} {nearest[0]}: {percent(nearest[1])}", BRIGHT
    canvas.text(caption, (field.centerx, rect.bottom - 8), LABEL, colour, 0.5)


def draw_runs(canvas: Canvas, rect: FRect, tree: Sequence[Branch]) -> None:
    """Time runs downwards, and each run has a number under its last attack."""
    whole = Branch("", tuple(tree))
    across, down = rect.w / whole.runs, (rect.h - 24) / max(1, _depth(whole) - 1)

    def draw(branch: Branch, first: int, level: int) -> None:
        for child in branch.then:
            y = rect.y + level * down
            box = FRect(rect.x + first * across + 2, y, child.runs * across - 4, down - 6)
            missed = child.label == MISS
            canvas.box(
                box, None if missed else theme.RAISED, 6, HARM_TEXT if missed else theme.TEXT
            )
            fits = canvas.measure(child.label, STRONG) < box.w - 8
            label = child.label if fits else child.label.replace("-", " ").split()[0]
            canvas.text(label, box.center, STRONG, HARM_TEXT if missed else BRIGHT, 0.5, box.w - 4)
            if not child.then:
                canvas.fill(FRect(box.centerx, box.bottom, 1, rect.bottom - 24 - box.bottom), MUTED)
                canvas.text(
                    str(first + 1), (box.centerx, rect.bottom - 12), STRONG, theme.GOAL, 0.5
                )
            draw(child, first, level + 1)
            first += child.runs

    draw(whole, 0, 0)


def _depth(branch: Branch) -> int:
    return 1 + max(map(_depth, branch.then), default=0)
