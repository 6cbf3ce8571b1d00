"""A referee's modifier works under any rules, with no help from them."""

from game.engine.rulings import RULE, Adjustment, Adjustments
from game.protocol.events import Roll
from game.protocol.forecast import Modifier
from tests.support.play import decisions
from tests.support.sketch import sketch


def rolls_by(battle, figure):
    return [e for e in battle.state.history.since(0) if isinstance(e, Roll) and e.figure == figure]


def test_a_modifier_is_named_in_the_odds_and_the_roll_and_makes_it_harder(rules):
    battle = sketch(rules, "A a . .", A={"facing": "east"})
    for decision, command in decisions(battle, ("charger", "charger")):
        usual = battle.asked.forecast(command).odds
        if usual and decision.option(command.option).intent == "attack":
            break
    for figure in battle.state.figures():  # The other must not strike first and end it.
        value = -100 if figure == decision.actor else -95
        battle.state.put(figure, Adjustments((Adjustment("Cursed", value, lasting=True),)))
    battle.resume()
    odds = battle.asked.forecast(command).odds
    curse = Modifier("Cursed", -100, RULE)
    assert curse in odds.modifiers
    assert odds.chance < usual.chance
    battle.submit(command)
    for _ in decisions(battle, ("charger", "charger")):
        if rolls_by(battle, decision.actor):
            break
    roll = rolls_by(battle, decision.actor)[0]
    assert curse in roll.modifiers
    assert roll.chance < usual.chance
