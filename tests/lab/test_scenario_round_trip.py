"""A scenario that is opened in the lab and saved is the same battle."""

import tomllib
from functools import cache

import pytest
from msgspec.structs import asdict, replace

from game.content import map_file
from game.content.catalogue import prepare
from game.content.toml_writing import as_toml
from game.data import MAPS
from game.lab.opening import open_lab
from game.lab.scenario_export import save_scenario

CAST = '''
title = 'The "Yard" \\ {0} #1'
briefing = """Line one: 100% \\"quoted\\" and \\\\n.

[sides] is only text. Søren, 北."""
ruleset = "impulses"
sketch = """
A . . . . . b
. . h . . . .
c . . . . . d
"""
rules.costs.first_aid = 10
zones = [{ name = "van", cells = [[0, 1]] }, { kind = "deployment", side = 2, cells = [[6, 1]] }]
objectives = [
    { kind = "exit", zone = "van", figure = "Hale", side = 1, group = "both" },
    { kind = "carry", zone = "van", thing = "ledger", at = [4, 1], side = 1, group = "both" },
    { kind = "exit", zone = "van", figure = "Vic", side = 1, lose = true },
]

[[sides]]
name = "Police"
figures = [{ type = "breacher", at = "A" }, { name = "Hale", held = true, at = "h" }]

[[sides]]
player = "recruit"
figures = [{ type = "irregular", at = "b" }]

[[sides]]
allies = ["Police"]
figures = [{ type = "officer", weapon = "none", at = "c" }]

[[sides]]
neutral = true
figures = [{ conduct = "flee", at = "d" }]

[[events]]
name = "car"
when = { any = [{ tick = 20 }, { objective = 2 }] }
arrive = [{ side = 2, name = "Vic" }, { side = 4, conduct = "cower", zone = "van" }]
'''

read_once = cache(map_file.read_map)  # Reading the map is most of the work.


def essentials(path):
    """A board's palette and the order of its zones make no difference to play."""
    setup = prepare(path).setup
    board, cells = setup.board, list(setup.board.grid.cells())
    return asdict(replace(setup, board=None)) | {
        "ground_by_cell": [(board.terrain(cell), board.level(cell)) for cell in cells],
        "homes": [board.deployment(side) for side in setup.side_numbers],
        "zones": {each.name: each.cells for each in board.zones if each.kind == "objective"},
    }


def saved_again(path):
    sandbox = open_lab(path)
    return save_scenario(sandbox, sandbox.title)


@pytest.mark.parametrize("path", sorted(MAPS.glob("*.toml")), ids=lambda path: path.stem)
def test_every_shipped_scenario_comes_back_whole(path, monkeypatch):
    monkeypatch.setattr(map_file, "read_map", read_once)
    assert essentials(saved_again(path)) == essentials(path)


def test_a_cast_a_script_house_rules_and_awkward_text_come_back_whole(tmp_path):
    (path := tmp_path / "yard.toml").write_text(CAST, encoding="utf-8")
    again = saved_again(path)
    assert essentials(again) == essentials(path)
    written = tomllib.loads(again.read_text(encoding="utf-8"))
    assert not written.keys() & {"fog", "time_limit", "on_time", "options", "armoury"}
    hale = written["sides"][0]["figures"][1]
    assert hale.keys() == {"name", "held", "at", "facing"}


@pytest.mark.parametrize("word", ['"so"  ', "back\\ ", "tab\t", '""" ', "北"])
def test_a_long_briefing_is_wrapped_and_reads_the_same(word):
    text = f"a {word}" * 60
    written = as_toml({"briefing": text})
    assert tomllib.loads(written) == {"briefing": text}
    assert max(map(len, written.splitlines())) <= 100


def test_an_event_still_waits_for_either_side_that_shares_an_objective(tmp_path):
    (path := tmp_path / "hunt.toml").write_text("""
        title = "Hunt"
        sketch = ". . . . ."
        objectives = [{ kind = "capture", figure = "Fox" }]
        sides = [{ figures = [{}] }, { figures = [{}] }, { figures = [{ name = "Fox" }] }]
        events = [{ when = { objective = 1 }, say = "Taken." }]
    """)
    (event,) = prepare(saved_again(path)).setup.script
    assert [aim.side for test in event.when.every_test() for aim in test.objectives] == [0, 1]
