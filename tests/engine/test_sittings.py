from itertools import pairwise

import pytest
from msgspec.structs import replace

from game import api
from game.content.catalogue import Staged, prepare
from game.errors import Refused
from game.hotseat.planner import Planner


def planned(name, seed=1):
    staged = prepare(name)
    battle = api.begin(Staged(replace(staged.setup, fog=True), staged.art), seed)
    battle.set_pace(ask_reactions=False)
    planner = Planner(battle)
    planner.agree(next(iter(planner.spans.values())))
    return battle


def attended(battle, player):
    """Each decision that a person would be asked, with the rest answered on the way."""
    while decision := battle.decision:
        unattended = battle.unattended
        if not unattended:
            yield decision
        command = decision.default if unattended else None
        battle.submit(command or player.choose(battle.seat(decision.side)))


@pytest.mark.parametrize(("name", "length"), [("crossroads", 10), ("farmhouse", 4)])
def test_people_are_asked_only_in_sittings_and_change_seats_once_for_each(name, length):
    battle = planned(name)
    asked = [(battle.state.tick, each.side) for each in attended(battle, api.player("charger"))]
    sittings = {tick for tick, _ in asked}
    calendar = range(1, max(sittings) + 1, length)
    assert {1, 1 + length} <= sittings <= set(calendar)  # A side that is all down does not sit.
    later = [side for tick, side in asked if tick > 1]
    assert sum(a != b for a, b in pairwise(later)) <= len(calendar) - 1


@pytest.mark.parametrize("name", ["crossroads", "farmhouse"])
def test_the_second_to_plan_learns_nothing_of_the_first_plan(name):
    battle, before = planned(name), None
    for decision in attended(battle, api.player("charger")):
        seat = battle.seat(0)
        known = seat.view.figures, seat.timeline, seat.log, seat.visible
        if battle.state.tick > 1 and decision.side == 1:
            before = before or known
        elif before:
            assert known == before
            return
    pytest.fail("There was no second sitting.")


def test_a_sitting_can_be_saved_half_way(tmp_path):
    battle = planned("crossroads")
    next(each for each in attended(battle, api.player("charger")) if battle.state.tick > 1)
    battle.save(tmp_path / "sitting.json")
    loaded = api.load(tmp_path / "sitting.json")
    assert (loaded.decision, loaded.unattended) == (battle.decision, False)


def test_a_ruleset_of_turns_has_no_sittings():
    battle = api.start("warehouse")
    assert battle.sittings_card is None
    with pytest.raises(Refused, match="no sitting"):
        Planner(battle).agree(4)
