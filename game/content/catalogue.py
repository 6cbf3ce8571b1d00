"""The shipped maps and scenarios, and what a TARGET names."""

from pathlib import Path

from msgspec import Struct

from game.content.armoury import armoury_for
from game.content.scenario import MOST_FIGURES, Force, Scenario
from game.content.staging import stage
from game.content.tiled import MAP_SUFFIXES, MapArt, read_map
from game.content.toml_file import at, read_toml, shaped
from game.data import MAPS
from game.engine.setup import Setup
from game.errors import BadInput, unknown
from game.rulesets import DEFAULT_RULESET, RULESET_IDS, ruleset

DEFAULT_SIZE = 4


class Staged(Struct, frozen=True):
    setup: Setup
    art: MapArt | None = None


class ScenarioInfo(Struct, frozen=True):
    name: str
    title: str
    ruleset: str
    ruleset_name: str
    briefing: str
    path: Path
    map_path: Path
    sides: tuple[str, ...]  # Those that have figures.
    fog: bool


def maps() -> dict[str, Path]:
    return {path.stem: path for path in sorted(MAPS.iterdir()) if path.suffix in MAP_SUFFIXES}


def scenario_files() -> dict[str, Path]:
    return {path.stem: path for path in sorted(MAPS.glob("*.toml"))}


def scenarios() -> list[ScenarioInfo]:
    """The shipped ones, by ruleset, with the one to start on first."""
    found = []
    for name, path in scenario_files().items():
        written = read_scenario(path)
        rules = ruleset(written.ruleset)
        sides = tuple(force.name for force in written.sides if force.figures)
        fog = rules.fog if written.fog is None else written.fog
        about = written.title, rules.id, rules.name, written.briefing.strip()
        found.append(ScenarioInfo(name, *about, path, map_of(written, path.parent), sides, fog))
    return sorted(found, key=lambda s: (RULESET_IDS.index(s.ruleset), s.name != "crossroads"))


def find(target: str | Path) -> Path:
    """A file, or else the shipped scenario or map of that name."""
    path, shipped = Path(target), maps() | scenario_files()
    if isinstance(target, str) and target in shipped:
        return shipped[target]
    try:
        if path.is_file():
            return path
        if path.is_dir():
            raise BadInput(f"{path}: That is a folder. Name a scenario or a map inside it.")
    except (OSError, ValueError):
        pass
    if path.suffix or len(path.parts) > 1:
        raise BadInput(f"{path}: There is no such file. Check the path.")
    raise unknown("scenario or map", str(target), shipped)


def prepare(target: str | Path, rules: str | None = None, size: int | None = None) -> Staged:
    """A scenario, or a quick fight on a map."""
    path = find(target)
    if path.suffix.lower() in (*MAP_SUFFIXES, ".json", ".xml"):
        size = DEFAULT_SIZE if size is None else size
        return stage_scenario(quick_fight(path, rules or DEFAULT_RULESET, size), path)
    scenario = read_scenario(path)
    if size is not None or rules not in (None, scenario.ruleset):
        raise BadInput(
            f"{path}: A scenario brings its own rules and figures. To choose them, "
            f"name its map instead: {map_of(scenario, path.parent)}"
        )
    return stage_scenario(scenario, path)


def read_scenario(path: Path) -> Scenario:
    written = read_toml(path)
    with at(path):
        return shaped(written, Scenario)


def quick_fight(map_path: Path, ruleset_id: str, size: int) -> Scenario:
    if not 1 <= size <= MOST_FIGURES:
        raise BadInput(f"A side has from 1 to {MOST_FIGURES} figures, not {size}.")
    kind = ruleset(ruleset_id)
    figures = kind(armoury_for(kind), {}).standard_force(size)
    return Scenario(
        title=map_path.stem.replace("_", " ").replace("-", " ").title(),
        briefing="A quick fight between two identical forces.",
        ruleset=ruleset_id,
        map=map_path.name,
        sides=(Force("Blue", figures), Force("Orange", figures)),
    )


def map_of(scenario: Scenario, folder: Path) -> Path:
    """A map beside the scenario, or else the shipped one of that name."""
    beside = folder / scenario.map
    return beside if beside.exists() else maps().get(scenario.map.removesuffix(".tmx"), beside)


def stage_scenario(scenario: Scenario, path: Path) -> Staged:
    """`path` is the file to blame, in whose folder the scenario's other files are."""
    game_map, additions = read_map(map_of(scenario, path.parent)), scenario.armoury
    armoury_path = path.parent / additions if isinstance(additions, str) else None
    written = additions if isinstance(additions, dict) else read_toml(path.parent / additions)
    with at(path):
        kind = ruleset(scenario.ruleset)
    with at(armoury_path or f"{path}: armoury"):
        armoury = armoury_for(kind, written)
    with at(path):
        return Staged(stage(scenario, game_map.board, armoury), game_map.art)
