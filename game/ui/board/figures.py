"""Everything that stands or lies on the board, at one instant of a playback."""

import math
from collections.abc import Collection, Iterable

from msgspec.structs import replace
from pygame import FRect

from game.protocol.decision import FigureId
from game.protocol.view import FigureView, Pose, View
from game.ui.board import effects
from game.ui.board.camera import Camera
from game.ui.board.playback import Playback
from game.ui.board.tokens import draw_token
from game.ui.kit import shapes, theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import BRIGHT, INK, Point, fade

_BELOW_FIRST = (0, 1), (-1, 0), (1, 0), (0, -1)
ABOVE_FIRST = _BELOW_FIRST[::-1]
_ROOMY_CELL = 40  # In a narrower cell, a name would hide the counter.
_ABOVE_NEXT_ROW = 0.7  # How far down the next row's numbers begin, in cell widths.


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

    Where the cells are `numbered`, the actor's name keeps between the rows of numbers.
    """
    radius = camera.token_radius
    for area in view.areas:
        for cell in area.cells:
            colour = theme.HARM_TEXT if area.harmful else theme.TEXT
            canvas.icon(area.icon, camera.centre(cell), radius * 1.2, colour)
    present = [
        replace(figure, pose=trial)
        if trial and figure.id == actor and trial.cell == figure.pose.cell
        else figure
        for figure in playback.figures.values()
        if figure.state != "gone"
    ]
    near, walking = (
        camera.port.inflate(4 * radius, 4 * radius),
        playback.cue.walks if playback.cue else (),
    )
    placed = [
        (figure, *_place(camera, playback, figure))
        for figure in present
        if figure.id in walking or near.collidepoint(camera.centre(figure.pose.cell))
    ]
    placed.sort(key=lambda each: (each[0].state == "up", each[0].id == actor, each[1][1]))
    marked = {goal.figure for goal in view.goals}
    for figure, centre, angle in placed:
        if figure.id == actor:
            canvas.disc(centre, radius * 1.28 + 1.5, fade(INK, 0.75))
            canvas.disc(centre, radius * 1.28, None, BRIGHT, 3.5)
        draw_token(canvas, figure, centre, radius, angle if view.facing else None)
        if figure.id in marked:
            canvas.icon("crown", (centre[0], centre[1] - radius * 1.2), radius, theme.GOAL)
    standing = [centre for figure, centre, _ in placed if figure.state == "up"]
    for figure, centre, _ in placed:
        at = None
        if figure.id == actor and numbered and camera.cell_width >= _ROOMY_CELL:
            at = centre[0], centre[1] + camera.cell_width * _ABOVE_NEXT_ROW - 10
        elif figure.id in named or (figure.id == actor and not numbered):
            at = clear_place(canvas, camera, figure.name, centre, standing, _BELOW_FIRST)
        if at:
            widgets.chip(canvas, figure.name, at, BRIGHT, fade(INK, 0.8))
    if playback.cue and playback.cue.attack:
        effects.draw_attack(canvas, camera, playback.cue.attack, playback.progress)
    for popup, rise in effects.popup_heights(playback.popups):
        effects.draw_popup(canvas, camera, popup, rise)


def clear_place(
    canvas: Canvas, camera: Camera, text: str, at: Point, crowd: list[Point], ways: Iterable[Point]
) -> Point | None:
    """The first place for a chip about a counter in which it would hide nobody.

    It keeps within the board for as long as the counter does.
    """
    width, radius, port = widgets.chip_width(canvas, text), camera.token_radius, camera.port
    aside, away = radius * 1.35 + width / 2, radius * 1.35 + 10
    for x, y in ways:
        chip = FRect(at[0] + x * aside, at[1] + y * away, 0, 0).inflate(width, 20)
        if port.collidepoint(at):
            chip.clamp_ip(port.inflate(-4, -4))
        if not any(map(chip.inflate(1.6 * radius, 1.6 * radius).collidepoint, (at, *crowd))):
            return chip.center
    return None


def _place(camera: Camera, playback: Playback, figure: FigureView) -> tuple[Point, float]:
    centre, angle = camera.centre(figure.pose.cell), camera.angle(figure.pose)
    cue = playback.cue
    if cue and figure.id in cue.walks:
        poses = [figure.pose, *cue.walks[figure.id]]
        share, step = math.modf(min(playback.progress, 0.999) * (len(poses) - 1))
        here, there = poses[int(step)], poses[int(step) + 1]
        centre = shapes.between(camera.centre(here.cell), camera.centre(there.cell), share)
        angle = camera.angle(here)
        angle += shapes.swing(angle, camera.angle(there)) * min(1.0, share * 2)
    elif cue and cue.attack and cue.attack.attacker == figure.id and cue.attack.cell:
        aim = shapes.heading(centre, camera.centre(cue.attack.cell))
        lean = effects.lunge(cue.attack, playback.progress)
        centre = shapes.towards(centre, aim, lean * camera.cell_width)
    shudder = sum(effects.flinch(popup) for popup in playback.popups if popup.figure == figure.id)
    return (centre[0] + shudder * camera.cell_width, centre[1]), angle
