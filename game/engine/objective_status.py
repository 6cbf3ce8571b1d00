"""How each objective stands, in truth or as far as a side knows, and who has won or lost by one."""

from collections import defaultdict
from collections.abc import Iterator

from msgspec import Struct

from game.engine import objectives
from game.engine.cast import things
from game.engine.cast_components import Captured, Defeated, Following, Freed, Hostage
from game.engine.components import BATTLE, Health
from game.engine.nerve.reading import is_prisoner
from game.engine.scene import Scene
from game.engine.setup import Objective
from game.engine.state import BattleState
from game.protocol.decision import FigureId
from game.protocol.view import GoalStatus


class Decided(Struct, frozen=True):
    """A side's win or loss by its objectives."""

    side: int
    text: str
    lost: bool = False


def status(scene: Scene, number: int, objective: Objective, side: int) -> GoalStatus:
    """To protect somebody is never done: it is open until it has failed."""
    if objectives.progress(scene, number, side) >= objective.count:
        return "met"
    if objective.kind == "carry":
        return "failed" if things.thing_called(scene, objective.thing).delivered else "open"
    if (figure := objectives.figure_of(scene, objective, side)) is None:
        return "open"
    state, taken = scene.get(figure, Health).state, is_prisoner(scene, figure)
    if objective.kind == "protect":
        return "failed" if state == "dead" or taken else "open"
    if objective.kind == "leader":
        return (
            "failed"
            if state == "gone" and not taken
            else "open"
            if scene.in_play(figure)
            else "met"
        )
    return "failed" if state in ("dead", "gone") else "open"


def decided(scene: Scene) -> Iterator[Decided]:
    """The objectives of a group count together, and so do those of allies."""
    relations, out = scene.setup.relations, scene.get(BATTLE, Defeated).sides
    ways = defaultdict[object, list[tuple[int, Objective, int]]](list)
    for offer in objectives.offered(scene):
        number, objective, side = offer
        alliance = relations.alliance(objective.side or 0 if objective.lose else side)
        if alliance[0] not in out:
            ways[alliance, objective.lose, objective.group or number].append(offer)
    for way in ways.values():
        statuses = [status(scene, *offer) for offer in way]
        _, first, side = way[0]
        if first.kind == "protect" and not first.group:
            if "failed" in statuses:
                yield Decided(side, _lost_charge(scene, first, side), lost=True)
            continue
        done = {
            (number, whose): objective
            for (number, objective, whose), now in zip(way, statuses, strict=True)
            if now == ("open" if objective.kind == "protect" else "met")
        }
        earned = any(objective.kind != "protect" for objective in done.values())
        if earned and {number for number, _ in done} == {number for number, *_ in way}:
            texts = [objectives.describe(scene, objective) for objective in done.values()]
            side = first.side or 0 if first.lose else next(iter(done))[1]
            yield Decided(side, "; ".join(dict.fromkeys(texts)), first.lose)


def _lost_charge(scene: Scene, objective: Objective, side: int) -> str:
    figure = objectives.figure_of(scene, objective)
    fate = "taken prisoner" if figure is not None and is_prisoner(scene, figure) else "dead"
    return f"Defeat for {scene.setup.alliance_name(side)}: {objective.figure} is {fate}"


def count_deeds(state: BattleState) -> None:
    """Whoever has freed, taken or delivered something knows it, wherever it is afterwards."""
    for number, objective, side in objectives.offered(state):
        if objective.kind not in ("free", "capture", "carry"):
            continue
        if objectives.progress(state, number, side):
            continue
        if objective.kind == "carry":
            thing = things.thing_called(state, objective.thing)
            carrier, zone = thing.carrier, objectives.cells_of(state, objective)
            if carrier is not None and state.rules.has_positions and state.cell(carrier) in zone:
                _deliver(state, number, objective, side, carrier)
        elif (figure := objectives.figure_of(state, objective)) is not None:
            deed = (
                state.find(figure, Freed)
                if objective.kind == "free"
                else state.find(figure, Captured)
            )
            if deed and state.allied(deed.by, side):
                objectives.advance(state, number, side)


def _deliver(
    state: BattleState, number: int, objective: Objective, side: int, figure: FigureId
) -> None:
    thing = things.thing_called(state, objective.thing)
    if thing.carrier == figure and state.allied(state.side_of(figure), side):
        things.deliver(state, thing, figure)
        objectives.advance(state, number, side)


def leaves_by(scene: Scene, figure: FigureId, objective: Objective, side: int) -> bool:
    """Whether this is a way out for it: by name, or as one of the side or its followers."""
    if objective.kind != "exit" or scene.find(figure, Hostage):
        return False
    following = scene.find(figure, Following)
    if objective.figure:
        led_off = following is not None and not scene.allied(following.side, side)
        return scene.name(figure) == objective.figure and not led_off
    return side == (following.side if following else scene.side_of(figure))


def count_escape(state: BattleState, figure: FigureId) -> None:
    """Where there are no positions, one who gets away has reached every zone."""
    for number, objective, side in objectives.offered(state):
        if leaves_by(state, figure, objective, side):
            objectives.advance(state, number, side)
        elif objective.kind == "carry":
            _deliver(state, number, objective, side, figure)
