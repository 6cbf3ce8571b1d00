"""Fog hides a side's progress, so made-up battles say when an objective is about to be lost."""

from msgspec.structs import replace

from game.content.scenario import Scenario, WrittenCondition, WrittenEvent, written_side

_ALARMS = {
    "hold": "The enemy is on the objective, and has held it for a third of the time.",
    "task": "The enemy is at the task, and has done a third of it.",
}


def with_alarms(scenario: Scenario) -> Scenario:
    """With an event for each side that can hold ground or finish a task."""
    sides = [*map(written_side, range(len(scenario.sides)))]
    events = [
        WrittenEvent(
            when=WrittenCondition(objective=number, side=side, progress=aim.count // 3),
            say=_ALARMS[aim.kind],
            tell=[other for other in sides if other != side],
        )
        for number, aim in enumerate(scenario.objectives, 1)
        if aim.kind in _ALARMS and aim.count >= 3
        for side in sides
        if aim.side in (None, side)
    ]
    return replace(scenario, events=[*scenario.events, *events])
