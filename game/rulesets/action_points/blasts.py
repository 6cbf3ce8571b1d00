"""Grenades, flasks and area spells: a d12 to place one, and resistance against its damage."""

from msgspec.structs import replace

from game.engine.checks import Check, total
from game.engine.dice import Faces
from game.engine.explosives import Bomb, Toss
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.decision import Command, FigureId
from game.protocol.forecast import Forecast, Modifier
from game.rulesets.action_points import figures
from game.rulesets.action_points.actions.base import OnePoint
from game.rulesets.action_points.components import Mana
from game.rulesets.action_points.numbers import ID, NUMBERS, card
from game.rulesets.action_points.odds import D12Roll
from game.tactics.rolled_blasts import RolledBlasts, throw_numbers
from game.tactics.throwing import ThrowOrder

RULE = card("blast")


class Blasts(RolledBlasts):
    numbers = throw_numbers(ID)

    def check(self, scene: Scene, toss: Toss) -> Check:
        own, kind = (
            figures.traits(scene, toss.thrower),
            figures.armoury(scene).explosives[toss.kind],
        )
        knack = ("Mind", own.mind) if kind.use == "cast" else ("Reflex", own.reflex)
        ability = Modifier("Combat ability", own.ability, card("to_hit"))
        terms = ability, Modifier(*knack, RULE), *self.terms(toss, RULE)
        return Check("Throw", RULE, terms, D12Roll(total(terms), self.numbers.base))

    def miss(self, check: Check, faces: Faces) -> int:
        short = self.numbers.base - faces[0] - total(check.modifiers)
        return 1 + (short - 1) // self.numbers.margin

    def stamina(self, scene: Scene, figure: FigureId) -> tuple[int, int]:
        return figures.hp(scene, figure), figures.traits(scene, figure).hp

    def stopped(self, scene: Scene, kind: str, victim: FigureId) -> int:
        damage_type = figures.armoury(scene).explosives[kind].damage_type
        return figures.traits(scene, victim).resists.get(damage_type, 0)


class Throw(ThrowOrder, OnePoint):
    ap = NUMBERS.gear.throw

    def cost(self, scene: Scene, actor: FigureId) -> str:
        return f"{self.ap} AP"

    def unaffordable(self, scene: Scene, actor: FigureId) -> str | None:
        return f"It takes {self.ap} AP." if figures.ap(scene, actor) < self.ap else None

    def barred(self, scene: Scene, actor: FigureId, kind: str) -> str | None:
        needs, taps = figures.armoury(scene).explosives[kind].taps, scene.get(actor, Mana).taps
        if taps < needs:
            return f"Tap mana first: it needs {needs}, and {scene.name(actor)} has {taps}."
        return super().barred(scene, actor, kind)

    def timing(self, scene: Scene, actor: FigureId, command: Command, summary: str) -> Forecast:
        cost = f"{self.ap} of {figures.ap(scene, actor)} AP"
        return Forecast(summary=summary, cost=cost, done_at=scene.tick)

    def release(self, state: BattleState, toss: Toss, held: Bomb) -> None:
        if needs := figures.armoury(state).explosives[toss.kind].taps * (not toss.returned):
            mana = state.get(toss.thrower, Mana)
            state.put(toss.thrower, replace(mana, taps=mana.taps - needs))
        super().release(state, toss, held)
