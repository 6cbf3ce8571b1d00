"""Gathers the files that a scenario names, and stages it. Each fault is blamed on its own file."""

from functools import partial
from pathlib import Path
from typing import Any

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from game.content import library
from game.content.armoury import Armoury, armoury_for, extended, overlaid, slips
from game.content.dead_events import check_events
from game.content.ground import LoadedMap, ground_of
from game.content.house_rules import read_house_rules
from game.content.pictures.figure_pictures import located, renamed, with_pictures
from game.content.places import Place
from game.content.roster import Roster
from game.content.scenario import Figures, Force, Scenario
from game.content.shapes import shaped, whole_file
from game.content.spelling import plain, same_as, spelt
from game.content.staging import read_figure, stage
from game.content.tiled import MapArt, Reading
from game.content.toml_file import Document, read_toml
from game.content.warnings import warnings_for
from game.engine.dice import Dice
from game.engine.new_battle import new_state
from game.engine.ruleset import Ruleset
from game.engine.setup import Setup
from game.errors import BadInput
from game.rulesets import KNOWN_IDS, ruleset
from game.rulesets.house import under_house_rules


class Staged(Struct, frozen=True):
    setup: Setup
    art: MapArt | None = None
    warnings: tuple[str, ...] = ()
    readings: tuple[Reading, ...] = ()
    notes: tuple[str, ...] = ()  # On how its map was read.


class Addition(Struct, frozen=True):
    """What one file lays over an armoury, and where in the file that is."""

    source: Document
    place: Place
    data: dict[str, Any]

    def over(self, rules: type[Ruleset], armoury: Armoury) -> Armoury:
        with self.source.blame(*self.place):
            return extended(rules, armoury, self.data)


def ruleset_named(name: str) -> type[Ruleset]:
    return ruleset(spelt("ruleset", name, KNOWN_IDS))


def assemble(scenario: Scenario, source: Document, ground: LoadedMap | None = None) -> Staged:
    """`ground` stands in for the scenario's `map`."""
    with source.blame("ruleset"):
        rules = ruleset_named(scenario.ruleset)
    house = house_rules_of(rules, scenario.rules, source)
    rules = under_house_rules(rules, house)
    ground = ground_of(scenario, source, ground)
    files = [_roster_file(force, side, source) for side, force in enumerate(scenario.sides)]
    rosters = [(file.read(Roster), file) for file in files if file]
    armoury = _with_rosters(rules, rosters, source)
    armoury = _addition(rules, scenario.armoury, source).over(rules, armoury)
    for roster, file in rosters:
        _figures(rules, armoury, roster, file)  # Now, while its faults can be blamed on its file.
    with source.blame():
        scenario = with_pictures(scenario, partial(located, source.path.parent))
    whole = replace(scenario, ruleset=rules.id, sides=tuple(map(_filled, scenario.sides, files)))
    with source.blame(), whole_file(Scenario):
        setup = stage(whole, ground.board, armoury, ground.marks, house)
        state = new_state(setup, rules(setup.armoury, setup.options), Dice(0))  # It may yet refuse.
        check_events(state)
    warnings = *slips(armoury_for(rules), armoury), *warnings_for(setup)
    return Staged(setup, ground.art, warnings, ground.readings, ground.notes)


def checked_roster(source: Document) -> Roster:
    """A roster on its own, with its figures' traits in full and spelt as in the armoury."""
    roster = source.read(Roster)
    with source.blame("ruleset"):
        rules = ruleset_named(roster.ruleset)
    armoury = _with_rosters(rules, [(roster, source)], source)
    return replace(roster, ruleset=rules.id, figures=_figures(rules, armoury, roster, source))


def armoury_file(rules: type[Ruleset], source: Document) -> Addition:
    """The file may say which ruleset it is for."""
    data = dict(source.data)
    if key := same_as("ruleset", data):
        _check_ruleset(rules, str(data.pop(key)), source)
    return Addition(source, (), data)


def house_rules_file(rules: type[Ruleset], source: Document) -> dict[str, Any]:
    """Like an armoury, it may say which ruleset it is for. Its tables may be under `rules`."""
    data = armoury_file(rules, source).data
    place = [key for key in data if plain(key) == "rules" and len(data) == 1]
    with source.blame(*place):
        return read_house_rules(rules, shaped(data[place[0]] if place else data, dict[str, Any]))


def house_rules_of(
    rules: type[Ruleset], written: str | dict[str, Any], source: Document
) -> dict[str, Any]:
    if isinstance(written, str):
        file = read_toml(_named("file of house rules", written, source, "rules"))
        return house_rules_file(rules, file)
    with source.blame("rules"):
        return read_house_rules(rules, written)


def _check_ruleset(rules: type[Ruleset], name: str, source: Document) -> None:
    with source.blame("ruleset"):
        if (own := ruleset_named(name)).id != rules.id:
            raise BadInput(f"It is for {own.id}, not {rules.id}. Use a file made for {rules.id}.")


def _named(what: str, written: str, source: Document, *place: str | int) -> Path:
    with source.blame(*place):
        return library.named_file(what, written, source.path.parent, library.toml_files())


def _addition(rules: type[Ruleset], written: str | dict[str, Any], source: Document) -> Addition:
    if isinstance(written, dict):
        return Addition(source, ("armoury",), written)
    return armoury_file(rules, read_toml(_named("armoury", written, source, "armoury")))


def _roster_file(force: Force, side: int, source: Document) -> Document | None:
    if not force.roster:
        return None
    if force.figures:
        with source.blame("sides", side, "roster"):
            raise BadInput("This side lists figures as well. Remove them or the roster.")
    return read_toml(_named("roster", force.roster, source, "sides", side, "roster"))


def _filled(force: Force, file: Document | None) -> Force:
    if file is None:
        return force
    roster = file.read(Roster)
    return replace(force, name=force.name or roster.name, figures=_located(roster, file), roster="")


def _with_rosters(
    rules: type[Ruleset], rosters: list[tuple[Roster, Document]], source: Document
) -> Armoury:
    stock, additions = armoury_for(rules), []
    for roster, file in rosters:
        _check_ruleset(rules, roster.ruleset, file)
        additions.append(_addition(rules, roster.armoury, file))
    forwards = backwards = stock
    for first, last in zip(additions, reversed(additions), strict=True):
        forwards, backwards = first.over(rules, forwards), last.over(rules, backwards)
    if overlaid(forwards, backwards) != forwards:
        with source.blame("sides"):
            raise BadInput("Two rosters' armouries differ over one entry. Rename it in one.")
    return forwards


def _figures(rules: type[Ruleset], armoury: Armoury, roster: Roster, file: Document) -> Figures:
    judge, figures = rules(armoury, {}), []
    with file.blame("figures"):
        if not roster.figures:
            raise BadInput("The roster has no figures. Give it at least one.")
    for number, written in enumerate(_located(roster, file)):
        with file.blame("figures", number):
            placing, traits = read_figure(judge, armoury, written)
        figures.append(to_builtins(placing) | traits)
    return figures


def _located(roster: Roster, file: Document) -> Figures:
    with file.blame("figures"):
        return renamed(roster.figures, partial(located, file.path.parent))
