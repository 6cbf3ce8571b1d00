"""Dynamite and petrol bombs: an action to throw, and Trauma that lands at once."""

from game.engine.checks import AtOrUnder, Check, total
from game.engine.explosives import Bomb, Toss
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.decision import FigureId
from game.protocol.forecast import Modifier
from game.rulesets.beats import fighter, risk
from game.rulesets.beats.actions.base import OneAction
from game.rulesets.beats.components import Wear
from game.rulesets.beats.numbers import NUMBERS
from game.tactics.rolled_blasts import RolledBlasts, throw_numbers
from game.tactics.throwing import ThrowOrder

RULE = "beats.blast"


class Blasts(RolledBlasts):
    numbers, location = throw_numbers("beats"), "body"

    def check(self, scene: Scene, toss: Toss) -> Check:
        maimed = fighter.is_maimed(scene, toss.thrower, "arm")
        terms = (
            Modifier("Throw", self.numbers.base, RULE),
            Modifier("Agility", fighter.traits(scene, toss.thrower).agility, RULE),
            *[Modifier("Maimed arm", NUMBERS.maimed.arm, "beats.wounds")] * maimed,
            *self.terms(toss, RULE),
        )
        return Check("Throw", RULE, terms, AtOrUnder(total(terms)))

    def stamina(self, scene: Scene, figure: FigureId) -> tuple[int, int]:
        body = risk.body_of(scene, figure)
        return body.left, body.capacity

    def stopped(self, scene: Scene, kind: str, victim: FigureId) -> int:
        body = risk.body_of(scene, victim)
        return body.absorbs(body.durability, "body")

    def wound(self, state: BattleState, bomb: Bomb, victim: FigureId, damage: int) -> None:
        absorbed = min(damage, self.stopped(state, bomb.kind, victim))
        super().wound(state, bomb, victim, damage)
        state.put(victim, Wear(state.get(victim, Wear).absorbed + absorbed))


class Throw(ThrowOrder, OneAction):
    pass
