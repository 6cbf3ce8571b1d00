"""An Effect whose time has come, from its check to each figure that it catches."""

from msgspec.structs import replace

from game.board.blast_lines import spread
from game.board.grid import Cell
from game.engine.blasts import announce, caught
from game.engine.checks import Check
from game.engine.components import Attack, Harm
from game.engine.dice import Faces
from game.engine.state import BattleState
from game.engine.steps import AutomaticStep, CheckStep
from game.protocol.decision import FigureId
from game.protocol.events import Attacked, Blasted, Defended
from game.rulesets.moments import fighter, news, reactions
from game.rulesets.moments.armoury import Shape
from game.rulesets.moments.blows import Impact
from game.rulesets.moments.components import Effect, Focus
from game.rulesets.moments.effects import elements, mind, shaping
from game.rulesets.moments.effects.shaping import name_of
from game.rulesets.moments.numbers import NUMBERS
from game.rulesets.moments.resolution import Hit


def begin(state: BattleState, attack: Attack, effect: Effect) -> None:
    caster, target = attack.attacker, attack.target
    if not state.is_up(caster):
        mind.tell_lost(state, caster, effect)
        return
    at = state.pose(caster)
    there = state.pose(target) if target is not None and state.in_sight(target) else None
    if there and not shaping.out_of_sight(state, at, there):
        effect = replace(effect, cell=there.cell)
    mind.recover(state, caster, shaping.delay(state, effect))
    state.spend(mind.happens_bar(caster, effect, state.tick))
    state.push(Create(caster, effect))


class Create(CheckStep, frozen=True, tag="moments.create"):
    caster: FigureId
    effect: Effect

    decides = "whether {0}'s Effect works"

    def figures(self) -> tuple[FigureId, ...]:
        return (self.caster,)

    def check(self, state: BattleState) -> Check:
        return shaping.effect_check(state, self.caster, self.effect, state.find(self.caster, Focus))

    def resolve(self, state: BattleState, faces: Faces, success: bool) -> None:
        caster, effect, shape = self.caster, self.effect, self.effect.shape
        cells = spread(state.board, effect.cell, shape.radius) if success else ()
        outcome = "bursts forth" if success else "comes to nothing"
        text, origin = f"{state.name(caster)}'s {name_of(shape)} {outcome}.", state.cell(caster)
        places = caster, origin, None, effect.cell
        event = Attacked(
            "blast", *places, success, name_of(shape), cells, text=text, rule="moments.effects"
        )
        state.tell(replace(event, element=shape.sphere), caster)
        if success:
            victims = caught(state, cells)
            if shape.radius:
                place = effect.cell, shape.radius
                burst = Blasted("spell", *place, tuple(victims), cells, caster)
                announce(state, replace(burst, element=shape.sphere))
            state.push(
                *(Catch(caster, origin, each, shape) for each in victims),
                Settle(caster, effect, cells),
            )


class Catch(AutomaticStep, frozen=True, tag="moments.catch"):
    caster: FigureId
    origin: Cell
    target: FigureId
    shape: Shape

    def run(self, state: BattleState) -> None:
        caster, target, shape = self.caster, self.target, self.shape
        if not state.are_friends(caster, target) and state.known_to(target).in_sight(caster):
            news.attacked(state, target, caster)
        if shape.tangible:
            reactions.meet(
                state, Hit(caster, target, shape.sphere, Impact(shape.damage), self.origin)
            )
        elif shaping.resist_check(state, target, shape.sphere, state.tick):
            state.push(Resist(caster, target, shape))
        else:
            _harm(state, caster, target, shape, shape.damage)


class Resist(CheckStep, frozen=True, tag="moments.resist"):
    caster: FigureId
    target: FigureId
    shape: Shape

    decides = "whether {0} resists part of the Effect"

    def figures(self) -> tuple[FigureId, ...]:
        return (self.target,)

    def check(self, state: BattleState) -> Check | None:
        return shaping.resist_check(state, self.target, self.shape.sphere, state.tick)

    def resolve(self, state: BattleState, faces: Faces, success: bool) -> None:
        target, damage = self.target, self.shape.damage
        taken = shaping.after_resisting(state, target, damage) if success else damage
        phrase = f"resists {damage - taken} of it" if success else "fails to resist"
        text = f"{state.name(target)} {phrase}."
        state.tell(
            Defended(target, "resist", success, text=text, rule="moments.resistance"), target
        )
        _harm(state, self.caster, target, self.shape, taken)


def _harm(
    state: BattleState, caster: FigureId, target: FigureId, shape: Shape, amount: int
) -> None:
    text = f"{state.name(target)} takes {amount} from the {name_of(shape)}."
    state.spawn(Harm(target, amount, text, "moments.tangible", "", caster, name_of(shape)))


class Settle(AutomaticStep, frozen=True, tag="moments.settle"):
    """What the Effect does besides damage."""

    caster: FigureId
    effect: Effect
    cells: tuple[Cell, ...]

    def run(self, state: BattleState) -> None:
        shape = self.effect.shape
        if NUMBERS.spheres[shape.sphere].topples and state.rules.uses_facing:
            for figure in caught(state, self.cells):
                _topple(state, figure, f"moments.{shape.sphere}")
        elements.react(state, shape.sphere, self.cells)
        if shape.hold:
            elements.hold(state, self.caster, self.effect, self.cells)


def _topple(state: BattleState, figure: FigureId, rule: str) -> None:
    pose = state.pose(figure)
    if pose.stance == "standing" and fighter.race(state, figure).body == "person":
        text = f"{state.name(figure)} is knocked down on one knee."
        state.place(figure, replace(pose, stance="kneeling"), text, rule)
        state.end_order(figure, text)
