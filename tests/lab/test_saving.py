import shutil
import tomllib

import pytest

import game
from game.content.catalogue import prepare
from game.content.tiled import read_map
from game.data import MAPS
from game.engine import breakage
from game.engine.components import BATTLE, Clock, Health, Weapon
from game.engine.condition import condition_kinds
from game.errors import BadInput, Refused
from game.lab import figures, hazards, outfitting, scenario_export, terrain
from game.lab.opening import from_battle, open_lab
from game.protocol.view import Pose
from game.rulesets import RULESET_IDS
from game.rulesets.impulses.components import Injuries
from tests.lab.benches import fresh
from tests.support.play import play_out

ADA, BEX = 1, 2


def reopened(sandbox):
    return open_lab(scenario_export.save_scenario(sandbox, "Position"))


def as_they_are(sandbox):
    state = sandbox.state
    timeless = condition_kinds(state.rules).keys() - {"health", "bearing", "gaze", "mana"}
    return {
        state.name(each): (
            state.pose(each),
            state.get(each, Weapon),
            (health := state.get(each, Health)).state,
            health.wounds,
            state.rules.combat.health(state, each),
            state.rules.vision.posture(state, each),
            state.rules.vision.field_of_view(state, each),
            {key: state.find(each, condition_kinds(state.rules)[key]) for key in timeless},
        )
        for each in figures.present(state)
    }


@pytest.mark.parametrize("rules", RULESET_IDS)
def test_the_middle_of_a_fight_reopens_as_it_was_and_plays_to_the_end(rules):
    battle = game.start(MAPS / "crossroads.tmx", rules=rules, size=3, seed=3)
    player = game.player("charger")
    while all(battle.state.is_up(each) for each in battle.state.figures()):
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
    assert again.state.rules.vision.field_of_view(again.state, ADA) == width
    assert again.state.get(BEX, Injuries).disabled == ("left leg",)
    figures.reset_clock(again)
    assert again.state.rules.vision.field_of_view(again.state, ADA) == 180
    assert again.state.get(BEX, Health) == Health()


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
    figures.add(sandbox, 1, outfitting.figure_types(sandbox)[0].id, sandbox.state.cell(BEX))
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


@pytest.mark.parametrize("name", ["crossroads", "farmhouse", "the_debate", "airlock"])
def test_a_position_is_short_and_keeps_its_briefing_figures_and_zones(name):
    path = scenario_export.save_scenario(fresh(name), "Position")
    before, after = prepare(name).setup, prepare(path).setup
    assert (after.briefing, after.recruits) == (before.briefing, before.recruits)
    assert (after.board.zones, after.objectives) == (before.board.zones, before.objectives)
    assert len(path.read_text().splitlines()) <= 40


def test_a_position_moves_with_its_folder_to_another_machine(own_home, tmp_path, monkeypatch):
    (own_home / "maps").mkdir()
    shutil.copy(MAPS / "alley.tmx", own_home / "maps" / "ford.tmx")
    paths = [scenario_export.save_scenario(open_lab(each), each) for each in ("ford", "maps/ford")]
    assert [tomllib.loads(each.read_text())["map"] for each in paths] == [
        "ford",
        "../maps/ford.tmx",
    ]
    monkeypatch.setenv("HALFSECOND_HOME", str(shutil.move(own_home, tmp_path / "friend")))
    assert prepare("maps_ford").setup.board.ground == read_map(MAPS / "alley.tmx").board.ground


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("/opt/old/lib/python3.11/site-packages/game/_data/maps/ford.tmx", "ford"),
        ("C:/Users/Ann/venv/Lib/site-packages/game/_data/maps/ford.tmx", "ford"),
        ("/home/ann/checkout/maps/camp.tmx", "camp"),
        ("/home/ann/.local/share/halfsecond/maps/ford.tmx", "alley"),
    ],
)
def test_a_position_that_names_its_map_in_another_installation_opens(own_home, written, meant):
    (own_home / "maps").mkdir()
    shutil.copy(MAPS / "alley.tmx", own_home / "maps" / "ford.tmx")
    sides = "sides = [{ figures = [{}] }, { figures = [{}] }]"
    (own_home / "old.toml").write_text(f'title = "Old"\nmap = "{written}"\n{sides}')
    assert open_lab("old").art == read_map(MAPS / f"{meant}.tmx").art


def test_a_position_from_a_save_names_the_battles_map(tmp_path):
    game.start("farmhouse", seed=1).save(tmp_path / "save.json")
    sandbox = from_battle(game.load(tmp_path / "save.json"))
    terrain.paint(sandbox, [(0, 0)], "wall")
    written = tomllib.loads(scenario_export.save_scenario(sandbox, "Position").read_text())
    assert (written["map"], written["paint"]) == ("farmhouse", {"wall": [[0, 0]]})


def test_the_first_position_on_a_map_from_elsewhere_keeps_its_empty_legend(tmp_path):
    shutil.copy(MAPS / "alley.tmx", tmp_path / "theirs.tmx")
    sides = "sides = [{ figures = [{}] }, { figures = [{}] }]"
    (tmp_path / "bare.toml").write_text(f'title = "B"\nmap = "theirs"\nterrain = {{}}\n{sides}')
    path = scenario_export.save_scenario(open_lab(tmp_path / "bare.toml"), "Position")
    assert tomllib.loads(path.read_text())["terrain"] == {}


def test_a_position_keeps_the_art_of_a_map_that_is_not_to_hand(tmp_path):
    text = (MAPS / "ford.tmx").read_text().replace("<layer ", '<layer opacity="0.5" ')
    (tmp_path / "mist.tmx").write_text(text)
    battle = game.start(tmp_path / "mist.tmx", seed=1)
    (tmp_path / "mist.tmx").unlink()
    path = scenario_export.save_scenario(from_battle(battle), "Position")
    assert open_lab(path).art == battle.art
    assert open_lab(path).state.board.ground == battle.state.board.ground
    path.with_suffix(".ground").write_bytes(b"torn")
    with pytest.raises(BadInput, match=r"position\.ground: It is damaged"):
        open_lab(path)


def test_those_who_later_die_are_dead_in_the_position():
    battle = game.start(MAPS / "crossroads.tmx", rules="impulses", size=4, seed=2)
    story = play_out(battle, ("charger", "charger")).result.story
    doomed = {line.split()[0] for line in story if " dies " in line}
    assert any("later dies" in line for line in story)
    sandbox = from_battle(battle)
    for side in (0, 1):
        figures.add(sandbox, side, "rifleman", (side, 6))
    assert {each.name for each in reopened(sandbox).view.figures if each.state == "dead"} == doomed


def test_smoke_fire_and_wreckage_are_kept_with_the_time_that_they_have_left():
    sandbox = fresh(rules="action-points")
    terrain.paint(sandbox, [(5, 8), (6, 8)], "light_wall")
    for name, cell in (("break", (5, 8)), ("smoke", (8, 1)), ("fire", (1, 8))):
        hazards.brush(sandbox, [cell], name)
    state = sandbox.draft()
    breakage.strike(state, (6, 8), 6)
    state.put(BATTLE, Clock(state.tick + 1))
    sandbox.edit(state)

    def left(box):
        due = box.seat(0).timeline.milestones
        return box.view.board.fumes, [(each.label, each.tick - box.view.tick) for each in due]

    again = reopened(sandbox)
    assert left(again) == left(sandbox)
    assert again.view.board.burning == {(1, 8)}
    assert again.view.board.terrain((5, 8)).kind == "broken_wall"
    assert again.view.board.terrain((6, 8)).strength == 10
