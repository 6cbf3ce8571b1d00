import pygame

from game.engine.components import Health
from tests.support.sketch import sketch
from tests.ui.hands import HOTSEAT, Hands


def test_of_two_fallen_in_one_cell_the_living_one_is_pointed_at():
    battle = sketch("impulses", "A . . b c d", fog=False)
    table, dead, living = battle.table, battle.id("b"), battle.id("c")
    table.place(living, table.pose(dead))
    table.put(dead, Health(state="dead"))
    table.put(living, Health(state="down", wakes=50))
    battle.resume()
    hands = Hands.at(battle, HOTSEAT)
    hands.click(hands.over(table.cell(dead)), button=pygame.BUTTON_RIGHT)
    assert hands.screen.vantage.inspected == living
