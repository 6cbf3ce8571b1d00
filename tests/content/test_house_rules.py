"""House rules, from the file to the battle."""

import subprocess
import sys

import pytest
from msgspec.structs import replace

import game
from game.cli.check import check
from game.content.assembly import house_rules_file
from game.content.catalogue import prepare
from game.content.packing import pack_scenario
from game.content.toml_file import read_toml
from game.errors import BadInput
from game.lab import house_rules, terrain
from game.lab.opening import from_staged
from game.lab.scenario_export import save_scenario
from game.review.reel import Reel
from game.rulesets import working_rulesets
from game.storage.incremental_json import IncrementalEncoder
from game.storage.saves import write_save
from tests.support.play import play_out
from tests.support.sketch import YARD, sketch

SCENARIO = """title = "Ours"
ruleset = "{ruleset}"
sketch = "A . + . = a"
{rules}
[[sides]]
figures = [{{ at = "A", facing = "east" }}]
[[sides]]
figures = [{{ at = "a" }}]
"""
OURS = "rules.costs.aiming_stance = 5\nrules.terrain.low_wall.height = 1.2"
OURS_READ = {"costs.aiming_stance": 5, "terrain.low_wall.height": 1.2}


@pytest.fixture
def written(tmp_path):
    def write(rules, ruleset="impulses"):
        path = tmp_path / "evening.toml"
        path.write_text(SCENARIO.format(rules=rules, ruleset=ruleset))
        return path

    return write


def test_the_card_and_the_briefing_give_the_tables_figure(written):
    battle = game.start(written(OURS))
    card = battle.seat(0).cards["impulses.aiming_stance"]
    assert card.label == "house"
    assert [(each.table, each.book) for each in card.house] == [("5", "2")]
    assert "House rules are in force.\nCosts · aiming stance: 5" in battle.briefing
    assert battle.state.board.terrain((4, 0)).height == 1.2
    by_the_book = game.start(written(""))
    assert not by_the_book.seat(0).cards["impulses.aiming_stance"].house
    assert by_the_book.state.board.terrain((4, 0)).height == 0.9


def test_battles_under_different_rules_are_open_at_once():
    def cost_of_lying_down(battle):
        return battle.forecast("stance", stance="prone").cost

    houses = {2: {}, 7: {"move.change.standing.prone": 7}, 9: {"move.change.standing.prone": 9}}
    for order in ((2, 7, 9), (9, 7, 2)):
        battles = {n: sketch("impulses", "A . . a", house_rules=houses[n]) for n in order}
        assert [cost_of_lying_down(battles[n]) for n in order] == [f"{n} actions" for n in order]


def test_an_order_is_offered_at_the_tables_price():
    battle = sketch("moments", "A + . a", house_rules={"move.door": 0.75}, A={"facing": "east"})
    while battle.actor != "A":
        battle.order("wait")
    assert battle.decision.option("door").cost == "75% of a move"


def test_a_charge_that_keeps_back_all_its_points_still_arrives():
    house = {"move.run": 1, "move.keep_running": 5}
    battle = sketch("moments", "A . . a", house_rules=house, A={"move_base": 5})
    movement = battle.state.rules.modules["game.rulesets.moments.movement"]
    walk, charge = (movement.pace(battle.state, battle.id("A"), g) for g in ("walk", "charge"))
    assert charge == walk > 0


PLAY = """
from tests.content.test_house_rules import digests
print(*digests([2, 1, 0])[::-1])
"""
# Each of these is read inside a cached function.
CACHED = [{}, {"master": 0, "aims.head.times": 9}, {"opens_at": [90, 80, 70, 60, 0]}]


def digests(order):
    battles = [sketch("beats", YARD, time_limit=8, house_rules=CACHED[n]) for n in order]
    return [play_out(each, ("charger", "charger")).digest() for each in battles]


def test_a_battle_goes_the_same_way_whatever_was_played_before_it(request):
    command, root = [sys.executable, "-c", PLAY], request.config.rootpath
    other = subprocess.run(command, cwd=root, capture_output=True, text=True, check=True)
    assert other.stdout.split() == digests([0, 1, 2])


@pytest.mark.parametrize(
    "text",
    [
        "[costs]\naiming_stance = 5\n[terrain.low_wall]\nheight = 1.2",
        'Ruleset = "Impulses"\nTerrain."Low wall".height = "1.2"\nCOSTS.aiming-stance = 5.0',
        f"{OURS}\nrules.costs.brace = 1",
    ],
)
def test_a_shared_file_reads_the_same_and_goes_into_a_pack(written, tmp_path, text):
    (tmp_path / "ours.toml").write_text(text)
    pack_scenario(written('rules = "ours.toml"'), pack := tmp_path / "evening.halfsecond")
    (tmp_path / "ours.toml").unlink()
    assert prepare(pack).setup.house_rules == OURS_READ


@pytest.mark.parametrize(
    ("ruleset", "rule", "message"),
    [
        ("impulses", "costs.first_aid = 0", "line 4, rules.costs.first_aid: It is 0.*1 to 200"),
        ("impulses", "costs.first_aid = 1.5", "whole number"),
        ("impulses", "costs.frist_aid = 3", "Did you mean 'first_aid'"),
        ("impulses", "costs = 3", "Make it a table"),
        ("impulses", "body.speed = nan", "from 2 to 16"),
        ("impulses", "view.glances = [180, 240]", "a list of 4"),
        ("impulses", "view.glances = [180, 300, 240, 360]", "from the least"),
        ("impulses", "clock.extra_action = [1, 1, 2, 3]", "twice"),
        ("impulses", "view.front = 80", "line 4, rules: .*view.front no more than view.oblique"),
        ("impulses", "terrain.void.height = 1", "cannot change this"),
        ("beats", "round = 8", "opens_at needs 7"),
        ("beats", "reaction_beats = [2]", "End reaction_beats with 5"),
        ("beats", "ground.burn.dice = 2", "at least 2 sides"),
        ("moments", "mastery.novice = 200", "in order"),
        ("challenges", 'uses.melee.defences = ["dodge"]', "needs no ability"),
    ],
)
def test_a_bad_figure_is_refused_with_its_place_and_cure(written, ruleset, rule, message):
    with pytest.raises(BadInput, match=f"evening.toml.*{message}"):
        prepare(written(f"rules.{rule}", ruleset))


@pytest.mark.parametrize("book", working_rulesets(), ids=lambda book: book.id)
def test_a_copy_of_the_whole_book_changes_nothing(book):
    assert house_rules_file(book, read_toml(book.folder / "rules.toml")) == {}


def test_a_save_carries_them_and_is_held_to_the_limits(written, tmp_path):
    battle, path = game.start(written(OURS), seed=1), tmp_path / "battle.save"
    battle.save(path)
    loaded = game.load(path)
    assert play_out(loaded).digest() == play_out(battle).digest()
    reel = Reel(loaded)
    taken_over = reel.take_over(reel.track(0).stops[-2], 0)
    assert play_out(taken_over).state.rules.numbers.costs.aiming_stance == 5
    assert loaded.rematch().state.rules.numbers.costs.aiming_stance == 5
    save = battle.as_save()
    setup = replace(save.setup, house_rules={"costs.aiming_stance": 0})
    write_save(path, replace(save, setup=setup), IncrementalEncoder())
    with pytest.raises(BadInput, match="aiming_stance"):
        game.load(path)


def test_the_lab_keeps_them_changes_them_and_paints_by_them(written):
    lab = from_staged(prepare(written(OURS)))
    terrain.paint(lab, [(1, 0)], "low_wall")
    assert lab.state.board.terrain((1, 0)).height == 1.2
    assert prepare(save_scenario(lab, "Kept")).setup.house_rules == OURS_READ
    typed = {"terrain.low_wall.height": " ", "view.glances": "120, 180, 240, 300"}
    house_rules.set_figures(lab, typed)
    assert {lab.state.board.terrain((x, 0)).height for x in (1, 4)} == {0.9}
    changed = {"costs.aiming_stance": 5, "view.glances": (120, 180, 240, 300)}
    assert prepare(save_scenario(lab, "Changed")).setup.house_rules == changed
    lab.back()
    assert lab.state.rules.house_rules == OURS_READ
    terrain.set_rules(lab, "beats")
    assert (lab.state.setup.house_rules, lab.state.board.terrain((4, 0)).height) == ({}, 0.9)


def test_check_reports_a_file_of_them_and_a_scenario(written, tmp_path, capsys):
    (ours := tmp_path / "ours.toml").write_text("costs.first_aid = 10")
    for path in (ours, written('rules = "ours.toml"')):
        check(str(path))
        assert "House rule: costs.first_aid = 10 (book: 20)" in capsys.readouterr().out
