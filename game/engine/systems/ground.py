"""Takes smoke and fire through the end of each tick, and lets missiles break things."""

from typing import ClassVar

from msgspec.structs import replace

from game.engine import breakage, fire, smoke
from game.engine.components import BATTLE, Ground, Smouldering, Turns
from game.engine.state import BattleState
from game.engine.systems.base import System
from game.protocol.events import Attacked, Ticked


def _look_again(state: BattleState, event: Ticked, audience: tuple[int, ...]) -> None:
    """Smoke thins by the clock, with no change to a component."""
    if state.setup.fog and state.get(BATTLE, Ground).smoke:
        state.sight_is_stale = True


class GroundSystem(System):
    listeners: ClassVar = {Ticked: _look_again, Attacked: breakage.shoot_through}

    def work(self, state: BattleState) -> bool:
        if state.get(BATTLE, Turns).queue:
            return False
        ground, now = state.get(BATTLE, Ground), state.get(BATTLE, Smouldering)
        if now.tick == state.tick or not (ground.smoke or ground.fires):
            return False
        state.put(BATTLE, replace(now, tick=state.tick))
        fire.rage(state)
        smoke.drift(state)
        return True
