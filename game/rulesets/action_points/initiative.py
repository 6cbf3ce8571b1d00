"""Who goes when, and who starts with a point to react with."""

from itertools import chain, zip_longest

from msgspec.structs import replace

from game.engine.dice import D12, Die, Faces
from game.engine.scene import Scene
from game.engine.steps import Deed, TableThrow
from game.engine.table import Table
from game.protocol.decision import FigureId
from game.rulesets.action_points import figures
from game.rulesets.action_points.components import Initiative, Points
from game.rulesets.action_points.numbers import NUMBERS, card


def begin(table: Table) -> None:
    surprised = figures.options(table).surprised - 1
    for place, figure in enumerate(table.figures()):
        ap = 0 if table.side_of(figure) == surprised else NUMBERS.points.opening
        table.put(figure, Points(ap), Initiative(place=place))
    if not figures.is_special(table):
        table.push(*map(RollInitiative, table.figures()), SetOrder())


def join(table: Table, figure: FigureId) -> None:
    """A latecomer takes its place in the order from the next round."""
    table.put(figure, Points(NUMBERS.points.opening), Initiative(place=len(table.figures())))
    if not figures.is_special(table):
        table.push(RollInitiative(figure), SetOrder())


def turn_order(scene: Scene) -> list[FigureId]:
    return sorted(scene.figures(), key=lambda figure: scene.get(figure, Initiative).place)


class RollInitiative(TableThrow, frozen=True, tag="action-points.roll_initiative"):
    figure: FigureId

    decides = "when {0} has a turn"
    reads = "Higher goes sooner"

    def figures(self) -> tuple[FigureId, ...]:
        return (self.figure,)

    def wanted(self, table: Table) -> tuple[str, str, tuple[Die, ...]]:
        return f"Initiative for {table.name(self.figure)}", card("initiative"), (D12,)

    def reading(self, table: Table, faces: Faces) -> str:
        own, score = figures.traits(table, self.figure), self._score(table, faces)
        return f"{faces[0]} + Reflex {own.reflex} + modifier {own.initiative} = {score}"

    def resolve(self, table: Table, faces: Faces) -> None:
        score = self._score(table, faces)
        table.put(self.figure, Initiative(score))
        if figures.ap(table, self.figure):
            figures.say(table, self.figure, f"has initiative {score}", "initiative")
        else:
            deed = f"has initiative {score}, but is surprised and holds no AP"
            figures.say(table, self.figure, deed, "surprise")

    def _score(self, table: Table, faces: Faces) -> int:
        own = figures.traits(table, self.figure)
        return faces[0] + own.reflex + own.initiative


class SetOrder(Deed, frozen=True, tag="action-points.set_order"):
    def run(self, table: Table) -> None:
        def speed(figure: FigureId) -> tuple[int, int]:
            return table.get(figure, Initiative).score or 0, figures.traits(table, figure).reflex

        order = sorted(table.figures(), key=speed, reverse=True)
        if (way := figures.options(table).order) != "direct":
            order = _alternate(table, order, 2 if way == "pairs" else 1)
        for place, figure in enumerate(order):
            table.put(figure, replace(table.get(figure, Initiative), place=place))


def _alternate(scene: Scene, fastest_first: list[FigureId], run: int) -> list[FigureId]:
    def runs(side: int) -> list[list[FigureId]]:
        own = [figure for figure in fastest_first if scene.side_of(figure) == side]
        return [own[start : start + run] for start in range(0, len(own), run)]

    first = scene.side_of(fastest_first[0])
    rounds = zip_longest(runs(first), runs(1 - first), fillvalue=list[FigureId]())
    return list(chain.from_iterable(ours + theirs for ours, theirs in rounds))
