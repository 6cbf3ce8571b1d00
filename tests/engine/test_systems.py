"""The systems do the work: without any one of them, a battle goes wrong."""

from contextlib import suppress

import pytest

import game
from game.engine import new_battle
from game.engine.components import BATTLE, Ground
from game.engine.systems import SYSTEMS
from game.engine.systems.base import System
from game.lab.stepping import idle_answer
from game.protocol.events import Blasted, Ended, Harmed, Moved, NerveChanged, Sighted, Ticked
from tests.support.blasts import fight, throw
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


def shot_from_behind():
    battle = do(lane(9, a={"facing": "east"}), "A", "fire", "a", aim=1, shots="1", dice=[MISS])
    return "a did not see where that came from." in battle.lines()


def dynamite_goes_off():
    battle = fight("beats", "A . . . . b", dynamite=1, time_limit=12)
    throw(battle, (4, 0), "dynamite")
    return bool(idled(battle).events(Blasted))


def fire_spreads():
    given = {"events": [{"when": {"tick": 1}, "fire": [[2, 0]]}], "options": {"breakage": True}}
    battle = idled(sketch("action-points", "A . , , . . b", time_limit=8, **given))
    return len(battle.state.get(BATTLE, Ground).fires) > 1


def an_event_fires():
    events = [{"when": {"tick": 2}, "say": "A car."}]
    return "A car." in idled(sketch("beats", "A . . b", events=events, time_limit=3)).lines()


def a_civilian_gets_clear():
    text = ". . . . . . . .\nA . a . . N . .\n. . . . . . . ."
    given = {"N": {"conduct": "flee"}, "neutral": (2,), "time_limit": 12}
    battle = sketch("moments", text, sides=("A", "a", "N"), **given)
    return "N gets clear." in idled(battle).lines()


def idled(battle):
    while battle.decision:
        battle.submit(idle_answer(battle.decision))
    return battle


# A plain duel gives these nothing to do, so each has an occasion of its own.
OCCASIONS = {
    "ReadinessSystem": shot_from_behind,
    "BlastSystem": dynamite_goes_off,
    "GroundSystem": fire_spreads,
    "CastSystem": a_civilian_gets_clear,
    "ScriptSystem": an_event_fires,
}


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
    assert {system.__name__ for system in SYSTEMS} == WORK.keys() | OCCASIONS.keys()
    assert kinds_of_event(monkeypatch, SYSTEMS) >= set(WORK.values())


@pytest.mark.parametrize("missing", [each for each in SYSTEMS if each.__name__ in WORK])
def test_without_a_system_its_work_is_not_done(missing, monkeypatch):
    others = [each for each in SYSTEMS if each is not missing]
    assert WORK[missing.__name__] not in kinds_of_event(monkeypatch, others)


@pytest.mark.parametrize("system", OCCASIONS)
def test_an_occasion_is_met_only_with_its_system(system, monkeypatch):
    assert OCCASIONS[system]()
    others = [each for each in SYSTEMS if each.__name__ != system]
    monkeypatch.setattr(new_battle, "SYSTEMS", others)
    assert not OCCASIONS[system]()


def test_battles_that_are_open_at_once_do_not_disturb_each_other():
    def fight():
        return sketch("moments", "A . . b\nB . . c", seed=3)

    alone, together, bot = fight(), [fight(), fight()], game.player("charger")
    for _, command in decisions(alone, ("charger", "charger"), seed=0):
        for battle in together:
            assert bot.choose(battle.asked) == command
            battle.submit(command)
    assert {battle.digest() for battle in together} == {alone.digest()}
