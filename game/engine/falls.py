"""Going over an edge, on purpose or not."""

import math
from collections import Counter
from functools import cache

from msgspec.structs import replace

from game.board.grades import LEDGE
from game.engine.components import Harm, Order
from game.engine.dice import Die, Faces
from game.engine.height_rules import FallDice
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.engine.steps import LookupStep
from game.protocol.decision import DROPS, JUMP, Command, FigureId
from game.protocol.events import Note
from game.protocol.timeline import Bar

_MOST_DICE = 10


def asks_to_jump(command: Command) -> bool:
    return command.values.get(DROPS) == JUMP


def means_to_jump(scene: Scene, figure: FigureId) -> bool:
    order = scene.find(figure, Order)
    return order is not None and asks_to_jump(order.command)


def _dice(fall: FallDice, levels: int) -> tuple[Die, ...]:
    return ((1, fall.sides),) * min(_MOST_DICE, levels - LEDGE)


def _damage(fall: FallDice, rolled: int, jumped: bool) -> int:
    return max(0, rolled - fall.soft * jumped) * fall.times


@cache
def damages(fall: FallDice, levels: int, jumped: bool) -> dict[int, float]:
    """Each damage that a fall of so many levels may do, with its chance."""
    totals, dice, found = Counter([0]), _dice(fall, levels), Counter[int]()
    for low, high in dice:
        faces = range(low, high + 1)
        totals = sum(
            (Counter({t + face: n for t, n in totals.items()}) for face in faces), Counter()
        )
    for rolled, ways in totals.items():
        found[_damage(fall, rolled, jumped)] += ways
    return {amount: ways / totals.total() for amount, ways in found.items()}


def mean_damage(fall: FallDice, levels: int, jumped: bool) -> float:
    return math.fsum(amount * chance for amount, chance in damages(fall, levels, jumped).items())


class Fall(LookupStep, frozen=True, tag="fall"):
    """For a figure that is already at the bottom."""

    figure: FigureId
    levels: int
    jumped: bool

    decides = "how badly {0} is hurt by the fall"
    reads = "Higher is worse"

    def figures(self) -> tuple[FigureId, ...]:
        return (self.figure,)

    def wanted(self, state: BattleState) -> tuple[str, str, tuple[Die, ...]]:
        rules = state.rules.height
        return f"Fall of {self.levels} m", rules.rule, _dice(rules.fall, self.levels)

    def reading(self, state: BattleState, faces: Faces) -> str:
        fall = state.rules.height.fall
        softened = f", less {fall.soft} for jumping" if self.jumped and fall.soft else ""
        times = f", times {fall.times}" if fall.times > 1 else ""
        return f"{sum(faces)}{softened}{times}: {_damage(fall, sum(faces), self.jumped)}"

    def resolve(self, state: BattleState, faces: Faces) -> None:
        figure, rules, editing = self.figure, state.rules.height, state.rules.editing
        amount = _damage(rules.fall, sum(faces), self.jumped)
        fell = f"{state.name(figure)} {'jumps down' if self.jumped else 'falls'} {self.levels} m"
        if not amount:
            state.tell(Note(figure, text=f"{fell} and lands unhurt.", rule=rules.rule), figure)
            return
        state.spend(Bar(figure, "down", state.tick, state.tick + 1, "fall", rules.rule, track=1))
        state.end_order(figure, f"{state.name(figure)} has landed badly.")
        if state.rules.uses_facing:
            state.place(figure, replace(state.pose(figure), stance="prone"))
        text = f"{fell} and takes {amount} {editing.terms.wound.unit}."
        harm = Harm(figure, amount, text, rules.rule, rules.fall.location)
        state.spawn(harm, *editing.wounding(harm))
