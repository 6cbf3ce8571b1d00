"""The ways to win and lose, in words."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.protocol.view import Goal, View
from game.ui.kit import theme
from game.ui.kit.page import Page


class Way(NamedTuple):
    """One goal, or all those of a group."""

    goals: tuple[Goal, ...]

    @property
    def is_open(self) -> bool:
        return all(goal.status != "failed" for goal in self.goals)

    def brief(self) -> str:
        """Of a group, what is next to do."""
        tasks = [goal for goal in self.goals if goal.kind != "protect"] or self.goals
        done = sum(goal.status == "met" for goal in tasks)
        text = goal_text(next((goal for goal in tasks if goal.status != "met"), tasks[0]))
        return f"{done + 1} of {len(tasks)}: {text}" if len(tasks) > max(1, done) else text

    def lines(self) -> Iterator[str]:
        if len(self.goals) > 1:
            yield "All of these together"
        yield from ("· " * (len(self.goals) > 1) + goal_text(goal) for goal in self.goals)


def goal_text(goal: Goal) -> str:
    meter = goal.progress
    stands = f"{meter.value:g}/{meter.maximum:g}" if meter else goal.note
    return f"{goal.text} ({stands})" if stands else goal.text


def ways(goals: Iterable[Goal]) -> list[Way]:
    """A way to lose is told once, however many enemies could bring it about."""
    found: dict[object, dict[str, Goal]] = {}
    for number, goal in enumerate(goals):
        if goal.loser is None:
            key: object = (goal.side, goal.group) if goal.group else number
        else:
            key = "lose", goal.loser, goal.group or goal.text
        found.setdefault(key, {}).setdefault(goal.text, goal)
    return [Way(tuple(each.values())) for each in found.values()]


def is_a_loss(view: View, goal: Goal) -> bool:
    """Whether it is a way for this side to lose."""
    if goal.loser is not None:
        return view.allied(goal.loser, view.side)
    return goal.kind == "protect" and not goal.group and view.is_ours(goal)


def write_ways(page: Page, view: View, style: theme.Style) -> None:
    for way in ways(view.goals):
        first = way.goals[0]
        side = first.side if first.loser is None else first.loser
        unnamed = side is None or first.loser is not None or first.kind in ("time", "nerve")
        whose = "" if unnamed else f"{view.sides[side or 0]}: "
        for line in way.lines():
            page.text(whose + line, style, theme.side_colour(side))
            whose = ""
        page.gap(2)
