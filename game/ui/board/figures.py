"""Everything that stands or lies on the board, at one instant of a playback."""

import math
from collections.abc import Collection
from functools import partial
from itertools import groupby

from msgspec.structs import replace

from game.protocol.decision import FigureId
from game.protocol.view import FigureView, Pose, View
from game.ui.board import allegiance, pins
from game.ui.board.camera import Camera
from game.ui.board.effects.drawing import draw_effects
from game.ui.board.effects.flashes import draw_flashes
from game.ui.board.effects.motion import draw_fallen_weapon, token_of
from game.ui.board.explosives import draw_explosives
from game.ui.board.labels import SLIM, Label, Rank, labels_on
from game.ui.board.playback import Playback
from game.ui.board.popups import draw_popups, popup_places, popup_room
from game.ui.board.tokens import Token
from game.ui.kit import shapes, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import BRIGHT, INK, mix

_SOUGHT = {"leader": "crown", "capture": "crown", "protect": "shield"}


def draw_figures(
    canvas: Canvas,
    camera: Camera,
    view: View,
    playback: Playback,
    actor: FigureId | None = None,
    named: Collection[FigureId | None] = (),
    trial: Pose | None = None,
    numbered: bool = False,
) -> None:
    """A `trial` pose in the actor's own cell, a turn or a stance, is shown in place of its own.

    Where the cells are `numbered`, labels are slimmer.
    """
    radius, labels = camera.token_radius, labels_on(canvas, camera)
    labels.take_small_marks()
    plated = [seat.plate for seat in camera.seating.seats if seat.plate] if camera.seating else []
    for plate in plated:
        labels.take_box(plate)
    if numbered:
        labels.height = SLIM
    draw_flashes(canvas, camera, view, playback)
    for area in view.areas:
        for cell in area.cells if area.icon and not camera.seating else ():
            colour = theme.HARM_TEXT if area.harmful else theme.TEXT
            with labels.covering():
                if any(goal.lies_at == cell for goal in view.goals):
                    colour = theme.GOAL
                    canvas.disc(camera.centre(cell), radius * 0.9, INK, colour, 2)
                canvas.icon(area.icon, camera.centre(cell), radius * 1.2, colour)
    for figure in playback.figures.values():
        if figure.pin and figure.state == "up" and not (trial and figure.id == actor):
            pins.draw_pin(canvas, camera, figure.pose, figure.pin, pins.colour_of(view, figure))
    present = [
        replace(figure, pose=trial)
        if trial and figure.id == actor and trial.cell == figure.pose.cell
        else figure
        for figure in playback.figures.values()
        if figure.state != "gone" or figure.is_prisoner
    ]
    near, walking = (
        camera.port.inflate(4 * radius, 4 * radius),
        playback.cue.walks if playback.cue else (),
    )
    tokens = [
        token_of(camera, playback, _wary(camera, view, figure, present))._replace(
            pointed=view.facing, feet=_feet(camera, figure, walking)
        )
        for figure in present
        if figure.id in walking or near.collidepoint(camera.centre(figure.pose.cell))
    ]
    tokens.sort(key=lambda each: (each.figure.layer, each.figure.id == actor, each.centre[1]))
    marked = {g.figure: _SOUGHT.get(g.kind, "flag_variant") for g in view.goals if g.named}
    for token in tokens:
        draw_fallen_weapon(canvas, token)
    for _, layer in groupby(tokens, lambda token: token.figure.layer):
        _draw_tokens(canvas, camera, view, list(layer), actor)
    for token in tokens:
        figure, centre, angle = token.figure, token.centre, token.angle
        labels.take_ring(centre)
        for ahead, size in token.overhangs(canvas):
            labels.take_disc(shapes.towards(centre, angle, radius * ahead), radius * size)
        if figure.id in marked:
            crown = centre[0], centre[1] - radius * 1.02
            canvas.icon(marked[figure.id], crown, radius * 0.85 + 4, INK)
            canvas.icon(marked[figure.id], crown, radius * 0.85, theme.GOAL)
            labels.take_disc(crown, radius / 2)
        if (figure.id == actor or figure.id in named) and not plated:
            labels.add(Label(figure.name, Rank.ACTOR if figure.id == actor else Rank.NAME, centre))
    draw_explosives(canvas, camera, view, playback)
    draw_effects(canvas, camera, playback)
    popups = popup_places(
        canvas, camera, playback.popups, [each.figure.pose.cell for each in tokens]
    )
    draw_popups(canvas, camera, popups)
    for popup, place in popups:
        labels.take_box(popup_room(camera, popup, place))
    labels.draw()


def _draw_tokens(
    canvas: Canvas, camera: Camera, view: View, tokens: list[Token], actor: FigureId | None
) -> None:
    taken, grid = {token.figure.pose.cell for token in tokens}, camera.layout.grid
    tokens = [
        each._replace(close=grid.neighbour(each.figure.pose.cell, each.figure.pose.facing) in taken)
        for each in tokens
    ]
    for token in tokens:
        figure, centre, radius = token[:3]
        if token.feet is not None and not token.is_person(canvas):
            colour = mix(theme.side_colour(figure.side), INK, 0.25)
            pins.draw_foothold(canvas, camera, figure.pose, colour)
        if figure.id == actor:
            canvas.disc(centre, radius * 1.28 + 1.5, None, INK, 6.5)
            canvas.disc(centre, radius * 1.28, None, BRIGHT, 3.5)
        else:
            allegiance.draw_mark(canvas, view, figure, centre, radius)
        token.draw_base(canvas)
    for token in tokens:
        token.draw_body(canvas)
    for token in tokens:
        token.draw_marks(canvas)


def _wary(camera: Camera, view: View, figure: FigureView, present: list[FigureView]) -> FigureView:
    """Where the rules ignore facing, it is shown turned to the nearest enemy in sight."""
    if view.facing or not view.traits.positions or figure.state != "up" or figure.civilian:
        return figure
    here = figure.pose.cell
    enemies = (
        each.pose.cell
        for each in present
        if each.state == "up"
        and each.last_seen is None
        and not each.civilian
        and view.hostile(figure.side, each.side)
    )
    nearest = min(enemies, key=partial(math.dist, here), default=here)
    if nearest == here:
        return figure
    facing = camera.facing_towards(here, camera.centre(nearest))
    return replace(figure, pose=replace(figure.pose, facing=facing))


def _feet(camera: Camera, figure: FigureView, walking: Collection[FigureId]) -> float | None:
    pose = figure.pose
    if pose.lean is None or figure.last_seen is not None or figure.id in walking:
        return None
    return shapes.heading(camera.centre(pose.lean), camera.centre(pose.cell))
