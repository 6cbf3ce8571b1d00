"""Explosives on the board: a throw as it is planned, in the air and on the ground."""

import math
from collections.abc import Iterable

from game.board.grid import Cell
from game.protocol.blasts import ExplosiveView
from game.protocol.events import Thrown
from game.protocol.forecast import Forecast, percent
from game.protocol.view import View
from game.ui.board import plans
from game.ui.board.camera import Camera
from game.ui.board.cues import THROWN_FLIGHT
from game.ui.board.labels import Label, Rank, labels_on
from game.ui.board.playback import Playback
from game.ui.board.stamps import Region
from game.ui.kit import shapes, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import BRIGHT, GOAL, HARM, INK, Colour, Point, fade, mix

_IN_THE_AIR = 0.6  # How far along its way one is drawn, at a pause.
_UNSEEN_CELLS = 2  # From how far above its cell one falls, if nobody saw it thrown.


def danger(explosives: Iterable[ExplosiveView]) -> list[Region]:
    return [
        Region(frozenset(each.area), HARM, 0.16, 2, dashed=True)
        for each in explosives
        if each.harmful and each.area
    ]


def planned_area(forecast: Forecast) -> Region:
    assert forecast.blast is not None
    return Region(frozenset(forecast.area), BRIGHT if forecast.blast.smoke else HARM, 0.2, 2)


def _on_arc(start: Point, end: Point, share: float, rise: float) -> Point:
    x, y = shapes.between(start, end, share)
    return x, y - 4 * share * (1 - share) * rise * math.dist(start, end)


def _draw_way(canvas: Canvas, points: list[Point], colour: Colour, gap: float = 11) -> None:
    """Dotted, to tell it from a line of fire."""
    last = points[0]
    for point in points:
        if math.dist(point, last) >= gap:
            canvas.disc(point, 3, colour, INK)
            last = point


def _arc(start: Point, end: Point, rise: float) -> list[Point]:
    pieces = max(2, min(400, int(math.dist(start, end) / 3)))
    return [_on_arc(start, end, step / pieces, rise) for step in range(pieces + 1)]


def draw_plan(canvas: Canvas, camera: Camera, origin: Cell, cell: Cell, told: Forecast) -> None:
    """Its way, and a disc for each place where it may land, as large as its chance."""
    blast, labels = told.blast, labels_on(canvas, camera)
    assert blast is not None
    here, start, end = map(camera.centre, (origin, blast.start, cell))
    if not blast.breaches:
        way = [*_arc(here, start, 0), *_arc(start, end, 0.3 if blast.lobbed else 0)]
        _draw_way(canvas, way, BRIGHT)
        for place, chance in blast.landings:
            radius = max(3.5, round(camera.token_radius * 0.8 * math.sqrt(chance)))
            canvas.disc(camera.centre(place), radius, GOAL, INK, 1.5)
            labels.take_disc(camera.centre(place), radius)
    plans.draw_aim(canvas, camera, cell, cell, BRIGHT)


def draw_perils(canvas: Canvas, camera: Camera, view: View, told: Forecast) -> None:
    """Red is for one's own."""
    labels = labels_on(canvas, camera)
    for figure_id, peril in told.blast.perils if told.blast else ():
        figure = view.figure(figure_id)
        if figure and figure.state == "up":
            text = f"{percent(peril.down)} down" if peril.down else f"{percent(peril.hurt)} hurt"
            ink, fill = (INK, BRIGHT) if view.is_enemy(figure) else (BRIGHT, HARM)
            centre = camera.centre(figure.pose.cell)
            text = text if peril.hurt else "Dazzled"
            labels.add(Label(text, Rank.CHANCE, centre, ink=ink, fill=fill))
    labels.draw()


def _draw_bomb(canvas: Canvas, at: Point, radius: float, icon: str, edge: Colour) -> None:
    canvas.disc(at, radius, INK, edge, 2.5)
    canvas.icon(icon, at, radius * 1.35, BRIGHT)


def draw_explosives(canvas: Canvas, camera: Camera, view: View, playback: Playback) -> None:
    """Those that are armed or live, and the places that one's own figures are about to bomb."""
    labels, radius = labels_on(canvas, camera), max(9, round(camera.token_radius * 0.55))
    taken = {each.pose.cell for each in playback.figures.values() if each.state != "gone"}
    for figure in view.figures if playback.cue is None else ():
        if figure.throwing_at:
            ends = camera.centre(figure.pose.cell), camera.centre(figure.throwing_at)
            _draw_way(canvas, _arc(*ends, 0.12)[5:], theme.side_colour(figure.side), 16)
            canvas.disc(ends[1], radius, None, theme.side_colour(figure.side), 2.5)
    for each in playback.explosives:
        at = camera.centre(each.cell)
        edge = HARM if each.harmful and each.goes_off else BRIGHT
        if each.flying:
            start = _thrown_from(camera, each.origin, each.cell)
            way = _arc(start, at, 0.2)
            _draw_way(canvas, way[int(len(way) * _IN_THE_AIR) :], edge)
            canvas.disc(at, radius * 0.8, None, edge, 2.5)
            at = _on_arc(start, at, _IN_THE_AIR, 0.2)
        elif each.cell in taken:
            at = shapes.towards(at, 140, camera.token_radius * 1.05)
        _draw_bomb(canvas, at, radius, each.icon, edge)
        labels.take_disc(at, radius)
        if each.goes_off is not None and playback.cue is None:
            left = each.goes_off - view.tick + 1
            labels.add(Label(f"Fuse {left}", Rank.NOTE, at, fill=INK, ink=mix(edge, BRIGHT, 0.3)))
    if isinstance(event := playback.cue and playback.cue.explosive, Thrown) and not event.element:
        start, end = _thrown_from(camera, event.origin, event.cell), camera.centre(event.cell)
        if (share := 1 - (1 - playback.progress) / THROWN_FLIGHT) > 0:
            canvas.disc(shapes.between(start, end, share), radius * 0.7, fade(INK, 0.35))
            at = _on_arc(start, end, share, 0.04 if event.launched else 0.2)
            _draw_bomb(canvas, at, radius, event.icon, BRIGHT)


def _thrown_from(camera: Camera, origin: Cell | None, cell: Cell) -> Point:
    x, y = camera.centre(cell)
    return camera.centre(origin) if origin else (x, y - _UNSEEN_CELLS * camera.cell_width)
