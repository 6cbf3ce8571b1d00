"""This ruleset's state. It is all played in the open, so everybody is shown all of it."""

from typing import Literal

from game.engine.components import Component
from game.protocol.decision import FigureId
from game.rulesets.challenges.armoury import Traits


class Character(Component, frozen=True, tag="challenges.character"):
    shown = "met"
    traits: Traits


class Involvement(Component, frozen=True, tag="challenges.part"):
    """What the Declaration made of a figure, and how many targets it has named."""

    shown = "seen"
    taken: Literal["undeclared", "in", "out"] = "undeclared"
    named: int = 0


class Call(Component, frozen=True, tag="challenges.call"):
    """On the battle: the initiative that was called last."""

    shown = "seen"
    initiative: float = 0


class Acted(Component, frozen=True, tag="challenges.acted"):
    """The figure's latest action."""

    shown = "seen"
    tick: int = 0
    label: str = ""
    rule: str = ""
    target: FigureId | None = None


class Commitment(Component, frozen=True, tag="challenges.focus"):
    """What its latest action ties a figure to. It lasts until the next."""

    shown = "seen"
    manner: Literal["none", "close", "ranged", "block", "work"] = "none"
    target: FigureId | None = None


class Flight(Component, frozen=True, tag="challenges.flight"):
    """The figure is running. It forced its way past some, and has left some behind."""

    shown = "seen"
    passed: tuple[FigureId, ...] = ()
    behind: tuple[FigureId, ...] = ()


class Casting(Component, frozen=True, tag="challenges.casting"):
    shown = "seen"
    rote: str
    target: FigureId
    lands: int


class Paradox(Component, frozen=True, tag="challenges.paradox"):
    shown = "seen"
    points: int = 0


class Insight(Component, frozen=True, tag="challenges.insight"):
    """What this figure has found out about the task. Its whole side has the good of it."""

    shown = "seen"
    points: int = 0


class WeaponUsed(Component, frozen=True, tag="challenges.means"):
    """On an attack: the weapon, by its id."""

    shown = "seen"
    weapon: str
