"""The systems that run a battle. They hold no state, and ask the ruleset for its numbers."""

from game.engine.systems.base import System
from game.engine.systems.blasts import BlastSystem
from game.engine.systems.cast import CastSystem
from game.engine.systems.combat import CombatSystem
from game.engine.systems.ground import GroundSystem
from game.engine.systems.initiative import InitiativeSystem
from game.engine.systems.movement import MovementSystem
from game.engine.systems.nerve import NerveSystem
from game.engine.systems.readiness import ReadinessSystem
from game.engine.systems.script import ScriptSystem
from game.engine.systems.victory import VictorySystem
from game.engine.systems.vision import VisionSystem

# The most urgent first: the clock moves on only when nothing else is left to do.
SYSTEMS: tuple[type[System], ...] = (
    VisionSystem,
    ReadinessSystem,
    CombatSystem,
    BlastSystem,
    ScriptSystem,
    VictorySystem,
    NerveSystem,
    CastSystem,
    MovementSystem,
    GroundSystem,
    InitiativeSystem,
)
