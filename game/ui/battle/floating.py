"""Chooses what floats over a battle's board: a question, or word of why there is none."""

from functools import partial

from game.ui.battle import panel_placement, prompts, sittings
from game.ui.battle.announcements import draw_announcements
from game.ui.battle.controls import Controls
from game.ui.battle.session import Session
from game.ui.battle.viewport import Viewport
from game.ui.board.camera import Camera
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import Keys

_HINTED_ORDERS = 6


def draw_floating(
    canvas: Canvas, session: Session, viewport: Viewport, controls: Controls | None, keys: Keys
) -> None:
    camera = viewport.camera
    panel_placement.count_minimap(canvas)
    said, dismiss = session.announcements, session.dismiss_announcements
    announce = partial(draw_announcements, canvas, camera.port, said, dismiss)
    if controls:
        advise, hint = session.answered.count(session.seat.side) < _HINTED_ORDERS, session.hint
        advise |= bool(controls.selection.figures)
        if controls.draft.selected is None:
            advise &= not sittings.draw_standing(canvas, camera.port, controls, advise)
        reason = hint.reason if hint else ""
        prompts.draw_prompts(canvas, camera, controls, advise, reason, session.news)
        announce()
        viewport.keep_clear(canvas, session.seat.view.figures)
    else:
        _draw_wait(canvas, session, camera, keys)
        announce()
        panel_placement.draw_tags(canvas, camera, [*session.playback.figures.values()])


def _draw_wait(canvas: Canvas, session: Session, camera: Camera, keys: Keys) -> None:
    playback, skip = session.playback, keys.cap("carry on")
    if session.handed_over and not session.seat.view.result:
        text, take = "The computer is giving orders for you.", session.take_back_command
        key = keys.cap("hand over")
        prompts.draw_banner(canvas, camera.port, text, "Take command", key, take, "robot")
    elif playback.cue and session.recapping:
        text = "What your side saw while you were away"
        prompts.draw_banner(canvas, camera.port, text, "Skip", skip, playback.skip, "eye")
    elif playback.cue:
        prompts.draw_hint(canvas, camera, playback.figures.values(), f"{skip} to skip")
