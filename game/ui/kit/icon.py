"""The game's icon: a stopwatch, half run, in the colours of the first two sides."""

import pygame

from game.ui.kit.theme import BRIGHT, INK, SIDE_COLOURS

_FINER = 4  # It is drawn so many times too large, and scaled down.


def game_icon(size: int) -> pygame.Surface:
    unit = size * _FINER / 32
    image = pygame.Surface((size * _FINER,) * 2, pygame.SRCALPHA)
    image.fill((*INK[:3], 0))
    pygame.draw.rect(image, INK, image.get_rect(), border_radius=round(6 * unit))
    for crown in ((12, 2, 8, 2), (15, 3, 2, 4)):
        pygame.draw.rect(image, BRIGHT, [each * unit for each in crown])
    centre, (blue, orange) = (16 * unit, 18 * unit), SIDE_COLOURS[:2]
    pygame.draw.circle(image, BRIGHT, centre, 12 * unit)
    pygame.draw.circle(image, blue, centre, 10 * unit)
    pygame.draw.circle(
        image, orange, centre, 10 * unit, draw_top_right=True, draw_bottom_right=True
    )
    pygame.draw.polygon(
        image, INK, [(x * unit, y * unit) for x, y in ((13, 18), (16, 7), (19, 18))]
    )
    pygame.draw.circle(image, INK, centre, 3 * unit)
    return pygame.transform.smoothscale(image, (size, size))
