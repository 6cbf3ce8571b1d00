"""What every ruleset's attacks tell the player."""

from itertools import islice

from game.protocol.events import Harmed
from tests.support.play import decisions
from tests.support.sketch import sketch


def test_the_usual_attack_is_legal_and_says_who_strikes_first(rules):
    battle, attacks = sketch(rules, "A . a", fog=False), 0
    for decision, _ in islice(decisions(battle, ("charger", "charger")), 25):
        seat = battle.asked
        for enemy in seat.view.enemies if decision.kind == "order" else ():
            if usual := seat.usual_attack(enemy.id):
                told = seat.forecast(usual)
                assert told.refusal is None
                assert told.first_strike.enemy in (None, enemy.id)
                assert told.first_strike.risk == 0 or told.first_strike.precedence == "before"
                attacks += 1
    assert attacks
    assert all(each.wound for each in battle.events(Harmed) if each.amount)
