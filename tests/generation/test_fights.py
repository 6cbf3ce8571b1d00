from itertools import cycle

import pytest

from game import api
from game.board.sight import sight
from game.content.scenario import Force
from game.errors import BadInput
from game.generation import FightRecipe, generate_fight, mission_ids
from game.protocol.decision import Command

RULESETS = "moments", "impulses", "action-points", "beats"


def fight(mission, ruleset="moments"):
    return generate_fight(
        FightRecipe(setting="farmland", mission=mission, ruleset=ruleset, seed=3, size="small")
    )


@pytest.mark.parametrize(("mission", "ruleset"), list(zip(mission_ids(), cycle(RULESETS))))
def test_a_mission_begins_with_no_warning_and_no_enemy_in_sight(mission, ruleset):
    staged = fight(mission, ruleset).staged(art=False)
    setup = api.begin(staged, 1).state.setup
    assert not staged.warnings
    assert setup.objectives
    assert "{" not in setup.briefing + "".join(each.text for each in setup.objectives)
    ours, theirs = (
        [each.pose.cell for each in setup.recruits if each.side == side and not each.held]
        for side in (0, 1)
    )
    assert not any(sight(setup.board, one, other).clear for one in ours for other in theirs)


def test_a_hostage_waits_in_the_goal_under_a_name_that_nobody_else_has():
    rescue = fight("rescue")
    forces = Force("Us", [{"name": rescue.charge}]), Force("Them", [{}])
    setup = rescue.staged(rescue.scenario(*forces), art=False).setup
    hostage = next(each for each in setup.recruits if each.held)
    assert hostage.pose.cell in setup.board.zone("goal").cells
    assert hostage.name != rescue.charge
    assert {each.figure for each in setup.objectives} == {hostage.name}


def test_a_break_out_has_enemies_at_both_ends():
    setup = fight("break_out").staged(art=False).setup
    enemies = {each.pose.cell for each in setup.recruits if each.side == 1}
    assert [len(enemies & {*setup.board.zone(end).cells}) >= 2 for end in ("west", "east")] == [
        True
    ] * 2


def test_two_of_five_attackers_come_later_from_the_other_end():
    scenario = fight("hold").standard_scenario()
    (wave,) = (each for each in scenario.events if each.arrive)
    assert (len(scenario.sides[1].figures), len(wave.arrive)) == (3, 2)
    assert {each["zone"] for each in wave.arrive} == {"west"}
    assert 1 < wave.when.tick < scenario.time_limit


def test_a_force_too_large_for_the_landmark_spills_out_of_it():
    assault = fight("assault")
    scenario = assault.scenario(Force("Us", [{}]), Force("Them", [{}] * 80))
    cells = [each.pose.cell for each in assault.staged(scenario, art=False).setup.recruits]
    assert len(set(cells)) == 81


def test_rules_with_no_positions_have_no_generated_fights():
    with pytest.raises(BadInput, match="Nobody has a position in Challenges"):
        fight("assault", "challenges")


def test_a_side_that_cannot_see_the_goal_is_warned_before_it_loses_it():
    skirmish = fight("skirmish", "impulses")
    holder = Force("Us", [{"at": skirmish.marked_cells[0]}])
    scenario = skirmish.scenario(holder, Force("Them", [{}]))
    battle = api.begin(skirmish.staged(scenario, art=False), 1)
    while battle.decision:
        battle.submit(Command(next(o.id for o in battle.decision.enabled if o.intent == "wait")))
    ours, theirs = (
        [e.tick for e in battle.seat(side).log if "is on the objective" in e.text]
        for side in (0, 1)
    )
    assert (battle.result.winner, ours, len(theirs)) == (0, [], 1)
    assert theirs[0] < battle.result.tick / 2
