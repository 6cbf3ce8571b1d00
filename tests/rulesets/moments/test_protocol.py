"""The conformance promises with Effects in flight, and that every card and icon is real."""

from random import Random

import msgspec
import pytest
from fonticon_mdi7 import MDI7

import game
from game.ai.commands import is_legal, random_command
from game.engine.components import Health, Pace, Wound
from game.rulesets.moments.components import Effect
from game.rulesets.moments.numbers import NUMBERS
from game.rulesets.moments.ruleset import Moments
from tests.rulesets.moments.yard import armed, fight, mage, until
from tests.support.cards import cited_rules, values_of
from tests.support.play import decisions
from tests.support.sketch import sketch

MARSH = """
    . , , ~ . . .
    A , B ~ b . a
    . C + * # c .
"""
APART = "A . . . b"
FORCES = {
    "A": {"type": "fire_mage", "skills": {"earth": 60}},
    "B": {"type": "blade_dancer", "baggage": 40},
    "C": {"type": "knight", "stowed": ["leather_cap"]},
    "a": {"type": "frost_mage"},
    "b": {"type": "spellsword"},
    "c": {"type": "shaman"},
}


@pytest.mark.parametrize(
    ("grid", "given"),
    [("hex", {"fog": True}), ("square", {"options": {"round_robin": True, "facing": False}})],
)
def test_whatever_is_offered_can_be_done_saved_and_imagined(grid, given, tmp_path):
    pace = Pace(typed_dice=True)
    battle = sketch("moments", MARSH, grid=grid, time_limit=7, pace=pace, **FORCES, **given)
    dice, kept = Random(1), set()
    for decision, command in decisions(battle, ("random", "charger")):
        seat = battle.asked
        for option in decision.enabled:
            attempts = (random_command(seat, option, dice) for _ in range(40))
            assert any(each and is_legal(seat, each) for each in attempts), option
        keys = [option.key for option in decision.options if option.key]
        assert len(keys) == len(set(keys))
        step = type(battle.state.stack[-1])
        if battle.state.each(Effect) and step not in kept:
            kept.add(step)
            battle.save(tmp_path / "pause.json")
            loaded = game.load(tmp_path / "pause.json")
            assert (loaded.digest(), loaded.decision) == (battle.digest(), decision)
            if decision.kind == "order":
                seat.imagine(1).submit(command)
    assert len(kept) > 1


@pytest.fixture(scope="module")
def shown():
    """Everything that a player is shown in a few positions."""
    found = [(each.rule, each.rows()) for each in Moments.editing.calculators]

    def see(battle):
        seat = battle.asked
        found.extend((seat.decision, seat.view.figures, seat.view.areas, seat.timeline, seat.log))
        found.extend(seat.sheet(figure.id) for figure in seat.view.figures)

    see(sketch("moments", MARSH, options={"initiative": "ambush"}, **FORCES))
    defences = dict.fromkeys(("dodge", "parry", "shield", "bracers"), 50)
    battle = fight("A , b\n. . c", A=mage(), b=mage(defences), c=armed("long_bow"))
    battle.order("shape", cell="b", sphere="fire", damage=5, radius=1, hold=3, form="intangible")
    see(until(battle, "b"))
    battle.load_dice(1)
    battle.order("move", cell=(1, 0))
    see(until(battle, "A", 6))
    battle = fight(A=armed(skill=60), b={"move_base": 1, "bulky": 1, "pdc": 500})
    battle.order("half", "b", dice=[1, 5, 100, 50, 5, 1])
    see(battle)
    battle = fight(APART, A=mage())
    battle.order("cast", "b", effect="boulder")
    see(battle)
    battle = fight(A=FORCES["B"], b=mage(defences, shield="buckler", armour=["bracers"]))
    battle.set_standing(battle.id("b"), "defence", "always")
    see(battle)
    battle.order("style", "b", then="ask")
    see(battle)
    battle.order("half", "b", dice=[1])
    see(battle)
    battle = fight(APART, A=mage(), b=mage())
    battle.order("cast", "b", effect="frost_grip", dice=[1, 100])
    see(until(battle, "b", 4))
    battle = fight("A ~ . b", A=mage())
    battle.order("shape", cell=(1, 0), sphere="ice", damage=5, form="intangible", dice=[1])
    see(until(battle, "b", 6))
    thrower = armed(explosives={"fire_pot": 1})
    battle = fight("A b . .", {"wounds_tell": True}, A=thrower, levels={"1": [(0, 0)]})
    see(battle)
    found.append(battle.forecast("half", "b"))
    found.append(battle.forecast("throw", cell=(3, 0), what="fire_pot"))
    battle.state.put(battle.id("A"), Health(30, wounds=(Wound("right arm", 30),)))
    battle.resume()
    see(battle)
    return msgspec.to_builtins(found)


def test_every_card_is_cited_where_a_player_can_reach_it(shown):
    own = {card for card in Moments.cards() if card.startswith("moments.")}
    cited = set(cited_rules(shown))
    assert own - cited == set()
    assert cited - Moments.cards().keys() == set()


def test_every_icon_exists(shown):
    from_data = msgspec.to_builtins([fight().state.rules.armoury, NUMBERS])
    icons = set(values_of("icon", [shown, from_data]))
    assert len(icons) > 25
    assert {icon for icon in icons if not hasattr(MDI7, icon)} == set()
