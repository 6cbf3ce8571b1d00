"""Who goes when, and who starts with a point to react with."""

from itertools import zip_longest

from msgspec.structs import replace

from game.engine.dice import D12, Die, Faces
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.engine.steps import AutomaticStep, LookupStep
from game.protocol.decision import FigureId
from game.rulesets.action_points import figures
from game.rulesets.action_points.components import Initiative, Points
from game.rulesets.action_points.numbers import NUMBERS, card


def begin(state: BattleState) -> None:
    surprised = figures.options(state).surprised - 1
    for place, figure in enumerate(state.figures()):
        ap = 0 if state.side_of(figure) == surprised else NUMBERS.points.opening
        state.put(figure, Points(ap), Initiative(place=place))
    if not figures.is_special(state):
        state.push(*map(RollInitiative, state.figures()), SetOrder())


def join(state: BattleState, figure: FigureId) -> None:
    """A latecomer takes its place in the order from the next round."""
    state.put(figure, Points(NUMBERS.points.opening), Initiative(place=len(state.figures())))
    if not figures.is_special(state):
        state.push(RollInitiative(figure), SetOrder())


def turn_order(scene: Scene) -> list[FigureId]:
    return sorted(scene.figures(), key=lambda figure: scene.get(figure, Initiative).place)


class RollInitiative(LookupStep, frozen=True, tag="action-points.roll_initiative"):
    figure: FigureId

    decides = "when {0} has a turn"
    reads = "Higher goes sooner"

    def figures(self) -> tuple[FigureId, ...]:
        return (self.figure,)

    def wanted(self, state: BattleState) -> tuple[str, str, tuple[Die, ...]]:
        return f"Initiative for {state.name(self.figure)}", card("initiative"), (D12,)

    def reading(self, state: BattleState, faces: Faces) -> str:
        own, score = figures.traits(state, self.figure), self._score(state, faces)
        return f"{faces[0]} + Reflex {own.reflex} + modifier {own.initiative} = {score}"

    def resolve(self, state: BattleState, faces: Faces) -> None:
        score = self._score(state, faces)
        state.put(self.figure, Initiative(score))
        if figures.ap(state, self.figure):
            figures.say(state, self.figure, f"has initiative {score}", "initiative")
        else:
            phrase = f"has initiative {score}, but is surprised and holds no AP"
            figures.say(state, self.figure, phrase, "surprise")

    def _score(self, state: BattleState, faces: Faces) -> int:
        own = figures.traits(state, self.figure)
        return faces[0] + own.reflex + own.initiative


class SetOrder(AutomaticStep, frozen=True, tag="action-points.set_order"):
    def run(self, state: BattleState) -> None:
        def speed(figure: FigureId) -> tuple[int, int]:
            return state.get(figure, Initiative).score or 0, figures.traits(state, figure).reflex

        order = sorted(state.figures(), key=speed, reverse=True)
        if (way := figures.options(state).order) != "direct":
            order = _alternate(state, order, 2 if way == "pairs" else 1)
        for place, figure in enumerate(order):
            state.put(figure, replace(state.get(figure, Initiative), place=place))


def _alternate(scene: Scene, fastest_first: list[FigureId], run: int) -> list[FigureId]:
    def runs(side: int) -> list[list[FigureId]]:
        own = [figure for figure in fastest_first if scene.side_of(figure) == side]
        return [own[start : start + run] for start in range(0, len(own), run)]

    sides = dict.fromkeys(map(scene.side_of, fastest_first))
    rounds = zip_longest(*map(runs, sides), fillvalue=list[FigureId]())
    return [figure for round_ in rounds for each in round_ for figure in each]
