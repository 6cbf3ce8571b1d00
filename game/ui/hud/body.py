"""A body outline, with each part's armour and wounds."""

from collections.abc import Sequence

from pygame import FRect

from game.protocol.sheet import Part, Region
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import HARM, HARM_TEXT, MUTED, SMALL, mix
from game.wording import plural

HEIGHT = 138

# Left, top, width and height. A person faces the reader; other bodies are seen from above.
_Plan = dict[Region, tuple[int, int, int, int]]
_PERSON: _Plan = {
    "head": (27, 0, 22, 24),
    "torso": (21, 26, 34, 31),
    "abdomen": (22, 59, 32, 17),
    "right arm": (7, 27, 12, 50),
    "left arm": (57, 27, 12, 50),
    "right leg": (22, 78, 15, 54),
    "left leg": (39, 78, 15, 54),
}
_BEAST: _Plan = {
    "head": (27, 0, 22, 28),
    "torso": (22, 30, 32, 38),
    "abdomen": (24, 70, 28, 32),
    "left arm": (8, 24, 12, 34),
    "right arm": (56, 24, 12, 34),
    "left leg": (10, 82, 12, 36),
    "right leg": (54, 82, 12, 36),
    "tail": (33, 104, 10, 28),
}


def draw_body(canvas: Canvas, parts: Sequence[Part], body: str, rect: FRect) -> None:
    plan = _BEAST | _PERSON if body == "person" else _BEAST
    step = min(19.0, rect.h / len(parts))
    for number, part in enumerate(parts):
        shape = FRect(plan[part.region]).move(rect.x, rect.y + 3)
        fill = theme.FAINT if part.armour else theme.RAISED
        if part.wounds:
            fill = mix(fill, HARM, min(1.0, 0.5 + 0.2 * len(part.wounds)))
        edge, weight = (theme.TEXT, 2) if part.armour else (theme.FAINT, 1)
        canvas.box(shape, fill, 11 if part.region == "head" else 6, edge, weight)
        if part.disabled or part.wounds:
            canvas.icon("close_thick" if part.disabled else "water", shape.center, 14, theme.BRIGHT)
        line = FRect(rect.x + 84, rect.y + number * step, rect.w - 84, step)
        name = part.region.capitalize()
        if body != "person":
            name = name.replace("leg", "hind leg").replace("arm", "foreleg")
        left = line.x + canvas.text(name, line.midleft, SMALL, MUTED) + 8
        right = line.right - canvas.text(part.armour, line.midright, SMALL, theme.TEXT, 1) - 6
        counted = plural(len(part.wounds), "wound")
        wounds = canvas.fullest((", ".join(part.wounds), counted), SMALL, right - left)
        canvas.text(wounds, (left, line.centery), SMALL, HARM_TEXT, width=right - left)
        tip = "\n".join((f"{name}: {part.armour or 'no armour'}", *part.wounds))
        canvas.spot(shape, tip=tip)
        canvas.spot(line, tip=tip)
