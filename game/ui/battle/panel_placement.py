"""Keeps figures in sight when a prompt or the minimap floats over the board."""

import math
from collections.abc import Collection, Iterable, Sequence

from pygame import FRect

from game.protocol.decision import FigureId
from game.protocol.view import FigureView, View
from game.ui.board.camera import Camera
from game.ui.board.minimap import MINIMAP
from game.ui.hud.lanes import Pointing
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas

_SHIFTS = sorted(range(-168, 169, 8), key=abs)
_ROOM_TO_ACT = 80  # For a name, and for the strip that an action may yet open.
_ASIDE = sorted(range(-4, 5), key=abs)
_TAG_HEIGHT, _LONGEST_NAME, _MOST_ROWS = 22, 110, 8
_MOST_FAR = 4


def counter_of(camera: Camera, figure: FigureView) -> FRect:
    size = 2 * camera.token_radius
    return FRect(camera.centre(figure.pose.cell), (0, 0)).inflate(size, size)


def counters(camera: Camera, figures: Iterable[FigureView]) -> list[FRect]:
    """Those that are on show."""
    rects = (counter_of(camera, figure) for figure in figures if figure.state != "gone")
    return [rect for rect in rects if camera.port.collidepoint(rect.center)]


def count_minimap(canvas: Canvas) -> None:
    canvas.floating += (spot.rect.inflate(10, 10) for spot in canvas.spots if spot.tag == MINIMAP)


def beside_minimap(canvas: Canvas, port: FRect) -> FRect:
    """The part of the board that is clear of it from side to side."""
    for rect in (spot.rect.inflate(20, 0) for spot in canvas.spots if spot.tag == MINIMAP):
        left, right = (port.left, rect.left) if rect.x > port.centerx else (rect.right, port.right)
        return FRect(left, port.y, right - left, port.h)
    return port


def clearing_shift(
    camera: Camera,
    figures: Sequence[FigureView],
    wanted: Collection[FigureId | None],
    covers: Sequence[FRect],
) -> float:
    """The least move up or down that leaves the fewest covered, and puts none out of view.

    One who is `wanted` counts for more than all the rest, and is not moved close to an edge.
    """
    shown, port = counters(camera, figures), camera.port
    chief = counters(camera, (each for each in figures if each.id in wanted))

    def covered(shift: float) -> list[int]:
        return [
            sum(rect.move(0, shift).inflate(6, 6).collidelist(covers) >= 0 for rect in rects)
            for rects in (chief, shown)
        ]

    kept = [*shown, *(rect.inflate(0, 2 * _ROOM_TO_ACT) for rect in chief)]

    def loses_none(shift: float) -> bool:
        return all(
            rect.top + shift >= port.top if shift < 0 else rect.bottom + shift <= port.bottom
            for rect in kept
        )

    return min((shift for shift in _SHIFTS if not shift or loses_none(shift)), key=covered)


def draw_tags(canvas: Canvas, camera: Camera, figures: Sequence[FigureView]) -> None:
    """A figure that is covered has its name at the cover's edge, which stands for it."""
    covers, taken = canvas.floating, [*canvas.floating]
    for figure in figures if covers else ():
        core = counter_of(camera, figure).scale_by(0.5).clip(camera.port)
        if figure.state == "gone" or (under := core.collidelist(covers)) < 0:
            continue
        name = canvas.shorten(figure.name, theme.LABEL, _LONGEST_NAME)
        above = covers[under].centery > camera.port.centery
        icon = "arrow_down_bold" if above else "arrow_up_bold"
        tag = FRect(0, 0, widgets.chip_width(canvas, name, icon) + 2, _TAG_HEIGHT)
        tag.centerx = core.centerx
        tag.y = covers[under].top - tag.h - 1 if above else covers[under].bottom + 1
        tag = _free_place(tag, -1 if above else 1, camera.port, taken, counters(camera, figures))
        taken.append(tag)
        colours = theme.INK, theme.side_colour(figure.side)
        sure = figure.state == "up" and figure.last_seen is None
        widgets.chip(canvas, name, tag.center, *(colours if sure else colours[::-1]), icon=icon)
        tip = f"{figure.name} is under this panel\nClick to look"
        canvas.spot(tag, tip=tip, tag=Pointing(figure.id))


def draw_far_enemies(canvas: Canvas, camera: Camera, view: View) -> list[FRect]:
    """The nearest enemies who are in sight but off the screen are named at its edge."""
    port, taken = camera.port.inflate(-8, -8), [*canvas.floating]
    foes = (f for f in view.figures if f.state == "up" and view.hostile(f.side, view.side))
    places = [(camera.centre(f.pose.cell), f) for f in foes if f.last_seen is None]
    far = [each for each in places if not camera.port.collidepoint(each[0])]
    far.sort(key=lambda each: math.dist(each[0], port.center))
    for (x, y), figure in far[:_MOST_FAR]:
        beyond = {"left": port.left - x, "right": x - port.right}
        beyond |= {"up": port.top - y, "down": y - port.bottom}
        icon = f"arrow_{max(beyond, key=beyond.__getitem__)}_bold"
        name = canvas.shorten(figure.name, theme.LABEL, _LONGEST_NAME)
        tag = FRect((x, y), (0, 0)).inflate(widgets.chip_width(canvas, name, icon) + 2, _TAG_HEIGHT)
        inwards = -1 if y > port.centery else 1
        tag = _free_place(tag.clamp(port), inwards, port, taken, counters(camera, view.figures))
        taken.append(tag)
        widgets.chip(canvas, name, tag.center, theme.INK, theme.side_colour(figure.side), icon=icon)
        tip = f"{figure.name} is off the screen\nClick to look"
        canvas.spot(tag, tip=tip, tag=Pointing(figure.id))
    return taken


def _free_place(
    tag: FRect, outwards: int, port: FRect, taken: Sequence[FRect], shown: Sequence[FRect]
) -> FRect:
    """In the nearest row that has room, and there clear of the counters if it can be."""
    for row in range(_MOST_ROWS):
        places = (tag.move(by * tag.w / 2, row * outwards * tag.h).clamp(port) for by in _ASIDE)
        if free := [each for each in places if each.collidelist(taken) < 0]:
            return min(free, key=lambda each: each.collidelist(shown) >= 0)
    return tag
