"""What these rules add to the world."""

from game.board.arcs import Aspect
from game.engine.components import Component
from game.protocol.decision import Command, FigureId
from game.rulesets.beats.armoury import Traits
from game.rulesets.beats.numbers import Aim
from game.tactics import inventory


class Fighter(Component, frozen=True, tag="beats.fighter"):
    shown = "met"
    traits: Traits


class Pack(inventory.Pack, frozen=True, tag="beats.pack"):
    pass


class Wear(Component, frozen=True, tag="beats.wear"):
    """How much the figure's armour has absorbed."""

    shown = "seen"
    absorbed: int = 0


class Effort(Component, frozen=True, tag="beats.effort"):
    """What is left of the beat in which the figure last had a turn."""

    shown = "seen"
    tick: int = -1
    action: bool = False
    points: float = 0


class LastAttack(Component, frozen=True, tag="beats.last_attack"):
    """What one key would repeat."""

    command: Command


class LaunchedBlow(Component, frozen=True, tag="beats.blow"):
    """A successful attack that waits for its target's reaction, on an entity with an `Attack`."""

    shown = "seen"
    attacker: FigureId
    target: FigureId
    weapon: str
    damage: int
    aim: Aim
    aspect: Aspect  # As the two stood when it was struck.
    struck: int
    lands: int
