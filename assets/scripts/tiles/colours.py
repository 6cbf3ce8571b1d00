"""The colours that several sheets share, and how any colour is lit."""

import pygame

INK = "#11161C"
LIGHT = "#F4EFD2"
TIMBER = "#7D664A"
MASONRY = "#8F918F"
GLASS = "#7FA3B0"


def mix(colour: str | pygame.Color, other: str, amount: float) -> pygame.Color:
    return pygame.Color(colour).lerp(other, amount)


def tone(colour: str | pygame.Color, light: float) -> pygame.Color:
    """Towards warm light if positive, and towards cool shade if negative."""
    return mix(colour, LIGHT if light > 0 else INK, abs(light))
