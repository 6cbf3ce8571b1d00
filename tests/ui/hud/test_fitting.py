"""Words in the sidebar are whole, and clear of one another."""

from itertools import combinations

import pygame
import pytest
from pygame import FRect

from game.ui.hud.actions import brief_reason
from game.ui.hud.odds import draw_curve
from game.ui.kit.canvas import Canvas


@pytest.mark.parametrize(
    ("reason", "shown"),
    [
        ("Nock an arrow first.", "Nock an arrow first"),
        ("Out of reach with 30 ft of movement left.", "Out of reach"),
        ("Tap mana first: it needs 1, and Isolde has 0.", "Tap mana first"),
        ("The mind will not be ready in time.", "Point here to see why"),
    ],
)
def test_a_barred_action_never_shows_half_a_phrase(reason, shown):
    assert brief_reason(Canvas(pygame.Surface((1, 1))), reason, 155) == shown


def test_the_labels_of_a_flat_curve_do_not_overlap(monkeypatch):
    canvas, written = Canvas(pygame.Surface((320, 70))), []
    monkeypatch.setattr(
        canvas, "blit", lambda image, at: written.append(image.get_rect(topleft=at))
    )
    monkeypatch.setattr(canvas, "box", lambda *_: None)
    draw_curve(canvas, [(aim, 1.0) for aim in range(1, 10)], 4, FRect(0, 0, 280, 62))
    assert len(written) > 9 + 3
    assert not any(one.colliderect(other) for one, other in combinations(written, 2))
