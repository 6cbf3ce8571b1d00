"""What floats over the board to ask for an answer: why the clock stopped, pickers, reactions."""

from functools import partial

from pygame import FRect

from game.protocol.decision import (
    CellInput,
    Command,
    FacingInput,
    FigureInput,
    OneOfInput,
    Option,
)
from game.ui.battle.controls import Controls
from game.ui.battle.draft import input_of, settings_of
from game.ui.board.camera import Camera
from game.ui.hud import pickers, reactions
from game.ui.hud.pickers import Piece
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.theme import INK, STRONG, fade


def draw_prompts(canvas: Canvas, camera: Camera, controls: Controls, advise: bool) -> None:
    draft, port = controls.draft, camera.port
    decision = draft.decision
    if decision.kind == "reaction" and not draft.selected:
        answers = [
            (
                option,
                None if option.inputs or option.disabled else draft.forecast(Command(option.id)),
            )
            for option in decision.options
        ]
        low = draft.actor is not None and camera.centre(draft.actor.pose.cell)[1] > port.centery
        reactions.draw_reactions(canvas, port, low, decision, answers, controls.activate)
        return
    if decision.kind == "dice":
        roller = f" for {draft.actor.name}" if draft.actor else ""
        draw_banner(canvas, port, f"Type the roll{roller}: {decision.prompt}")
    elif decision.why:
        usual = decision.default and decision.option(decision.default.option)
        draw_banner(canvas, port, decision.why, usual.label if usual else "")
    if draft.selected:
        pickers.draw_strip(canvas, _pieces(canvas, controls, draft.selected), port)
    elif advise:
        draw_hint(canvas, port, _advice(controls))


def draw_banner(canvas: Canvas, port: FRect, text: str, space: str = "") -> None:
    """`space` is what the space bar would do about it."""
    extra = canvas.measure(space, theme.LABEL) + 70 if space else 0
    rect = FRect(0, port.y + 8, min(port.w - 16, canvas.measure(text, STRONG) + 52 + extra), 32)
    rect.centerx = port.centerx
    canvas.box(rect, fade(INK, 0.92), 8, theme.GOAL)
    canvas.icon("pause_circle", (rect.x + 19, rect.centery), 20, theme.GOAL)
    canvas.text(text, (rect.x + 36, rect.centery), STRONG, width=rect.w - 44 - extra)
    if space:
        widgets.keycap(canvas, "Space", (rect.right - extra + 2, rect.centery), theme.GOAL)
        canvas.text(space, (rect.right - 14, rect.centery), theme.LABEL, theme.GOAL, 1)


def draw_hint(canvas: Canvas, port: FRect, text: str) -> None:
    if text:
        widgets.chip(canvas, text, (port.centerx, port.bottom - 18), theme.TEXT, fade(INK, 0.8))


def _advice(controls: Controls) -> str:
    draft = controls.draft
    moves, attacks = draft.first("move", CellInput), draft.first("attack", FigureInput)
    parts = (
        attacks and "Click an enemy to attack",
        moves and "Click a cell to move",
        moves and draft.seat.view.facing and "Drag to set the facing",
        "F1 for help",
    )
    return "  ·  ".join(part for part in parts if part)


def _pieces(canvas: Canvas, controls: Controls, option: Option) -> list[Piece]:
    draft, key = controls.draft, 1
    pieces = [pickers.caption(canvas, option.label, theme.BRIGHT)]
    for setting in settings_of(option):
        value, choose = draft.value(option, setting), partial(controls.choose, option, setting)
        if isinstance(setting, OneOfInput):
            pieces += pickers.one_of_picker(canvas, setting, str(value), choose, key)
            key += len(setting.choices)
        else:
            focused = setting == draft.focused(option)
            pieces += pickers.number_picker(canvas, setting, int(value), choose, focused)
    if wanted := _wanted_on_board(option, draft.picked is not None):
        pieces.append(pickers.caption(canvas, wanted, theme.GOAL))
    elif len(option.inputs) > 1 or not input_of(option, OneOfInput):
        pieces.append(_button(canvas, "Confirm", "Enter", controls.confirm))
    if len(draft.decision.options) > 1:
        pieces.append(_button(canvas, "Cancel", "Esc", controls.cancel))
    return pieces


def _wanted_on_board(option: Option, has_figure: bool) -> str:
    if input_of(option, FigureInput) and not has_figure:
        return "Click a marked figure"
    if cells := input_of(option, CellInput):
        return "Click a cell, or shift-click a waypoint" if cells.waypoints else "Click a cell"
    facing = input_of(option, FacingInput)
    return "Click the way to face" if facing and not facing.optional else ""


def _button(canvas: Canvas, label: str, key: str, click: Action) -> Piece:
    paint = partial(widgets.button, canvas, label=label, click=click, key=key)
    return Piece(widgets.button_width(canvas, label, key=key), paint)
