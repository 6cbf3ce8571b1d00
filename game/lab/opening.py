"""The ways into the lab: a practice ground, a scenario, a map, a save or a battle in progress."""

from pathlib import Path

from msgspec.structs import replace

from game import api
from game.content.armoury import armoury_for
from game.content.assembly import Staged, ruleset_named
from game.content.catalogue import find, is_map, prepare, quick_fight, stage_scenario
from game.content.ground import map_file_of, read_paint
from game.content.map_file import MapFile, is_picture
from game.content.places import at
from game.content.scenario import Force, Scenario, read_scenario
from game.content.shapes import keys_of
from game.data import ASSETS
from game.engine.components import BATTLE, Health, Outcome
from game.engine.dice import Dice
from game.engine.history import Record
from game.engine.new_battle import new_state
from game.engine.ruleset import Ruleset
from game.engine.setup import Setup
from game.engine.state import BattleState
from game.errors import BadInput
from game.generation.targets import coded, stage_target
from game.lab.checkpoint import Bench, Checkpoint
from game.lab.kept_work import KeptWork, taken_up
from game.lab.sandbox import Sandbox
from game.rulesets import DEFAULT_RULESET
from game.storage.saves import is_save

PRACTICE_GROUND = ASSETS / "lessons" / "grounds" / "practice.toml"
_SEED = 1
_SIZE = 2  # Figures a side on a bare map.
PATIENCE = 10  # The practice ground's time limit, in the ruleset's usual ones.


def open_lab(target: str | Path | None = None, rules: str | None = None) -> Sandbox:
    """`rules` is for the practice ground or a bare map: a scenario or a save has its own."""
    if target is None:
        return practice_ground(rules)
    if coded(target):
        return from_staged(stage_target(target, rules))
    path = find(target)
    if is_save(path):
        return open_save(path, rules).sandbox
    if is_map(path):
        return on_map(MapFile(path), rules)
    staged, scenario = prepare(path, rules), read_scenario(path)
    if scenario.sketch:
        return from_staged(staged)
    return from_staged(staged, _fitted(map_file_of(scenario, path.parent)), scenario)


def on_map(file: MapFile, rules: str | None = None) -> Sandbox:
    """Two small forces, on a map that has no scenario."""
    file = _fitted(file)
    fight = quick_fight(file.path, rules or DEFAULT_RULESET, _SIZE)
    if fit := file.fit:
        fight = replace(
            fight, cell=fit.cell, offset=fit.offset, grid=fit.kind, flat_top=fit.flat_top
        )
    return from_staged(stage_scenario(fight, file.path), file)


def _fitted(file: MapFile) -> MapFile:
    """What is painted on a picture must not depend on a guess at its grid."""
    if file.fit or not is_picture(file.path):
        return file
    from game.content.pictures.picture_map import read_picture

    return replace(file, fit=read_picture(file.path).likely_fit)


def open_save(path: Path, rules: str | None = None) -> KeptWork:
    """One of the lab's own goes on where it was left."""
    if rules:
        raise BadInput(f"{path}: A save has its own rules. Drop --rules, and switch in the lab.")
    battle = api.load(path)
    with at(path):
        if battle.lab:
            return taken_up(battle)
        refuse_under_fog(battle)
        return KeptWork(from_battle(battle))


def practice_ground(rules: str | None = None) -> Sandbox:
    """Facing is switched on wherever it is an option, since that is what the lab is for."""
    ground = read_scenario(PRACTICE_GROUND)
    kind = ruleset_named(rules or ground.ruleset)
    judge = kind(armoury_for(kind), lab_options(kind))

    def armed(force: Force) -> Force:
        pairs = zip(force.figures, judge.standard_force(len(force.figures)), strict=True)
        return replace(force, figures=[placing | traits for placing, traits in pairs])

    scenario = replace(
        ground,
        ruleset=kind.id,
        options=lab_options(kind),
        time_limit=kind.time_limit * PATIENCE,
        sides=tuple(map(armed, ground.sides)),
    )
    return from_staged(stage_scenario(scenario, PRACTICE_GROUND))


def lab_options(rules: type[Ruleset]) -> dict[str, bool]:
    facing = {"facing": True} if "facing" in keys_of(rules.options_shape) else {}
    return rules.new_options() | facing


def from_staged(
    staged: Staged,
    map_file: MapFile | None = None,
    scenario: Scenario | None = None,
    dice: Dice | None = None,
) -> Sandbox:
    painted = frozenset(read_paint(staged.setup.board.grid, scenario.paint) if scenario else ())
    bench = Bench(art=staged.art, map_file=map_file, fog=staged.setup.fog, painted=painted)
    bench = replace(bench, readings=staged.readings)
    state, bench = laid(replace(staged.setup, fog=False), bench, dice or Dice(_SEED))
    return Sandbox(Checkpoint.of(state, bench, "edit"))


def refuse_under_fog(battle: api.Battle) -> None:
    if battle.fog and battle.result is None:
        raise BadInput("The lab would lift this battle's fog. Finish the battle first.")


def from_battle(battle: api.Battle) -> Sandbox:
    """The battle itself is left as it is."""
    bench = Bench(art=battle.art, fog=battle.fog, begun=True, traits=_traits(battle.state))
    state = after_the_story(Checkpoint.of(battle.state, bench, "edit"))
    point = Checkpoint.of(state, bench, "edit").with_setup(fog=False)
    everyone = tuple(state.setup.side_numbers)
    heard = [Record(each.event, everyone) for each in point.records if not each.echo]
    return Sandbox(replace(point, records=heard, snapshot=replace(point.snapshot, told=len(heard))))


def after_the_story(point: Checkpoint) -> BattleState:
    """A state of its own. If the battle is over, those who later die of their wounds are dead."""
    state = point.state()
    if outcome := state.find(BATTLE, Outcome):
        for figure in state.rules.combat.died_later(state, outcome.result):
            if (health := state.get(figure, Health)).state != "gone":
                state.put(figure, replace(health, state="dead", wakes=None))
    return state


def laid(setup: Setup, bench: Bench, dice: Dice) -> tuple[BattleState, Bench]:
    """The setup before its first tick, on a state whose clock rests."""
    state = new_state(setup, api.rules_of(setup), dice)
    bench = replace(bench, traits=_traits(state), begun=False, fight=bench.fight + bench.begun)
    return Checkpoint.of(state, bench, "edit").state(), bench


def _traits(state: BattleState) -> dict[int, dict[str, object]]:
    pairs = zip(state.figures(), state.setup.recruits, strict=False)
    return {figure: recruit.traits for figure, recruit in pairs}
