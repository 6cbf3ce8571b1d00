"""What a command writes harms neither its own inputs nor the terminal."""

import json
import sys
import unicodedata
from pathlib import Path

import pygame
import pytest

from game.data import ASSETS

QUICK = "--battles 1 --jobs 1 --players charger,charger"
FILES = {
    "tiles.tsx": '<tileset name="t" tilewidth="8" tileheight="8" tilecount="1" columns="1">'
    '<image source="castle.png" width="8" height="8"/></tileset>',
    "castle.tmx": '<map orientation="orthogonal" width="4" height="1" tilewidth="8" tileheight="8">'
    '<tileset firstgid="1" source="tiles.tsx"/>'
    '<layer name="a" width="4" height="1"><data encoding="csv">1,1,1,1</data></layer>'
    '<imagelayer name="b" visible="0"><image source="notes.png"/></imagelayer></map>',
    "watch.txt": 'ruleset = "moments"\nname = "Watch"\nfigures = [{}]',
    "siege.toml": 'title = "Siege"\nmap = "castle.tmx"\n'
    'sides = [{ roster = "watch.txt" }, { figures = [{}] }]',
}


# Windows makes symbolic links only for an administrator, and Wine not at all.
SYMLINKS = sys.platform != "win32"
linked = pytest.mark.skipif(not SYMLINKS, reason="It needs a symbolic link.")


@pytest.fixture
def castle(tmp_path):
    for name, text in FILES.items():
        Path(name).write_text(text)
    for name in ("castle.png", "notes.png"):
        pygame.image.save(pygame.Surface((8, 8)), name)
    Path("hard.log").hardlink_to("castle.png")
    if SYMLINKS:
        Path("soft.png").symlink_to("castle.tmx")
        Path("here").symlink_to(".")
    return lambda: {each.name: each.read_bytes() for each in tmp_path.iterdir() if each.is_file()}


@pytest.mark.parametrize(
    "line",
    [
        "render castle.tmx --plain -o castle.png",
        pytest.param("render castle.tmx --size 1 -o here/castle.png", marks=linked),
        "render siege.toml -o notes.png",
        pytest.param("render siege.toml --overlay arcs -o soft.png", marks=linked),
        f"simulate siege.toml {QUICK} --plot castle.png",
        f"simulate siege.toml {QUICK} --log tiles.tsx",
        f"simulate siege.toml {QUICK} --log watch.txt",
        f"simulate siege.toml {QUICK} --log hard.log",
        pytest.param(
            f"simulate siege.toml {QUICK} --log new.png --plot here/new.png", marks=linked
        ),
    ],
)
def test_no_output_replaces_what_the_target_reads(halfsecond, castle, line):
    before = castle()
    outcome = halfsecond(line)
    assert (outcome.status, outcome.out) == (2, "")
    assert "would overwrite" in outcome.err
    assert castle() == before


@linked
def test_a_film_does_not_replace_its_lesson(halfsecond, monkeypatch):
    monkeypatch.setattr("game.cli.lab.write_whole", lambda *_: None)
    Path("film.gif").symlink_to(next(ASSETS.glob("lessons/moments/*_facing.toml")))
    assert "would overwrite" in halfsecond("lab --lesson facing --film film.gif").err


def test_an_earlier_output_is_replaced(halfsecond, castle):
    Path("out.png").write_text("old")
    assert halfsecond("render castle.tmx --plain -o out.png").status == 0
    assert pygame.image.load("out.png").size == (32, 8)


@pytest.mark.parametrize("code", ["\n", "\r", "\x85", "\x9b", "\x7f", "\u2028", "\u202e"])
def test_a_name_forges_no_line_and_reaches_no_terminal(halfsecond, code):
    name = f"Søren{code}Warning: forged"
    side = f"{{ name = {json.dumps(name)}, figures = [{{ name = {json.dumps(name)} }}] }}"
    text = f'title = {json.dumps(name)}\nsketch = ". . ."\nsides = [{side}, {side}]'
    Path("odd.toml").write_text(text.replace("\x7f", r"\u007f"))
    printed = [*halfsecond("check odd.toml")[1:]]
    printed += halfsecond(f"simulate odd.toml {QUICK} --log log")[1:]
    log = Path("log").read_bytes().decode()
    for line in "\n".join([*printed, log]).split("\n"):
        assert not line.startswith("Warning: forged")
        assert not {"Cc", "Cf", "Zl"} & set(map(unicodedata.category, line))
    assert "Søren" in log
    assert any(name in json.loads(line).get("text", "") for line in log.splitlines())
