"""The figures of the house rule of nerve. In impulses, where a spell is 4 ticks."""

import pytest

import game
from game.content.scenario import WrittenObjective
from game.engine import fire
from game.engine.components import Health, Overwatch
from game.engine.nerve import changes, reading, sides
from game.engine.nerve.components import Nerve
from game.errors import Refused
from game.muster.points import price
from game.muster.ruleset_info import info
from game.protocol.decision import Command
from game.protocol.events import Attacked, Blasted, Harmed, Roll, Wavered
from game.protocol.queues import QueuedOrder, SetQueues
from game.review.report import report_on
from game.simulation.bout import score
from tests.support.nerve import FAIL, PASS, idle, idle_until, nervy, state_of, suppress

FIELD = """
    . . . . . . . . . . . . . . . . . . . . . .
    . A . . . . . . . . a . . . . . . . . . . .
    . . . . . . . . . . b . . . . . . . . # # #
    . B . . . . . . . . . . . c . . . . . # d .
    . . . . . . . . . . . . . . . . . . . # # #
"""


def field(text=FIELD, **given):
    for letter in filter(str.isalpha, text):
        given[letter] = {"facing": "east" if letter.isupper() else "west"} | given.get(letter, {})
    return nervy("impulses", text, **{"fog": False, **given})


def at(level):
    return {"condition": {"nerve": {"level": level}}}


def levels(battle, letters):
    return [battle.get(each, Nerve).level for each in letters]


def happen(battle, event):
    battle.state.tell(event)
    battle.resume()


def shot(battle, attacker, target):
    a, b = battle.id(attacker), battle.id(target)
    happen(battle, Attacked("shot", a, battle.state.cell(a), b, battle.state.cell(b), False))


def fell(battle, *letters):
    for letter in letters:
        battle.state.set_state(battle.id(letter), "dead", "", "")
    battle.resume()


def run_to(battle, tick):
    while battle.decision and battle.tick < tick:
        idle(battle)
    return battle


def test_a_near_miss_is_felt_in_the_cell_and_beside_it_but_never_breaks_anybody():
    battle = field()
    shot(battle, "A", "a")
    assert levels(battle, "abcA") == [92, 92, 100, 100]
    for _ in range(12):
        shot(battle, "A", "a")
    assert levels(battle, "ab") == [30, 30]


def test_an_attack_from_behind_or_from_a_second_side_costs_ten_more():
    behind, between = field(a={"facing": "east"}), field("A . . a . . B", a={"facing": "north"})
    shot(behind, "A", "a")
    shot(between, "A", "a")
    assert (levels(behind, "a"), levels(between, "a")) == ([82], [92])
    shot(between, "B", "a")
    assert levels(between, "a") == [74]


def test_a_wound_a_blast_and_a_fall_each_take_their_toll():
    battle = field()
    happen(battle, Harmed(battle.id("A"), 5, 0.6))
    happen(battle, Blasted("blast", (1, 3), 2, (battle.id("B"),)))
    fell(battle, "a")
    assert levels(battle, "ABbcd") == [76, 70, 80, 80, 100], "d is far off, behind a wall"


@pytest.mark.parametrize(("health", "left"), [(0.5, 30), (0.25, 8)])
def test_only_a_grave_wound_takes_nerve_below_the_floor(health, left):
    battle = field()
    happen(battle, Blasted("blast", (1, 3), 2, (battle.id("A"),)))
    happen(battle, Harmed(battle.id("A"), 5, 0.55))
    happen(battle, Harmed(battle.id("A"), 5, health))
    assert levels(battle, "A") == [left]


def test_the_loss_of_a_leader_is_felt_everywhere_and_only_once():
    battle = field(a={"leader": True})
    battle.state.set_state(battle.id("a"), "down", "", "")
    fell(battle, "a")
    assert levels(battle, "bcd") == [70, 70, 70]


def test_quiet_brings_ten_back_in_a_spell_and_a_leader_ten_more():
    battle = field(a={"leader": True}, c=at(50), d=at(50))
    assert state_of(battle, "c") == state_of(battle, "d") == "shaken"
    run_to(battle, 4)
    assert levels(battle, "cd") == [70, 60]
    assert (state_of(battle, "c"), state_of(battle, "d")) == ("steady", "shaken")


def test_the_terms_of_a_test():
    battle = field(a={"leader": True}, b={"nerve": "steady", "will": 12, **at(40)})
    check = reading.nerve_check(battle.state, battle.id("b"))
    assert [(each.name, each.value) for each in check.modifiers] == [
        ("Nerve", 40),
        ("Not suppressed", 25),
        ("Steady", 15),
        ("Will", 6),
        ("Leader near", 15),
    ]


def test_a_shaken_figure_shows_the_chance_that_it_then_rolls():
    battle = field(a=at(58))
    shot(battle, "A", "a")
    badge = battle.seat(1).view.figure(battle.id("a")).look.badges[0]
    assert badge.text == "Shaken: at best 75% to hold"
    assert [roll.chance for roll in run_to(battle, 2).events(Roll)] == [0.75]


def test_beasts_and_the_fearless_have_no_nerve_to_lose():
    given = {
        "a": {"type": "wolf"},
        "b": {"nerve": "fearless"},
        "c": {"type": "wolf", "nerve": "nervous"},
    }
    battle = nervy("moments", "A . . a b c", **given)
    happen(battle, Blasted("blast", (4, 0), 2, tuple(map(battle.id, "abc"))))
    assert levels(battle, "abc") == [100, 100, 70]


def test_a_watcher_who_is_pinned_down_loses_his_watch_and_aim():
    battle = idle_until(field("A . . ^ ^ ^ ^ . . a", fog=True), "a")
    battle.order("watch")
    while not battle.state.find(battle.id("a"), Overwatch):
        idle(battle)
    suppress(battle, "A", "a", FAIL)
    assert battle.state.find(battle.id("a"), Overwatch) is None
    assert battle.state.pose(battle.id("a")).stance == "prone"


def test_a_marker_can_be_suppressed_and_is_taken_to_be_fresh():
    battle = field("A . . . . . . a", fog=True, a=at(40))
    idle_until(battle, "A").order("turn", facing=4)
    told = idle_until(run_to(battle, 4), "A").forecast("suppress", cell="a")
    assert not battle.sees("A", "a")
    assert told.pins == ((battle.id("a"), pytest.approx(1 - 0.8 * 0.6 * 0.4 * 0.3)),)
    assert "if still there" in told.notes[0]


def test_a_passed_test_leaves_the_figure_its_orders():
    battle = suppress(field(), "A", "c", PASS)
    assert "c's nerve holds." in battle.lines()


def scare(battle, letter):
    changes.wear(battle.state, battle.id(letter), 100, "a scare")
    battle.load_dice(99)
    return run_to(battle, battle.tick + 1)


def test_a_cornered_figure_gives_up_and_is_no_target():
    battle = scare(field("A . a . . . . b\n. . . . . . c d"), "a")
    prisoner = battle.seat(0).view.figure(battle.id("a"))
    assert prisoner.is_prisoner
    assert idle_until(battle, "A").forecast("fire", "a").refusal == "a is out of the fight."
    assert levels(battle, "b") == [80]


@pytest.mark.parametrize(("gap", "brought_down"), [(". ", True), (". . . . . ", False)])
def test_a_leader_who_gives_up_is_brought_down_and_one_who_flees_is_not(gap, brought_down):
    fearless = {"nerve": "fearless"}
    goal = [WrittenObjective("leader", side=1, figure="a")]
    battle = scare(field(f"A {gap} a . . . . . . b", b=fearless, objectives=goal), "a")
    assert reading.is_leader(battle.state, battle.id("a"))
    run_to(battle, 16)
    assert state_of(battle, "a") == ("surrendered" if brought_down else "fled")
    assert (battle.result is not None and battle.result.winner == 0) == brought_down


def test_a_runner_rallies_by_a_leader():
    rows = [". " * 24] * 9
    rows[4] = ". A . . . . a . . . . . b " + ". " * 11
    battle = field("\n".join([*rows, "c d" + " ." * 22]), b={"leader": True}, a=at(25))
    changes.wear(battle.state, battle.id("a"), 1, "a scare")
    battle.load_dice(99)
    assert state_of(run_to(battle, 2), "a") == "running"
    assert state_of(run_to(battle, 5), "a") == "shaken"
    assert "a rallies." in battle.lines()


def wavering(**given):
    battle = field(c={"nerve": "steady", **given}, d={"nerve": "steady"})
    idle_until(battle, "c").order("hold", seconds=60)
    fell(battle, "a", "b")
    return run_to(battle, 2)


def test_a_beaten_side_is_warned_with_the_chance_a_whole_spell_before_its_test():
    battle = wavering()
    warning = "Nerve is wavering for Orange, with 2 of 4 lost:"
    warning += " 60% to fight on in impulse 2 of the next phase."
    assert [each.text for each in battle.events(Wavered)] == [warning]
    assert battle.seat(1).view.goals[-1].text == warning[:-1]
    assert idle_until(battle, "c").decision.why == warning
    run_to(battle, 5).load_dice(99)
    assert battle.result is None
    run_to(battle, 6)
    assert battle.result.winner == 0
    assert battle.result.reason == "Withdrawal by Orange: nerve has failed, with 2 of 4 lost."
    assert battle.result.story == ("Fled: c and d.",)


def test_the_fearless_stay_when_their_side_withdraws():
    battle = wavering(nerve="fearless")
    run_to(battle, 5).load_dice(99)
    run_to(battle, 7)
    assert (battle.result, state_of(battle, "d")) == (None, "fled")


def test_a_side_that_has_given_as_good_as_it_got_does_not_waver():
    battle = field("A B . . . . . . a b")
    fell(battle, "A", "a")
    assert not any(sides.is_beaten(battle.state.known(side), side) for side in (0, 1))


def test_a_side_does_not_waver_until_one_of_it_has_fallen():
    battle = field("A B C D . . . . . . . . a b c d")
    for name in "AB":
        changes.leave(battle.state, battle.id(name), "fled")
    assert not sides.is_beaten(battle.state.known(0), 0)
    fell(battle, "C")
    assert sides.is_beaten(battle.state.known(0), 0)


def test_under_fog_unseen_enemies_do_not_count_against_a_side():
    seen, hidden = (
        field("A B . . . . a # . . .\n. . . . . . . # b c d", fog=fog) for fog in (False, True)
    )
    for battle in (seen, hidden):
        fell(battle, "A", "a")
    assert [sides.is_beaten(each.state.known(0), 0) for each in (seen, hidden)] == [True, False]


def test_those_who_concede_live_in_the_report_and_the_tallies():
    battle = idle_until(field("A a . . . . C . . . b"), "A")
    with pytest.raises(Refused, match="only when it is asked"):
        battle.concede(1)
    battle.concede(0)
    assert battle.result.reason == "Withdrawal by Blue: the fight is conceded, with 0 of 2 lost."
    report = report_on(battle)
    assert [each.fate for each in report.of_side(0)] == ["Surrendered", "Fled"]
    assert report.strength[0][-1][1] == 0
    figures = score(battle.state, battle.state.history.since(0)).figures
    assert figures[0, "A"] == {"fielded": 1, "surrendered": 1}
    assert figures[0, "C"] == {"fielded": 1, "fled": 1}
    assert battle.get("A", Health).damage == 0


def test_a_leader_and_a_temper_are_priced():
    book, rifleman = info("impulses"), info("impulses").types["rifleman"]
    plain = price(book, rifleman)
    assert price(book, rifleman | {"leader": True}) == pytest.approx(1.1 * plain, abs=1)
    assert price(book, rifleman | {"nerve": "fearless"}) == pytest.approx(1.15 * plain, abs=1)


@pytest.mark.parametrize(
    ("traits", "named"), [({"nerve": "brave"}, "steady"), (at(140), "100"), ({"leader": 3}, "true")]
)
def test_a_bad_figure_is_told_what_would_do(traits, named):
    with pytest.raises(game.BadInput, match=named):
        field(a=traits)


def test_no_queue_moves_a_figure_that_is_pinned_down():
    battle = field()
    figure, cell = battle.id("c"), battle.state.cell(battle.id("c"))
    changes.pin_down(battle.state, figure)
    going = QueuedOrder(Command("move", cell=(15, 1)))
    idle_until(battle, "d").direct(SetQueues({figure: (going,)}, at_once=True))
    assert state_of(battle, "c") == "pinned"
    while state_of(battle, "c") == "pinned":
        idle(battle)
    assert battle.state.cell(figure) == cell


def test_with_no_enemy_there_is_no_nerve_to_lose():
    assert {each.look.nerve for each in game.start("airlock").seat(0).view.figures} == {None}


def test_nobody_stays_pinned_down_in_a_fire():
    battle = field()
    changes.pin_down(battle.state, battle.id("c"))
    fire.ignite(battle.state, [battle.state.cell(battle.id("c"))], seconds=30)
    changes.pass_time(battle.state, battle.id("c"))
    assert state_of(battle, "c") != "pinned"

    changes.NerveRoll(battle.id("c"), suppressed=True).resolve(battle.state, (99,), success=False)
    assert state_of(battle, "c") != "pinned"
    assert battle.lines()[-1] == "c cannot cower in the flames."
