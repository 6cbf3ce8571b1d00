"""What a command would cost and do, from the same calculations that will resolve it."""

from typing import Literal

from msgspec import Struct

from game.board.grid import Cell
from game.board.tariff import Leg
from game.protocol.blasts import BlastForecast
from game.protocol.decision import FigureId
from game.protocol.timeline import Bar
from game.protocol.view import Pose


class Modifier(Struct, frozen=True, omit_defaults=True):
    name: str
    value: int
    rule: str = ""


class Odds(Struct, frozen=True):
    """One roll, before it is made."""

    title: str
    rule: str
    chance: float
    needs: str  # "d100, 65 or under"
    modifiers: tuple[Modifier, ...]


class Stride(Struct, frozen=True):
    leg: Leg
    tick: int  # When it happens.


class Reach(Struct, frozen=True):
    """Getting to one cell."""

    cost: float
    tick: int


# Where an enemy's attack falls, as against the one that is being considered.
Precedence = Literal["before", "together", "after"]


class FirstStrike(Struct, frozen=True):
    """The known enemy who could attack the actor soonest. With none, there is only `text`."""

    text: str  # "Boris can strike first, by 2 impulses"
    precedence: Precedence = "after"
    enemy: FigureId | None = None
    at: float = 0.0  # Its place on the timeline.
    risk: float = 0.0  # The chance of being put down before attacking, if all such enemies try.
    how: str = ""  # "A snap shot in impulse 2"


class Forecast(Struct, frozen=True, kw_only=True):
    """With a `refusal` the command would be refused, and only `blocker` may be set beside it."""

    refusal: str | None = None
    blocker: Cell | None = None
    summary: str = ""  # "Full swing at Grub in moment 4"
    cost: str = ""  # "32 dm, 4 moments"
    target: FigureId | None = None  # Whom it is aimed at, even when the command names nobody.
    done_at: int | None = None  # The tick in which it arrives, or its first attack falls.
    free_at: int | None = None  # The first tick in which the figure could attack after that.
    route: tuple[Stride, ...] = ()
    pose: Pose | None = None  # Where it leaves the figure.
    crosses: tuple[FigureId, ...] = ()  # Known enemies whose attack arcs the route enters.
    drop: str = ""  # What the drop at the end of the route risks, if it has one.
    odds: Odds | None = None  # The first roll: to hit or, in a reaction, to defend.
    odds_of: str = ""  # What that roll decides, where the option's intent does not say: "to win".
    answer: Odds | None = None  # The defence that the target is likely to try.
    # For an attack, all that the order does to its target. For a defence, what the defender risks.
    harm: float = 0.0  # The expected loss of `Look.health`.
    down: float = 0.0  # The chance of being put down.
    verbal: bool = False  # The harm is to composure, and does not add up with wounds.
    # For an order that is no attack, in the same units: how much better it makes the figure's
    # next attack (a reload, a change of weapon), or how much harm it spares or mends.
    gain: float = 0.0
    strain: float = 0.0  # What it takes off the chance of the figure's later rolls.
    view: float | None = None  # The degrees that the figure will see, if the order changes them.
    pin: Cell | None = None  # What a watcher will hold its aim on.
    repeats: bool = False  # The attack is made again and again, unasked, while there is a target.
    period: float = 0.0  # Ticks from one to the next, where the first takes longer than the rest.
    area: tuple[Cell, ...] = ()
    at_risk: tuple[tuple[FigureId, float], ...] = ()  # Everyone else who may be hit, and the odds.
    pins: tuple[tuple[FigureId, float], ...] = ()  # Who may be pinned down, the target first.
    pins_for: int = 0  # For about how many ticks.
    blast: BlastForecast | None = None
    curve: tuple[tuple[int, float], ...] = ()  # The odds for each value of the number input.
    bars: tuple[Bar, ...] = ()  # To ghost on the timeline.
    notes: tuple[str, ...] = ()
    supposing: str = ""  # What the odds take for granted: "If Boris is still there."
    warning: str = ""  # What else follows that may not be meant. The screen asks before going on.
    first_strike: FirstStrike | None = None  # For every attack.


class Prospect(Struct, frozen=True):
    """One figure's usual attack on another from given places, whoever's turn it is."""

    chance: float = 0.0  # To hit. Zero when there is no attack from there.
    harm: float = 0.0
    down: float = 0.0
    period: float = 1.0  # Ticks from one such attack to the next.
    aspect: str = ""  # The part of the target that it strikes: "front", "rear flank".
    due: int | None = None  # The tick in which it could land, where `Look.ready_at` does not say.


def percent(chance: float) -> str:
    """A chance for people to read. Only a certainty is 0% or 100%."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 - 1e-12 else f"{chance:.0%}"
