"""Things to carry off: where each is, and where each side believes it to be."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.engine import objectives
from game.engine.cast.numbers import CARRYING
from game.engine.cast_components import Thing, Things
from game.engine.components import BATTLE
from game.engine.objectives import the
from game.engine.scene import Scene
from game.engine.seeing import side_sees_cell
from game.engine.state import BattleState
from game.protocol.decision import FigureId
from game.protocol.events import Note


def things(scene: Scene) -> list[Thing]:
    """As far as the scene knows. One that it knows nothing of is where its objective says."""
    found = {each.name: each for each in scene.get(BATTLE, Things).things}
    placed = sorted(scene.objectives, key=lambda each: each.at is None and not each.figure)
    for objective in placed:
        if objective.thing and objective.thing not in found:
            carrier = objectives.figure_of(scene, objective)
            seen = carrier if carrier is not None and scene.in_sight(carrier) else None
            found[objective.thing] = Thing(objective.thing, objective.at, seen)
    return list(found.values())


def thing_called(scene: Scene, name: str) -> Thing:
    return next(each for each in things(scene) if each.name == name)


def pick_up(state: BattleState, figure: FigureId, name: str) -> None:
    _change(state, Thing(name, carrier=figure), figure, "picks up")


def miss(state: BattleState, figure: FigureId, name: str) -> None:
    """For one who has reached for it unseeing, and found it gone."""
    side, held = state.side_of(figure), state.get(BATTLE, Things)
    believed = [
        (*(each for each in own if each.name != name), Thing(name))
        if state.allied(n, side)
        else own
        for n, own in enumerate(held.believed)
    ]
    state.put(BATTLE, replace(held, believed=tuple(believed)))
    state.alert(figure, f"{state.name(figure)} finds {the(name)} gone.")


def deliver(state: BattleState, thing: Thing, figure: FigureId) -> None:
    _change(state, Thing(thing.name, delivered=True), figure, "delivers")


def _change(state: BattleState, thing: Thing, figure: FigureId, verb: str) -> None:
    now = tuple(thing if each.name == thing.name else each for each in things(state))
    text = f"{state.name(figure)} {verb} {the(thing.name)}."
    state.tell(Note(figure, text=text, rule=CARRYING), figure)
    _put(state, now, thing, state.witnesses(figure))


def review(state: BattleState) -> None:
    """The fallen drop what they carry, and so does whoever leaves the board with it."""
    if not (state.find(BATTLE, Things) or any(each.thing for each in state.objectives)):
        return
    for thing in things(state):
        if thing.carrier is not None and not state.is_up(thing.carrier):
            _change(state, Thing(thing.name, state.cell(thing.carrier)), thing.carrier, "drops")
    _put(state, tuple(things(state)))


def _put(
    state: BattleState, now: tuple[Thing, ...], news: Thing | None = None, told: Iterable[int] = ()
) -> None:
    believed = []
    for side in state.setup.side_numbers if state.setup.fog else ():
        before = {each.name: each for each in _believed(state, side)}
        after = (
            each if each == news and side in told else _belief(state, side, each, before)
            for each in now
        )
        believed.append(tuple(filter(None, after)))
    if (changed := Things(now, tuple(believed))) != state.find(BATTLE, Things):
        state.put(BATTLE, changed)


def _believed(state: BattleState, side: int) -> tuple[Thing, ...]:
    believed = state.get(BATTLE, Things).believed
    return believed[side] if believed else ()


def _belief(state: BattleState, side: int, thing: Thing, before: dict[str, Thing]) -> Thing | None:
    """None while the side has neither seen it nor seen that it is not where it was said to be."""
    if _is_in_view(state, side, thing):
        return thing
    belief = before.get(thing.name)
    expected = belief or next((t for t in things(state.known(side)) if t.name == thing.name), None)
    if expected and _is_in_view(state, side, expected):
        return replace(expected, cell=None, carrier=None)
    return belief


def _is_in_view(state: BattleState, side: int, thing: Thing) -> bool:
    if thing.carrier is not None:
        return side in state.witnesses(thing.carrier)
    return thing.cell is not None and side_sees_cell(state, side, thing.cell)
