"""A blow that has connected, from its defence to its wound and the shock of it."""

import math

from msgspec import Struct
from msgspec.structs import replace

from game.board.grid import Cell
from game.engine.checks import Check
from game.engine.components import Entity, Harm, Health, Order
from game.engine.dice import D100, Die, Faces
from game.engine.state import BattleState
from game.engine.steps import CheckStep, LookupStep
from game.protocol.decision import FigureId
from game.protocol.events import Defended, Note
from game.protocol.view import Pose
from game.rulesets.moments import defence, fighter, limbs
from game.rulesets.moments.armoury import Location, Method
from game.rulesets.moments.blows import Impact
from game.rulesets.moments.components import Bare, Effort, Tries
from game.rulesets.moments.defence import Defence
from game.rulesets.moments.numbers import NUMBERS

_SUCCEEDS = {
    "dodge": "dodges it",
    "parry": "parries",
    "shield": "takes it on the shield",
    "bracers": "takes it on the bracers",
}
_FAILS = {
    "dodge": "fails to dodge",
    "parry": "fails to parry",
    "shield": "is too slow with the shield",
    "bracers": "is too slow with the bracers",
}


class Hit(Struct, frozen=True):
    """A blow that has connected."""

    attacker: FigureId
    target: FigureId
    weapon: str
    force: Impact
    origin: Cell  # The target's side may never have seen the attacker.


class Defend(CheckStep, frozen=True, tag="moments.defend"):
    hit: Hit
    method: Method

    decides = "whether {0}'s defence works"

    def figures(self) -> tuple[FigureId, ...]:
        return (self.hit.target,)

    def check(self, state: BattleState) -> Check | None:
        hit = self.hit
        poses = state.pose(hit.target), Pose(hit.origin, 0)
        against = fighter.kind_of(state, hit.weapon)
        tried = defence.defence(state, hit.target, self.method, against, *poses)
        return tried.check if isinstance(tried, Defence) else None

    def resolve(self, state: BattleState, faces: Faces, success: bool) -> None:
        hit, method, target = self.hit, self.method, self.hit.target
        rule, rating = f"moments.{method}", defence.rating(state, target, method)
        state.put(
            target,
            Tries((*state.get(target, Tries).methods, method)),
            replace(state.get(target, Effort), resting=False),
        )
        gets_through = 0 if rating is None else defence.through(hit.force, rating)
        text = f"{state.name(target)} {(_SUCCEEDS if success else _FAILS)[method]}"
        if success and rating is not None:
            text += f", which stops {hit.force.total - gets_through if gets_through else 'it all'}"
        state.tell(Defended(target, method, success, text=f"{text}.", rule=rule), target)
        if not success or gets_through:
            state.push(Locate(hit, rating if success else None))
        if success and rating and method == "parry":
            _hurt_bare_attacker(state, hit, rating)


def _hurt_bare_attacker(state: BattleState, hit: Hit, rating: int) -> None:
    if fighter.kind_of(state, hit.weapon).kind == "natural" and state.in_sight(hit.attacker):
        amount, blade = math.ceil(rating / 2), fighter.weapon(state, hit.target).name
        text = f"{state.name(hit.attacker)} takes {amount} from the parry."
        state.spawn(Harm(hit.attacker, amount, text, "moments.parry", "", hit.target, blade))


class Locate(LookupStep, frozen=True, tag="moments.locate"):
    """`blocked` is the rating of a defence that worked, which then stands in for armour."""

    hit: Hit
    blocked: int | None = None

    decides = "where {0} is struck"
    reads = "It is read off the table for that body"

    def figures(self) -> tuple[FigureId, ...]:
        return (self.hit.target,)

    def wanted(self, state: BattleState) -> tuple[str, str, tuple[Die, ...]] | None:
        return "Hit location", "moments.location", (D100,)

    def reading(self, state: BattleState, faces: Faces) -> str:
        return self._location(state, faces[0]).name

    def resolve(self, state: BattleState, faces: Faces) -> None:
        hit, location = self.hit, self._location(state, faces[0])
        dr, bare = fighter.dr(state, hit.target, location), False
        if self.blocked is not None:
            amount, why, rule = defence.through(hit.force, self.blocked), "", "moments.defence"
        elif dr:
            amount, rule = defence.undefended(hit.force, dr), "moments.armour"
            why = f" ({hit.force.total} less {hit.force.total - amount} for armour)"
        else:
            amount, rule, bare = defence.undefended(hit.force, dr), "moments.shock", True
            why = f" ({hit.force.total} doubled: no armour there)"
        text = f"{state.name(hit.target)} takes {amount} to the {location.name}{why}."
        weapon = fighter.kind_of(state, hit.weapon).name
        harm = Harm(hit.target, amount, text, rule, location.name, hit.attacker, weapon)
        state.spawn(harm, *([Bare()] if bare else []))

    def _location(self, state: BattleState, roll: int) -> Location:
        for location in fighter.locations(state, self.hit.target):
            roll -= location.share
            if roll <= 0:
                return location
        raise AssertionError("A body's shares come to 100")


def harmed(state: BattleState, entity: Entity, harm: Harm) -> None:
    if fighter.pdc_left(state, harm.target) == 0:
        if state.get(harm.target, Health).state != "dead":
            text = f"{state.name(harm.target)} is out of the fight."
            state.set_state(harm.target, "dead", text, "moments.pdc")
        return
    figure, limb = harm.target, harm.location
    before = limbs.damage_to(state, figure, limb) - harm.amount
    if limb in limbs.ruined(state, figure) and before < limbs.ruined_at(state, figure):
        text = f"{state.name(figure)}'s {limb} is ruined: {limbs.effect_of(limb)}."
        state.tell(Note(figure, text=text, rule=limbs.RULE), figure)
        if state.find(figure, Order):
            state.alert(figure, text)
    if state.find(entity, Bare):
        state.push(Shock(harm.target, harm.amount))


class Shock(CheckStep, frozen=True, tag="moments.shock"):
    figure: FigureId
    damage: int

    decides = "whether {0} stays conscious"

    def figures(self) -> tuple[FigureId, ...]:
        return (self.figure,)

    def check(self, state: BattleState) -> Check | None:
        alive = state.get(self.figure, Health).state != "dead"
        return defence.health_check(state, self.figure) if alive else None

    def resolve(self, state: BattleState, faces: Faces, success: bool) -> None:
        figure, name, rule = self.figure, state.name(self.figure), "moments.shock"
        if success:
            state.tell(Note(figure, text=f"{name} withstands the shock.", rule=rule), figure)
            return
        moments = math.ceil(self.damage / NUMBERS.harm.damage_per_moment)
        wakes = max(state.tick + moments, state.get(figure, Health).wakes or 0)
        text = f"{name} is senseless from shock until {state.when(wakes)}."
        state.set_state(figure, "down", text, rule, wakes)
