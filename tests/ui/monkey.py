"""Seeded random input. `python -m tests.ui.monkey [INPUTS] [SEED]` runs it over every screen."""

import os
import random
import secrets
import sys
import tempfile
import traceback
from collections import Counter
from pathlib import Path
from time import process_time
from unittest.mock import patch

import msgspec
import pygame

from game.content.tiled import reader
from game.ui.board.scenery import Scenery
from tests.ui.screens import HAUNTS, whereabouts
from tests.ui.setup.player import Player

STAY = 600  # The most inputs that a screen gets before it is made afresh.
STRAY = 12  # And that it is left for, so that the ways between screens are tried too.
KEYS = [
    *range(pygame.K_a, pygame.K_z + 1),
    *range(pygame.K_0, pygame.K_9 + 1),
    *range(pygame.K_F1, pygame.K_F12 + 1),
    *map(ord, "-=,./;'`ж\x7f"),
    *(pygame.K_HOME, pygame.K_PAGEUP, pygame.K_PAGEDOWN, pygame.K_BACKSPACE, pygame.K_LSHIFT, 0),
    *[pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_TAB] * 2,
    *[pygame.K_SPACE, pygame.K_RETURN, pygame.K_ESCAPE] * 4,
]
TYPED = ["a", " ", "7", "<b>", "[red]", "戦", "ع", "\u200b", "../", "{}", "{x}"]
TYPED += ["", "0", "-1", "999", "1e9", "2.5", "3,4", "x" * 300]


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
        (0.7 if window.focus else 0.1, pygame.Event(pygame.TEXTINPUT, text=dice.choice(TYPED))),
        (0.9, pygame.Event(pygame.KEYUP, key=key)),
        (0.03, pygame.Event(pygame.WINDOWFOCUSLOST)),
    ]
    sent = [event for chance, event in events if dice.random() < chance]
    window.frame(sent, 0.05)
    return sum(event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN) for event in sent)


def visit(player, dice, name, inputs, visits):
    """Making a screen costs as much as fifty inputs, so it is come back to and not made again."""
    window, enough = player.window, visits[name] + inputs
    come_back, away = HAUNTS[name](player, dice), 0
    window.draw()
    for _ in range(10 * inputs):
        if visits[name] >= enough:
            return
        here = whereabouts(window.screen)
        if here == "curtain" and dice.random() < 0.1:
            window.screen.update(1)  # It is deaf until it has been left alone.
        visits[here] += (given := mash(player, dice))
        away = 0 if here == name else away + given
        if away > dice.expovariate(1 / STRAY):
            come_back()
            window.draw()
    raise AssertionError(f"The {name} cannot be kept on show")


def once(make, key_of, most=24):
    """Reading and painting the same few maps would take a third of the run."""
    made = {}

    def remembered(*given):
        key = key_of(*given)
        made[key] = made.pop(key, None) or make(*given)
        if len(made) > most:
            del made[next(iter(made))]
        return made[key]

    return remembered


def rampage(inputs, seed):
    """Gives the inputs that each screen had, and each different fault with its traceback."""
    dice, visits, faults = random.Random(seed), Counter(), {}
    stay = max(1, min(STAY, inputs // len(HAUNTS) // 2))
    with (
        patch.multiple(
            secrets, randbelow=dice.randrange, randbits=dice.getrandbits, choice=dice.choice
        ),
        patch.object(reader, "read", once(reader.read, lambda *given: repr(given))),
        patch("game.ui.board.ground.Scenery", once(Scenery, msgspec.msgpack.encode)),
    ):
        while visits.total() < inputs:
            name = min(HAUNTS, key=visits.__getitem__)
            try:
                visit(Player(), dice, name, stay, visits)
            except Exception as error:
                last = traceback.extract_tb(error.__traceback__)[-1]
                faults.setdefault((last.filename, last.lineno), traceback.format_exc())
                visits[name] += 1
    return visits, list(faults.values())


def main(inputs=50_000, seed=1):
    start = Path.cwd()
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", HALFSECOND_HOME=home, HOME=home)
        os.chdir(home)
        pygame.display.init()
        visits, faults = rampage(inputs, seed)
        os.chdir(start)
    for name, count in sorted(visits.items()):
        print(f"{name:16} {count:7,}")
    print(*faults, sep="\n")
    print(f"{visits.total():,} inputs, {len(faults)} faults, {process_time():.0f} s of processor")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
