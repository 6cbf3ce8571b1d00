"""Explosives in the rulesets that roll their damage."""

from game.engine.components import Health
from game.protocol.events import Blasted
from game.rulesets.action_points.components import Mana, Points
from game.rulesets.beats.components import Wear
from tests.support.blasts import fight, pass_until, throw

LINE = "A . . . . . a b . . . c"


def damage(battle):
    return [battle.get(letter, Health).damage for letter in "abc"]


def test_a_fire_pot_does_its_dice_in_its_cell_and_half_next_door_and_leaves_fire():
    battle = fight("moments", LINE, fire_pot=1)
    throw(battle, "a", "fire_pot", dice=(1, 10, 10, 10, 4, 3, 3))
    pass_until(battle, Blasted)
    assert damage(battle) == [30 + 10, (10 + 10) // 2, 0]
    assert battle.marks["a"] in battle.state.board.burning


def test_an_area_effect_is_told_as_a_blast():
    battle = fight("moments", LINE, A={"type": "fire_mage"})
    cast = battle.command("shape", cell="a", radius=1)
    battle.load_dice(1)
    battle.submit(cast)
    blast = pass_until(battle, Blasted, carry_on=True)
    assert (blast.style, blast.caught) == ("spell", (battle.id("a"), battle.id("b")))


def test_armour_absorbs_a_petrol_bomb_and_wears():
    battle = fight("beats", LINE, petrol_bomb=1, a={"armour": "none"}, b={"armour": "leathers"})
    throw(battle, "a", "petrol_bomb", dice=(1, 10, 10, 2, 2))
    pass_until(battle, Blasted, carry_on=True)
    assert damage(battle) == [20, 0, 0]
    assert battle.get("b", Wear).absorbed == 2


def test_a_fireball_needs_mana_and_two_points_and_meets_resistance():
    resistant = {"resists": {"fire": 4}}
    battle = fight("action-points", LINE, fireball=1, a=resistant, b={"resists": {}})
    assert "Tap mana" in battle.decision.option("throw").disabled
    battle.order("tap")
    throw(battle, "a", "fireball", dice=(12, 2, 2, 2, 2, 2, 2))
    assert damage(battle) == [12 - 4, 8, 0]
    assert battle.get("A", Mana).taps == 0


def test_a_throw_takes_two_points():
    battle = fight("action-points", LINE, smoke_bomb=2)
    throw(battle, "a", "smoke_bomb")
    assert battle.get("A", Points).ap == 1
    assert battle.decision.option("throw").disabled == "It takes 2 AP."
