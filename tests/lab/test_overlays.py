"""Each overlay is read on a random position, and then the engine is made to charge or roll it."""

import random
from functools import cache

import pytest
from msgspec.structs import replace

from game.board.sight import POSTURES, sight
from game.engine.seeing import sees_cell
from game.engine.systems import movement as movement_system
from game.lab import figures, opening, outfitting, reference, terrain
from game.lab.overlays import KINDS, chances, comparing, movement, seeing
from game.lab.overlays.base import Query
from game.lab.probe import Probe, facing_target
from game.lab.slices import finish
from game.protocol.decision import Command, FigureInput
from game.protocol.events import Attacked, Moved, Roll
from game.protocol.view import Pose
from game.rulesets.impulses.landing import Locate
from tests.lab.benches import fresh
from tests.support.sketch import sketch

ADA, BEX = 1, 2
MISSILES = {
    "moments": "long_bow",
    "impulses": "m16a2",
    "action-points": "revolver",
    "beats": "rifle",
}
SAMPLED = 4  # Types and weapons, for each ruleset and grid.
CASES = [(r, grid, seed) for r in MISSILES for grid in ("hex", "square") for seed in range(3)]
on_random_positions = pytest.mark.parametrize(("rules", "grid", "seed"), CASES)


def position(rules, grid, seed):
    first = _position(rules, grid, seed)
    return first.at(first.now), random.Random(seed)


@cache
def _position(rules, grid, seed):
    chance, sandbox = random.Random(f"{rules}{grid}{seed}"), fresh(rules=rules)
    terrain.set_grid(sandbox, grid)
    outfitting.arm(sandbox, ADA, MISSILES[rules])
    cells = list(sandbox.view.board.grid.cells())
    for kind in ("wall", "low_wall", "brush", "woods"):
        terrain.paint(sandbox, chance.sample(cells, 5), kind)
    for figure in (ADA, BEX):
        board, taken = sandbox.view.board, sandbox.state.occupants()
        cell = chance.choice(
            [c for c in cells if board.terrain(c).kind == "open" and c not in taken]
        )
        pose = Pose(cell, chance.randrange(board.grid.facings), POSTURES[(seed + figure - 1) % 3])
        figures.set_pose(sandbox, figure, pose)
    return sandbox


def marks(sandbox, kind, figure=ADA, **query):
    return finish(KINDS[kind].overlay(Probe(sandbox, figure), Query(**query))).marks


def order(sandbox, command):
    """Ada's, once it is her turn, until she is asked for another."""
    told = len(sandbox.seat(0).log)
    sandbox.submit(command)
    sandbox.idle_until(lambda asked: asked.actor == ADA and asked.option("continue") is None)
    return sandbox.seat(0).log[told:]


def her_turn(sandbox):
    assert sandbox.idle_until(lambda asked: asked.actor == ADA and asked.kind == "order")


@on_random_positions
def test_reach_is_what_the_engine_charges(rules, grid, seed, monkeypatch):
    sandbox, chance = position(rules, grid, seed)
    figures.remove(sandbox, BEX)
    her_turn(sandbox)
    overlay = finish(KINDS["reach"].overlay(Probe(sandbox, ADA), Query()))
    cell = chance.choice(
        sorted(c for c, m in overlay.marks.items() if m.band < movement.NEAR_TICKS)
    )
    probe = Probe(sandbox, ADA)
    path, charged = movement.path_of(probe, probe.journey(cell)), []
    pay = movement_system.pay

    def record(leg, *rest):
        left = pay(leg, *rest)
        charged.extend([leg] * (left is not None))
        return left

    monkeypatch.setattr(movement_system, "pay", record)
    gait = {"gait": probe.me.pose.stance} if rules == "impulses" else {}
    events = order(sandbox, Command("move", cell=cell, values=gait))
    # A change of speed is told as a move too, so the first in each cell is the arrival.
    arrivals = {e.pose.cell: e.tick for e in reversed(events) if isinstance(e, Moved)}
    assert charged == [step.leg for step in path.steps]
    assert sum(leg.cost for leg in charged) == overlay.marks[cell].value
    assert [arrivals[step.leg.cell] for step in path.steps] == [step.tick for step in path.steps]
    assert overlay.bands[overlay.marks[cell].band].label == f"By {path.steps[-1].when}"


@on_random_positions
def test_the_field_of_view_and_the_lines_of_sight_are_what_the_engine_sees(rules, grid, seed):
    sandbox, _ = position(rules, grid, seed)
    state, fields, hidden = sandbox.state, marks(sandbox, "arcs"), marks(sandbox, "sight")
    probe, far = Probe(sandbox, ADA), lambda c: state.grid.steps(c, state.cell(ADA)) > 1
    for cell in filter(far, filter(state.board.passable, state.grid.cells())):
        shown = cell in fields and fields[cell].band != seeing.HIDDEN
        assert shown == sees_cell(state, ADA, cell)
        if cell != state.cell(BEX):
            line = seeing.line_of(probe, Query(cell=cell))
            assert line.sight.clear == (cell not in hidden)
            assert line.sight.blocker in (None, *(each.cell for each in line.obstacles))


@on_random_positions
def test_the_chance_maps_leave_out_no_cell_and_agree_with_each_other(rules, grid, seed):
    sandbox, _ = position(rules, grid, seed)
    state, hit = sandbox.state, marks(sandbox, "hit")
    assert hit == marks(sandbox, "threat", BEX)
    for cell in set(filter(state.board.passable, state.grid.cells())) - {state.cell(ADA)}:
        there = replace(state.pose(BEX), cell=cell)
        chance = sandbox.seat(0).prospect(ADA, BEX, None, there).chance
        assert chance == (hit[cell].value if cell in hit else 0)


@on_random_positions
def test_the_chance_to_hit_is_what_the_engine_rolls(rules, grid, seed):
    sandbox, chance = position(rules, grid, seed)
    sandbox.set_standing(BEX, *_standing_fast(sandbox))
    state, hit, fields = sandbox.state, marks(sandbox, "hit"), marks(sandbox, "arcs")
    cells = [
        cell
        for cell in sorted(hit)
        if cell in fields
        and fields[cell].band == seeing.FIRE
        and state.board.terrain(cell).kind == "open"
        and state.grid.steps(cell, state.cell(ADA)) > 1
    ]
    if not cells:
        pytest.skip("She faces a wall or the edge of the board")
    cell = chance.choice(cells)
    figures.set_pose(sandbox, BEX, replace(state.pose(BEX), cell=cell))
    shown = marks(sandbox, "hit")[cell].value
    her_turn(sandbox)
    roll = first_roll(sandbox, rules)
    if rules == "action-points" and "Advantage" not in roll.title + roll.needs:
        # The target spent a held point to move, which takes away the better of two dice.
        assert 1 - (1 - roll.chance) ** 2 == pytest.approx(shown)
    else:
        assert roll.chance == pytest.approx(shown)


def _standing_fast(sandbox):
    standing = sandbox.seat(1).view.figure(BEX).look.standing[0]
    return standing.id, standing.choices[0].id


@pytest.mark.parametrize("grid", ["hex", "square"])
def test_the_aspect_is_what_the_defence_is_rolled_against(grid):
    sandbox, _ = position("moments", grid, 2)
    outfitting.arm(sandbox, ADA, "long_sword")
    figures.set_pose(sandbox, ADA, Pose((0, 0), 0))
    terrain.paint(sandbox, sandbox.state.grid.within((9, 6), 2), "open")
    figures.set_pose(sandbox, BEX, Pose((9, 6), 1))
    aspects, seen = marks(sandbox, "aspect", BEX), set()
    for cell in sandbox.state.grid.neighbours((9, 6)):
        trial = sandbox.at(sandbox.now)
        figures.set_pose(trial, ADA, Pose(cell, trial.state.grid.facing_towards(cell, (9, 6))))
        her_turn(trial)
        trial.state.dice = replace(trial.state.dice, loaded=(30,))
        events = order(trial, Command("full", BEX))
        defence = next(e for e in events if isinstance(e, Roll) and e.figure == BEX)
        penalised = any(each.value == -20 for each in defence.modifiers)
        assert penalised == (aspects[cell].text != "F")
        assert aspects[cell].text != "R" or "dodge" in defence.title.lower()
        seen.add(aspects[cell].text)
    assert seen == {"F", "RF", "R"}


def duel(rules, grid, seed):
    """A random position in which Ada can shoot Bex from where she stands, on her turn."""
    sandbox, chance = position(rules, grid, seed)
    sandbox.set_standing(BEX, *_standing_fast(sandbox))
    state, seat = sandbox.state, sandbox.seat(0)
    at, there = state.pose(ADA), state.pose(BEX)
    open_ = [c for c in state.grid.cells() if state.board.terrain(c).kind == "open"]
    for cell in chance.sample(open_, len(open_)):
        at = replace(at, facing=state.grid.facing_towards(at.cell, cell))
        there = replace(there, cell=cell)
        lines = (sight(state.board, at.cell, cell, each, each) for each in POSTURES)
        near = 1 < state.grid.steps(at.cell, cell) <= 4
        if near and all(each.clear for each in lines) and seat.prospect(ADA, BEX, at, there).chance:
            break
    figures.set_pose(sandbox, BEX, there)
    figures.set_pose(sandbox, ADA, at)
    her_turn(sandbox)
    return sandbox, chance


def first_roll(sandbox, rules):
    (attack, *_) = Probe(sandbox, ADA).options("attack", FigureInput)
    values = {"aim": 4, "shots": "1"} if rules == "impulses" else {}
    events = order(sandbox, Command(attack.id, BEX, values=values))
    return next(event for event in events if isinstance(event, Roll) and event.figure == ADA)


@pytest.mark.parametrize("grid", ["hex", "square"])
@pytest.mark.parametrize("seed", range(4))
def test_the_aspect_is_the_one_that_a_bullet_strikes(grid, seed):
    sandbox, _ = duel("impulses", grid, seed)
    overlay = finish(KINDS["aspect"].overlay(Probe(sandbox, BEX), Query()))
    shown = overlay.bands[overlay.marks[sandbox.state.cell(ADA)].band].label
    sandbox.set_pace(typed_dice=True)
    sandbox.submit(Command("fire", BEX, values={"shots": "1"}))
    while not (hits := [step for step in sandbox.state.stack if isinstance(step, Locate)]):
        assert sandbox.idle_until(lambda asked: asked.kind == "dice")
        if not any(isinstance(step, Locate) for step in sandbox.state.stack):
            (dice, *_) = sandbox.decision.options
            sandbox.submit(Command(dice.id, values={each.name: each.low for each in dice.inputs}))
    assert shown.endswith(f": {hits[0].bullet.aspect.capitalize()}")


@pytest.mark.parametrize("grid", ["hex", "square"])
@pytest.mark.parametrize("seed", range(6))
def test_the_spread_is_the_area_that_is_fired_on(grid, seed):
    sandbox, chance = duel("impulses", grid, seed)
    weapon, width = ("m870", None) if seed % 2 else ("m16a2", chance.randrange(3))
    outfitting.arm(sandbox, ADA, weapon)
    shown = marks(sandbox, "spread", width=width)
    option, _ = chances.widest_attack(Probe(sandbox, ADA), Query(width=width))
    values = {"shots": "1"} | ({} if width is None else {"sweep": width})
    events = order(sandbox, Command(option.id, BEX, values=values))
    assert set(shown) == set(next(e for e in events if isinstance(e, Attacked)).area) != set()


@pytest.mark.parametrize("grid", ["hex", "square"])
@pytest.mark.parametrize("rules", MISSILES)
def test_each_stances_figures_are_what_is_charged_and_rolled_in_it(rules, grid):
    sandbox, _ = duel(rules, grid, 0)
    figures.set_pose(sandbox, BEX, facing_target(Probe(sandbox, BEX), sandbox.state.cell(ADA)))
    state = sandbox.state
    own = finish(comparing.stances(Probe(sandbox, ADA), Query()))
    theirs = finish(comparing.stances(Probe(sandbox, BEX), Query()))
    for figure, columns in ((ADA, own), (BEX, theirs)):
        for column in columns:
            trial = sandbox.at(sandbox.now)
            figures.set_pose(trial, figure, replace(state.pose(figure), stance=column.stance))
            her_turn(trial)
            shown = column.hits if figure == ADA else column.is_hit
            assert first_roll(trial, rules).chance == pytest.approx(shown)
    for column in own:
        trial = sandbox.at(sandbox.now)
        figures.remove(trial, BEX)
        terrain.paint(trial, [(9, 6), (10, 6)], "open")
        figures.set_pose(trial, ADA, Pose((9, 6), 0, column.stance))
        assert marks(trial, "reach")[10, 6].value == column.step


def test_the_stances_are_those_of_the_rules():
    columns = finish(comparing.stances(Probe(fresh(rules="impulses"), ADA), Query()))
    assert [each.step for each in columns] == [1, 2, 4]
    assert columns[0].is_hit > columns[1].is_hit > columns[2].is_hit
    assert columns[0].hits < columns[1].hits <= columns[2].hits


def test_swordsmen_out_of_reach_have_their_stances_compared_at_arms_length():
    standing, *lower = finish(comparing.stances(Probe(fresh(rules="moments"), ADA), Query()))
    assert [each.hits - standing.hits for each in lower] == pytest.approx([-0.15, -0.3])


def test_the_curves_have_the_rules_own_values():
    sandbox = reference.firing_range(reference.books()["impulses"], "rifleman")
    aim, _, accuracy = finish(comparing.charts(Probe(sandbox, ADA), Query()))
    assert (dict(aim.points)[1], dict(aim.points)[4]) == pytest.approx((0.11, 0.92))
    odds = [100 * dict(accuracy.points)[level] - 1 for level in (10, 17, 22)]
    assert odds == pytest.approx([12, 46, 80], abs=2)


def test_a_steps_reasons_are_in_the_rules_own_units():
    sandbox = fresh(rules="beats")
    probe = Probe(sandbox, ADA)
    assert movement.path_of(probe, probe.journey((4, 5))).steps[0].reasons == "step 2"


def test_a_figure_whose_turn_it_is_not_still_has_a_path():
    sandbox = fresh(rules="action-points")
    waiting = ADA + BEX - sandbox.decision.actor
    assert Probe(sandbox, waiting).journey((10, 6)).route[-1].leg.cell == (10, 6)


@pytest.mark.parametrize("rules", MISSILES)
def test_between_ticks_reach_counts_from_the_next(rules):
    sandbox = fresh(rules=rules)
    sandbox.step_forward()
    sandbox.step_forward()
    shown = Probe(sandbox, ADA).ready.seat.range_of(ADA, 20)[5, 5]
    sandbox.recall(ADA)  # She may have been told to wait for longer than this tick.
    her_turn(sandbox)
    moves = [e for e in order(sandbox, Command("move", cell=(5, 5))) if isinstance(e, Moved)]
    assert moves[-1].tick == shown.tick


def test_on_a_large_board_the_nearest_chances_are_shown_first():
    field = "\n".join([" ".join("A" + "." * 38 + "b"), *[" ".join("." * 40)] * 39])
    sandbox = opening.from_battle(sketch("impulses", field, fog=False))
    work = KINDS["hit"].overlay(Probe(sandbox, sandbox.state.figures()[0]), Query())
    first = next(each for each in work if each)
    whole = finish(work)
    assert 100 < len(first.marks) < len(whole.marks) / 4
    assert max(max(cell) for cell in first.marks) < 15
    assert first.marks.items() <= whole.marks.items()
