"""A scenario's events as the lab lists them."""

from typing import NamedTuple

from game.content.script_words import effects_in_words, trigger_in_words
from game.engine.script.outlook import ScriptOutlook
from game.engine.script.played import played
from game.engine.state import BattleState


class EventStatus(NamedTuple):
    title: str
    when: str
    does: str
    fired: str  # The tick in the ruleset's words, if it has.
    possible: bool


def event_statuses(state: BattleState) -> list[EventStatus]:
    setup, fired, outlook = state.setup, played(state).fired, ScriptOutlook(state)
    return [
        EventStatus(
            f"Event {number + 1}{event.name and f': {event.name}'}",
            trigger_in_words(event.when, setup),
            effects_in_words(event, setup),
            state.rules.clock.heading(fired[number]) if number in fired else "",
            number in outlook.soonest,
        )
        for number, event in enumerate(setup.script)
    ]
