"""Seeded random input. `python -m tests.ui.monkey [INPUTS] [SEED]` runs it over every screen."""

import os
import random
import sys
import tempfile
from collections import Counter

import pygame

from game import api
from tests.ui.hands import HOTSEAT, SOLO, Hands

KEYS = [
    *range(pygame.K_a, pygame.K_z + 1),
    *range(pygame.K_0, pygame.K_9 + 1),
    *range(pygame.K_F1, pygame.K_F12),
    *map(ord, "-=,./ж"),
    *(pygame.K_HOME, pygame.K_PAGEUP, pygame.K_PAGEDOWN, pygame.K_BACKSPACE, pygame.K_LSHIFT, 0),
    *[pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_TAB] * 2,
    *[pygame.K_SPACE, pygame.K_RETURN, pygame.K_ESCAPE] * 4,
]
TYPED = ["a", " ", "7", "<b>", "[red]", "戦", "ع", "\u200b", "../", "{}"]


def mash(hands, dice):
    """One frame's worth. Gives the number of clicks and keys in it."""
    window, key = hands.window, dice.choice(KEYS)
    anywhere = dice.uniform(-9, window.canvas.rect.w), dice.uniform(-9, window.canvas.rect.h)
    at = dice.choice(
        [
            anywhere,
            *(
                spot.rect.center
                for spot in dice.sample(window.canvas.spots, min(1, len(window.canvas.spots)))
            ),
        ]
    )
    mod = dice.choice([0] * 6 + [pygame.KMOD_CTRL, pygame.KMOD_SHIFT])
    events = [
        (0.6, hands.mouse(pygame.MOUSEMOTION, at)),
        (0.6, hands.mouse(pygame.MOUSEBUTTONDOWN, at, button=dice.choice([1, 1, 1, 2, 3]))),
        (0.6, hands.mouse(pygame.MOUSEBUTTONUP, at, button=dice.choice([1, 1, 1, 2, 3]))),
        (0.1, pygame.Event(pygame.MOUSEWHEEL, y=dice.randint(-3, 3))),
        (0.7, pygame.Event(pygame.KEYDOWN, key=key, mod=mod)),
        (0.1, pygame.Event(pygame.TEXTINPUT, text=dice.choice(TYPED))),
        (0.9, pygame.Event(pygame.KEYUP, key=key)),
        (0.03, pygame.Event(pygame.WINDOWFOCUSLOST)),
    ]
    sent = [event for chance, event in events if dice.random() < chance]
    window.frame(sent, 0.05)
    return sum(event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN) for event in sent)


def rampage(inputs, seed):
    """Now and then it starts afresh, at the title or in some scenario, or it would stay in one."""
    hands, dice, visits = Hands(), random.Random(seed), Counter()
    while visits.total() < inputs:
        hands.app.show_title()
        if dice.random() < 0.5:
            battle = api.start(dice.choice(api.scenarios()).name, dice.randrange(99))
            hands.app.play(battle, dice.choice([SOLO, HOTSEAT]))
        hands.window.draw()
        for _ in range(min(400, inputs)):
            visits[type(hands.window.screen).__name__] += mash(hands, dice)
            if getattr(hands.window.screen, "curtain", None):
                hands.wait(1)
    return visits


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", HALFSECOND_HOME=home)
        pygame.display.init()
        inputs, seed = [*map(int, sys.argv[1:]), *(50_000, 1)[len(sys.argv) - 1 :]]
        print(dict(rampage(inputs, seed)))
