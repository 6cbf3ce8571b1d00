from msgspec.structs import replace

from game import Command
from tests.rulesets.beats.street import JOSEF, fight, wait_until
from tests.support.readings import damage

CORNER = """
    . . . . A b
    . # # # # #
    . . . 1 2 #
"""


def hit_and_run(hide_at):
    battle = fight(CORNER, A=JOSEF | {"agility": 90}, fog=True)
    battle.order("attack", "b", dice=[35])
    battle.order("attack", "b", then="move", dice=[24])
    battle.order("move", cell=hide_at)
    wait_until(battle, 5)
    return battle


def test_blows_can_be_answered_after_the_attacker_has_hidden():
    battle = hit_and_run("1")
    assert not battle.sees("b", "A")
    assert [option.label for option in battle.decision.options] == ["Dodge 12", "Dodge 8"]
    assert len(battle.asked.timeline.links) == 2
    assert battle.asked.imagine(1).submit(Command("blow1"))
    battle.order("blow1", dice=[30])
    assert damage(battle, "b") == 8


def test_a_waiting_blow_does_not_say_where_its_maker_went():
    def known(seat):
        return replace(seat.view, board=None), seat.timeline, seat.decision, list(seat.log)

    assert known(hit_and_run("1").seat(1)) == known(hit_and_run("2").seat(1))


def test_a_move_stops_on_sighting_an_enemy_with_the_action_in_hand():
    text = """
        A # # # #
        . # # # #
        . . . . b
        . # # # #
        1 # # # #
    """
    battle = fight(text, A=JOSEF | {"agility": 90}, fog=True)
    battle.order("move", cell="1")
    assert (battle.tick, battle.decision.why) == (1, "b comes into sight.")
    assert battle.state.cell(battle.id("A")) == (0, 2)
    assert battle.decision.option("attack").disabled is None
