"""A scenario's events, under every ruleset."""

import pytest

from game import api
from game.content.scenario import WrittenObjective
from game.engine import codec
from game.engine.script.played import played
from game.protocol.events import Arrived
from game.rulesets import ruleset
from tests.support.play import decisions
from tests.support.script import ROOMS, ZONES, idle, idle_until, newcomer, said
from tests.support.sketch import sketch
from tests.support.wire import Wire


@pytest.fixture
def placed(rules):
    if not ruleset(rules).has_positions:
        pytest.skip("It has no places")
    return rules


def eventful(rules, seed=1):
    events = [
        {"name": "car", "when": {"tick": 2}, "say": "A car.", "arrive": [newcomer(rules, 2)]},
        {"when": {"after": "car", "delay": 1}, "change_side": [{"figure": "b", "side": 1}]},
        {"when": {"after": "car", "delay": 2}, "leave": ["B"], "say": "Psst.", "tell": [1]},
        {"when": {"tick": 6}, "win": 2},
    ]
    if ruleset(rules).has_positions:
        ground = {"open_doors": [[5, 2]], "smoke": [[4, 0]], "paint": {"wall": [[0, 0]]}}
        events.append({"when": {"tick": 3}, "fire": [[8, 3]], **ground})
    return sketch(rules, ROOMS, events=events, seed=seed)


def test_events_fire_on_time_and_tell_only_those_named(rules):
    battle = idle_until(eventful(rules), 99)
    state = battle.state
    assert [played(state).fired[number] for number in range(4)] == [2, 3, 4, 6]
    assert (said(battle, 0), said(battle, 1)) == (["A car.", "Psst."], ["A car."])
    sides = {state.name(each): state.side_of(each) for each in state.figures()}
    assert sides == {"A": 0, "B": 0, "a": 1, "b": 0, "Vic": 1}
    assert battle.seat(0).view.figure(battle.id("B")).state == "gone"
    assert (battle.result.winner, battle.result.tick) == (1, 6)


def test_a_save_at_any_pause_plays_on_the_same(rules):
    battle = eventful(rules)
    setup, twin = battle.state.setup, eventful(rules)
    for _, command in decisions(battle):
        twin = api.Battle(codec.unpack(setup, twin.state.rules, codec.pack(twin.state)))
        twin.submit(command)
    assert played(battle.state).fired
    assert codec.pack(twin.state) == codec.pack(battle.state)


def test_a_save_carries_the_script(rules, tmp_path):
    battle = idle_until(eventful(rules), 3)
    battle.save(tmp_path / "save.json")
    loaded = api.load(tmp_path / "save.json")
    assert idle_until(loaded, 99).digest() == idle_until(battle, 99).digest()


def test_a_side_that_is_still_to_come_is_waited_for_and_gets_its_turns(rules):
    arrive = [newcomer(rules, 2, name, at=[3, 1]) for name in ("Vic", "Wes")]
    events = [{"when": {"tick": 3}, "arrive": arrive}]
    battle = sketch(rules, ROOMS, sides=("AB", ""), events=events)
    newcomers, asked = {"Vic", "Wes"}, set()
    while not newcomers <= asked:
        assert battle.result is None and battle.tick < 40
        asked.add(battle.decision.actor and battle.actor)
        idle(battle)
    cells = [event.pose.cell for event in battle.events(Arrived)]
    assert cells[0] == (3, 1) and battle.state.grid.steps(*cells) == 1


@pytest.mark.parametrize("fog", [True, False])
def test_what_has_yet_to_fire_is_in_no_bytes(placed, fog):
    late = {"when": {"enters": "back", "side": 1}, "arrive": [newcomer(placed, 2, zone="porch")]}
    aim = {"kind": "exit", "zone": "mat", "side": 2}
    secret = {"when": {"tick": 2}, "say": "Wait.", "tell": [2], "add_objectives": [aim]}
    plain = sketch(placed, ROOMS, fog=fog)
    scripted = sketch(placed, ROOMS, fog=fog, zones=ZONES, events=[late, secret])
    assert _heard(scripted) == _heard(plain)
    assert said(scripted, 1)[0] == "Wait."


def test_an_arrival_out_of_sight_is_in_no_bytes(placed):
    events = [{"when": {"tick": 2}, "arrive": [newcomer(placed, 2, at=[8, 3])]}]
    scripted = sketch(placed, ROOMS, fog=True, events=events)
    assert _heard(scripted) == _heard(sketch(placed, ROOMS, fog=True))
    assert scripted.events(Arrived)


def _heard(battle):
    """All that the first side is sent at its own pauses, and whether it could undo."""
    wire, undo = Wire(battle, 0), []
    while battle.tick < 5:
        if battle.decision.side == 0:
            wire.seat()
            undo.append(battle.can_undo(0))
        idle(battle)
    return wire.sent, undo


@pytest.mark.parametrize("hearer", [1, 2])
def test_only_an_event_that_told_the_side_something_bars_its_undo(placed, hearer):
    events = [{"when": {"enters": "mat"}, "say": "Click.", "tell": [hearer]}]
    battle = sketch(
        placed,
        ROOMS,
        sides=("A", ""),
        zones=ZONES,
        fog=False,
        events=events,
        objectives=[WrittenObjective("task", 1, "back")],
    )
    while battle.decision.kind != "order":
        idle(battle)
    battle.order("move", cell="1")
    while not played(battle.state).fired:
        idle(battle)
    assert battle.can_undo(0) == (hearer == 2)
    if hearer == 2:
        battle.undo(0)
        assert not played(battle.state).fired and not said(battle, 1)


def test_a_turncoat_is_known_to_both_sides(placed):
    events = [{"when": {"tick": 2}, "change_side": [{"figure": "b", "side": 1}]}]
    battle = idle_until(sketch(placed, ROOMS, fog=True, events=events), 3)
    for side in (0, 1):
        seat = Wire(battle, side).seat()
        assert seat.view.figure(battle.id("b")).side == 0
        assert "b goes over to Blue." in [event.text for event in seat.log]
