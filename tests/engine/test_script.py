"""What a script's conditions and effects mean."""

import pytest

import game
from game.content.scenario import WrittenObjective
from game.engine.script.played import played
from game.review.report import report_on
from game.rulesets.action_points import restart
from tests.support.play import play_out
from tests.support.script import ROOMS, ZONES, idle, idle_until, newcomer, said
from tests.support.sketch import sketch
from tests.support.wire import Wire

RULES = "moments"


def scripted(*events, rules=RULES, text=ROOMS, **more):
    return sketch(rules, text, zones=ZONES, events=events, **{"fog": False} | more)


def fell(battle, *letters):
    for letter in letters:
        battle.state.set_state(battle.id(letter), "dead", "", "")
    battle.state.stack.clear()
    battle.resume()


def walk(battle, letter, cell):
    while battle.actor != letter:
        idle(battle)
    battle.order("move", cell=cell)


def test_events_fire_once_and_in_the_order_of_the_file():
    battle = scripted(
        {"when": {"after": "bell"}, "say": "third"},
        {"when": {"tick": 2}, "say": "first"},
        {"when": {"tick": 2}, "say": "second", "name": "bell"},
        {"when": {"tick": 2}, "say": "fourth"},
    )
    assert said(idle_until(battle, 6), 0) == ["first", "second", "third", "fourth"]


@pytest.mark.parametrize(
    ("when", "tick"),
    [
        ({"all": [{"tick": 2}, {"tick": 4}]}, 4),
        ({"any": [{"tick": 2}, {"tick": 4}]}, 2),
        ({"tick": 3, "not": {"falls": "A"}}, 3),
        ({"tick": 3, "not": {"falls": "b"}}, None),
        ({"tick": 3, "losses": 1, "side": 2}, 3),
        ({"tick": 3, "losses": 1, "side": 1}, None),
        ({"tick": 3, "losses": 2}, None),
        ({"seen": "a"}, None),
    ],
)
def test_conditions_combine(when, tick):
    battle = scripted({"when": when, "say": "Now."})
    fell(battle, "b")
    assert played(idle_until(battle, 6).state).fired.get(0) == tick


def test_passing_through_a_zone_counts_but_only_for_whoever_is_named():
    battle = scripted(
        {"when": {"enters": "mat", "figure": "B"}, "say": "B"},
        {"when": {"enters": "mat", "side": 2}, "say": "Orange"},
        {"when": {"enters": "mat", "side": 1}, "say": "Blue"},
    )
    walk(battle, "A", (4, 1))
    assert said(idle_until(battle, 12), 0) == ["Blue"]
    assert battle.state.cell(battle.id("A")) == (4, 1)


@pytest.mark.parametrize("fog", [True, False])
def test_being_seen_goes_by_line_of_sight(fog):
    door = {"when": {"tick": 3}, "open_doors": [[5, 2]]}
    battle = scripted(door, {"when": {"seen": "Orange", "by": 1}, "say": "There."}, fog=fog)
    assert played(idle_until(battle, 5).state).fired == {0: 3, 1: 3}


def test_news_stops_the_clock_for_a_side_that_is_all_busy():
    event = {"when": {"tick": 3}, "say": "Hark.", "arrive": [newcomer(RULES, 1)]}
    battle = scripted(event, sides=("A", "a"))
    walk(battle, "A", (4, 3))
    while battle.decision.side:
        idle(battle)
    assert (battle.tick, battle.decision.why) == (3, "There is news.")


def test_the_ground_changes_round_whoever_is_in_the_way_and_only_the_near_side_is_told():
    changes = {"paint": {"wall": [[1, 1], [2, 0]]}, "smoke": [[4, 3]], "fire": [[0, 3]]}
    battle = idle_until(scripted({"when": {"tick": 2}, **changes}, fog=True), 2)
    near, far = (battle.seat(side).view.board for side in (0, 1))
    assert (near.terrain((1, 1)).kind, near.terrain((2, 0)).kind) == ("open", "wall")
    assert (4, 3) in near.smoke and (0, 3) in near.burning
    assert far == battle.state.setup.board


def test_a_beaten_side_is_waited_for_only_if_the_clock_will_bring_more():
    arrive = [newcomer(RULES, 2)]
    due = scripted({"when": {"tick": 5}, "arrive": arrive})
    perhaps = scripted({"when": {"enters": "porch"}, "arrive": arrive})
    for battle in (due, perhaps):
        fell(battle, "a", "b")
    assert perhaps.result.winner == 0
    fell(idle_until(due, 6), "Vic")
    assert (due.result.winner, due.result.tick) == (0, 6)


def test_a_side_is_not_waited_for_once_it_can_no_longer_come():
    when = {"enters": "porch", "not": {"tick": 4}}
    battle = scripted({"when": when, "arrive": [newcomer(RULES, 2)]}, sides=("AB", ""))
    result = idle_until(battle, 99).result
    assert (result.winner, result.tick) == (0, 4)


def test_a_third_side_that_is_to_come_keeps_the_battle_going():
    event = {"when": {"tick": 5}, "arrive": [newcomer(RULES, 3)]}
    battle = scripted(event, sides=("AB", "ab", ""))
    fell(battle, "a", "b")
    assert idle_until(battle, 7).result is None


def test_a_side_whose_last_figure_goes_over_is_beaten():
    turn = {"when": {"tick": 2}, "change_side": [{"figure": "a", "side": 1}]}
    assert idle_until(scripted(turn, sides=("AB", "a")), 3).result.winner == 0


def test_a_third_side_that_did_not_see_a_figure_turn_still_takes_it_for_what_it_was():
    text = """
        C . . . . # . . .
        . b . . . # . . .
        . A . . . + y . .
        . . . . . # . . .
    """
    events = (
        {"when": {"tick": 2}, "shut_doors": [[5, 2]]},
        {"when": {"tick": 3}, "change_side": [{"figure": "A", "side": 2}]},
    )
    battle = scripted(*events, text=text, sides=("AC", "b", "y"), fog=True, open_doors=[(5, 2)])
    idle_until(battle, 4)
    assert [battle.seat(side).view.figure(battle.id("A")).side for side in range(3)] == [1, 1, 0]


def test_the_computer_plays_to_objectives_as_they_change():
    exit_by = {"kind": "exit", "zone": "porch", "side": 1}
    event = {"when": {"objective": 1, "progress": 2}, "drop_objectives": [1]}
    battle = scripted(
        event | {"add_objectives": [exit_by]},
        sides=("A", ""),
        objectives=[WrittenObjective("hold", 1, "mat", 2)],
    )
    wire = Wire(battle, 0)
    play_out(battle, ("veteran", "veteran"))
    assert battle.result.reason == "Objective gained by Blue: Get 1 to the porch."
    assert said(battle, 0) == [
        "No longer an objective for Blue: Hold the mat for 2 moments.",
        "A new objective for Blue: Get 1 to the porch.",
    ]
    assert wire.seat().view.goals[0].cells == ((0, 3), (1, 3))


def test_only_a_foretold_event_is_on_the_timeline_of_those_who_are_to_be_told():
    battle = scripted(
        {"when": {"tick": 4}, "say": "A train.", "foretell": "Train", "tell": [1]},
        {"when": {"tick": 5}, "say": "A car."},
    )
    marks = [Wire(battle, side).seat().timeline.milestones for side in (0, 1)]
    assert [[(each.tick, each.label) for each in own] for own in marks] == [[(4, "Train")], []]


def test_an_arrival_is_in_the_report():
    events = {"when": {"tick": 2}, "arrive": [newcomer(RULES, 2)]}, {"when": {"tick": 4}, "win": 1}
    battle = game.api.begin(game.api.Staged(scripted(*events).state.setup), 1)
    battle.record()
    report = report_on(idle_until(battle, 9))
    assert [each.figure.name for each in report.of_side(1)] == ["a", "b", "Vic"]
    assert report.strength[1] == ((0, 2 / 3), (2, 1.0))
    assert [each.text for each in report.turns] == ["Vic arrives."]


def test_an_encounter_that_begins_again_begins_its_script_again():
    rules = "action-points"
    event = {"when": {"tick": 2}, "arrive": [newcomer(rules, 2)]}
    event["change_side"] = [{"figure": "B", "side": 2}]
    battle = idle_until(scripted(event, rules=rules, options={"restarts": 1}), 3)
    battle.state.set_state(battle.id("A"), "dead", "", "")
    restart.offer(battle.state, battle.id("A"))
    battle.resume()
    battle.order("restart")
    state = battle.state
    assert not state.is_up(battle.id("Vic")) and state.side_of(battle.id("B")) == 0
    idle_until(battle, 3)
    assert [state.name(f) for f in state.figures(1) if state.is_up(f)] == ["B", "a", "b", "Vic"]


@pytest.mark.parametrize("tick", [2, 18])
def test_there_is_no_stalemate_across_a_wall_that_an_event_takes_down(tick):
    sealed = {"text": ROOMS.replace("+", "#"), "time_limit": 20, "options": {"breakage": False}}
    plain = scripted({"when": {"tick": tick}, "say": "Nothing."}, **sealed)
    opened = scripted({"when": {"tick": tick}, "paint": {"open": [[5, 2]]}}, **sealed)
    assert not idle_until(plain, 99).result.timed_out
    assert idle_until(opened, 99).result.timed_out
