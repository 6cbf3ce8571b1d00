"""These rules' part in the house rule of nerve."""

from game.data import read_asset
from game.engine.components import Recovery, Weapon
from game.engine.nerve.numbers import RulesetNerve
from game.engine.rules import NerveRules
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.decision import Command, FigureId
from game.protocol.forecast import Forecast
from game.protocol.timeline import Bar
from game.rulesets.moments import fighter, flurry
from game.rulesets.moments.components import WEAPON, Effort, Flurry
from game.rulesets.moments.effects import mind
from game.tactics.suppressing import Volley, VolleyOrder

OWN = read_asset("rules/moments/nerve.toml", RulesetNerve)

NERVE_RULES = NerveRules[Scene, BattleState](
    traits=fighter.traits,
    spell=OWN.spell,
    warning=OWN.warning,
    shaken=OWN.shaken,
    pinned_until=lambda scene, _: scene.tick + 1 + OWN.pinned,
    is_beast=lambda scene, figure: fighter.race(scene, figure).body != "person",
    cowed=lambda state, figure: state.drop(figure, Flurry),
)


class Suppress(VolleyOrder):
    def volley(self, scene: Scene, actor: FigureId) -> Volley | None:
        bow = fighter.weapon(scene, actor)
        loaded = bow.kind == "bow" and scene.get(actor, Weapon).rounds != 0
        return Volley(bow.name, "arrow", bow.reach, 1, OWN.shot) if loaded else None

    def cost(self, scene: Scene, actor: FigureId) -> str:
        return f"recover {fighter.recovery(scene, actor)}"

    def unaffordable(self, scene: Scene, actor: FigureId) -> str | None:
        return mind.hands_tied(scene, actor)

    def timing(self, scene: Scene, actor: FigureId, command: Command, summary: str) -> Forecast:
        tick = _falls(scene, actor)
        again = tick + fighter.recovery(scene, actor)
        recovery = flurry.recovery_bar(scene, actor, scene.get(actor, Weapon).id, tick + 1, again)
        return Forecast(
            summary=f"{summary} in {scene.when(tick)}",
            cost=f"ready again in {scene.when(again)}",
            done_at=tick,
            free_at=again,
            pose=scene.pose(actor),
            bars=(self._bar(actor, tick), *filter(None, [recovery])),
        )

    def act(self, state: BattleState, actor: FigureId, command: Command) -> None:
        if _falls(state, actor) > state.tick:
            return
        state.end_order(actor)
        recovery = state.get(actor, Recovery).set(WEAPON, fighter.recovery(state, actor))
        state.put(actor, recovery, state.get(actor, Effort).after_action())
        state.spend(self._bar(actor, state.tick))
        self.perform(state, actor, command)

    def _bar(self, actor: FigureId, tick: int) -> Bar:
        return Bar(actor, "attack", tick, tick + 1, self.id, self.rule)


def _falls(scene: Scene, actor: FigureId) -> int:
    return max(fighter.whole_action_at(scene, actor), fighter.ready_at(scene, actor))
