"""What is worth interrupting an order for."""

from game.board.adjacency import at_hand
from game.engine.orders import interrupt
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.decision import FigureId
from game.rulesets.moments import fighter
from game.rulesets.moments.components import Contacts


def attacked(state: BattleState, figure: FigureId, attacker: FigureId) -> None:
    interrupt(state, figure, attacker, f"{state.name(attacker)} has attacked {state.name(figure)}.")


def look_round(state: BattleState, figure: FigureId) -> None:
    """Notice any enemy who has come to close quarters since the figure's last turn."""
    known, before = state.known_to(figure), state.get(figure, Contacts).enemies
    near = tuple(e for e in known.enemies(figure) if known.is_up(e) and _close(known, figure, e))
    if near != before:
        state.put(figure, Contacts(near))
    for enemy in near:
        if enemy not in before:
            interrupt(state, figure, enemy, f"{state.name(enemy)} is within reach.")


def _close(scene: Scene, one: FigureId, other: FigureId) -> bool:
    weapons = (fighter.weapon(scene, figure) for figure in (one, other))
    reach = max((weapon.reach for weapon in weapons if not weapon.is_missile), default=1)
    here, there = scene.cell(one), scene.cell(other)
    return at_hand(scene.board, here, there) or 1 < scene.grid.steps(here, there) <= reach
