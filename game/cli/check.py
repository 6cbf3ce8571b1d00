"""`halfsecond check`"""

from collections import Counter
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import typer

from game import api
from game.board.board import Board
from game.cli.arguments import AsJson
from game.cli.output import print_json, say, warn
from game.content.armoury import armoury_for, slips
from game.content.assembly import (
    Staged,
    armoury_file,
    checked_roster,
    house_rules_file,
    ruleset_named,
)
from game.content.catalogue import find, is_map, kind_of, prepare
from game.content.house_rules import rulesets_with
from game.content.library import campaign_files
from game.content.map_file import MapFile
from game.content.packs import is_pack, stage_pack
from game.content.script_words import effects_in_words, trigger_in_words
from game.content.spelling import plain, same_as
from game.content.tiled import Reading
from game.content.toml_file import Document, read_toml
from game.content.warnings import map_warnings
from game.engine.house_rules import figure_text
from game.engine.ruleset import Ruleset
from game.engine.setup import Objective, Recruit, Setup
from game.errors import BadInput
from game.rulesets import working_rulesets
from game.rulesets.house import under_house_rules
from game.storage.saves import is_save
from game.wording import plural

_NO_TERRAIN = (
    "Nothing in the map names a terrain or marks a collision, so it is all open ground. "
    "A scenario's `terrain` key can say which layers or tiles are what."
)


class Findings(NamedTuple):
    """The same findings for a program and for a person."""

    facts: dict[str, Any]
    lines: list[str]

    def __or__(self, other: "Findings") -> "Findings":
        return Findings(self.facts | other.facts, self.lines + other.lines)


def check(
    file: Annotated[
        str,
        typer.Argument(
            metavar="FILE", help="A map, scenario, campaign, pack, armoury, roster, rules or save."
        ),
    ],
    rules: Annotated[
        str | None, typer.Option(metavar="ID", help="The ruleset of a file that names none.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Read a file, and say what it holds or what is wrong with it."""
    kind, findings = _examine(_path_of(file), rules)
    if as_json:
        print_json({"kind": kind, "warnings": []} | findings.facts)
    else:
        say(f"{file}: a sound {kind}.", *findings.lines)
    warn(findings.facts.get("warnings", ()))


def _path_of(file: str) -> Path:
    if is_pack(Path(file)):
        return Path(file)
    try:
        return find(file)
    except BadInput:
        if name := same_as(file, campaigns := campaign_files()):
            return campaigns[name]
        raise


def _examine(path: Path, rules: str | None) -> tuple[str, Findings]:
    from game.campaign.saves import is_campaign_save
    from game.cli.campaign_findings import campaign_file, campaign_save

    if is_campaign_save(path):
        return "campaign save", Findings(*campaign_save(path))
    if is_pack(path):
        return "pack", _scenario(stage_pack(path))
    if is_save(path):
        return "save", _save(api.load(path))
    if is_map(path):
        game_map = MapFile(path).read()
        warnings = Findings({"warnings": map_warnings(game_map.board)}, [*game_map.notes])
        return "map", _board(game_map.board, game_map.readings) | warnings
    source = read_toml(path)
    if not source.data:
        raise BadInput(f"{path}: It is empty. Check the path.")
    kind = kind_of(source)
    if kind == "campaign":
        return kind, Findings(*campaign_file(path, rules))
    if kind == "armoury":
        return kind, _armoury(source, rules)
    if kind == "house rules":
        return "set of house rules", Findings({"kind": "rules"}, []) | _rules_file(source, rules)
    if kind == "roster":
        roster = checked_roster(source)
        facts = {"name": roster.name, "ruleset": roster.ruleset, "figures": roster.figures}
        line = f"{roster.name}, for {roster.ruleset}. Figures: {len(roster.figures)}"
        return kind, Findings(facts, [line])
    return kind, _scenario(prepare(path, rules))


def _scenario(staged: Staged) -> Findings:
    warnings = Findings({"warnings": staged.warnings}, [*staged.notes])
    house = _house_rules(type(api.rules_of(staged.setup)))
    return _setup(staged.setup) | house | _board(staged.setup.board, staged.readings) | warnings


def _board(board: Board, readings: tuple[Reading, ...]) -> Findings:
    grid = board.grid
    terrain = [
        [board.terrain((column, row)).kind for column in range(grid.columns)]
        for row in range(grid.rows)
    ]
    levels = [[board.level((c, r)) for c in range(grid.columns)] for r in range(grid.rows)]
    heights = ", ".join(f"{n:,} at {level}" for level, n in sorted(Counter(board.levels).items()))
    counts = Counter(kind for row in terrain for kind in row).most_common()
    shape = {"grid": grid.kind, "columns": grid.columns, "rows": grid.rows}
    return Findings(
        shape | {"terrain": terrain, "levels": levels, "zones": board.zones, "readings": readings},
        [
            f"Grid: {grid.kind}, {grid.columns} columns by {grid.rows} rows",
            f"Terrain: {', '.join(f'{count:,} {kind}' for kind, count in counts)}",
            *([f"Levels: {heights}"] if heights else []),
            *(f'Zone "{z.name}": {z.kind}, {_cells(len(z.cells))}' for z in board.zones),
            *map(str, readings),
            *([_NO_TERRAIN] if _names_nothing(readings) else []),
        ],
    )


def _names_nothing(readings: tuple[Reading, ...]) -> bool:
    of_layers = [each for each in readings if each.layer is not None]
    return bool(of_layers) and not any(each.terrain for each in of_layers)


def _cells(count: int) -> str:
    return plural(count, "cell")


def _setup(setup: Setup) -> Findings:
    keys = ["title", "briefing", "ruleset", "sides", "fog", "time_limit", "objectives", "options"]
    lines = [f"{setup.title}: {setup.ruleset} rules, time limit {setup.time_limit}"]
    for side in setup.side_numbers:
        figures = (_recruit(each) for each in setup.recruits if each.side == side)
        lines.append(f"{_side(setup, side)}: {', '.join(figures) or 'nobody'}")
    lines += (_objective(setup, each) for each in setup.objectives)
    keys += ("relations", "named_players") if len(setup.sides) > 2 or setup.own_players else ()
    for number, event in enumerate(setup.script, 1):
        when, does = trigger_in_words(event.when, setup), effects_in_words(event, setup)
        lines.append(f"Event {number}{event.name and f', {event.name}'}: when {when}, it {does}")
    return Findings(
        {key: getattr(setup, key) for key in keys}
        | {"events": setup.script}
        | {"figures": setup.recruits},
        lines,
    )


def _side(setup: Setup, side: int) -> str:
    player = setup.own_players.get(side)
    notes = [setup.relations.describe(side, setup.sides), f"played by {player}" if player else ""]
    return setup.sides[side] + (f" ({'; '.join(filter(None, notes))})" if any(notes) else "")


def _recruit(recruit: Recruit) -> str:
    civilian = f" ({'hostage' if recruit.held else 'civilian'})" if recruit.conduct else ""
    return f"{recruit.name}{civilian} at {list(recruit.pose.cell)}"


def _objective(setup: Setup, objective: Objective) -> str:
    subject, side = objective.thing or objective.figure, objective.side
    parts = [f"{objective.kind} {' to '.join(filter(None, (subject, objective.zone)))}"]
    parts += [f"with the rest of {objective.group}"] * bool(objective.group)
    if objective.lose and side is not None:
        parts.append(f"by which {setup.sides[side]} would lose")
    return f"Objective: {', '.join(parts)}"


def _save(battle: api.Battle) -> Findings:
    clock, result = battle.seat(0).view.clock, battle.result
    facts = {"title": battle.title, "ruleset": battle.state.setup.ruleset, "clock": clock}
    facts_of_play = {"players": battle.players, "result": result, "digest": battle.digest()}
    return Findings(
        facts | facts_of_play,
        [
            f"{battle.title}: {facts['ruleset']} rules, {' against '.join(battle.players)}",
            f"{clock}. {result.reason if result else 'The battle goes on.'}",
        ],
    ) | _house_rules(type(battle.state.rules))


def _house_rules(rules: type[Ruleset]) -> Findings:
    figures, cards = rules.rule_figures(), rules.cards()
    rows = {
        key: {"table": value, "book": figures[key].book, "card": figures[key].card}
        for key, value in rules.house_rules.items()
    }
    lines = [
        f"House rule: {key} = {figure_text(row['table'])} (book: {figure_text(row['book'])}), "
        f'on the card "{cards[row["card"]].title}"'
        for key, row in rows.items()
    ]
    return Findings({"house_rules": rows} if rows else {}, lines)


def _rules_file(source: Document, rules: str | None) -> Findings:
    named = source.data.get(same_as("ruleset", source.data) or "")
    with source.blame("ruleset"):
        book = ruleset_named(rules or str(named or rulesets_with(source.data)[0]))
    try:
        found = _house_rules(under_house_rules(book, house_rules_file(book, source)))
    except BadInput as error:
        raise BadInput(f"{error}{'' if rules or named else _guessed(book)}") from None
    lines = [f"Ruleset: {book.id}", *(found.lines or ["Every figure is as in the book."])]
    return Findings({"ruleset": book.id, "house_rules": {}} | found.facts, lines)


def _guessed(kind: type[Ruleset]) -> str:
    return f" (It was read for {kind.id}. If that is wrong, give --rules.)"


def _armoury(source: Document, rules: str | None) -> Findings:
    if key := same_as("ruleset", source.data):
        with source.blame("ruleset"):
            rules = rules or ruleset_named(str(source.data[key])).id
    refusals = []
    for kind in [ruleset_named(rules)] if rules else _likely_rulesets(source):
        stock = armoury_for(kind)
        try:
            merged = armoury_file(kind, source).over(kind, stock)
        except BadInput as error:
            hint = "" if rules else _guessed(kind)
            refusals.append(BadInput(f"{error}{hint}"))
        else:
            return _differences(kind, stock, merged)
    raise refusals[0]


def _likely_rulesets(source: Document) -> list[type[Ruleset]]:
    """Those whose own armouries have the most of its keys come first."""
    written = _keys(source.data)
    return sorted(working_rulesets(), key=lambda kind: -len(written & _keys(armoury_for(kind))))


def _keys(data: object) -> set[str]:
    if not isinstance(data, dict):
        return set()
    return set(map(plain, data)).union(*map(_keys, data.values()))


def _differences(kind: type[Ruleset], stock: dict[str, Any], merged: dict[str, Any]) -> Findings:
    before, after = _entries(stock), _entries(merged)
    added = {name: entry for name, entry in after.items() if name not in before}
    changed = {name: after[name] for name in before if after.get(name) != before[name]}
    warnings = list(slips(stock, merged))
    return Findings(
        {"ruleset": kind.id, "added": added, "changed": changed, "warnings": warnings},
        [
            f"Ruleset: {kind.id}",
            f"Adds: {', '.join(added) or 'nothing'}",
            f"Changes: {', '.join(changed) or 'nothing'}",
        ],
    )


def _entries(armoury: dict[str, Any]) -> dict[str, Any]:
    entries: dict[str, Any] = {}
    for table, held in armoury.items():
        if isinstance(held, dict):
            entries |= {f"{table}.{name}": entry for name, entry in held.items()}
        else:
            entries[table] = held
    return entries
