"""`halfsecond render` of a save shows no more than opening it would."""

import pygame
import pytest

import game
from game.ui.kit import theme

WALLED = """
title = "Walled"
fog = true
sketch = "A . # . b"
options = { initiative = "ambush", first = 2 }
sides = [{ figures = [{ at = "A" }] }, { figures = [{ at = "b" }] }]
"""


@pytest.mark.parametrize(
    ("players", "shown"),
    [
        (("human", "veteran"), [True, False]),
        (("veteran", "human"), [False, True]),
        (("human", "human"), [False, False]),
    ],
)
def test_only_the_persons_figures_are_drawn_whoever_is_to_move(
    halfsecond, tmp_path, players, shown
):
    (tmp_path / "walled.toml").write_text(WALLED)
    battle = game.start("walled.toml", seed=1)
    battle.players = players
    assert battle.decision.side == 1
    battle.save("fight.json")
    assert halfsecond("render fight.json -o fight.png").status == 0
    picture = pygame.image.load("fight.png")
    masks = (
        pygame.mask.from_threshold(picture, colour, (6, 6, 6)) for colour in theme.SIDE_COLOURS[:2]
    )
    assert [mask.count() > 500 for mask in masks] == shown
