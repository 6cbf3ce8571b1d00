"""The strip along the top: which battle, what time, and what wins."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from game.protocol.view import Goal, View
from game.ui.hud.goals import is_a_loss, ways
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Action, Canvas

HEIGHT = 42
_URGENCY = {"nerve": -1, "defeat": 2, "time": 3}
_GOAL = "flag_variant", theme.GOAL
_ALARM = "alert", theme.HARM_TEXT
_DANGER = "shield_alert", theme.MUTED


@dataclass(frozen=True)
class Tool:
    icon: str
    tip: str
    click: Action
    enabled: bool = True
    on: bool = False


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
    _draw_goals(canvas, FRect(x, rect.y, right - x - 8, rect.h), view)


def _urgency(goal: Goal) -> int:
    """A scenario's own objective says more than "defeat the enemy", and so does holding out."""
    return 1 if goal.kind == "time" and goal.side is not None else _URGENCY.get(goal.kind, 0)


def _draw_goals(canvas: Canvas, rect: FRect, view: View) -> None:
    """The chief way to win and, if there is room, a way to lose."""
    losses = ways(goal for goal in view.goals if is_a_loss(view, goal))
    wins = ways(g for g in view.goals if view.is_ours(g) and not is_a_loss(view, g))
    # Allies may have the same one.
    wins = [*{tuple(way.lines()): way for way in wins}.values()]
    if not wins:
        return
    chief = min(wins, key=lambda way: (not way.is_open, _urgency(way.goals[0])))
    shown = [(chief, *(_ALARM if chief.goals[0].kind == "nerve" else _GOAL))]
    x = rect.x
    for way, icon, colour in (*shown, *((way, *_DANGER) for way in losses)):
        text, room = way.brief(), rect.right - x - 22
        if way is chief or canvas.measure(text, theme.BODY) <= room:
            canvas.icon(icon, (x + 8, rect.centery), 18, colour)
            x += canvas.text(text, (x + 22, rect.centery + 1), theme.BODY, colour, width=room) + 40
    lines = ["How to win", *(line for way in wins for line in way.lines())]
    lines += ["And not to lose"] * bool(losses) + [line for way in losses for line in way.lines()]
    canvas.spot(FRect(rect.x, rect.y, x - rect.x - 18, rect.h), tip="\n".join(lines))
