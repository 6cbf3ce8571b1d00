"""Helping a friend: dragging him, or handing him a weapon or rounds."""

from msgspec.structs import replace

from game.engine.components import Recovery, Weapon
from game.engine.dragging import as_drag
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.decision import Command, FigureId, Input, OneOfInput
from game.protocol.forecast import Forecast
from game.protocol.timeline import Bar
from game.rulesets.impulses.actions.base import Planned
from game.rulesets.impulses.actions.moving import Go
from game.rulesets.impulses.components import EMPTY_HANDS, Kit, Trigger
from game.rulesets.impulses.numbers import COSTS
from game.rulesets.impulses.soldier import Soldier, armoury, read
from game.rulesets.impulses.tasks import Task, TaskList
from game.rulesets.impulses.wording import in_actions
from game.tactics.base import InPlaceOrder
from game.tactics.dragging import DragOrder
from game.tactics.handing_over import Gift, HandOverOrder
from game.tactics.securing import SecureOrder
from game.wording import plural


class Drag(DragOrder, Go):
    def unaffordable(self, scene: Scene, actor: FigureId) -> str | None:
        return _why_no_hands(read(scene, actor))

    def inputs(self, scene: Scene, actor: FigureId) -> tuple[Input, ...]:
        """No hand is free to fire on the way, and being shot at is no reason to stop."""
        return tuple(
            replace(each, choices=tuple(c for c in each.choices if c.id != "fire"), default="press")
            if isinstance(each, OneOfInput) and each.name == "contact"
            else each
            for each in super().inputs(scene, actor)
        )

    def bars(self, plan: TaskList, command: Command) -> tuple[Bar, ...]:
        return tuple(map(as_drag, super().bars(plan, command)))


class _ByHand(Planned, InPlaceOrder):
    def unaffordable(self, scene: Scene, actor: FigureId) -> str | None:
        return _why_no_hands(read(scene, actor))

    def describe(self, scene: Scene, plan: TaskList, command: Command, usual: Forecast) -> Forecast:
        actor, done = plan.me.id, scene.when(usual.done_at or scene.tick)
        summary = f"{self.summary(scene, actor, command)}, done in {done}"
        return replace(usual, summary=summary, gain=self.gain(scene, actor, command))


class Give(_ByHand, HandOverOrder):
    def cost(self, scene: Scene, actor: FigureId) -> str:
        return in_actions(COSTS.hand_over)

    def plan(self, scene: Scene, me: Soldier, command: Command) -> TaskList | str:
        if isinstance(gift := self.chosen(scene, me.id, command), str):
            return gift
        task = Task("deed", COSTS.hand_over, "hand over", self.rule, subject=str(command.figure))
        return TaskList(scene.board, me).lower().add(task)

    def name_of(self, scene: Scene, giver: FigureId, weapon: Weapon) -> str | None:
        return armoury(scene).weapons[weapon.id].name

    def bare_hands(self, scene: Scene, figure: FigureId) -> Weapon:
        return EMPTY_HANDS

    def weapons(self, scene: Scene, figure: FigureId) -> tuple[Weapon, ...]:
        both = scene.get(figure, Weapon), scene.get(figure, Kit).stowed
        return tuple(each for each in both if each and each.id)

    def can_take(self, scene: Scene, friend: FigureId) -> bool:
        me = read(scene, friend)
        return not (me.gun and me.kit.stowed)

    def ammunition(self, scene: Scene, giver: FigureId, friend: FigureId) -> Gift | None:
        """A magazine for the weapon in the friend's hands, or what there is of one."""
        him = read(scene, friend)
        spare = scene.get(giver, Kit).rounds.get(him.weapon.id, 0)
        if him.gun is None or spare <= him.spare_rounds:
            return None
        rounds = min(spare, him.gun.holds)
        keeps_some = spare > rounds or scene.get(giver, Weapon).rounds
        needed = bool(keeps_some and not (him.rounds or him.spare_rounds))
        return Gift(plural(rounds, "round"), him.weapon, rounds, needed)

    def give_ammunition(
        self, state: BattleState, giver: FigureId, friend: FigureId, gift: Gift
    ) -> None:
        _pass_rounds(state, giver, friend, gift.weapon.id, gift.rounds)

    def give_weapon(
        self, state: BattleState, giver: FigureId, friend: FigureId, weapon: Weapon
    ) -> None:
        """Its spare rounds go with it. Empty hands hold it, and full ones stow it."""
        me, him = read(state, giver), read(state, friend)
        if weapon == me.weapon:
            state.put(giver, self.bare_hands(state, giver), Recovery(), Trigger())
        else:
            state.put(giver, replace(me.kit, stowed=None))
        state.put(friend, replace(him.kit, stowed=weapon) if him.gun else weapon)
        _pass_rounds(state, giver, friend, weapon.id, me.kit.rounds.get(weapon.id, 0))


class Secure(_ByHand, SecureOrder):
    key = "e"

    def cost(self, scene: Scene, actor: FigureId) -> str:
        return in_actions(COSTS.secure)

    def plan(self, scene: Scene, me: Soldier, command: Command) -> TaskList | str:
        if isinstance(deed := self.chosen(scene, me.id, command), str):
            return deed
        task = Task("deed", COSTS.secure, deed.label.lower(), deed.rule, subject=deed.id)
        return TaskList(scene.board, me).lower().add(task)


def _why_no_hands(me: Soldier) -> str | None:
    return f"{me.name} has the use of neither arm." if me.disabled("arm") > 1 else None


def _pass_rounds(
    state: BattleState, giver: FigureId, friend: FigureId, weapon: str, rounds: int
) -> None:
    for figure, more in ((giver, -rounds), (friend, rounds)):
        kit = state.get(figure, Kit)
        state.put(
            figure, replace(kit, rounds=kit.rounds | {weapon: kit.rounds.get(weapon, 0) + more})
        )
