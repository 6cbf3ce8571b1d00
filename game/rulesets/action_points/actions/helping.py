"""Helping a friend: dragging him, or handing him a weapon or a speed-loader."""

from msgspec.structs import replace

from game.engine.components import Weapon
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.decision import FigureId
from game.rulesets.action_points import figures
from game.rulesets.action_points.actions.base import OnePoint
from game.rulesets.action_points.actions.moving import Walk
from game.rulesets.action_points.armoury import UNARMED
from game.rulesets.action_points.components import Pack
from game.tactics.dragging import DragOrder
from game.tactics.handing_over import Gift, HandOverOrder
from game.tactics.securing import SecureOrder


class Drag(DragOrder, Walk):
    pass


class Give(HandOverOrder, OnePoint):
    pack = Pack

    def name_of(self, scene: Scene, giver: FigureId, weapon: Weapon) -> str | None:
        return None if weapon.id == UNARMED else figures.armoury(scene).weapons[weapon.id].name

    def bare_hands(self, scene: Scene, figure: FigureId) -> Weapon:
        return Weapon(UNARMED)

    def ammunition(self, scene: Scene, giver: FigureId, friend: FigureId) -> Gift | None:
        ours, theirs = (scene.get(each, Pack).speed_loaders for each in (giver, friend))
        if ours <= theirs or figures.weapon(scene, friend).kind != "gun":
            return None
        gun = scene.get(friend, Weapon)
        keeps_some = ours > 1 or scene.get(giver, Weapon).rounds != 0
        return Gift("a speed-loader", gun, 1, needed=keeps_some and not (gun.rounds or theirs))

    def give_ammunition(
        self, state: BattleState, giver: FigureId, friend: FigureId, gift: Gift
    ) -> None:
        for figure, more in ((giver, -1), (friend, 1)):
            pack = state.get(figure, Pack)
            state.put(figure, replace(pack, speed_loaders=pack.speed_loaders + more))

    def give_weapon(
        self, state: BattleState, giver: FigureId, friend: FigureId, weapon: Weapon
    ) -> None:
        """Spent cases go with their gun."""
        super().give_weapon(state, giver, friend, weapon)
        ours, theirs = state.get(giver, Pack), state.get(friend, Pack)
        if weapon.id in ours.fouled:
            state.put(giver, replace(ours, fouled=tuple(g for g in ours.fouled if g != weapon.id)))
            state.put(friend, replace(theirs, fouled=(*theirs.fouled, weapon.id)))


class Secure(SecureOrder, OnePoint):
    """It costs what any one act does."""
