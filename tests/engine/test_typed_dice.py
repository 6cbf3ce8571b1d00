"""What a player who types in real dice is told."""

import pytest

from game import Refused
from game.engine.components import Pace
from game.engine.steps import CheckStep, DiceStep, LookupStep
from game.protocol.events import Draw, Roll
from game.rulesets import RULESET_IDS, ruleset
from tests.support.play import decisions
from tests.support.sketch import YARD, sketch

TYPED = Pace(typed_dice=True)


def kinds_of(base):
    return [kind for each in base.__subclasses__() for kind in (kinds_of(each) or [each])]


def test_every_kind_of_throw_says_what_it_decides_and_how_it_is_read():
    for each in RULESET_IDS:
        ruleset(each)
    throws = [kind for kind in kinds_of(DiceStep) if kind.__module__.startswith("game.")]
    assert len(throws) > 30
    for kind in throws:
        assert kind.decides, kind
        worded = kind.needs is not LookupStep.needs  # A check's is made from its terms.
        assert issubclass(kind, CheckStep | LookupStep), kind
        assert worded or kind.reads, kind


@pytest.mark.parametrize("rules", RULESET_IDS)
def test_every_roll_of_a_battle_is_explained_and_has_no_default(rules):
    battle, titles = sketch(rules, YARD, pace=TYPED, fog=False), set()
    for decision, _ in decisions(battle, ("charger", "charger")):
        if decision.kind == "dice":
            titles.add(decision.prompt)
            decides, needs = decision.why.split(". ")
            assert decides.startswith("It decides ") and len(needs) > 10
            with pytest.raises(Refused, match="type what the die shows"):
                battle.order("dice")
    assert titles


@pytest.mark.parametrize("player", ["random", "charger", "veteran"])
def test_the_computer_rolls_the_battles_own_dice_and_enters_none(player):
    battle = sketch("moments", "A b", pace=TYPED, time_limit=12)
    assert "dice" in [decision.kind for decision, _ in decisions(battle, (player, "charger"))]
    rolls = [event for event in battle.seat(0).log if isinstance(event, Roll | Draw)]
    assert rolls and not any(roll.entered for roll in rolls)


def test_a_roll_tells_nothing_of_a_figure_that_is_not_seen():
    battle = sketch("impulses", "A . . . . . . . . a", pace=TYPED, fog=True, a={"facing": "east"})
    battle.order("burst", "a", aim=1, hold="hip", sweep=5, shots="1")
    while battle.decision.kind != "dice":
        battle.order("hold")
    battle.order("dice", die1=0)
    assert battle.decision.side == 1
    assert battle.decision.why == (
        "It decides whether a round of the burst hits a. What it needs is hidden by the fog."
    )
