"""The house rule of nerve, in every ruleset that plays it."""

import msgspec
import pytest

import game
from game.engine.components import Order, Pace, Weapon
from game.engine.nerve import changes, reading
from game.engine.nerve.components import Composure, Nerve
from game.errors import Refused
from game.protocol.events import Attacked, NerveChanged, Roll
from game.rulesets import ruleset
from tests.support.cards import cited_rules
from tests.support.nerve import FAIL, SHOOTERS, idle, idle_until, nervy, state_of, suppress
from tests.support.play import decisions, play_out
from tests.support.sketch import YARD, sketch
from tests.support.wire import Wire

LANE = "A . . . . . . a\n. . . . . . . .\n. . . . . . . .\nB . . . . . . b"


@pytest.fixture(autouse=True)
def only_with_nerve(rules):
    if ruleset(rules).nerve is None:
        pytest.skip("This ruleset has no rule of nerve.")


@pytest.fixture
def lane(rules):
    if rules not in SHOOTERS:
        pytest.skip("No shooter of this ruleset is known here.")
    return lambda **given: nervy(rules, LANE, **{"A": SHOOTERS[rules], "fog": False, **given})


def frayed_yard(rules, **given):
    """Everybody is one loss from a test, so that a short fight tries the whole rule."""
    force = ruleset(rules)(ruleset(rules).stock_armoury(), {}).standard_force(3)
    figures = {
        letter: {**force[n % 3], "condition": {"nerve": {"level": (20, 40, 60)[n % 3]}}}
        for n, letter in enumerate("ABCabc")
    }
    return nervy(rules, YARD, time_limit=max(6, ruleset(rules).time_limit // 4), **figures, **given)


def test_the_chance_to_pin_that_is_shown_is_that_of_the_tests_that_follow(lane):
    battle = idle_until(lane(), "A")
    battle.set_pace(typed_dice=True)
    command = battle.command("suppress", cell="a")
    told, rounds = battle.asked.forecast(command), battle.get("A", Weapon).rounds
    battle.submit(command)
    while battle.state.find(battle.id("A"), Order) or battle.decision.kind == "dice":
        if battle.decision.kind == "dice":
            die, testing = battle.decision.options[0].inputs[0], battle.actor == "a"
            battle.order("dice", die1=die.low if testing else die.high)
        else:
            idle(battle)
    holds = 1.0
    for roll in (each for each in battle.events(Roll) if each.rule == "board.nerve_test"):
        holds *= roll.chance
    assert 0 < holds < 1
    assert told.pins == ((battle.id("a"), pytest.approx(1 - holds)),)
    spent = rounds - battle.get("A", Weapon).rounds
    assert f"{spent} round" in told.cost or f"{spent} arrow" in told.cost


def test_a_pinned_figure_is_not_asked_makes_no_attack_and_is_told_why(lane):
    battle = suppress(lane(), "A", "a", FAIL)
    figure, until = battle.id("a"), battle.get("a", Composure).until
    assert state_of(battle, "a") == "pinned"
    assert "a is pinned down by suppressive fire." in [e.text for e in battle.seat(1).log]
    lanes = {each.figure: each for each in battle.seat(1).timeline.lanes}
    assert until in [bar.end for bar in lanes[figure].bars if bar.label == "pinned down"]
    while state_of(battle, "a") == "pinned":
        assert (battle.actor, battle.decision.kind) != ("a", "order")
        idle(battle)
    assert [each for each in battle.events(Attacked) if each.attacker == figure] == []
    assert idle_until(battle, "a").decision.why == "a is no longer pinned down."


def test_a_shaken_figure_attacks_worse(lane, rules):
    fresh, shaken = (
        idle_until(lane(A=SHOOTERS[rules] | {"condition": {"nerve": {"level": level}}}), "A")
        for level in (100, 40)
    )
    attack = next(o.id for o in fresh.decision.enabled if o.intent == "attack")
    before, after = (each.forecast(attack, "a").odds for each in (fresh, shaken))
    assert after.chance < before.chance
    assert [each.name for each in after.modifiers if each not in before.modifiers] == ["Shaken"]


@pytest.mark.parametrize("options", [{}, {"nerve": True, "by_the_book": True}])
def test_with_the_rule_off_there_is_no_sign_of_it(rules, options):
    battle = sketch(rules, LANE, options=options, A=SHOOTERS.get(rules, {}), time_limit=12)
    with pytest.raises(Refused, match="without the rule of nerve"):
        battle.concede(battle.decision.side)
    for decision, _ in decisions(battle, ("charger", "charger")):
        assert decision.option("suppress") is None
    assert {figure.look.nerve for figure in battle.seat(0).view.figures} == {None}
    assert battle.state.each(Nerve) == battle.events(NerveChanged) == []


def test_a_battle_of_frayed_nerves_saves_at_any_pause_cites_its_cards_and_ends(rules, tmp_path):
    straight, reloaded = (frayed_yard(rules, pace=Pace(typed_dice=True)) for _ in range(2))
    shown = []
    for decision, command in decisions(straight, ("charger", "charger")):
        if decision.kind == "dice" and "nerve" in decision.options[0].rule:
            reloaded.save(tmp_path / "pause.json")
            reloaded = game.load(tmp_path / "pause.json")
            seat = reloaded.seat(decision.side)
            shown += [seat.view.figures, seat.timeline, seat.sheet(decision.actor), seat.log]
        assert reloaded.decision == decision
        reloaded.submit(command)
    assert reloaded.digest() == straight.digest()
    cited = set(cited_rules(msgspec.to_builtins(shown)))
    assert "board.nerve_test" in cited
    assert cited <= set(straight.seat(0).cards)


def test_random_play_under_fog_ends_by_the_rules(rules, grid):
    battle = play_out(frayed_yard(rules, grid=grid, fog=True), ("random", "charger"))
    assert battle.result.tick <= battle.state.setup.time_limit


def test_suppressive_fire_cannot_be_taken_back_once_it_has_called_a_test(lane):
    battle = idle_until(lane(), "A")
    battle.order("suppress", cell="a")
    while not any(each.rule == "board.nerve_test" for each in battle.events(Roll)):
        idle(battle)
    assert not battle.can_undo(0)


# c is walled in, near enough to steady a, and is never seen.
HIDDEN_LEADER = "A . . . . . a # # # #\n. . . . . . . # # # c"


@pytest.mark.usefixtures("lane")
def test_under_fog_a_test_gives_away_neither_a_hidden_leader_nor_the_level(rules):
    def sent(leader, level):
        a = {"condition": {"nerve": {"level": level}}, "facing": "west"}
        given = {"A": SHOOTERS[rules] | {"facing": "east"}, "a": a, "c": {"leader": leader}}
        battle = idle_until(nervy(rules, HIDDEN_LEADER, fog=True, **given), "A")
        told = battle.forecast("suppress", cell="a")
        wire = Wire(suppress(battle, "A", "a", FAIL), 0)
        wire.seat()
        assert state_of(battle, "a") == "pinned"
        assert (reading.leader_near(battle.state, battle.id("a")) is not None) == leader
        assert [each for each in battle.seat(1).log if isinstance(each, Roll) and each.figure == 2]
        return told, wire.sent

    assert sent(True, 100) == sent(False, 90)


def test_a_broken_figure_runs_from_the_enemy_and_leaves_the_field_alive(rules):
    ground = "\n".join([". " * 13] * 3 + ["A . . . . a . . . . . . ."] + [". " * 13] * 2)
    battle = nervy(rules, ground + "\nb c" + " ." * 11, fog=False)
    figure, enemy = battle.id("a"), battle.state.cell(battle.id("A"))
    changes.wear(battle.state, figure, 100, "a scare")
    battle.load_dice(ruleset(rules).nerve.die[1])
    while battle.state.is_up(figure):
        idle(battle)
    assert "a breaks and runs, worn down by a scare." in battle.lines()
    assert battle.lines().count("a flees the field.") == 1
    assert battle.state.grid.range(enemy, battle.state.cell(figure)) > 5
    assert battle.seat(1).view.figure(figure).state == "gone"
