"""The systems do the work: without any one of them, a battle goes wrong."""

from contextlib import suppress

import pytest

import game
from game.engine import new_battle
from game.engine.systems import SYSTEMS
from game.engine.systems.base import System
from game.protocol.events import Ended, Harmed, Moved, NerveChanged, Sighted, Ticked
from tests.support.firefight import MISS, do, lane
from tests.support.play import decisions, play_out
from tests.support.sketch import sketch

WORK = {
    "VisionSystem": Sighted,
    "CombatSystem": Harmed,
    "VictorySystem": Ended,
    "NerveSystem": NerveChanged,
    "MovementSystem": Moved,
    "InitiativeSystem": Ticked,
}

# A plain duel gives these nothing to do, so each has a test of its own.
OWN_TEST = {"ReadinessSystem"}


class Stalled(Exception):
    pass


def kinds_of_event(monkeypatch, systems):
    """All that happens in a duel before it ends, or plainly never will."""
    tables = []

    class Tripwire(System):
        def process(self, current):
            tables.append(current.state)
            if len(tables) > 1000:
                raise Stalled

    monkeypatch.setattr(new_battle, "SYSTEMS", [Tripwire, *systems])
    with suppress(Stalled, AssertionError):
        play_out(
            sketch("moments", "A . . . b", fog=True, time_limit=20, options={"nerve": True}),
            ("charger", "charger"),
        )
    return set(map(type, tables[0].history.since(0)))


def test_with_every_system_all_the_work_is_done(monkeypatch):
    assert {system.__name__ for system in SYSTEMS} == WORK.keys() | OWN_TEST
    assert kinds_of_event(monkeypatch, SYSTEMS) >= set(WORK.values())


@pytest.mark.parametrize("missing", [each for each in SYSTEMS if each.__name__ not in OWN_TEST])
def test_without_a_system_its_work_is_not_done(missing, monkeypatch):
    others = [each for each in SYSTEMS if each is not missing]
    assert WORK[missing.__name__] not in kinds_of_event(monkeypatch, others)


@pytest.mark.parametrize("present", [True, False])
def test_only_the_readiness_system_surprises_a_man_shot_at_from_behind(present, monkeypatch):
    systems = [each for each in SYSTEMS if present or each.__name__ != "ReadinessSystem"]
    monkeypatch.setattr(new_battle, "SYSTEMS", systems)
    battle = do(lane(9, a={"facing": "east"}), "A", "fire", "a", aim=1, shots="1", dice=[MISS])
    assert ("a did not see where that came from." in battle.lines()) is present


def test_battles_that_are_open_at_once_do_not_disturb_each_other():
    def fight():
        return sketch("moments", "A . . b\nB . . c", seed=3)

    alone, together, bot = fight(), [fight(), fight()], game.player("charger")
    for _, command in decisions(alone, ("charger", "charger"), seed=0):
        for battle in together:
            assert bot.choose(battle.asked) == command
            battle.submit(command)
    assert {battle.digest() for battle in together} == {alone.digest()}
