"""What every ruleset promises about its decisions."""

from random import Random

import msgspec
import pytest

from game import Command, Refused, player
from game.ai.commands import at_each_figure, is_legal, random_command
from game.engine.components import Pace
from game.protocol.decision import CellInput, FacingInput
from tests.support.cards import cited_rules
from tests.support.play import decisions, play_out


@pytest.mark.parametrize("players", [("random", "random"), ("charger", "random")])
def test_play_ends_by_the_rules(skirmish, players):
    battle = play_out(skirmish(), players)
    assert battle.result.tick <= battle.state.setup.time_limit
    assert battle.seat(0).view.result == battle.seat(1).view.result == battle.result


def test_play_ends_with_typed_dice_and_single_steps(skirmish):
    battle = skirmish(pace=Pace(single_step=True, typed_dice=True))
    players, dice = (player("charger", 1), player("random", 1)), Random(1)
    while decision := battle.decision:
        if decision.kind == "dice":
            faces = {
                die.name: dice.randint(die.low, die.high) for die in decision.options[0].inputs
            }
            battle.submit(Command("dice", values=faces))
        else:
            battle.submit(players[decision.side].choose(battle.seat(decision.side)))
    assert {event.entered for event in battle.seat(0).log if hasattr(event, "entered")} == {True}


def test_whatever_is_offered_can_be_done(skirmish):
    battle, dice = skirmish(seed=2), Random(2)
    for decision, _ in decisions(battle, ("random", "charger")):
        seat = battle.seat(decision.side)
        assert decision.default is None or is_legal(seat, decision.default)
        for option in decision.enabled:
            attempts = (random_command(seat, option, dice) for _ in range(40))
            assert any(command and is_legal(seat, command) for command in attempts), option
            if not any(isinstance(each, CellInput | FacingInput) for each in option.inputs):
                for command in at_each_figure(option):
                    assert seat.forecast(command).refusal is None, command


def test_nobody_is_asked_a_question_with_one_answer(skirmish):
    for decision, _ in decisions(skirmish(seed=3), ("charger", "random")):
        assert len(decision.enabled) > 1 or decision.enabled[0].inputs
        assert decision.kind != "reaction" or decision.default is not None
        keys = [option.key for option in decision.options if option.key]
        assert len(keys) == len(set(keys))


def test_a_refused_command_changes_nothing(skirmish):
    battle = skirmish()
    for number, (decision, command) in enumerate(decisions(battle, ("charger", "random"))):
        if number % 10:
            continue
        before = battle.digest()
        wrong = [
            Command("no such option"),
            msgspec.structs.replace(command, figure=999),
            msgspec.structs.replace(command, cell=(-1, 99)),
            msgspec.structs.replace(command, values={"nonsense": 1}),
            *(Command(option.id) for option in decision.options if option.disabled),
        ]
        for each in wrong:
            with pytest.raises(Refused, match=r"\w"):
                battle.submit(each)
        assert battle.digest() == before


def test_every_rule_that_is_cited_has_a_card(skirmish):
    battle, shown = skirmish(seed=4), []
    for decision, command in decisions(battle, ("charger", "random")):
        seat = battle.seat(decision.side)
        sheets = [seat.sheet(decision.actor)] if decision.actor else []
        shown += [decision, seat.forecast(command), seat.view.figures, seat.timeline, *sheets]
    cited = set(cited_rules(msgspec.to_builtins([shown, battle.seat(0).log])))
    assert len(cited) > 5
    assert cited - set(battle.seat(0).cards) == set()


def test_a_seat_can_imagine_the_rest_without_touching_the_battle(skirmish):
    battle = skirmish(seed=5)
    for number, (decision, command) in enumerate(decisions(battle, ("charger", "charger"))):
        if number in (0, 7, 15):
            before, imagined = battle.digest(), battle.seat(decision.side).imagine(number)
            assert imagined.decision.options == decision.options
            imagined.submit(command)
            assert play_out(imagined, ("charger", "charger")).result
            assert battle.digest() == before


KEYS = {"move": "m", "turn": "t", "door": "d", "stance": "k", "reload": "r", "work": "o"}
KEYS |= dict.fromkeys(("weapon", "draw"), "x") | dict.fromkeys(("wait", "hold", "end"), "w")
KEYS |= dict.fromkeys(("guard", "watch", "block"), "g")


def test_the_same_order_has_the_same_key_in_every_ruleset(skirmish):
    orders = (asked for asked, _ in decisions(skirmish()) if asked.kind == "order")
    keys = {(each.id, each.key) for asked in orders for each in asked.options if each.id in KEYS}
    assert keys
    assert keys <= KEYS.items()
