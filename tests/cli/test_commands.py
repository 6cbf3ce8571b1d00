import json
from pathlib import Path

import pygame
import pytest

import game
from game.content.tiled import read_map
from game.data import MAPS

SAMPLES = Path(__file__).parents[1] / "content" / "samples"
QUICK = "--players charger,random --jobs 1"


@pytest.fixture
def opened(monkeypatch):
    """The battles for which a window would have opened."""
    battles = []
    monkeypatch.setattr("game.ui.launch.run_battle", lambda *given: battles.append(given))
    return battles


def test_list(halfsecond, own_home):
    (own_home / "bad.toml").write_bytes(b"\0\0\1")
    outcome = halfsecond("list --json")
    assert outcome.json["rulesets"][0] == "moments"
    assert {"name": "ford", "path": str(MAPS / "ford.tmx")} in outcome.json["maps"]
    first = outcome.json["scenarios"][0]
    assert (first["name"], first["ruleset"]) == ("crossroads", "moments")
    assert "bad.toml: It is not text" in outcome.err
    assert "The Crossroads" in halfsecond("list").out


def test_check_a_map(halfsecond):
    found = halfsecond("check --json", MAPS / "crossroads.tmx").json
    assert (found["grid"], found["columns"], found["rows"]) == ("hex", 21, 13)
    assert [len(row) for row in found["terrain"]] == [21] * 13
    assert found["levels"] == [[0] * 21] * 13
    assert halfsecond("check --json", MAPS / "rooftops.tmx").json["levels"][5][:4] == [0, 0, 1, 0]
    assert 'Layer "Walls", tiles' in halfsecond("check", MAPS / "crossroads.tmx").out


def test_check_tells_each_kind_of_file(halfsecond):
    game.start(SAMPLES / "raid.toml").save("fight")
    files = SAMPLES / "raid.toml", SAMPLES / "smithy.toml", SAMPLES / "watch.toml", "fight"
    found = [halfsecond("check --json", each).json for each in files]
    assert [each["kind"] for each in found] == ["scenario", "armoury", "roster", "save"]
    assert found[0]["terrain"][0][:4] == ["open", "low_wall", "open", "wall"]
    assert list(found[1]["added"]) == ["weapons.war_hammer", "figures.smith"]
    assert list(found[1]["changed"]) == ["weapons.dagger"]
    assert found[3]["digest"] == game.load("fight").digest()


def test_check_works_out_an_armourys_ruleset(halfsecond):
    Path("mine.toml").write_text("[shields.buckler]\nrating = 25", encoding="utf-8")
    assert halfsecond("check mine.toml --json").json["ruleset"] == "moments"


@pytest.mark.parametrize("command", ["check", "play --players human,human"])
def test_warnings_are_printed(halfsecond, duel, opened, command):
    outcome = halfsecond(command, duel(between="#"))
    assert outcome.status == 0
    assert outcome.err.startswith("Warning: Duel and Orange cannot reach each other.")


def test_play_seats_the_players_and_a_save_remembers_them(halfsecond, opened):
    halfsecond("play starter --size 2 --seed 5")
    battle, players = opened.pop()
    assert players == ("human", "veteran")
    assert battle.digest() == game.start("starter", seed=5, size=2).digest()
    battle.players = ("charger", "human")
    battle.save("fight.json")
    halfsecond("play fight.json")
    halfsecond("play fight.json --players Human,HUMAN")
    assert [players for _, players in opened] == [("charger", "human"), ("human", "human")]
    assert "Drop --seed" in halfsecond("play fight.json --seed 1").err


def test_rules_choose_the_map_that_shares_a_scenarios_name(halfsecond, opened):
    halfsecond("play crossroads --rules beats --size 2 --seed 5")
    assert opened[0][0].digest() == game.start("crossroads", 5, rules="beats", size=2).digest()


def test_check_warns_of_a_map_whose_sides_are_walled_apart(halfsecond):
    wall = '<object x="480" y="0" width="96" height="1152"><properties>'
    wall += '<property name="terrain" value="wall"/></properties></object></objectgroup>'
    text = (MAPS / "starter.tmx").read_text(encoding="utf-8")
    Path("mine.tmx").write_text(text.replace("</objectgroup>", wall), encoding="utf-8")
    assert "zones cannot reach each other" in halfsecond("check mine.tmx").err
    assert halfsecond("check starter").err == ""


def test_render(halfsecond):
    assert halfsecond("render starter --plain -o plain.png").status == 0
    assert pygame.image.load("plain.png").size == read_map(MAPS / "starter.tmx").art.layout.size
    game.start(SAMPLES / "raid.toml", seed=1).save("fight.json")
    halfsecond("render fight.json -o new/saved.png")
    halfsecond("render -o fresh.png", SAMPLES / "raid.toml")
    assert Path("new/saved.png").read_bytes() == Path("fresh.png").read_bytes()


def test_simulate(halfsecond, duel):
    line = f"simulate {QUICK} --battles 3 --swap --json --log log.jsonl --plot plot.png"
    report = halfsecond(line, duel()).json
    assert sum(report["wins"]) + report["draws"] == report["battles"] == 3
    assert report["unfinished"] == 0
    assert all(0 < each["mean"] <= each["max"] >= each["p95"] for each in report["think_ms"])
    events = list(map(json.loads, Path("log.jsonl").read_bytes().splitlines()))
    assert [each["battle"] for each in events if each["event"] == "ended"] == [0, 1, 2]
    hits = sum(each["hit"] for each in events if each["event"] == "attacked")
    assert hits == sum(each["hits"] for each in report["weapons"]) > 0
    roll = next(each for each in events if each["event"] == "roll")
    assert {"rule", "modifiers", "chance", "success"} <= roll.keys()
    assert pygame.image.load("plot.png").width > 1000


@pytest.mark.parametrize("command", ["check", f"simulate --battles 1 {QUICK}"])
def test_players_text_is_only_text(halfsecond, duel, command):
    outcome = halfsecond(command, duel("[bold] é's.toml", title="[/red]:smile:\x1b[2J"))
    assert outcome.out.count(r"[/red]:smile:\x1b[2J") >= 2
    assert "\x1b" not in outcome.out


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("dance", "No such command"),
        ("play", "Missing argument"),
        ("render crossroads", "--output"),
        ("list --jsn", "--json"),
        ("play crosroads", "Did you mean 'crossroads'?"),
        ("play gone.tmx", "gone.tmx: There is no such file"),
        ("play .", "folder"),
        ("play " + "x" * 5000 + ".toml", "no such file"),
        ("play crossroads --players human", "two names"),
        ("play crossroads --players human,chargr", "Did you mean 'charger'?"),
        ("play spectre --size 2", "name its map instead"),
        ("play ford --size 0", "from 1 to 200"),
        ("play ford --rules chess", "no ruleset called 'chess'"),
        ("simulate ford --players human,random --json", "no player called 'human'"),
        ("simulate ford --battles many", "--battles"),
        (f"simulate ford {QUICK} --battles 0", "from 1 to 1,000,000"),
        ("simulate ford --jobs 0", "--jobs"),
        (f"simulate ford {QUICK} --log .", "cannot be written"),
        (f"simulate duel.toml {QUICK} --log duel.toml", "would overwrite"),
        ("simulate ford --plot plot.pdf", "ends in .png"),
        ("render starter --plain -o duel.toml/ford.png", "cannot be written"),
    ],
    ids=lambda value: value[:50],
)
def test_bad_input_gets_one_line_and_exit_2(halfsecond, duel, line, words):
    duel()
    status, out, err = halfsecond(line)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert words in err
