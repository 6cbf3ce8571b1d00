"""The words and numbers that rise from figures: where each goes, and whom it points at."""

import math
from collections.abc import Collection, Sequence
from itertools import product

from pygame import FRect, Vector2

from game.board.grid import Cell
from game.ui.board.camera import Camera
from game.ui.board.playback import POPUP_SECONDS, Popup
from game.ui.kit import shapes, theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import BRIGHT, HARM, INK, Point

_SLAM_SECONDS = 0.12
_RISE, _SWELL, _APART = 16, 10, 6
_FURTHER = 0, 0.5, 1, 1.5, 2  # Cells. In a crowd it stands off, and points in.
_CROSSING = 200  # Pointing across a figure counts as hiding this much of it.
_CLEAR = 1.1  # How far from its counter's middle a word starts, in counters' radii.
_GRAVE = 0.3  # Of a figure's health.
_POINT = 7  # Half the width of a plate's point.
_WAYS = ((0, -1), (0, 1), (1, 0), (-1, 0), (1, -1), (-1, -1), (1, 1), (-1, 1))  # The best first.


def popup_places(
    canvas: Canvas, camera: Camera, popups: Sequence[Popup], taken: Collection[Cell] = ()
) -> list[tuple[Popup, FRect]]:
    """Each that is on show, on the side of its figure where it hides least of those in `taken`.

    A newer word pushes others on, out of its way.
    """
    placed: list[tuple[Popup, FRect]] = []
    paths: list[FRect] = []
    counters = {cell: _counter(camera, cell) for cell in taken} if popups else {}
    shown = (each for each in popups if each.age >= 0)
    for popup in sorted(shown, key=lambda each: (each.age, -camera.centre(each.cell)[1])):
        others = [counter for cell, counter in counters.items() if cell != popup.cell]
        way, further, path = _berth(canvas, camera, popup, others, paths)
        swell = _SWELL * max(0.0, 1 - popup.age / _SLAM_SECONDS) * bool(popup.harm)
        rect = _at(canvas, camera, popup, way, (popup.age / POPUP_SECONDS) ** 0.75, swell)
        placed.append((popup, _pushed(rect.move(further), way, [each for _, each in placed])))
        paths.append(path)
    return placed


def _berth(
    canvas: Canvas, camera: Camera, popup: Popup, others: Sequence[FRect], words: Sequence[FRect]
) -> tuple[Point, Vector2, FRect]:
    """Its way, how much further off than usual it starts, and all that it will pass over.

    It is judged by its whole path, so that it does not change sides as it rises.
    """
    berths = []
    for cells, way in product(_FURTHER, _WAYS):
        usual = _at(canvas, camera, popup, way, 0).union(_at(canvas, camera, popup, way, 1))
        path = _pushed(usual.move(Vector2(way) * cells * camera.cell_width), way, words)
        further = Vector2(path.topleft) - usual.topleft
        pointer = camera.centre(popup.cell), path.center
        crossed = sum(bool(other.scale_by(0.6).clipline(pointer)) for other in others)
        if not (hidden := _hidden(camera, path, others) + _CROSSING * crossed):
            return way, further, path
        berths.append((hidden, (way, further, path)))
    return min(berths, key=lambda each: each[0])[1]


def _pushed(rect: FRect, way: Point, others: Sequence[FRect]) -> FRect:
    while rect.collidelist(others) >= 0:
        rect = rect.move(Vector2(way) * _APART)
    return rect


def draw_popups(canvas: Canvas, camera: Camera, placed: Sequence[tuple[Popup, FRect]]) -> None:
    """A loss is on a red plate that is slammed down, and is larger for a worse wound."""
    for popup, place in sorted(placed, key=lambda each: each[0].harm > 0):
        centre = camera.centre(popup.cell)
        foot = FRect(centre, (0, 0)).clamp(place.inflate(-2 * _POINT - 6, -2 * _POINT)).topleft
        angle = shapes.heading(centre, foot)
        tip = shapes.towards(centre, angle, camera.token_radius * 0.8)
        if popup.harm and math.dist(foot, tip) > camera.cell_width * 0.8:
            canvas.line([foot, tip], INK, 4)  # A point so long would hide whoever it crossed.
            canvas.line([foot, tip], HARM, 2)
            canvas.box(place, HARM, 7, INK, 2)
        elif popup.harm:
            canvas.polygon(_point(foot, tip, angle, _POINT + 2.5), INK)
            canvas.box(place, HARM, 7, INK, 2)
            canvas.polygon(_point(foot, shapes.towards(tip, angle, 4), angle, _POINT), HARM)
        elif popup.figure is not None and math.dist(foot, tip) > 2 * _POINT:
            leader = [shapes.towards(foot, angle, -_POINT), tip]
            canvas.line(leader, INK, 4)
            canvas.line(leader, BRIGHT, 1.5)
    for popup, place in placed:
        if popup.death:
            canvas.box(place, INK, 7, BRIGHT, 1.5)
        if popup.harm or popup.death:
            canvas.text(popup.text, place.center, _style(popup), BRIGHT, 0.5)
        else:
            widgets.outlined(canvas, popup.text, place.center, _style(popup), BRIGHT)


def popup_room(camera: Camera, popup: Popup, place: FRect) -> FRect:
    """All that it has yet to rise through, so that a label has to move only once."""
    centre = Vector2(camera.centre(popup.cell))
    onward = (place.center - centre).clamp_magnitude(_RISE) * (
        1 - (popup.age / POPUP_SECONDS) ** 0.75
    )
    return place.unionall([place.move(onward), FRect(centre, (1, 1))])


def _point(foot: Point, tip: Point, angle: float, half: float) -> list[Point]:
    return [shapes.towards(foot, angle + 90, half), shapes.towards(foot, angle - 90, half), tip]


def _style(popup: Popup) -> theme.Style:
    return theme.TITLE if popup.harm >= _GRAVE else theme.HEADING


def _counter(camera: Camera, cell: Cell) -> FRect:
    return FRect(camera.centre(cell), (0, 0)).inflate([2 * camera.token_radius] * 2)


def _hidden(camera: Camera, path: FRect, others: Sequence[FRect]) -> float:
    """The area of other figures that it would pass over, and of itself that would be off view."""
    covered = sum(math.prod(path.clip(others[each]).size) for each in path.collidelistall(others))
    return round(covered + math.prod(path.size) - math.prod(path.clip(camera.port).size), -1)


def _at(
    canvas: Canvas, camera: Camera, popup: Popup, way: Point, risen: float, swell: float = 0
) -> FRect:
    style, centre = _style(popup), camera.centre(popup.cell)
    size = canvas.measure(popup.text, style) + 14 + swell, style.size + 6 + swell
    off = camera.token_radius * _CLEAR + _RISE * risen
    x, y = (centre[axis] + way[axis] * (off + size[axis] / 2) for axis in (0, 1))
    return FRect((0, 0), size).move_to(center=(x, y))
