"""What floats over the board to ask for an answer: why the clock stopped, pickers, reactions."""

import dataclasses
from collections.abc import Iterable, Sequence
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.protocol.decision import (
    ROLL_FOR_ME,
    CellInput,
    Command,
    DieInput,
    FacingInput,
    FigureInput,
    OneOfInput,
    Option,
)
from game.protocol.events import AnyEvent
from game.protocol.view import FigureView
from game.ui.battle.casualties import own_casualties, with_reason
from game.ui.battle.controls import Controls
from game.ui.battle.draft import EMPTY, input_of, roll_call, settings_of
from game.ui.battle.panel_placement import beside_minimap, counters, draw_far_enemies, draw_tags
from game.ui.battle.queue_panel import draw_go_buttons
from game.ui.board.camera import Camera
from game.ui.board.labels import labels_on
from game.ui.hud import pickers, reactions
from game.ui.hud.pickers import StripItem
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.theme import INK, STRONG, fade

_FULL_ROW = 0.85  # Of the board's width. The rest goes on margins and gaps.


def draw_prompts(
    canvas: Canvas,
    camera: Camera,
    controls: Controls,
    advise: bool,
    hint: str = "",
    news: Sequence[AnyEvent] = (),
) -> None:
    selection, view = controls.selection, controls.selection.session.seat.view
    casualties = own_casualties(() if selection.figures else news, view)
    _draw_question(canvas, camera, controls, hint, casualties)
    kind = controls.draft.decision.kind
    if kind == "order":
        draw_go_buttons(canvas, camera.port, selection, controls.cap)
    far = draw_far_enemies(canvas, camera, view)
    if advise and kind != "reaction" and not controls.draft.selected:
        draw_hint(canvas, camera, controls.draft.seat.view.figures, _advice(controls), avoid=far)
    draw_tags(canvas, camera, view.figures)


def _draw_question(
    canvas: Canvas, camera: Camera, controls: Controls, hint: str, casualties: str
) -> None:
    draft, port = controls.draft, camera.port
    decision, space = draft.decision, controls.cap("carry on")
    accept = controls.accept_default
    if decision.kind == "reaction" and not draft.selected:
        _draw_reaction(canvas, camera, controls, controls.suggested is not None)
        if controls.suggested:
            draw_banner(canvas, port, hint, "Do it", space, accept, "lightbulb_on")
        return
    if controls.doubted:
        doubt = controls.doubt(controls.doubted)
        draw_banner(canvas, port, doubt, "Go anyway", space, accept, "alert")
    elif controls.suggested:
        draw_banner(canvas, port, hint, "Do it", space, accept, "lightbulb_on")
    elif decision.kind == "dice":
        text = f"Type the roll: {decision.prompt}. {decision.why}"
        draw_banner(canvas, port, text, icon="dice_multiple")
    elif decision.why or casualties:
        usual = decision.default and decision.option(decision.default.option)
        text, icon = (
            with_reason(casualties, decision.why),
            "alert" if casualties else "pause_circle",
        )
        draw_banner(canvas, port, text, usual.label if usual else "", space, accept, icon)
    if draft.selected:
        _draw_strip(canvas, camera, controls, draft.selected)


def _draw_reaction(canvas: Canvas, camera: Camera, controls: Controls, low: bool) -> None:
    """Clear of the defender, unless it must be `low` to leave the top to a banner."""
    draft, port = controls.draft, camera.port
    answers = [
        (option, None if option.inputs or option.disabled else draft.forecast(Command(option.id)))
        for option in draft.decision.options
    ]
    high = bool(not low and draft.actor and camera.centre(draft.actor.pose.cell)[1] > port.centery)
    asked = replace(draft.decision, default=controls.suggested or draft.decision.default)
    space = controls.cap("carry on")
    reactions.draw_reactions(
        canvas, port, high, asked, answers, controls.activate, controls.cap, space
    )


def draw_banner(
    canvas: Canvas,
    port: FRect,
    text: str,
    answer: str = "",
    key: str = "Space",
    click: Action | None = None,
    icon: str = "pause_circle",
) -> None:
    """`answer` is what the key would do about it."""
    colour = theme.HARM_TEXT if icon == "alert" else theme.GOAL
    extra = canvas.measure(answer, theme.LABEL) + widgets.keycap_width(canvas, key) + 20
    extra *= bool(answer)
    room = beside_minimap(canvas, port)
    lines = canvas.wrap(text, STRONG, min(640, room.w - 70 - extra))[:3]
    width = max(canvas.measure(line, STRONG) for line in lines) + 52 + extra
    rect = FRect(port.centerx - width / 2, port.y + 8, width, 11 + STRONG.leading * len(lines))
    rect.x = min(max(rect.x, room.left), room.right - width)
    canvas.box(rect, fade(INK, 0.92), 8, colour)
    canvas.spot(rect)
    canvas.floating.append(rect)
    canvas.icon(icon, (rect.x + 19, rect.centery), 20, colour)
    for number, line in enumerate(lines):
        canvas.text(line, (rect.x + 36, rect.y + 16 + number * STRONG.leading), STRONG)
    if answer:
        button = FRect(rect.right - extra - 4, rect.y + 3, extra + 1, rect.h - 6)
        if click and canvas.spot(button, click, tag=answer):
            canvas.box(button, theme.RAISED)
        widgets.keycap(canvas, key, (rect.right - extra + 2, rect.centery), colour)
        canvas.text(answer, (rect.right - 12, rect.centery), theme.LABEL, colour, 1)


def draw_hint(
    canvas: Canvas,
    camera: Camera,
    figures: Iterable[FigureView],
    text: str,
    foot: float | None = None,
    colour: theme.Colour = theme.TEXT,
    avoid: Iterable[FRect] = (),
) -> None:
    """Just above `foot`. It steps aside for a figure, a name or a panel, or else is left out."""
    port, taken = camera.port.inflate(-16, -12), counters(camera, figures)
    taken += (rect for _, rect in labels_on(canvas, camera).placed)
    taken += (*canvas.floating, *avoid)
    middle = FRect(0, 0, widgets.chip_width(canvas, text), 20)
    middle.midbottom = port.centerx, (foot or port.bottom) - 2
    places = middle, middle.move_to(left=port.left), middle.move_to(right=port.right)
    if place := next((each for each in places if each.collidelist(taken) < 0), None):
        widgets.chip(canvas, text, place.center, colour, fade(INK, 0.8))


def _advice(controls: Controls) -> str:
    draft = controls.draft
    if selected := controls.selection.selected:
        whose, done = roll_call(selected), controls.cap("carry on")
        return f"Queue for {whose}: click a cell, an enemy or an action  ·  {done} when done"
    moves, attacks = draft.first("move", CellInput), draft.first("attack", FigureInput)
    parts = (
        attacks and "Click an enemy to attack",
        draft.naming and f"Click an enemy: {draft.naming.label}",
        moves and "Click a cell to move",
        moves and draft.seat.view.facing and "Drag to set the facing",
        f"{controls.cap('hint')} for a hint",
        f"{controls.cap('help')} for help",
    )
    return "  ·  ".join(part for part in parts if part)


def _draw_strip(canvas: Canvas, camera: Camera, controls: Controls, option: Option) -> None:
    """Where the settings fill a row, what to click is said above them and not on a second row."""
    port, settings = camera.port, _settings(canvas, controls, option)
    wanted = _wanted_on_board(option, controls.draft.picked is not None)
    ending = _ending(canvas, controls, option, wanted)
    crowded = wanted and sum(piece.width for piece in settings + ending) > port.w * _FULL_ROW
    if crowded:
        ending = ending[1:]
    heading = option.label if ending and ending[0].width > pickers.HEIGHT else " "
    ending[:1] = [dataclasses.replace(first, heading=heading) for first in ending[:1]]
    top = pickers.draw_strip(canvas, settings + ending, port)
    if crowded:
        figures = controls.draft.seat.view.figures
        draw_hint(canvas, camera, figures, f"{option.label}  ·  {wanted}", top, theme.GOAL)


def _settings(canvas: Canvas, controls: Controls, option: Option) -> list[StripItem]:
    draft, key, pieces = controls.draft, 1, []
    for setting in settings_of(option):
        value, choose = draft.value(option, setting), partial(controls.choose, option, setting)
        if isinstance(setting, OneOfInput):
            pieces += pickers.one_of_picker(canvas, setting, str(value), choose, key)
            key += len(setting.choices)
        elif isinstance(setting, DieInput):
            focus = partial(draft.focus_on, option, setting)
            wrong = value != EMPTY and not draft.face_fits(option, setting)
            focused = setting == draft.focused(option)
            pieces.append(
                pickers.die_picker(canvas, setting, str(value), choose, focus, focused, wrong)
            )
        else:
            focused = setting == draft.focused(option)
            pieces += pickers.number_picker(canvas, setting, int(value), choose, focused)
    return pieces


def _ending(canvas: Canvas, controls: Controls, option: Option, wanted: str) -> list[StripItem]:
    ending = []
    if wanted:
        ending.append(caption(canvas, wanted))
    elif len(option.inputs) > 1 or not input_of(option, OneOfInput):
        confirm = partial(widgets.button, canvas, label="Confirm", click=controls.confirm)
        cap = controls.cap("confirm")
        width = widgets.button_width(canvas, "Confirm", key=cap)
        ending.append(StripItem(width, partial(confirm, key=cap, chosen=True)))
    if rolled := controls.draft.decision.option(ROLL_FOR_ME):
        cap, roll = controls.cap(rolled), partial(controls.activate, rolled)
        button = partial(widgets.button, canvas, label=rolled.label, click=roll, key=cap)
        ending.append(StripItem(widgets.button_width(canvas, rolled.label, key=cap), button))
    if controls.draft.can_deselect:
        cancel = partial(widgets.button, canvas, label="", click=controls.cancel, icon="close")
        ending.append(StripItem(pickers.HEIGHT, partial(cancel, tip="Cancel\nEsc", tag="Cancel")))
    return ending


def _wanted_on_board(option: Option, has_figure: bool) -> str:
    if input_of(option, FigureInput) and not has_figure:
        return "Click a target"
    if cells := input_of(option, CellInput):
        if option.intent == "guard":
            return "Click what to watch"
        return "Click a cell. Shift adds a waypoint" if cells.waypoints else "Click a cell"
    facing = input_of(option, FacingInput)
    if facing and option.intent == "guard":
        return "Click the way to look"
    return "Click the way to face" if facing and not facing.optional else ""


def caption(canvas: Canvas, text: str) -> StripItem:
    def paint(rect: FRect) -> None:
        canvas.text(text, (rect.x + 1, rect.centery), theme.LABEL, theme.GOAL)

    return StripItem(canvas.measure(text, theme.LABEL) + 8, paint)
