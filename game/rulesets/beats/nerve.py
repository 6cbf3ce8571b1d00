"""These rules' part in the house rule of nerve."""

from game.data import read_asset
from game.engine.components import Weapon
from game.engine.nerve.numbers import RulesetNerve
from game.engine.rules import NerveRules
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.decision import FigureId
from game.rulesets.beats import fighter
from game.rulesets.beats.actions.base import OneAction
from game.tactics.suppressing import Volley, VolleyOrder

OWN = read_asset("rules/beats/nerve.toml", RulesetNerve)

NERVE_RULES = NerveRules[Scene, BattleState](
    traits=fighter.traits,
    spell=OWN.spell,
    warning=OWN.warning,
    shaken=OWN.shaken,
    pinned_until=lambda scene, _: scene.tick + 1 + OWN.pinned,
)


class Suppress(VolleyOrder, OneAction):
    def volley(self, scene: Scene, actor: FigureId) -> Volley | None:
        gun, left = fighter.weapon(scene, actor), scene.get(actor, Weapon).rounds
        rounds = min(OWN.rounds, OWN.rounds if left is None else left) * gun.is_gun
        return Volley(gun.name, "shot", gun.reach, rounds, rounds * OWN.shot) if rounds else None
