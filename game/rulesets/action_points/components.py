"""What these rules add to the world."""

from typing import Literal

from game.board.grid import Cell
from game.engine.components import Component
from game.protocol.decision import FigureId
from game.rulesets.action_points.armoury import Traits
from game.tactics import inventory

Attribute = Literal["strength", "reflex", "mind"]


class Character(Component, frozen=True, tag="action-points.character"):
    shown = "met"
    traits: Traits


class Initiative(Component, frozen=True, tag="action-points.initiative"):
    """`place` counts from 0 in the turn order. A special encounter has no `score`."""

    shown = "met"
    score: int | None = None
    place: int = 0


class Points(Component, frozen=True, tag="action-points.points"):
    """AP and movement in hand. `turn` is the round of the figure's latest turn."""

    shown = "seen"
    ap: int = 0
    feet: float = 0
    turn: int = 0
    acting: bool = False


class Dashes(Component, frozen=True, tag="action-points.dashes"):
    """Moves made out of turn in one round."""

    shown = "seen"
    round: int = 0
    made: int = 0


class Dash(Component, frozen=True, tag="action-points.dash"):
    """A move out of turn that is under way."""

    to: Cell
    facing: int | None = None


class Watch(Component, frozen=True, tag="action-points.watch"):
    """Watching the line ahead until the figure's next turn."""

    shown = "seen"


class Noticed(Component, frozen=True, tag="action-points.noticed"):
    """The enemies who have had their chance to react to this move."""

    beside: tuple[FigureId, ...] = ()
    watchers: tuple[FigureId, ...] = ()


class Primed(Component, frozen=True, tag="action-points.primed"):
    """A Setup that is waiting for its attack."""

    shown = "seen"
    attribute: Attribute


class Mana(Component, frozen=True, tag="action-points.mana"):
    """It fades when the figure ends its turn in round `until`."""

    shown = "seen"
    taps: int = 0
    until: int = 0


class Pack(inventory.Pack, frozen=True, tag="action-points.pack"):
    """`fouled` names the guns, in hand or not, that have spent cases in them."""

    shown = "seen"
    fouled: tuple[str, ...] = ()
    speed_loaders: int = 0
    loot: tuple[str, ...] = ()


class Declared(Component, frozen=True, tag="action-points.declared"):
    """The details of an `Attack`. Nobody can react to one that is itself a reaction."""

    shown = "seen"
    means: str
    reaction: bool = False
    at_mover: bool = False


class Knock(Component, frozen=True, tag="action-points.knock"):
    """Knockback that comes with a `Harm`."""

    origin: Cell
    cells: int


class Restarts(Component, frozen=True, tag="action-points.restarts"):
    shown = "seen"
    used: int = 0
