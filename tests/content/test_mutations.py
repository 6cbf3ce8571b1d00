"""A file spoilt at random either loads or is refused by name."""

import re
from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

import game
from game.content.armoury import armoury_for
from game.content.catalogue import quick_fight
from game.content.scenario import write_scenario
from game.content.toml_file import write_toml
from game.data import MAPS
from game.rulesets import RULESET_IDS, ruleset

ODD_VALUES = (
    *("0", "-1", "1", "3", "99999999999999999999", "1e400", "nan", "0.5", "true", "1979-05-27"),
    *('""', '"x"', '"\\u0000"', '"../"', '"A"', "[]", "[[]]", "[0, 0]", '["x"]', "{}", "{ a = 1 }"),
)
VALUE = re.compile(r'"[^"\n]*"|\b\d+\b|\[[^\[\]\n]*\](?=[,\n ])|\btrue|\bfalse')
HOST = 'title = "Host"\nsketch = ". . . . . . . ."\nruleset = "{}"\n'


def mutated(text, dice):
    lines, at = text.splitlines(keepends=True), dice.randrange(len(text))
    line, value = dice.randrange(len(lines)), dice.choice(list(VALUE.finditer(text)))
    revalued = text[: value.start()] + dice.choice(ODD_VALUES) + text[value.end() :]
    return dice.choice(
        [
            *[revalued] * 5,
            text[:at],
            text[:at] + text[at + 1 :],
            text[:at] + dice.choice("\"'[]{}=,.#\\\n é") + text[at:],
            "".join(lines[:line] + lines[line + 1 :]),
            "".join(lines[: line + 1] + lines[line:]),
        ]
    )


def check_mutants(victim, scenario, count):
    text, dice, outcomes = victim.read_text(encoding="utf-8"), Random(victim.name), Counter()
    game.start(scenario)
    for _ in range(count):
        victim.write_text(mutated(text, dice), encoding="utf-8")
        try:
            game.start(scenario, seed=1)
            outcomes["loaded"] += 1
        except game.BadInput as refusal:
            assert str(refusal).startswith(str(scenario.parent))
            outcomes["refused"] += 1
    assert outcomes["loaded"] and outcomes["refused"]


def test_scenarios(folder):
    check_mutants(folder / "raid.toml", folder / "raid.toml", 120)


def test_rosters(folder):
    sides = 'sides = [{ roster = "watch.toml" }, { figures = [{}] }]'
    (folder / "host.toml").write_text(HOST.format("moments") + sides, encoding="utf-8")
    check_mutants(folder / "watch.toml", folder / "host.toml", 60)


@pytest.mark.parametrize("ruleset_id", RULESET_IDS)
def test_armouries(folder, ruleset_id):
    write_toml(folder / "all.toml", armoury_for(ruleset(ruleset_id)))
    fight = quick_fight(MAPS / "ford.tmx", ruleset_id, 2)
    write_scenario(folder / "host.toml", replace(fight, map="", sketch=". " * 12, armoury="all"))
    check_mutants(folder / "all.toml", folder / "host.toml", 25)
