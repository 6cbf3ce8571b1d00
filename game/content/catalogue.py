"""The scenarios on offer, and what a TARGET names."""

import os
from pathlib import Path
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.content.armoury import armoury_for
from game.content.assembly import Staged, assemble, ruleset_named
from game.content.house_rules import rulesets_with
from game.content.library import maps, named_file, toml_files
from game.content.map_file import MAP_SUFFIXES, is_picture
from game.content.packs import is_pack, unpack
from game.content.scenario import FILE_SIDES, MOST_FIGURES, Force, Scenario
from game.content.spelling import legible, plain, spelt
from game.content.staging import STOCK_SIDES
from game.content.text_file import is_file
from game.content.toml_file import Document, read_toml
from game.engine.house_rules import IN_FORCE
from game.errors import BadInput
from game.rulesets import DEFAULT_RULESET, KNOWN_IDS, RULESET_IDS, installed, ruleset_problems

__all__ = [
    "ScenarioInfo",
    "Staged",
    "find",
    "is_map",
    "kind_of",
    "maps",
    "prepare",
    "quick_fight",
    "scenarios",
    "sheltered",
    "stage_scenario",
    "survey",
]

DEFAULT_SIZE = 4
CAMPAIGN_SUFFIX = ".campaign"  # Of its save.


class ScenarioInfo(Struct, frozen=True):
    name: str
    title: str
    ruleset: str
    ruleset_name: str
    briefing: str
    path: Path
    map_path: Path  # For a sketch or a picture, which needs its keys, the scenario's own file.
    sides: tuple[str, ...]  # Those that have figures.
    fog: bool
    playable: tuple[str, ...] = ()  # Of those, the ones that fight and name no player.
    blurb: str = ""  # Its ruleset in a line.
    minutes: int | None = None
    difficulty: str = ""


def scenarios() -> list[ScenarioInfo]:
    """By ruleset, with the one to start on first."""
    return survey()[0]


def survey(importing: bool = False) -> tuple[list[ScenarioInfo], list[str]]:
    """The scenarios that can be listed, and what is wrong with each ruleset or file that cannot.

    Faults in a ruleset's code are found only by `importing` it, which is slow.
    """
    found, problems, known_maps = [], ruleset_problems(importing), maps()
    for name, path in toml_files().items():
        try:
            source = read_toml(path)
            if kind_of(source) == "scenario":
                found.append(_info(name, source, known_maps))
        except BadInput as error:
            problems.append(str(error))
    found.sort(key=lambda each: (RULESET_IDS.index(each.ruleset), each.name != "crossroads"))
    return found, problems


def kind_of(
    source: Document,
) -> Literal["campaign", "scenario", "roster", "armoury", "house rules"]:
    data = {plain(key): value for key, value in source.data.items()}
    if data.keys() & {"chapters", "company"}:
        return "campaign"
    if data.keys() & {"sides", "title", "map", "sketch"}:
        return "scenario"
    if "name" in data or isinstance(data.get("figures"), list):
        return "roster"
    return "house rules" if rulesets_with(source.data) else "armoury"


def is_map(path: Path) -> bool:
    return is_picture(path) or path.suffix.lower() in (*MAP_SUFFIXES, ".json", ".xml")


def find(target: str | Path) -> Path:
    """The scenario or map of that name, or else a file. A pack is unpacked for good."""
    path, named = Path(target), maps() | toml_files()
    if isinstance(target, str) and target in named:
        return named[target]
    if is_file(path):
        return unpack(path) if is_pack(path) else path
    if os.path.isdir(path) and str(target).strip():  # noqa: PTH112 (this one never raises)
        raise BadInput(f"{path}: That is a folder. Name a scenario or a map inside it.")
    if not str(target).strip():
        raise BadInput("The name is empty. `halfsecond list` gives the scenarios and maps.")
    if isinstance(target, str) and not path.suffix and len(path.parts) == 1:
        return named[spelt("scenario or map", target, named)]
    raise BadInput(f"{path}: There is no such file. Check the path.")


def prepare(target: str | Path, rules: str | None = None, size: int | None = None) -> Staged:
    """A scenario, or a quick fight on a map."""
    path = find(target)
    if isinstance(target, str) and (rules or size is not None):
        path = maps().get(target, path)  # A map and its scenario may share a name.
    if is_map(path):
        size = DEFAULT_SIZE if size is None else size
        return sheltered(stage_scenario(quick_fight(path, rules or DEFAULT_RULESET, size), path))
    if path.suffix == CAMPAIGN_SUFFIX or kind_of(source := read_toml(path)) == "campaign":
        raise BadInput(f"{path}: It is a campaign. Play it with `halfsecond campaign`.")
    if source.data and (kind := kind_of(source)) != "scenario":
        problem = f"It has no `sides`, so it reads as a scenario's {kind}"
        raise BadInput(f"{path}: {problem}. Name a scenario that uses it.")
    scenario = source.read(Scenario)
    if size is not None or (rules and plain(rules) != plain(scenario.ruleset)):
        cure = f"To choose them, name its map instead: {_map_of(scenario, source, maps())}"
        cure = "Change them in the file." if scenario.sketch else cure
        raise BadInput(f"{path}: A scenario brings its own rules and figures. {cure}")
    return assemble(scenario, source)


def quick_fight(map_path: Path, ruleset_id: str, size: int) -> Scenario:
    if not 1 <= size <= MOST_FIGURES:
        raise BadInput(f"A side has from 1 to {MOST_FIGURES} figures, not {size}.")
    kind = ruleset_named(ruleset_id)
    figures = kind(armoury_for(kind), kind.new_options()).standard_force(size)
    name = legible(map_path.stem)
    return Scenario(
        title=name.replace("_", " ").replace("-", " ").title(),
        briefing="A quick fight between two identical forces.",
        ruleset=kind.id,
        map=map_path.name,
        options=kind.new_options(),
        sides=tuple(Force(name, figures) for name in STOCK_SIDES[:FILE_SIDES]),
    )


def sheltered(staged: Staged, always: bool = False) -> Staged:
    """With its two sides out of each other's fire. `always` moves even those who are already."""
    from game.content.shelters import in_sight, out_of_fire  # numpy is slow to import.

    setup = staged.setup
    if ruleset_named(setup.ruleset).has_positions and (always or in_sight(setup)):
        return replace(staged, setup=out_of_fire(setup))
    return staged


def stage_scenario(scenario: Scenario, path: Path) -> Staged:
    """`path` is the file to blame, in whose folder the scenario's other files are."""
    return assemble(scenario, Document(path))


def _map_of(scenario: Scenario, source: Document, known: dict[str, Path]) -> Path:
    if scenario.sketch:
        return source.path
    with source.blame("map"):
        return named_file("map", scenario.map, source.path.parent, known)


def _info(name: str, source: Document, known_maps: dict[str, Path]) -> ScenarioInfo:
    written = source.read(Scenario)
    with source.blame("ruleset"):
        ruleset_id = spelt("ruleset", written.ruleset, KNOWN_IDS)
        rules = installed(ruleset_id).manifest
    fielded = [
        (force.name or Path(force.roster).stem or stock, force)
        for force, stock in zip(written.sides, STOCK_SIDES, strict=False)
        if force.figures or force.roster
    ]
    sides = tuple(name for name, _ in fielded)
    playable = tuple(name for name, force in fielded if not (force.neutral or force.player))
    fog = rules.fog if written.fog is None else written.fog
    briefing = (
        f"{written.briefing.strip()} {IN_FORCE}".strip() if written.rules else written.briefing
    )
    about = written.title, ruleset_id, rules.name, briefing
    ground = _map_of(written, source, known_maps)
    ground = source.path if is_picture(ground) else ground
    labels = rules.blurb, written.minutes, written.difficulty or ""
    return ScenarioInfo(name, *about, source.path, ground, sides, fog, playable, *labels)
