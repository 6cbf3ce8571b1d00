"""The strip along the top: which battle, what time, and what wins."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from game.protocol.view import Goal, View
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Action, Canvas

HEIGHT = 42
_URGENCY = {"nerve": -1, "defeat": 1, "time": 2}
_GOAL = "flag_variant", theme.GOAL


@dataclass(frozen=True)
class Tool:
    icon: str
    tip: str
    click: Action
    enabled: bool = True
    on: bool = False


def goal_text(goal: Goal) -> str:
    meter = goal.progress
    return f"{goal.text} ({meter.value:g}/{meter.maximum:g})" if meter else goal.text


def draw_header(
    canvas: Canvas, rect: FRect, title: str, clock: str, view: View, tools: Sequence[Tool] = ()
) -> None:
    canvas.fill(rect, theme.INK)
    canvas.spot(rect)
    right, y = rect.right - 8, rect.centery
    for tool in reversed(tools):
        right -= 38
        widgets.button(
            canvas,
            FRect(right + 4, y - 15, 34, 30),
            "",
            tool.click,
            icon=tool.icon,
            tip=tool.tip,
            chosen=tool.on,
            enabled=tool.enabled,
        )
    x = rect.x + 14
    x += canvas.text(title, (x, y), theme.HEADING, theme.BRIGHT, width=rect.w / 4) + 18
    x += max(160, canvas.text(clock, (x, y + 1), theme.BODY, theme.MUTED, width=rect.w / 4)) + 18
    ours = list(filter(view.is_ours, view.goals))
    if ours:
        # A scenario's own objective says more than "defeat the enemy".
        chief = min(ours, key=lambda goal: _URGENCY.get(goal.kind, 0))
        icon, colour = ("alert", theme.HARM_TEXT) if chief.kind == "nerve" else _GOAL
        canvas.icon(icon, (x + 8, y), 18, colour)
        room = right - x - 30
        used = canvas.text(goal_text(chief), (x + 22, y + 1), theme.BODY, colour, width=room)
        tip = "\n".join(("How to win", *map(goal_text, ours)))
        canvas.spot(FRect(x, rect.y, used + 22, rect.h), tip=tip)
