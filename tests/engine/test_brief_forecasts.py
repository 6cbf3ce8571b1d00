import pytest
from msgspec.structs import replace

from game.api import RULESET_IDS
from tests.support.play import decisions
from tests.support.sketch import sketch


@pytest.mark.parametrize("rules", RULESET_IDS)
def test_a_brief_forecast_lacks_only_what_is_for_drawing(rules):
    def essence(forecast):
        return replace(forecast, curve=(), bars=(), crosses=(), area=())

    battle = sketch(rules, "A . . = . . a\nB . . . . . b")
    for _, command in decisions(battle, ("charger", "random")):
        brief, full = battle.asked.forecast(command, brief=True), battle.asked.forecast(command)
        assert essence(brief) == essence(full)
        assert command.figure in (None, full.target)


def test_carrying_on_names_the_target_of_the_order():
    battle = sketch("impulses", "A" + " ." * 30 + " a", fog=False)
    while battle.actor != "A":
        battle.order("hold")
    battle.order("fire", "a", aim=6)
    battle.recall(battle.id("A"))
    while battle.actor != "A":
        battle.order("hold")
    assert battle.forecast("continue").target == battle.id("a")
