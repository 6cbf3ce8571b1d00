"""Helping a friend: dragging him, or handing him a weapon or missiles."""

from msgspec.structs import replace

from game.engine.components import Weapon
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.decision import Command, FigureId
from game.rulesets.moments import fighter
from game.rulesets.moments.actions.handling import PartOfAMove, is_person
from game.rulesets.moments.actions.moving import Walk
from game.rulesets.moments.components import Pack
from game.rulesets.moments.effects import mind
from game.rulesets.moments.movement import MOVE
from game.tactics.dragging import DragOrder
from game.tactics.handing_over import Gift, HandOverOrder
from game.tactics.securing import SecureOrder
from game.wording import plural


class Drag(DragOrder, Walk):
    def applies(self, scene: Scene, actor: FigureId) -> bool:
        return is_person(scene, actor) and super().applies(scene, actor)


class Give(HandOverOrder, PartOfAMove):
    pack = Pack

    def share(self, scene: Scene, actor: FigureId, command: Command) -> float:
        return MOVE.hand_over

    def unaffordable(self, scene: Scene, actor: FigureId) -> str | None:
        return mind.hands_tied(scene, actor)

    def name_of(self, scene: Scene, giver: FigureId, weapon: Weapon) -> str | None:
        kind, style = fighter.kind_of(scene, weapon.id), fighter.traits(scene, giver).style
        kept = kind.kind == "natural" or weapon.id in style or weapon.rounds == 0
        return None if kept else kind.name

    def bare_hands(self, scene: Scene, figure: FigureId) -> Weapon:
        return Weapon(fighter.race(scene, figure).weapon)

    def can_take(self, scene: Scene, friend: FigureId) -> bool:
        return is_person(scene, friend)

    def ammunition(self, scene: Scene, giver: FigureId, friend: FigureId) -> Gift | None:
        """Enough to even out what the two have for a weapon that both carry."""
        ours = {each.id: each.rounds or 0 for each in self.weapons(scene, giver)}
        for weapon in self.weapons(scene, friend):
            if (rounds := (ours.get(weapon.id, 0) - (weapon.rounds or 0)) // 2) > 0:
                name = (
                    f"{plural(rounds, 'missile')} for the {fighter.kind_of(scene, weapon.id).name}"
                )
                return Gift(name, weapon, rounds, needed=not weapon.rounds)
        return None

    def give_ammunition(
        self, state: BattleState, giver: FigureId, friend: FigureId, gift: Gift
    ) -> None:
        for figure, more in ((giver, -gift.rounds), (friend, gift.rounds)):
            held, *stowed = (
                replace(w, rounds=(w.rounds or 0) + more) if w.id == gift.weapon.id else w
                for w in self.weapons(state, figure)
            )
            state.put(figure, held, Pack(tuple(stowed)))


class Secure(SecureOrder, PartOfAMove):
    def share(self, scene: Scene, actor: FigureId, command: Command) -> float:
        return MOVE.secure

    def unaffordable(self, scene: Scene, actor: FigureId) -> str | None:
        return mind.hands_tied(scene, actor)
