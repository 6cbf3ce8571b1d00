import pytest

from game.board.board import Zone
from game.content.scenario import WrittenObjective
from game.engine.components import Position, Stance
from game.protocol.events import Moved, Roll
from tests.rulesets.beats.street import BOBBY, JOSEF, MISS, SHOOTER, fight, wait_until
from tests.support.readings import terms

ROAD = "A " + ". " * 20 + "b"
FACING = {"options": {"facing": True}}
# Speed 30: three cells in each of five beats.
SPRINTER = JOSEF | {"strength": 25, "endurance": 25}


def steps_of(battle, letter):
    return [event.tick for event in battle.events(Moved) if event.figure == battle.id(letter)]


@pytest.mark.parametrize(
    ("traits", "ticks"),
    [
        (BOBBY, [4, 4, 4, 5, 5, 5, 5, 10]),  # 7.5 yards in each of two beats.
        (SPRINTER, [1, 1, 1, 2, 2, 2, 3, 3]),
        ({"agility": 10, "strength": 10, "endurance": 10}, [5, 5, 5, 5, 5, 11, 11, 11]),
    ],
)
def test_speed_is_shared_among_open_beats(traits, ticks):
    battle = fight(ROAD, A=traits)
    while battle.actor != "A":
        battle.order("wait")
    reach = battle.asked.reach(battle.command("move"))
    assert [reach[column, 0].tick for column in range(1, 9)] == ticks
    assert [stride.tick for stride in battle.forecast("move", cell=(8, 0)).route] == ticks
    battle.order("move", cell=(8, 0))
    wait_until(battle, 12)
    assert steps_of(battle, "A") == ticks


def test_range_of_covers_a_round():
    battle = fight(ROAD, A=SPRINTER)
    assert max(battle.asked.range_of(battle.id("A"))) == (15, 0)
    assert max(battle.asked.range_of(battle.id("A"), 2)) == (6, 0)


def test_moving_is_free_alongside_acting():
    battle = fight("A . . . b", A=SPRINTER)
    assert battle.forecast("attack", "b").done_at == 1
    battle.order("attack", "b", dice=[MISS])
    assert (steps_of(battle, "A"), battle.events(Roll)[0].tick) == ([1, 1, 1], 1)


def test_a_figure_may_strike_and_then_move_on():
    battle = fight("1 . . A b", A=SPRINTER)
    battle.order("attack", "b", then="move", dice=[MISS])
    battle.order("move", cell="1")
    assert steps_of(battle, "A") == [1, 1, 1]


def test_an_attack_is_one_order_across_beats():
    battle = fight("A . . . . . . . . b", A=SPRINTER)
    assert battle.forecast("attack", "b").done_at == 4
    battle.order("attack", "b", dice=[MISS])
    assert (battle.actor, battle.events(Roll)[0].tick) == ("b", 4)


def test_a_shooter_goes_only_as_far_as_a_line_of_fire():
    text = """
        A # . . . b
        . # . . . .
        . . . . . .
    """
    battle = fight(text, A=SHOOTER)
    forecast = battle.forecast("attack", "b")
    battle.order("attack", "b", dice=[MISS])
    assert battle.get("A", Position).cell == forecast.pose.cell
    assert forecast.pose.cell[1] == 2
    assert battle.events(Roll)[0].modifiers == forecast.odds.modifiers


def test_nobody_strikes_between_two_walls():
    battle = fight("A #\n# b")
    assert battle.decision.option("attack").disabled == "There is no way to get at anyone."


def test_a_guard_strikes_whoever_comes():
    battle = fight("A . . . b")
    battle.order("guard")
    battle.order("attack", "A", dice=[MISS, MISS])
    assert [(e.tick, e.text) for e in battle.seat(0).log if e.text] == [
        (4, "b strikes at A and misses."),
        (7, "A strikes at b and misses."),
    ]


def test_being_attacked_interrupts_a_move():
    battle = fight(ROAD, A=BOBBY, b=SHOOTER)
    wait_until(battle, 4)
    battle.order("wait")
    battle.order("move", cell=(15, 0))
    battle.order("attack", "A", dice=[MISS])
    wait_until(battle, 10)
    battle.order("wait")
    assert (battle.decision.why, battle.decision.default.option) == (
        "b has attacked A.",
        "continue",
    )


def test_work_takes_an_action_a_unit():
    task = {
        "zones": [Zone("box", "objective", ((0, 0),))],
        "objectives": [WrittenObjective("task", 1, "box", 5)],
    }
    battle = fight(ROAD, **task)
    assert battle.forecast("work").done_at == 8
    battle.order("work")
    wait_until(battle, 20)
    assert (battle.result.winner, battle.result.tick) == (0, 8)


def test_a_door_takes_movement_and_leaves_the_action():
    battle = fight("A + . b", A=SHOOTER)
    battle.order("door", cell=(1, 0))
    forecast = battle.forecast("attack", "b")
    assert (forecast.done_at, forecast.route) == (1, ())


def test_without_the_option_there_is_no_facing_or_stance():
    battle = fight(b=BOBBY | {"facing": "east"})
    assert {"turn", "stance"}.isdisjoint(option.id for option in battle.decision.options)
    assert terms(battle.forecast("attack", "b").answer) == {"Dodge": 35, "Agility": 15}


@pytest.mark.parametrize(
    ("facing", "rule", "target"), [(180, "parry", 60), (45, "parry", 40), (0, "dodge", 30)]
)
def test_the_rear_is_harder_to_defend(facing, rule, target):
    battle = fight(b=BOBBY | {"parry": 45, "facing": facing // 45}, **FACING)
    battle.order("attack", "b", dice=[10, MISS])
    wait_until(battle, 7)
    roll = battle.events(Roll)[-1]
    assert (roll.rule, sum(terms(roll).values())) == (f"beats.{rule}", target)


def test_an_attacker_turns_to_face_its_target():
    battle = fight(A=JOSEF | {"facing": 4}, **FACING)
    assert battle.forecast("attack", "b").cost == "1.6 yd and an action"


@pytest.mark.parametrize(("stance", "shift"), [("kneeling", -15), ("prone", -30)])
def test_stance(stance, shift):
    low = BOBBY | {"stance": stance}
    shot = fight("A . . . b", A=SHOOTER, b=low, **FACING).forecast("attack", "b")
    assert (shot.odds.chance, sum(terms(shot.answer).values())) == ((60 + shift) / 100, 50)
    battle = fight(b=low, **FACING)
    assert sum(terms(battle.forecast("attack", "b").answer).values()) == 50 + shift
    battle.order("stance", stance=stance)
    assert (battle.tick, battle.get("A", Stance).posture) == (1, stance)
    assert battle.forecast("attack", "b").odds.chance == (50 + shift) / 100
