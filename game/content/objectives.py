"""Checks a scenario's objectives against its map, its sides and its figures."""

from collections.abc import Mapping, Sequence

from msgspec.structs import fields, replace

from game.board.board import Board
from game.board.grid import Cell
from game.content.ground import check_on_map
from game.content.places import Fault, within
from game.content.scenario import WrittenObjective, written_side
from game.content.sides import winning_side
from game.content.spelling import plain, shown, spelt
from game.engine.ruleset import Ruleset
from game.engine.setup import Objective, ObjectiveKind, Recruit
from game.errors import BadInput
from game.protocol.relations import Relations

# The keys that each kind needs, and those that it may have.
KEYS: dict[ObjectiveKind, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "hold": (("zone",), ("count", "lose")),
    "exit": (("zone",), ("count", "figure", "lose")),
    "task": (("zone",), ("count", "lose")),
    "leader": (("figure",), ("lose",)),
    "capture": (("figure",), ("lose",)),
    "free": (("figure",), ("lose",)),
    "protect": (("figure",), ()),
    "carry": (("zone", "thing"), ("at", "figure", "lose")),
}
_ANY_KIND = "kind", "side", "text", "group"


def read_objectives(
    written: Sequence[WrittenObjective],
    board: Board,
    recruits: Sequence[Recruit],
    relations: Relations,
    sides: int,
    rules: Ruleset,
    marks: Mapping[str, Cell] | None = None,
    earlier: Sequence[Objective] = (),
) -> tuple[Objective, ...]:
    """A fault's place begins with its objective's number. `earlier` ones may have placed things."""
    read: list[list[Objective]] = []
    for number, aim in enumerate(written):
        with within(number):
            _check_keys(aim, rules)
            objective = _objective(aim, board, relations, sides, marks or {})
            objective = _with_names_of([*earlier, *(each[0] for each in read)], objective)
            read.append(_for_each_side(objective, recruits, relations, sides))
    found = tuple(each for alike in read for each in alike)
    for number, (objective, *_) in enumerate(read):
        with within(number):
            _check_among(objective, (*earlier, *found))
    return found


def written_objective(objective: Objective) -> WrittenObjective:
    keys = {field.name: getattr(objective, field.name) for field in fields(objective)}
    side = None if objective.side is None else written_side(objective.side)
    return replace(WrittenObjective(**keys), side=side)


def _check_keys(aim: WrittenObjective, rules: Ruleset) -> None:
    needed, allowed = KEYS[aim.kind]
    for key in needed:
        if not getattr(aim, key).strip():
            raise BadInput(f"An objective of kind {aim.kind!r} needs a `{key}`. Add one.")
    for field in fields(aim):
        key = field.name
        if key not in (*_ANY_KIND, *needed, *allowed) and getattr(aim, key) != field.default:
            raise Fault(f"An objective of kind {aim.kind!r} has no {key}. Remove it.", (key,))
    if aim.figure and aim.count != 1:
        raise Fault("It names one figure, so it has no count. Remove one of them.", ("count",))
    if aim.figure and aim.at is not None:
        raise Fault("A thing starts `at` a cell or with a `figure`. Remove one of them.", ("at",))
    if aim.lose and aim.side is None:
        raise Fault("It does not say who loses. Add a `side`.", ("lose",))
    if aim.kind in ("capture", "free", "carry") and not rules.can_secure():
        problem = f"The {rules.id} ruleset has no order for an objective of kind {aim.kind!r}"
        raise Fault(f"{problem}. Choose another kind.", ("kind",))


def _objective(
    aim: WrittenObjective, board: Board, relations: Relations, sides: int, marks: Mapping[str, Cell]
) -> Objective:
    with within("side"):
        side = None if aim.side is None else winning_side(aim.side, relations, sides)
    with within("zone"):
        zones = {each.name for each in board.zones} - {""}
        zone = aim.zone and spelt("zone on the map", aim.zone, zones)
    with within("at"):
        at = None if aim.at is None else standing_room(aim.at, board, marks)
    words = aim.figure, aim.text, aim.thing.strip()
    return Objective(aim.kind, side, zone, aim.count, *words, at, aim.group.strip(), aim.lose)


def standing_room(at: Cell | str, board: Board, marks: Mapping[str, Cell]) -> Cell:
    """A cell or a mark on the sketch, where somebody could stand."""
    if isinstance(at, str):
        if not marks:
            raise BadInput(f"It is {shown(at)}. Make it a column and a row, such as [3, 5].")
        at = marks[spelt("mark on the sketch", at, marks)]
    check_on_map(at, board.grid)
    if not board.passable(at):
        raise BadInput(f"{list(at)} is in the {board.terrain(at).name}. Pick another cell.")
    return at


def _with_names_of(others: Sequence[Objective], objective: Objective) -> Objective:
    """A thing or a group is spelt as it first was."""
    thing = (each.thing for each in others if plain(each.thing) == plain(objective.thing))
    group = (each.group for each in others if plain(each.group) == plain(objective.group))
    return replace(
        objective, thing=next(thing, objective.thing), group=next(group, objective.group)
    )


def _for_each_side(
    objective: Objective, recruits: Sequence[Recruit], relations: Relations, sides: int
) -> list[Objective]:
    """With a figure and no side, it is for the figure's side or for each of its enemies."""
    if not objective.figure:
        return [objective]
    with within("figure"):
        named = _figure(objective, recruits, relations, sides)
    objective = replace(objective, figure=named.name)
    if objective.side is not None or objective.kind == "carry":
        return [objective]
    if named.side in relations.neutral:
        raise BadInput(f"{named.name} is neutral. Add the `side` whose objective this is.")
    if objective.kind in ("leader", "capture"):
        hunters = (side for side in range(sides) if relations.hostile(side, named.side))
        return [replace(objective, side=side) for side in hunters]
    return [replace(objective, side=named.side)]


def _figure(
    objective: Objective, recruits: Sequence[Recruit], relations: Relations, sides: int
) -> Recruit:
    side, kind = objective.side, objective.kind
    doers = [
        each
        for each in range(sides)
        if side is None or (relations.hostile(each, side) if objective.lose else each == side)
    ]

    def suits(recruit: Recruit) -> bool:
        towards = {relations.between(recruit.side, doer) for doer in doers}
        if kind == "leader":
            return "enemy" in towards
        if kind == "capture":
            return towards != {"ally"}
        return kind != "exit" or recruit.held or towards != {"enemy"}

    what = {"leader": "enemy figure", "capture": "figure of another side"}.get(kind, "figure")
    pool = [each for each in recruits if kind == "exit" or suits(each)]
    name = spelt(what, objective.figure, [each.name for each in pool])
    named, *namesakes = (each for each in pool if each.name == name)
    if not (namesakes or suits(named)):
        cure = "Remove `lose`" if objective.lose else "Add `lose = true`"
        raise BadInput(f"{name} would not leave for that side's sake. {cure}, or name another.")
    if namesakes:
        raise BadInput(f"More than one figure is called {name!r}. Rename the others.")
    if kind == "leader" and named.conduct:
        raise BadInput(f"{name} is a civilian, whom nobody attacks. Make the kind 'capture'.")
    if kind == "free" and not named.held:
        raise BadInput(f"{name} is not a hostage. Give the figure `held = true`.")
    return named


def _check_among(objective: Objective, others: Sequence[Objective]) -> None:
    if objective.thing:
        starts = {(each.at, each.figure) for each in others if each.thing == objective.thing}
        starts.discard((None, ""))
        if not starts:
            raise BadInput(f"Nothing says where {objective.thing!r} is. Add `at` or `figure`.")
        if len(starts) > 1:
            problem = f"{objective.thing!r} starts in two places"
            raise BadInput(f"{problem}. Give `at` or `figure` in only one of its objectives.")
    if objective.group:
        group = [each for each in others if each.group == objective.group]
        if len({each.lose for each in group}) > 1:
            problem = "Some of this group have `lose` and some have not"
            raise Fault(f"{problem}. Put them in different groups.", ("group",))
        own = (each for each in group if objective.side in (None, each.side) or each.side is None)
        if all(each.kind == "protect" for each in own):
            problem = "The side has nothing to do in this group but keep figures alive"
            raise Fault(f"{problem}. Add another objective to it, or remove `group`.", ("group",))
