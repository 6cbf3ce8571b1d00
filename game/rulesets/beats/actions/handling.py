"""The other uses of an action: reloading, changing weapon, working, and letting it go."""

from game.engine.components import Weapon
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.decision import Command, FigureId
from game.protocol.forecast import Forecast
from game.protocol.timeline import Bar
from game.rulesets.beats import attacks, fighter
from game.rulesets.beats.actions.base import (
    OneAction,
)
from game.rulesets.beats.clock import ROUND, beat_of
from game.rulesets.beats.components import Pack
from game.tactics.breaking import BreakOrder
from game.tactics.inventory import ReloadOrder, SwapOrder
from game.tactics.waiting import WaitOrder, WorkOrder


class Reload(ReloadOrder, OneAction):
    rule = "beats.weapons"

    def magazine(self, scene: Scene, actor: FigureId) -> tuple[str, int] | None:
        gun = fighter.weapon(scene, actor)
        return (gun.name, gun.rounds) if gun.rounds else None

    def gain(self, scene: Scene, actor: FigureId, command: Command) -> float:
        gun, left = fighter.weapon(scene, actor), scene.get(actor, Weapon).rounds or 0
        # A whole attack if it is empty, and less the longer the need can be put off.
        need = (1 - left / (gun.rounds or 1)) / (1 + left)
        return need * attacks.potency(scene, actor, gun)


class ChangeWeapon(SwapOrder, OneAction):
    rule, pack = "beats.weapons", Pack

    def described(self, scene: Scene, weapon: Weapon) -> tuple[str, str]:
        kind = fighter.armoury(scene).weapons[weapon.id]
        return kind.name, f"×{kind.multiplier}"

    def usual(self, scene: Scene, actor: FigureId) -> Weapon:
        return max(self.stowed(scene, actor), key=lambda each: _potency(scene, actor, each))

    def gain(self, scene: Scene, actor: FigureId, command: Command) -> float:
        wanted, held = self.wanted(scene, actor, command), scene.get(actor, Weapon)
        return max(0.0, _potency(scene, actor, wanted) - _potency(scene, actor, held))


def _potency(scene: Scene, actor: FigureId, weapon: Weapon) -> float:
    kind = fighter.armoury(scene).weapons[weapon.id]
    return 0.0 if weapon.rounds == 0 else attacks.potency(scene, actor, kind)


class Work(WorkOrder, OneAction):
    def cost(self, scene: Scene, actor: FigureId) -> str:
        return "1 an action"

    def timing(self, scene: Scene, actor: FigureId, command: Command, summary: str) -> Forecast:
        first, tempo = fighter.next_action(scene, actor), fighter.tempo(scene, actor)
        ahead = [tick for tick in range(first, first + 2 * ROUND) if beat_of(tick) in tempo.actions]
        rounds, more = divmod(self.left(scene, actor) - 1, len(tempo.actions))
        last = ahead[more] + rounds * ROUND
        return Forecast(
            summary=f"{summary}, done in {scene.when(last)}",
            done_at=last,
            free_at=fighter.next_attack(scene, actor, last + 1),
            bars=tuple(self.bar(actor, tick) for tick in ahead if tick <= last),
        )

    def perform(self, state: BattleState, actor: FigureId, command: Command) -> None:
        super().perform(state, actor, command)
        self.say(state, actor, "works on the task")

    def afterwards(self, state: BattleState, actor: FigureId) -> None:
        """It goes on until the task is done."""


class Wait(WaitOrder):
    rule = "beats.holding"
    hint = "Stay here until the next chance to act. Blows are still answered."

    def cost(self, scene: Scene, actor: FigureId) -> str:
        return "this action" if fighter.can_act_now(scene, actor) else "nothing"

    def ends(self, scene: Scene, actor: FigureId, command: Command, since: int) -> int:
        later = range(since + 1, since + 1 + ROUND)
        return next(filter(fighter.tempo(scene, actor).wants_order, later))

    def timing(self, scene: Scene, actor: FigureId, end: int) -> Forecast:
        bar = Bar(actor, "wait", scene.tick, end, self.id, self.rule, track=1)
        return Forecast(free_at=fighter.next_attack(scene, actor, scene.tick + 1), bars=(bar,))

    def act(self, state: BattleState, actor: FigureId, command: Command) -> None:
        state.end_order(actor)


class Break(BreakOrder, OneAction):
    pass
