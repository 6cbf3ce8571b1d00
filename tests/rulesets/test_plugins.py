"""Plug-ins as they are really found: by a new process, in the metadata of a package."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from game.data import ROOT

EXAMPLE = ROOT / "examples" / "windup"
SHIPPED = ["moments", "impulses", "action-points", "beats", "challenges"]


class Site:
    """A folder of installed packages."""

    def __init__(self, folder):
        self.folder = folder

    def install(self, ruleset_id, package=None):
        """A copy of the example under another name. Gives the folder of its code."""
        package = package or f"rules_{ruleset_id}"
        code = shutil.copytree(EXAMPLE / "halfsecond_windup", self.folder / package)
        (code / "data" / "windup").rename(code / "data" / ruleset_id)
        for path in (*code.glob("*.py"), *code.rglob("*.toml")):
            text = path.read_text(encoding="utf-8").replace("halfsecond_windup", package)
            text = text.replace('"windup"', f'"{ruleset_id}"').replace(
                '"windup.', f'"{ruleset_id}.'
            )
            path.write_text(text, encoding="utf-8")
        (info := self.folder / f"{package}-1.dist-info").mkdir()
        (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {package}\nVersion: 1\n")
        entry = f"[halfsecond.rulesets]\n{ruleset_id} = {package}.ruleset:Windup\n"
        (info / "entry_points.txt").write_text(entry)
        return code

    def python(self, *arguments):
        path = os.pathsep.join(map(str, (self.folder, ROOT)))
        return subprocess.run(
            [sys.executable, *map(str, arguments)],
            env=os.environ | {"PYTHONPATH": path},
            cwd=self.folder,
            capture_output=True,
            text=True,
            check=False,
        )

    def halfsecond(self, *arguments):
        return self.python("-m", "game", *arguments)


@pytest.fixture
def site(tmp_path):
    return Site(tmp_path)


def change(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


def test_the_title_screen_lists_a_plug_in_without_importing_any_ruleset(site):
    site.install("sixth")
    script = """
import sys, game
print(*(each.ruleset_name for each in game.api.scenarios() if each.name == "the_pit"))
loaded = [name for name in sys.modules if name.startswith(("game.rulesets.", "rules_"))]
print([name for name in loaded if name != "game.rulesets.house"])
"""
    assert site.python("-c", script).stdout.splitlines() == ["Windup", "[]"]


def test_each_broken_plug_in_gets_one_message_and_costs_only_itself(site):
    site.install("sound")
    site.install("beats", "another_beats")
    site.install("actionpoints")
    site.install("Loud")
    shutil.rmtree(site.install("absent"))
    change(site.install("syntax") / "blows.py", "def damage(", "def damage")
    change(site.install("raises") / "orders.py", "class Swing", "1 / 0\nclass Swing")
    change(site.install("quits") / "orders.py", "class Swing", "raise SystemExit\nclass Swing")
    change(site.install("partial") / "ruleset.py", "    time_limit =", "    limit =")
    change(site.install("manifest") / "data/manifest/manifest.toml", "melee_reach", "melee")
    change(site.install("cards") / "data/cards/cards.toml", "[open]", "[open")
    change(site.install("armoury") / "data/armoury/armoury.toml", 'on = "spear", p', 'on = "x", p')
    causes = {
        "beats": "Its id is taken by the package halfsecond",
        "actionpoints": "Its id is taken by the package halfsecond",
        "Loud": "An id is small letters",
        "absent": "There is no Python package called 'rules_absent'",
        "syntax": "SyntaxError",
        "raises": "orders.py, line",
        "quits": "SystemExit",
        "partial": "has no time_limit",
        "manifest": "manifest.toml: Object contains unknown field `melee`",
        "cards": "cards.toml: Expected ']'",
        "armoury": "There is no weapon called 'x'",
    }
    found = json.loads(site.halfsecond("list", "--json").stdout)
    assert found["rulesets"] == [*SHIPPED, "sound"]
    assert {each["ruleset"] for each in found["scenarios"]} == {*SHIPPED, "sound"}
    assert len(found["problems"]) == len(causes)
    for ruleset_id, cause in causes.items():
        (message,) = (each for each in found["problems"] if f"ruleset {ruleset_id!r}," in each)
        assert cause in message
    for ruleset_id in ("manifest", "raises"):
        refused = site.halfsecond("simulate", "ford", "--rules", ruleset_id)
        assert (refused.returncode, refused.stderr.count("\n")) == (2, 1)
        assert causes[ruleset_id] in refused.stderr


def test_a_save_says_which_ruleset_is_missing(site):
    site.install("sixth")
    site.python("-c", "import game; game.start('the_pit', 1).save('pit.json')").check_returncode()
    shutil.rmtree(site.folder / "rules_sixth-1.dist-info")
    refused = site.halfsecond("render", "pit.json", "-o", "pit.png")
    assert refused.returncode == 2
    assert "pit.json: It needs the ruleset 'sixth', which is not installed" in refused.stderr


def test_a_plug_in_takes_no_name_and_a_bad_lesson_costs_only_itself(site):
    data = site.install("sixth") / "data" / "sixth"
    (data / "scenarios/the_pit.toml").rename(data / "scenarios/crossroads.toml")
    (data / "lessons/01_striking_first.toml").rename(data / "lessons/01_movement.toml")
    (data / "lessons/02_bad.toml").write_text("about = 1")
    script = """
import game
from game.lab.lessons.script import lesson_problems, lessons
print(*(game.start(name).state.rules.id for name in ("crossroads", "sixth/crossroads")))
print(lessons()[0].name, lessons()[-1].name, ["02_bad" in each for each in lesson_problems()])
"""
    printed = site.python("-c", script).stdout.splitlines()
    assert printed == ["moments sixth", "movement sixth/movement [True]"]
