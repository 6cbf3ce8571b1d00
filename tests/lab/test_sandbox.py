import os
import shutil

import pytest

import game
from game.data import ASSETS, MAPS
from game.errors import BadInput, Refused
from game.lab import figures, outfitting, reference, scenario_export, terrain
from game.lab.opening import from_battle, open_lab, refuse_under_fog
from game.protocol.decision import Command
from game.protocol.events import Attacked, Roll
from game.protocol.view import Pose
from game.rulesets import RULESET_IDS
from game.rulesets.impulses.components import Injuries
from game.rulesets.moments.components import Initiative
from tests.lab.benches import fresh
from tests.support.play import play_out

ADA, BEX = 1, 2


def standing(battle):
    figures = battle.seat(0).view.figures
    return {(f.name, f.side, f.pose, f.look.weapon) for f in figures if f.state == "up"}


@pytest.mark.parametrize("rules", RULESET_IDS)
def test_every_edit_can_be_undone_and_redone(rules):
    sandbox = fresh(rules=rules)
    kind, wound = outfitting.figure_types(sandbox)[-1].id, sandbox.terms.wound
    edits = [
        lambda: figures.set_pose(sandbox, ADA, Pose((5, 6), 2)),
        lambda: figures.add(sandbox, 1, kind, (9, 6)),
        lambda: outfitting.retype(sandbox, ADA, kind),
        lambda: terrain.paint(sandbox, [(7, 5), (7, 6)], "wall"),
        lambda: terrain.set_grid(sandbox, "square"),
        sandbox.step_forward,
        lambda: figures.wound(sandbox, BEX, 1, wound.location),
        lambda: figures.heal(sandbox, BEX),
        lambda: figures.add(sandbox, 0, kind, (1, 6)),
        lambda: figures.remove(sandbox, BEX),
        sandbox.step_forward,
        lambda: terrain.set_rules(sandbox, RULESET_IDS[RULESET_IDS.index(rules) - 1]),
    ]
    digests = [sandbox.digest()]
    for edit in edits:
        edit()
        digests.append(sandbox.digest())
    assert len(set(digests)) == len(digests)
    for digest in reversed(digests[:-1]):
        assert sandbox.back()
        assert sandbox.digest() == digest
    assert not sandbox.back()
    for digest in digests[1:]:
        assert sandbox.redo()
        assert sandbox.digest() == digest


def test_a_long_order_can_be_stepped_through_both_ways():
    sandbox = fresh(rules="moments")
    figures.remove(sandbox, BEX)
    sandbox.submit(Command("move", cell=(7, 5)))
    assert (sandbox.view.tick, sandbox.state.cell(ADA)) == (4, (7, 5))  # With an action left.
    for tick in (3, 2, 1):
        sandbox.step_back()
        assert (sandbox.view.tick, sandbox.state.cell(ADA)) == (tick, (3 + tick, 5))
    sandbox.step_forward()
    assert sandbox.state.cell(ADA) == (5, 5)
    sandbox.step_back()
    sandbox.step_back()
    assert sandbox.state.cell(ADA) == (3, 5)
    with pytest.raises(Refused, match="nothing earlier"):
        sandbox.step_back()


@pytest.mark.parametrize("rules", RULESET_IDS)
def test_a_step_forward_is_one_tick_even_if_nobody_acts_in_it(rules):
    sandbox = fresh(rules=rules)
    sandbox.step_forward()
    for tick in range(sandbox.view.tick + 1, sandbox.view.tick + 8):
        sandbox.step_forward()
        assert sandbox.view.tick == tick


@pytest.mark.parametrize("rules", RULESET_IDS)
def test_every_wound_on_offer_hurts_and_a_great_one_fells(rules):
    sandbox = fresh(rules=rules)
    locations = figures.wound_locations(sandbox, BEX)
    assert sandbox.terms.wound.location in locations
    before = sandbox.view.figure(BEX).look.health
    for location in locations:
        figures.wound(sandbox, BEX, 1, location)
        assert sandbox.view.figure(BEX).look.health < before
        assert sandbox.seat(0).sheet(BEX).sections
        sandbox.back()
    figures.wound(sandbox, BEX, 1000, locations[0])
    assert sandbox.view.figure(BEX).state != "up"


def test_a_new_weapon_is_in_hand_with_the_old_ones_skill():
    sandbox = fresh(rules="moments")
    outfitting.arm(sandbox, ADA, "mace")
    assert sandbox.view.figure(ADA).look.weapon == "mace"
    assert sandbox.seat(0).prospect(ADA, BEX, Pose((16, 5), 0)).chance == 0.8


def test_armour_is_put_on_and_taken_off():
    sandbox = fresh(rules="moments")
    armour = next(each for each in outfitting.gear(sandbox, ADA) if each.trait == "armour")
    for piece in armour.chosen:
        outfitting.set_gear(sandbox, ADA, "armour", piece)
    assert not any(part.armour for part in sandbox.seat(0).sheet(ADA).parts)
    outfitting.set_gear(sandbox, ADA, "armour", armour.chosen[0])
    assert any(part.armour for part in sandbox.seat(0).sheet(ADA).parts)


def test_refused_edits_change_nothing():
    sandbox = fresh(rules="moments")
    before = sandbox.digest()
    for cell, why in (((8, 2), "wall"), ((17, 5), "Bex is in the way"), ((99, 0), "off the board")):
        with pytest.raises(Refused, match=why):
            figures.set_pose(sandbox, ADA, Pose(cell, 0))
    with pytest.raises(Refused, match="cannot be carried"):
        outfitting.arm(sandbox, ADA, "kick")
    terrain.paint(sandbox, [(3, 5)], "wall")
    assert (sandbox.digest(), len(sandbox.past)) == (before, 1)


def test_typed_dice_decide_the_roll_and_are_marked():
    sandbox = fresh(rules="impulses")
    sandbox.set_pace(typed_dice=True)
    sandbox.submit(Command("fire", BEX, values={"shots": "1"}))
    assert sandbox.idle_until(lambda asked: asked.kind == "dice")
    with pytest.raises(Refused, match="half resolved"):
        figures.remove(sandbox, BEX)
    sandbox.submit(Command("dice", values={"die1": 99}))
    (roll,) = (event for event in sandbox.seat(0).log if isinstance(event, Roll))
    assert (roll.dice, roll.entered, roll.success) == ((99,), True, False)


@pytest.mark.parametrize("rules", RULESET_IDS)
def test_play_goes_on_from_the_lab_as_an_ordinary_battle(rules, tmp_path):
    sandbox = fresh(rules=rules)
    figures.set_pose(sandbox, BEX, Pose((6, 5), 3))
    sandbox.step_forward()
    battle = sandbox.as_battle()
    battle.save(tmp_path / "on.json")
    assert b"lab." not in (tmp_path / "on.json").read_bytes()
    assert play_out(game.load(tmp_path / "on.json"), ("charger", "charger")).result


def test_a_battle_opens_as_it_stands_and_is_left_alone():
    battle = game.start("crossroads", seed=1)
    for _ in range(10):
        battle.submit(game.player("charger").choose(battle.seat(battle.decision.side)))
    before, sandbox = battle.digest(), from_battle(battle)
    assert (sandbox.decision, standing(sandbox)) == (battle.decision, standing(battle))
    figures.remove(sandbox, ADA)
    sandbox.step_forward()
    assert battle.digest() == before


def test_the_lab_will_not_lift_a_live_fog():
    with pytest.raises(BadInput, match="fog"):
        refuse_under_fog(game.start("warehouse", seed=1))


@pytest.mark.parametrize("target", [None, "crossroads", "warehouse", "airlock", "the_bomb"])
def test_a_saved_scenario_is_the_same_position(target):
    sandbox = fresh(target)
    terrain.paint(sandbox, [(1, 1), (2, 1)], "rubble")
    path = scenario_export.save_scenario(sandbox, 'A "lab" / position')
    again = open_lab(path)
    cells = list(sandbox.view.board.grid.cells())
    assert standing(again) == standing(sandbox)
    assert [*map(again.view.board.terrain, cells)] == [*map(sandbox.view.board.terrain, cells)]
    assert (again.title, again.view.goals) == ('A "lab" / position', sandbox.view.goals)
    assert scenario_export.save_scenario(sandbox, 'A "lab" / position') != path


def test_a_changed_map_is_noticed_once_and_keeps_the_paint(tmp_path):
    shutil.copytree(ASSETS / "tilesets", tmp_path / "assets" / "tilesets")
    (tmp_path / "maps").mkdir()
    path = shutil.copy(MAPS / "crossroads.tmx", tmp_path / "maps" / "own.tmx")
    sandbox = open_lab(path)
    watch, before = terrain.MapWatch(sandbox), sandbox.view.board.grid
    terrain.paint(sandbox, [(1, 1)], "wall")
    assert not watch.changed()

    path.write_text("<map")
    assert (watch.changed(), watch.changed()) == (True, False)
    with pytest.raises(BadInput, match=r"own\.tmx"):
        terrain.reload_map(sandbox)
    assert sandbox.view.board.grid == before

    shutil.copy(MAPS / "warehouse.tmx", path)
    os.utime(path, (1, 1))
    assert watch.changed()
    terrain.reload_map(sandbox)
    board = sandbox.view.board
    assert board.grid == fresh("warehouse").view.board.grid != before
    assert board.terrain((1, 1)).kind == "wall"
    assert all(board.passable(each.pose.cell) for each in sandbox.view.figures)


def test_cards_are_found_by_any_word_and_titles_come_first():
    cards = reference.all_cards()
    assert {reference.book_of(card) for card in cards} == {"board", *RULESET_IDS}
    assert "glanc" in reference.search(cards, "GLANC")[0].title.lower()
    assert {c.id for c in cards if c.label == "house"} <= {
        c.id for c in reference.search(cards, "house")
    }
    assert reference.search(cards, "stance zebra") == []


@pytest.mark.parametrize(
    ("amount", "location", "lost"),
    [
        (1, "left thigh bone", ("left leg",)),
        (1, "spine", ("left leg", "right leg")),
        (1, "left thigh flesh", ()),
        (100, "left thigh flesh", ("left leg",)),
        (30, "stomach", ()),
    ],
)
def test_a_game_masters_wound_disables_as_a_bullets_would(amount, location, lost):
    sandbox = fresh(rules="impulses")
    figures.wound(sandbox, ADA, amount, location)
    assert sandbox.state.get(ADA, Injuries).disabled == lost
    check = next(event for event in sandbox.seat(0).log if isinstance(event, Roll))
    assert any(each.name == "Shock" for each in check.modifiers) == bool(lost)
    figures.heal(sandbox, ADA)
    assert not sandbox.state.get(ADA, Injuries).disabled


@pytest.mark.parametrize("rules", RULESET_IDS)
def test_a_figure_added_late_is_asked_for_orders(rules):
    sandbox = fresh(rules=rules)
    sandbox.step_forward()
    late = figures.add(sandbox, 0, outfitting.figure_types(sandbox)[0].id, (1, 6))
    assert sandbox.idle_until(lambda asked: (asked.actor, asked.kind) == (late, "order"))


def test_a_figure_added_late_rolls_its_initiative():
    sandbox = fresh(rules="action-points")
    sandbox.step_forward()
    late = figures.add(sandbox, 0, outfitting.figure_types(sandbox)[0].id, (1, 6))
    told = [each for each in sandbox.seat(0).log if "has initiative" in each.text]
    scores = {each.figure: int(each.text.split()[-1].rstrip(".")) for each in told}
    in_order = [scores[lane.figure] for lane in sandbox.seat(0).timeline.lanes]
    assert late in scores
    assert in_order[0] == max(in_order)


def test_a_figure_added_late_starts_with_its_side():
    sandbox = fresh(rules="moments")
    sandbox.step_forward()
    for side, friend in enumerate((ADA, BEX)):
        late = figures.add(sandbox, side, outfitting.figure_types(sandbox)[0].id, (1, 6 + side))
        assert sandbox.state.get(late, Initiative) == sandbox.state.get(friend, Initiative)


@pytest.mark.parametrize(("choice", "width"), [("aiming", 60), ("180", 180), ("300", 300)])
def test_aiming_and_glancing_are_set_at_once_and_last(choice, width):
    sandbox = fresh(rules="impulses")
    figures.set_poise(sandbox, ADA, "360")
    figures.set_poise(sandbox, ADA, choice)
    figures.add(sandbox, 0, "rifleman", (1, 6))
    for _ in range(2):
        assert sandbox.state.rules.vision.field_of_view(sandbox.state, ADA) == width
        sandbox.step_forward()


def test_between_ticks_a_pending_shot_stays_where_it_will_fall():
    sandbox = fresh(rules="impulses")
    sandbox.submit(Command("fire", BEX, values={"aim": 6, "shots": "1"}))
    drawn = []
    while not (shots := [e for e in sandbox.seat(0).log if isinstance(e, Attacked)]):
        bars = sandbox.seat(0).timeline.lanes[0].bars
        drawn += [bar.start for bar in bars if bar.kind == "attack"]
        sandbox.step_forward()
    assert len(drawn) > 2
    assert set(drawn) == {shots[0].tick}
