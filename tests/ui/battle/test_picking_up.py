"""A soldier with no rounds left takes a dead friend's rifle."""

import pygame

from game import api
from game.engine.components import Weapon
from tests.ui.input_driver import Hands

SCENARIO = """
title = "Empty"
ruleset = "impulses"
sketch = "A . . c . . . # b"
[[sides]]
figures = [
    { at = "A", magazines = 0, condition.weapon = { id = "m16a2", rounds = 0 } },
    { at = "c", weapon = "akm", condition.health.state = "dead" },
]
[[sides]]
figures = [{ at = "b" }]
"""


def test_a_person_walks_to_a_loaded_rifle_and_picks_it_up(tmp_path):
    (path := tmp_path / "empty.toml").write_text(SCENARIO)
    hands = Hands.at(api.start(str(path), seed=1))
    soldier = hands.session.decision.actor
    hands.click(hands.over((2, 0)))
    hands.settle()
    hands.press(pygame.K_p)
    hands.click(hands.over((3, 0)))
    hands.settle()
    assert hands.battle.state.get(soldier, Weapon) == Weapon("akm", 30)
