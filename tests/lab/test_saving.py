import pytest

import game
from game.data import MAPS
from game.engine.components import Health, Weapon
from game.engine.condition import condition_kinds
from game.errors import BadInput, Refused
from game.lab import figures, outfitting, saving, terrain
from game.lab.opening import from_battle, open_lab
from game.protocol.view import Pose
from game.rulesets import RULESET_IDS
from game.rulesets.impulses.components import Injuries
from tests.lab.benches import fresh
from tests.support.play import play_out

ADA, BEX = 1, 2


def reopened(sandbox):
    return open_lab(saving.save_scenario(sandbox, "Position"))


def as_they_are(sandbox):
    table = sandbox.table
    timeless = condition_kinds(table.rules).keys() - {"health", "bearing", "gaze", "mana"}
    return {
        table.name(each): (
            table.pose(each),
            table.get(each, Weapon),
            (health := table.get(each, Health)).state,
            health.wounds,
            table.rules.health(table, each),
            table.rules.posture(table, each),
            table.rules.field_of_view(table, each),
            {key: table.find(each, condition_kinds(table.rules)[key]) for key in timeless},
        )
        for each in figures.present(table)
    }


@pytest.mark.parametrize("rules", RULESET_IDS)
def test_the_middle_of_a_fight_reopens_as_it_was_and_plays_to_the_end(rules):
    battle = game.start(MAPS / "crossroads.tmx", rules=rules, size=3, seed=2)
    player = game.player("charger")
    while all(battle.table.is_up(each) for each in battle.table.figures()):
        battle.submit(player.choose(battle.seat(battle.decision.side)))
    sandbox = from_battle(battle)
    again = reopened(sandbox)
    assert as_they_are(again) == as_they_are(sandbox)
    assert play_out(again.as_battle(), ("charger", "charger")).result


@pytest.mark.parametrize(("poise", "width"), [("aiming", 60), ("300", 300)])
def test_aim_glance_and_a_lost_limb_outlast_saving_and_a_change_of_grid(poise, width):
    sandbox = fresh(rules="impulses")
    figures.set_poise(sandbox, ADA, poise)
    figures.wound(sandbox, BEX, 1, "left thigh bone")
    again = reopened(sandbox)
    figures.add(again, 0, "rifleman", (1, 6))
    terrain.set_grid(again, "square")
    assert again.table.rules.field_of_view(again.table, ADA) == width
    assert again.table.get(BEX, Injuries).disabled == ("left leg",)
    figures.reset_clock(again)
    assert again.table.rules.field_of_view(again.table, ADA) == 180
    assert again.table.get(BEX, Health) == Health()


def test_an_open_door_stays_open():
    sandbox = fresh(rules="moments")
    terrain.paint(sandbox, [(5, 5), (6, 5)], "door")
    for cell in ((5, 5), (4, 5)):
        figures.set_pose(sandbox, ADA, Pose(cell, 0))
    board = reopened(sandbox).view.board
    assert [board.terrain((column, 5)).kind for column in (5, 6)] == ["open_door", "door"]


def test_the_fallen_may_be_stood_over_and_get_up_beside_when_the_clock_is_reset():
    sandbox = fresh(rules="moments")
    figures.wound(sandbox, BEX, 1000, "chest")
    with pytest.raises(Refused, match="on each side"):
        reopened(sandbox)
    figures.add(sandbox, 1, outfitting.figure_types(sandbox)[0].id, sandbox.table.cell(BEX))
    again = reopened(sandbox)
    assert [each.state for each in again.view.figures] == ["up", "dead", "up"]
    figures.reset_clock(again)
    assert len({each.pose.cell for each in again.view.figures if each.state == "up"}) == 3


@pytest.mark.parametrize(
    ("rules", "condition", "message"),
    [
        ("impulses", "gase = {}", "Did you mean 'gaze'"),
        ("impulses", "gaze = { kept = 4 }", "from 0 to 3"),
        ("impulses", "gaze = { kept = -1 }", "0 or more"),
        ("impulses", 'weapon = { id = "m16a2" }', "its rounds, from 0 to 30"),
        ("impulses", 'health.wounds = [{ location = "spin", amount = 1 }]', "mean 'spine'"),
        ("moments", 'pack.weapons = [{ id = "maec" }]', "'mace'"),
        ("moments", 'health.state = "gone"', "Leave it out"),
        ("beats", 'health.wounds = [{ location = "leg", amount = -1 }]', "heals more"),
        ("action-points", 'health.wounds = [{ location = "leg", amount = 1 }]', "no hit loc"),
    ],
)
def test_a_bad_condition_is_explained(rules, condition, message, tmp_path):
    figure = f"{{ condition = {{ {condition} }} }}"
    sides = f"sides = [{{ figures = [{figure}] }}, {{ figures = [{{}}] }}]"
    path = tmp_path / "bad.toml"
    path.write_text(f'title = "Bad"\nruleset = "{rules}"\nsketch = ". . ."\n{sides}')
    with pytest.raises(BadInput, match=message):
        game.start(path)
