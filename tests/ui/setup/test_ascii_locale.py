"""In an ASCII locale, Python hands over the accents in a path as stray bytes."""

import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from game.ui.kit import fonts

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Uses Linux's locales")

ASCII = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
SESSION = """
import os, shutil, pygame, game
from game.data import MAPS
from tests.ui.setup.player import Player
folder, forest = os.environ["HOME"] + "/\\xe9t\\xe9", "for\\xeat.tmx"
os.mkdir(folder.encode())
text = (MAPS / "starter.tmx").read_text().replace('source="', f'source="{MAPS}/')
open(f"{folder}/{forest}".encode(), "w").write(text)
pygame.display.init()
player = Player.at_custom()
player.press(pygame.K_o)
player.fill("Path", folder)
player.fill("Path", forest)
player.showing.open()
print(ascii(player.showing.plan.map_name))
player.press(pygame.K_1)
player.fill("Force name", "\\xc9lite")
player.press(pygame.K_s)
print(os.listdir(os.environb[b"HALFSECOND_HOME"] + b"/rosters"))
"""


def test_they_are_drawn_as_the_letters_that_they_spell():
    stray, meant = "caf\udcc3\udca9 \udce6\udca3\udcae", "café 森"
    pictures = [fonts.lettering(each, "Regular", 16, (9, 9, 9)) for each in (stray, meant)]
    assert len({pygame.image.tobytes(each, "RGBA") for each in pictures}) == 1
    assert fonts.wrapped(stray, "Regular", 16, 30) == ("café", "森")
    assert fonts.shortened(stray * 9, "Regular", 16, 48).startswith("café")


def test_a_path_with_accents_can_be_typed_remembered_and_saved_to(tmp_path):
    done = subprocess.run(
        [sys.executable, "-c", SESSION],
        env=os.environ | ASCII | {"HOME": str(tmp_path)},
        cwd=Path(__file__).parents[3],
        capture_output=True,
        text=True,
    )
    said = [ascii("Forêt"), str(["élite-moments.toml".encode()])]
    assert done.stdout.splitlines()[-2:] == said, done.stderr
