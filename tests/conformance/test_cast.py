"""A scenario file with an ally, a neutral, civilians and their objectives, in every ruleset."""

import pytest
from msgspec.structs import replace

import game
from game.content.armoury import armoury_for
from game.engine.cast import things
from game.engine.components import Health, Position
from game.engine.nerve import reading
from game.protocol.decision import Command, FigureInput
from game.protocol.events import Attacked, Blasted, Harmed
from game.protocol.queues import QueuedOrder, SetQueues
from game.rulesets import ruleset
from tests.support.blasts import pass_until, throw
from tests.support.cast import LEDGER, RESCUE, house
from tests.support.nerve import idle, idle_until
from tests.support.play import decisions, play_out
from tests.support.wire import Wire

VETERANS = ["veteran"] * 4


@pytest.fixture
def make(rules, tmp_path):
    kind = ruleset(rules)
    if not kind(armoury_for(kind), {}).can_secure():
        pytest.skip("It has no order to free a hostage.")
    return lambda **given: house(tmp_path, rules, **given)


@pytest.fixture
def placed(rules, make):
    if not ruleset(rules).has_positions:
        pytest.skip("It has no positions.")
    return make


def test_a_civilian_is_never_a_target_and_attacks_nobody(rules, tmp_path):
    battle = house(
        tmp_path,
        rules,
        objectives="",
        hostage='weapon = "none"',
        hostage_side="Police",
        gang="[9, 2]",
        more=f"time_limit = {4 if ruleset(rules).has_positions else 20}\nfog = false",
    )
    state, asked = battle.state, set()
    for decision, _ in decisions(battle, ["charger"] * 4):
        attacks = [each for each in decision.options if each.intent == "attack"]
        wanted = (each for option in attacks for each in option.inputs)
        targets = {f for each in wanted if isinstance(each, FigureInput) for f in each.choices}
        assert not any(map(state.is_civilian, targets))
        assert not (attacks and state.is_civilian(decision.actor))
        asked.add(state.name(decision.actor))
    assert {"H", "g"} <= asked
    assert not any(
        state.is_civilian(each.target) for each in battle.events(Attacked) if each.target
    )


def test_the_computer_frees_a_hostage_and_leads_her_out_across_a_save(make, rules, tmp_path):
    fog, reloaded = str(ruleset(rules).has_positions).lower(), None
    battle = make(more=f"fog = {fog}")
    for decision, command in decisions(battle, VETERANS):
        assert decision.actor != battle.id("H")
        if reloaded is None and any("frees H" in line for line in battle.lines()):
            battle.save(tmp_path / "freed.save")
            reloaded = game.load(tmp_path / "freed.save")
        if reloaded:
            reloaded.submit(command)
    assert battle.result.reason == "Objective gained by Police: Get H to the van."
    assert reloaded.digest() == battle.digest()


def test_the_computer_carries_a_thing_off(placed):
    battle = play_out(placed(objectives=LEDGER, more="fog = true"), VETERANS)
    assert battle.result.reason == "Objective gained by Police: Carry the ledger to the van."


@pytest.mark.parametrize("nerve", [False, True])
def test_one_who_is_down_is_taken_prisoner_with_nerve_or_without(make, rules, nerve):
    if nerve and ruleset(rules).nerve is None:
        pytest.skip("It has no nerve.")
    wanted = '{ kind = "capture", figure = "g", side = 1 }'
    down = '[2, 1], condition.health = { state = "down", wakes = 30 }'
    down = down if ruleset(rules).has_positions else "[2, 1]"  # There, two are enough to take one.
    battle = make(
        objectives=wanted, gang=down, more="options.nerve = true" * nerve + "\ntime_limit = 90"
    )
    while battle.result is None:
        option = battle.decision.option("secure")
        battle.submit(Command("secure")) if option and not option.disabled else idle(battle)
    assert battle.result.reason == "Objective gained by Police: Take g prisoner."
    assert battle.seat(0).view.figure(battle.id("g")).is_prisoner


def test_a_side_s_bytes_do_not_depend_on_what_is_hidden_from_it(placed):
    """The gang and the ledger are behind a wall, and the hostage is of no help in seeing them."""
    sent = []
    for gang in ("[9, 3]", "[11, 3]"):
        given = {"hostage_side": "Police", "gang": gang, "objectives": f"{RESCUE}, {LEDGER}"}
        battle = placed(**given, more="fog = true\ntime_limit = 3")
        if gang == "[11, 3]":
            things.pick_up(battle.state, battle.id("g"), "ledger")
            battle.resume()
        wires = [Wire(battle, side) for side in (0, 2, 3)]
        while battle.result is None:
            assert all(wire.seat().view.figure(battle.id("g")) is None for wire in wires)
            idle(battle)
        sent.append([wire.sent for wire in wires])
    assert sent[0] == sent[1]


def test_a_queue_frees_a_hostage_and_she_follows(placed):
    battle = idle_until(placed(hostage_at="[4, 1]", more="fog = false"), "A")
    move = next(each.id for each in battle.decision.enabled if each.intent == "move")
    orders = Command(move, cell=(3, 1)), Command("secure"), Command(move, cell=(1, 1))
    battle.direct(SetQueues({battle.id("A"): tuple(map(QueuedOrder, orders))}))
    while battle.result is None:
        idle(battle)
    assert "A frees H." in battle.lines()
    assert battle.result.winner == 0


def test_a_blast_hurts_a_civilian_and_shakes_an_ally_but_not_her(placed, rules):
    kinds = ruleset(rules).stock_armoury().get("explosives")
    if not (kinds and ruleset(rules).nerve):
        pytest.skip("It has no explosives, or no nerve.")
    kind = next(iter(kinds))
    more = "fog = false\noptions.nerve = true"
    battle = placed(hostage_at="[4, 3]", police=f"explosives.{kind} = 1", more=more)
    battle.state.put(battle.id("B"), Position((3, 4), 0))
    battle.resume()
    idle_until(battle, "A")
    told = battle.forecast("throw", cell=(4, 3), what=kind)
    assert {battle.id(each) for each in "BHN"} <= {figure for figure, _ in told.blast.perils}
    throw(battle, (4, 3), kind)
    pass_until(battle, Blasted)
    assert battle.id("H") in {each.figure for each in battle.events(Harmed)}
    assert reading.level_of(battle.state, battle.id("H")) == 100
    assert reading.level_of(battle.state, battle.id("B")) < 100 or not battle.state.is_up(
        battle.id("B")
    )


def test_losing_somebody_who_must_be_kept_alive_loses_for_the_allies_too(make):
    battle = make(objectives='{ kind = "protect", figure = "H", side = 1 }')
    hostage = battle.id("H")
    battle.state.put(hostage, replace(battle.state.get(hostage, Health), state="dead"))
    battle.resume()
    while battle.result is None:
        idle(battle)
    assert battle.result.winner == 1
    assert battle.result.reason == "Defeat for Police and Guards: H is dead."


def test_the_computer_walks_its_own_civilian_out(placed):
    battle = placed(hostage='weapon = "none"', hostage_side="Police", hostage_at="[5, 1]")
    assert play_out(battle, VETERANS).result.reason.endswith("Get H to the van.")


def test_the_computer_goes_and_captures_a_civilian(placed):
    wanted = '{ kind = "capture", figure = "H", side = 1 }'
    battle = placed(objectives=wanted, hostage='conduct = "cower"', hostage_at="[5, 0]")
    assert play_out(battle, VETERANS).result.reason.endswith("Take H prisoner.")


def test_one_who_flees_gets_further_from_whoever_is_armed(placed):
    given = {"hostage": 'conduct = "flee"', "hostage_at": "[3, 2]", "more": "fog = false"}
    battle = placed(objectives="", **given)
    while battle.state.cell(battle.id("H"))[0] < 5:
        idle(battle)
    assert battle.result is None
