"""Chooses what floats over a battle's board: a question, or word of why there is none."""

from game.ui.battle import clearing, prompts, sittings
from game.ui.battle.controls import Controls
from game.ui.battle.table import Table
from game.ui.battle.vantage import Vantage
from game.ui.board.camera import Camera
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import Keys

_HINTED_ORDERS = 6


def draw_floating(
    canvas: Canvas, table: Table, vantage: Vantage, controls: Controls | None, keys: Keys
) -> None:
    camera = vantage.camera
    clearing.count_minimap(canvas)
    if controls:
        advise, hint = table.answered.count(table.seat.side) < _HINTED_ORDERS, table.hint
        if controls.draft.selected is None and not table.resolving:
            advise &= not sittings.draw_intentions(canvas, camera.port, table, advise)
        prompts.draw_prompts(canvas, camera, controls, advise, hint.reason if hint else "")
        vantage.keep_clear(canvas, table.seat.view.figures)
    else:
        _draw_wait(canvas, table, camera, keys)
        clearing.draw_tags(canvas, camera, [*table.playback.figures.values()])


def _draw_wait(canvas: Canvas, table: Table, camera: Camera, keys: Keys) -> None:
    playback, skip = table.playback, keys.cap("carry on")
    if table.handed_over and not table.seat.view.result:
        text, take = "The computer is giving orders for you.", table.take_back_command
        key = keys.cap("hand over")
        prompts.draw_banner(canvas, camera.port, text, "Take command", key, take, "robot")
    elif playback.cue and table.recapping:
        text = "What your side saw while you were away"
        prompts.draw_banner(canvas, camera.port, text, "Skip", skip, playback.skip, "eye")
    elif playback.cue:
        prompts.draw_hint(canvas, camera, playback.figures.values(), f"{skip} to skip")
