"""An Effect whose time has come, from its check to each figure that it catches."""

from msgspec.structs import replace

from game.board.grid import Cell
from game.engine.checks import Check
from game.engine.components import Attack, Harm
from game.engine.dice import Faces
from game.engine.steps import CheckThrow, Deed
from game.engine.table import Table
from game.protocol.decision import FigureId
from game.protocol.events import Attacked, Defended
from game.rulesets.moments import fighter, news, reactions
from game.rulesets.moments.armoury import Shape
from game.rulesets.moments.blows import Force
from game.rulesets.moments.components import Effect, Focus
from game.rulesets.moments.effects import elements, mind, shaping
from game.rulesets.moments.effects.shaping import name_of
from game.rulesets.moments.numbers import NUMBERS
from game.rulesets.moments.resolution import Hit


def begin(table: Table, attack: Attack, effect: Effect) -> None:
    caster, target = attack.attacker, attack.target
    if not table.is_up(caster):
        mind.tell_lost(table, caster, effect)
        return
    at = table.pose(caster)
    there = table.pose(target) if target is not None and table.in_sight(target) else None
    if there and not shaping.out_of_sight(table, at, there):
        effect = replace(effect, cell=there.cell)
    mind.recover(table, caster, shaping.delay(table, effect))
    table.spend(mind.happens_bar(caster, effect, table.tick))
    table.push(Create(caster, effect))


class Create(CheckThrow, frozen=True, tag="moments.create"):
    caster: FigureId
    effect: Effect

    decides = "whether {0}'s Effect works"

    def figures(self) -> tuple[FigureId, ...]:
        return (self.caster,)

    def check(self, table: Table) -> Check:
        return shaping.effect_check(table, self.caster, self.effect, table.find(self.caster, Focus))

    def resolve(self, table: Table, faces: Faces, success: bool) -> None:
        caster, effect, shape = self.caster, self.effect, self.effect.shape
        cells = shaping.area(table.board, effect.cell, shape.radius) if success else ()
        outcome = "bursts forth" if success else "comes to nothing"
        text, origin = f"{table.name(caster)}'s {name_of(shape)} {outcome}.", table.cell(caster)
        places = caster, origin, None, effect.cell
        event = Attacked(
            "blast", *places, success, name_of(shape), cells, text=text, rule="moments.effects"
        )
        table.tell(event, caster)
        if success:
            victims = shaping.caught(table, cells)
            table.push(
                *(Catch(caster, origin, each, shape) for each in victims),
                Settle(caster, effect, cells),
            )


class Catch(Deed, frozen=True, tag="moments.catch"):
    caster: FigureId
    origin: Cell
    target: FigureId
    shape: Shape

    def run(self, table: Table) -> None:
        caster, target, shape = self.caster, self.target, self.shape
        if table.side_of(caster) != table.side_of(target) and table.known_to(target).in_sight(
            caster
        ):
            news.attacked(table, target, caster)
        if shape.tangible:
            reactions.meet(
                table, Hit(caster, target, shape.sphere, Force(shape.damage), self.origin)
            )
        elif shaping.resist_check(table, target, shape.sphere, table.tick):
            table.push(Resist(caster, target, shape))
        else:
            _harm(table, caster, target, shape, shape.damage)


class Resist(CheckThrow, frozen=True, tag="moments.resist"):
    caster: FigureId
    target: FigureId
    shape: Shape

    decides = "whether {0} resists part of the Effect"

    def figures(self) -> tuple[FigureId, ...]:
        return (self.target,)

    def check(self, table: Table) -> Check | None:
        return shaping.resist_check(table, self.target, self.shape.sphere, table.tick)

    def resolve(self, table: Table, faces: Faces, success: bool) -> None:
        target, damage = self.target, self.shape.damage
        taken = shaping.after_resisting(table, target, damage) if success else damage
        deed = f"resists {damage - taken} of it" if success else "fails to resist"
        text = f"{table.name(target)} {deed}."
        table.tell(
            Defended(target, "resist", success, text=text, rule="moments.resistance"), target
        )
        _harm(table, self.caster, target, self.shape, taken)


def _harm(table: Table, caster: FigureId, target: FigureId, shape: Shape, amount: int) -> None:
    text = f"{table.name(target)} takes {amount} from the {name_of(shape)}."
    table.spawn(Harm(target, amount, text, "moments.tangible", "", caster, name_of(shape)))


class Settle(Deed, frozen=True, tag="moments.settle"):
    """What the Effect does besides damage."""

    caster: FigureId
    effect: Effect
    cells: tuple[Cell, ...]

    def run(self, table: Table) -> None:
        shape = self.effect.shape
        if NUMBERS.spheres[shape.sphere].topples and table.rules.uses_facing:
            for figure in shaping.caught(table, self.cells):
                _topple(table, figure, f"moments.{shape.sphere}")
        elements.react(table, shape.sphere, self.cells)
        if shape.hold:
            elements.hold(table, self.caster, self.effect, self.cells)


def _topple(table: Table, figure: FigureId, rule: str) -> None:
    pose = table.pose(figure)
    if pose.stance == "standing" and fighter.race(table, figure).body == "person":
        text = f"{table.name(figure)} is knocked down on one knee."
        table.place(figure, replace(pose, stance="kneeling"), text, rule)
        table.end_order(figure, text)
