"""What this ruleset adds to the world."""

from typing import Literal

from game.engine.components import Component, Weapon
from game.protocol.decision import FigureId
from game.rulesets.moments.armoury import Method, Traits

Size = Literal["full", "half"]
Then = Literal["full", "half", "ask"]

# The kinds of `Timer`.
WEAPON = "weapon"
BUSY = "busy"


class Fighter(Component, frozen=True, tag="moments.fighter"):
    shown = "met"
    traits: Traits


class Pack(Component, frozen=True, tag="moments.pack"):
    """The weapons that are carried but not in hand."""

    shown = "seen"
    weapons: tuple[Weapon, ...] = ()


class Initiative(Component, frozen=True, tag="moments.initiative"):
    """Figures act in order of `starts`, which is also their first moment."""

    shown = "met"
    starts: int = 1


class Effort(Component, frozen=True, tag="moments.effort"):
    """The share of its move that a figure has used in this moment. At 1 it has acted."""

    shown = "seen"
    used: float = 0
    moved: bool = False
    resting: bool = True


class Tries(Component, frozen=True, tag="moments.tries"):
    """The defences tried in this moment."""

    shown = "seen"
    methods: tuple[Method, ...] = ()


class Wind(Component, frozen=True, tag="moments.wind"):
    """Moments spent running, and the penalty for going beyond the limit."""

    shown = "seen"
    run: int = 0
    fatigue: int = 0


class Contacts(Component, frozen=True, tag="moments.contacts"):
    """The enemies known to be at close quarters, so that only a new one is news."""

    enemies: tuple[FigureId, ...] = ()


class Flurry(Component, frozen=True, tag="moments.flurry"):
    """The attacks of one moment, while they last."""

    actions: int
    single: bool = False  # One attempt, whatever the actions.
    then: Then = "ask"
    target: FigureId | None = None


class Swing(Component, frozen=True, tag="moments.swing"):
    """Goes with an `Attack`."""

    shown = "seen"
    weapon: str
    size: Size


class Bare(Component, frozen=True, tag="moments.bare"):
    """Goes with a `Harm` that met neither defence nor armour."""
