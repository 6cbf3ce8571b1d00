import pytest

from game.engine.components import Pace
from game.protocol.events import Defended
from tests.rulesets.beats.street import BOBBY, JOSEF, MISS, fight, wait_until, waiting
from tests.support.readings import damage
from tests.support.sketch import sketch


@pytest.mark.parametrize("grid", ["hex", "square"])
def test_the_round_in_the_book(grid):
    battle = fight(grid=grid)
    assert (battle.tick, battle.actor) == (1, "A")
    assert battle.forecast("attack", "b").odds.chance == 0.5
    battle.order("attack", "b", dice=[35])
    assert (battle.tick, waiting(battle)) == (2, [(12, 5)])

    battle.order("attack", "b", dice=[24])
    assert (battle.tick, battle.actor) == (4, "A")
    assert (waiting(battle), damage(battle, "b")) == ([(12, 5), (8, 5)], 0)

    battle.order("attack", "b", dice=[57])
    assert (battle.tick, battle.actor) == (4, "b")
    assert battle.forecast("attack", "A").odds.chance == 0.4
    battle.order("attack", "A", dice=[39, 25])

    assert (battle.tick, battle.actor, battle.decision.kind) == (5, "b", "reaction")
    assert [option.label for option in battle.decision.options] == ["Dodge 12", "Dodge 8"]
    battle.order("blow1", dice=[10])

    assert (battle.tick, battle.actor) == (7, "A")
    assert (damage(battle, "A"), damage(battle, "b"), waiting(battle)) == (0, 20, [])
    assert battle.lines() == [
        "A strikes at b: a blow of 12 waits for beat 5.",
        "A strikes at b: a blow of 8 waits for beat 5.",
        "A strikes at b and misses.",
        "b strikes at A: a blow of 15 waits for beat 5.",
        "A dodges the blow of 15.",
        "b's dodge succeeds, but 10 does not beat 12.",
        "b takes 12 Trauma.",
        "b takes 8 Trauma.",
    ]


def closed_beats(battle, letter):
    lane = next(each for each in battle.asked.timeline.lanes if each.figure == battle.id(letter))
    return [bar.start for bar in lane.bars if bar.kind == "closed" and bar.start <= 6]


@pytest.mark.parametrize(
    ("agility", "closed", "acts"),
    [
        (40, [6], [1, 2, 4]),
        (39, [1, 6], [2, 4]),
        (30, [1, 6], [2, 4]),
        (29, [1, 2, 6], [4]),
        (20, [1, 2, 6], [4]),
        (19, [1, 2, 3, 6], [4]),
        (11, [1, 2, 3, 6], [4]),
        (10, [1, 2, 3, 4, 6], []),
    ],
)
def test_agility_opens_beats(agility, closed, acts):
    battle = fight(A=JOSEF | {"agility": agility}, dice=[MISS] * 3)
    assert closed_beats(battle, "A") == closed
    while battle.tick <= 6:
        attacks = battle.actor == "A" and not battle.decision.option("attack").disabled
        battle.order("attack", "b") if attacks else battle.order("wait")
    log = battle.seat(0).log
    assert [event.tick for event in log if event.text == "A strikes at b and misses."] == acts


@pytest.mark.parametrize(("skill", "closed"), [(49, [1, 2, 3, 6]), (50, [1, 2, 3])])
def test_skill_opens_the_sixth_beat(skill, closed):
    assert closed_beats(fight(b=BOBBY | {"melee": skill}), "b") == closed


def test_a_blow_in_the_sixth_beat_falls_due_in_the_next_round():
    battle = fight(b=BOBBY | {"melee": 50})
    wait_until(battle, 6)
    battle.order("attack", "A", dice=[20, MISS])
    assert waiting(battle) == [(10, 9)]
    assert battle.lines()[-1].endswith("waits for beat 3 of round 2.")
    wait_until(battle, 10)
    assert damage(battle, "A") == 10


def test_a_blow_lands_in_beat_three_if_that_is_open():
    battle = fight(b=BOBBY | {"agility": 20})
    battle.order("attack", "b", dice=[35, MISS])
    wait_until(battle, 3)
    assert (battle.tick, damage(battle, "b")) == (3, 12)


def test_the_faster_goes_first_whatever_its_side():
    battle = fight(A=BOBBY, b=BOBBY | {"agility": 16})
    assert (battle.tick, battle.actor) == (4, "b")


def test_equals_take_turns_to_go_first():
    battle = fight(A=BOBBY)
    assert (battle.tick, battle.actor) == (4, "A")
    wait_until(battle, 10)
    assert battle.actor == "b"


def test_a_figure_acts_once_in_a_beat_even_if_it_moves_on():
    battle = fight(". A b")
    battle.order("attack", "b", then="move", dice=[MISS])
    assert (battle.tick, battle.actor) == (1, "A")
    assert battle.decision.default.option == "wait"
    assert battle.forecast("attack", "b").done_at == 2


def test_one_key_repeats_the_last_attack():
    battle = fight()
    battle.order("attack", "b", aim="leg", dice=[MISS, MISS])
    battle.submit(battle.decision.default)
    assert battle.lines() == ["A strikes at b's leg and misses."] * 2


def test_the_timeline_shows_each_blow_and_where_it_lands():
    battle = fight()
    battle.order("attack", "b", dice=[35])
    battle.order("attack", "b", dice=[24])
    for side in (0, 1):
        timeline = battle.seat(side).timeline
        notes = [column.note for column in timeline.columns[:6]]
        assert notes == ["act", "act", "react", "act", "react", "act"]
        arcs = [(k.source, int(k.start), k.target, int(k.end)) for k in timeline.links]
        assert arcs == [(battle.id("A"), beat, battle.id("b"), 5) for beat in (1, 2)]
        assert (5, "12+8") in [(bar.start, bar.label) for bar in timeline.lanes[1].bars]


def test_a_game_master_can_type_in_both_rolls():
    battle = fight(pace=Pace(typed_dice=True))
    battle.order("attack", "b")
    battle.order("dice", die1=35)
    wait_until(battle, 5)
    assert battle.decision.prompt == "Dodge a blow of 12"
    battle.order("dice", die1=13)
    assert [event.success for event in battle.events(Defended)] == [True]


def test_the_timeline_adds_up_more_blows_than_it_can_list():
    battle = fight(dice=[35, 24, 10])
    for _ in range(3):
        battle.order("attack", "b")
    assert (5, "24") in [(bar.start, bar.label) for bar in battle.asked.timeline.lanes[1].bars]


def test_two_who_are_too_slow_to_act_do_not_play_out_the_clock():
    slow = {"agility": 5}
    battle = sketch("beats", "A . b", A=slow, b=slow)
    while battle.decision:
        battle.order("wait")
    assert (battle.result.winner, battle.result.tick) == (None, 12)
