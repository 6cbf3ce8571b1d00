"""A reaction prompt: the answers side by side, each with what it risks."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.protocol.decision import Decision, Option
from game.protocol.forecast import Forecast, percent
from game.ui.hud.actions import usual_cap
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import BRIGHT, HARM_TEXT, LABEL, MUTED, SMALL, STRONG

HEIGHT = 148
_ATTACKING = "Hits", "Harm dealt", "Puts down"
_ATTACKED = "Works", "Harm taken", "Goes down"


def draw_reactions(
    canvas: Canvas,
    bounds: FRect,
    at_top: bool,
    decision: Decision,
    answers: Sequence[tuple[Option, Forecast | None]],
    activate: Callable[[Option], object],
    cap: Callable[[Option], str] = usual_cap,
    default_cap: str = "Space",
) -> None:
    heading = f"{decision.why} {decision.prompt}".strip()
    width = min(168.0, (bounds.w - 40) / max(1, len(answers)))
    wanted = max(len(answers) * width + 14, canvas.measure(heading, STRONG) + 56)
    panel = FRect(0, 0, min(bounds.w - 16, wanted), HEIGHT)
    panel.midtop = bounds.centerx, bounds.y + 8 if at_top else bounds.bottom - HEIGHT - 8
    canvas.box(panel, theme.fade(theme.PANEL, 0.97), 10, theme.HARM, 1.5)
    canvas.spot(panel)
    canvas.floating.append(panel)
    threatened = any(option.intent == "defend" for option, _ in answers)
    icon = "shield_alert" if threatened else "help_circle"
    canvas.icon(icon, (panel.x + 22, panel.y + 19), 20, HARM_TEXT)
    canvas.text(heading, (panel.x + 38, panel.y + 19), STRONG, BRIGHT, width=panel.w - 48)
    left = panel.centerx - len(answers) * width / 2 + 3
    for number, (option, forecast) in enumerate(answers):
        rect = FRect(left + number * width, panel.y + 36, width - 6, HEIGHT - 46)
        hovered = canvas.spot(rect, partial(activate, option), option.hint, option)
        widgets.face(canvas, rect, hovered, False, option.disabled is None)
        usual = decision.default is not None and decision.default.option == option.id
        if usual:
            canvas.box(rect, None, edge=BRIGHT, weight=2)
        _draw_answer(
            canvas, rect.inflate(-16, 0), option, forecast, default_cap if usual else cap(option)
        )


def _draw_answer(
    canvas: Canvas, rect: FRect, option: Option, forecast: Forecast | None, key: str
) -> None:
    ink = theme.FAINT if option.disabled else theme.TEXT
    cap = widgets.keycap_width(canvas, key)
    canvas.text(option.label, (rect.x, rect.y + 16), LABEL, ink, width=rect.w - cap - 2)
    widgets.keycap(canvas, key, (rect.right - cap, rect.y + 16))
    rows = rows_of(option, forecast)
    if not rows:
        reason = option.disabled or " ".join((option.hint, option.cost)).strip()
        for number, line in enumerate(canvas.wrap(reason, SMALL, rect.w)[:3]):
            canvas.text(line, (rect.x, rect.y + 42 + 18 * number), SMALL, MUTED)
        return
    looks = (86, LABEL, HARM_TEXT), (67, LABEL, theme.TEXT), (43, theme.HEADING, BRIGHT)
    for (name, share), (y, style, colour) in zip(reversed(rows), looks, strict=False):
        ink = colour if share else theme.TEXT
        used = canvas.text(percent(share), (rect.right, rect.y + y), style, ink, 1)
        canvas.text(name, (rect.x, rect.y + y), SMALL, MUTED, width=rect.w - used - 4)


def rows_of(option: Option, forecast: Forecast | None) -> list[tuple[str, float]]:
    """An answer's figures, named for whom they befall. With none, its hint is shown instead."""
    if forecast is None or not (forecast.odds or forecast.harm or forecast.down):
        return []
    works, harm, down = _ATTACKING if option.intent == "attack" else _ATTACKED
    chance = [(works, forecast.odds.chance)] if forecast.odds else []
    return [*chance, (harm, min(1.0, forecast.harm)), (down, forecast.down)]
