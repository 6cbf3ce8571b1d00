import pytest
from msgspec.structs import replace

from game import Refused
from game.board.board import Zone
from game.content.scenario import WrittenObjective
from game.engine.components import Harm, Order
from game.lab.figures import set_pose
from game.lab.opening import from_battle
from game.rulesets.impulses.components import Trauma
from tests.support.firefight import fight, turn_of

EMPTY = {"magazines": 0, "condition": {"weapon": {"id": "m16a2", "rounds": 0}}}
DEAD = {"condition": {"health": {"state": "dead"}}}


def hold_out(battle):
    while battle.decision:
        battle.order("hold", seconds=120)
    return battle.result


@pytest.mark.parametrize("cells", [3, 4])
def test_a_dead_heat_for_an_exit_is_a_draw_in_any_impulse(cells):
    lanes = f"A{' .' * cells}\n#{' #' * cells}\nb{' .' * cells}"
    gate, east = Zone("gate", "objective", ((cells, 0), (cells, 2))), {"facing": "E"}
    battle = fight(
        lanes, zones=[gate], objectives=[WrittenObjective("exit", zone="gate")], A=east, b=east
    )
    for letter, row in (("A", 0), ("b", 2)):
        turn_of(battle, letter).order("move", cell=(cells, row))
    assert battle.result.reason == "Both sides gain their objective at once."


def test_soldiers_with_no_ammunition_do_not_play_out_the_clock():
    result = hold_out(fight("A . . b", A=EMPTY, b=EMPTY))
    assert (result.winner, result.tick, result.timed_out) == (None, 40, False)


def test_a_loaded_rifle_on_the_ground_keeps_the_battle_going():
    assert hold_out(fight("A . C . b", A=EMPTY, b=EMPTY, C=DEAD, time_limit=50)).timed_out


def test_a_friends_new_contact_stops_a_soldier_on_the_move():
    yard = """
        1 . . . . . A . . . .
        # # # # # # # # # . #
        B . . . . . . . . . #
        # # # # # # # # # . c
    """
    battle = fight(yard, fog=True, A={"facing": "W"}, B={"facing": "E"}, c={"facing": "W"})
    turn_of(battle, "A").order("move", cell="1")
    turn_of(battle, "B").order("hold", seconds=120)
    turn_of(battle, "c").order("move", cell=(9, 2))
    turn_of(battle, "A")
    assert battle.decision.why == "c comes into sight."
    assert battle.state.find(battle.id("A"), Order)


def wounded_in(*regions):
    battle = fight("A . . . b")
    battle.state.spawn(Harm(battle.id("A"), 1, "A is hit.", ""), Trauma(0, regions))
    turn_of(battle, "A").order("hold", seconds=0)
    return turn_of(battle, "A")


def test_nobody_stands_on_a_disabled_leg():
    battle = wounded_in("left leg")
    assert battle.state.pose(battle.id("A")).stance == "prone"
    refusal = "A cannot stand on a disabled leg."
    assert battle.forecast("stance", stance="standing").refusal == refusal
    assert battle.forecast("move", cell=(1, 0), gait="standing").refusal == refusal
    assert battle.forecast("move", cell=(1, 0), stance="standing").refusal == refusal
    assert battle.forecast("move", cell=(1, 0)).pose.stance == "prone"
    assert battle.forecast("stance", stance="kneeling").refusal is None


@pytest.mark.parametrize(("written", "taken"), [("standing", "prone"), ("kneeling", "kneeling")])
def test_nobody_starts_on_a_disabled_leg(written, taken):
    lame = {"stance": written, "condition": {"injuries": {"disabled": ["left leg"]}}}
    battle = fight("A . . . b", A=lame)
    assert battle.state.pose(battle.id("A")).stance == taken


def test_the_lab_stands_nobody_on_a_disabled_leg():
    battle = wounded_in("left leg")
    sandbox, figure = from_battle(battle), battle.id("A")
    with pytest.raises(Refused, match="cannot stand on a disabled leg"):
        set_pose(sandbox, figure, replace(battle.state.pose(figure), stance="standing"))


def test_kneeling_takes_one_good_leg():
    battle = wounded_in("left leg", "right leg")
    assert battle.forecast("stance", stance="kneeling").refusal == "A has the use of neither leg."
