"""A map that is laid from its tiles looks like one that was painted whole."""

import pygame
import pytest

from game import api
from game.ui.board import scenery


@pytest.mark.parametrize("scenario", ["crossroads", "alley_brawl"])
def test_any_part_at_any_magnification_is_the_same(scenario, monkeypatch):
    art = api.start(scenario, seed=1).art
    whole = scenery.Scenery(art)
    monkeypatch.setattr(scenery, "_MOST_KEPT_PIXELS", 0)
    laid = scenery.Scenery(art)
    for magnification in (1.5, 1, 0.7, 0.5, 0.2):
        size = [int(side * magnification) for side in art.layout.size]
        for area in (pygame.Rect(37, 51, 150, 140), pygame.Rect(size, (150, 140)).move(-150, -140)):
            wanted, got = (
                pygame.surfarray.array3d(each.picture(area, magnification))
                for each in (whole, laid)
            )
            assert (wanted == got).all()
