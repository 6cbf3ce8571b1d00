import pygame

from game.engine.components import Health
from tests.support.sketch import sketch
from tests.ui.input_driver import HOTSEAT, Hands


def test_of_two_fallen_in_one_cell_the_living_one_is_pointed_at():
    battle = sketch("impulses", "A . . b c d", fog=False)
    state, dead, living = battle.state, battle.id("b"), battle.id("c")
    state.place(living, state.pose(dead))
    state.put(dead, Health(state="dead"))
    state.put(living, Health(state="down", wakes=50))
    battle.resume()
    hands = Hands.at(battle, HOTSEAT)
    hands.click(hands.over(state.cell(dead)), button=pygame.BUTTON_RIGHT)
    assert hands.screen.viewport.inspected == living
