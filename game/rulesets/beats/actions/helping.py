"""Helping a friend: dragging him, or handing him a weapon. Ammunition is never counted."""

from game.engine.components import Weapon
from game.engine.scene import Scene
from game.protocol.decision import FigureId
from game.rulesets.beats import fighter
from game.rulesets.beats.actions.base import OneAction
from game.rulesets.beats.actions.moving import Go
from game.rulesets.beats.components import Pack
from game.tactics.dragging import DragOrder
from game.tactics.handing_over import HandOverOrder
from game.tactics.securing import SecureOrder


class Drag(DragOrder, Go):
    pass


class Give(HandOverOrder, OneAction):
    pack = Pack

    def name_of(self, scene: Scene, giver: FigureId, weapon: Weapon) -> str | None:
        armoury = fighter.armoury(scene)
        return None if weapon.id == armoury.unarmed else armoury.weapons[weapon.id].name

    def bare_hands(self, scene: Scene, figure: FigureId) -> Weapon:
        return Weapon(fighter.armoury(scene).unarmed)


class Secure(SecureOrder, OneAction):
    """It costs what any one act does."""
