"""These rules' part in the house rule of nerve."""

from msgspec.structs import replace

from game.data import read_asset
from game.engine.components import Weapon
from game.engine.dice import D12
from game.engine.nerve.numbers import RulesetNerve
from game.engine.rules import NerveRules
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.decision import Command, FigureId
from game.rulesets.action_points import figures
from game.rulesets.action_points.actions.base import OnePoint
from game.rulesets.action_points.components import Pack, Points, Primed, Watch
from game.rulesets.action_points.numbers import ID
from game.tactics.suppressing import Volley, VolleyOrder

OWN = read_asset(f"rules/{ID}/nerve.toml", RulesetNerve)


def _pinned_until(scene: Scene, figure: FigureId) -> int:
    """It loses its next turn, or the rest of this one."""
    points = scene.get(figure, Points)
    return scene.tick + OWN.pinned + (points.turn == scene.tick and not points.acting)


def _cowed(state: BattleState, figure: FigureId) -> None:
    state.drop(figure, Watch, Primed)
    if not state.is_up(figure):
        state.put(figure, replace(state.get(figure, Points), ap=0, feet=0, acting=False))


NERVE_RULES = NerveRules[Scene, BattleState](
    traits=figures.traits,
    spell=OWN.spell,
    warning=OWN.warning,
    shaken=OWN.shaken,
    pinned_until=_pinned_until,
    die=D12,
    cowed=_cowed,
)


class Suppress(VolleyOrder, OnePoint):
    def volley(self, scene: Scene, actor: FigureId) -> Volley | None:
        weapon = figures.weapon(scene, actor)
        if not (rounds := min(OWN.rounds, scene.get(actor, Weapon).rounds or 0)):
            return None
        bow = weapon.kind == "bow"
        return Volley(
            weapon.name, "arrow" if bow else "shot", weapon.reach, rounds, rounds * OWN.shot
        )

    def perform(self, state: BattleState, actor: FigureId, command: Command) -> None:
        super().perform(state, actor, command)
        held, pack = state.get(actor, Weapon).id, state.get(actor, Pack)
        if figures.weapon(state, actor).kind == "gun" and held not in pack.fouled:
            state.put(actor, replace(pack, fouled=(*pack.fouled, held)))
