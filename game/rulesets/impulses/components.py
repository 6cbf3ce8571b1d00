"""What these rules add to a figure and to a bullet."""

from msgspec import field

from game.engine.components import Component, Weapon
from game.protocol.decision import FigureId
from game.protocol.sheet import Region
from game.rulesets.impulses.armoury import Traits

# The kinds of `Recovery` timer. They count combat actions, and run down only as those are paid.
CYCLE, RELOAD = "cycle", "reload"

EMPTY_HANDS = Weapon("", 0)


class Person(Component, frozen=True, tag="impulses.person"):
    shown = "met"
    traits: Traits = Traits()


class Kit(Component, frozen=True, tag="impulses.kit"):
    stowed: Weapon | None = None
    rounds: dict[str, int] = field(default_factory=dict)  # Spare, by weapon.


class Bearing(Component, frozen=True, tag="impulses.bearing"):
    """How a soldier holds body and weapon, beyond the stance."""

    shown = "seen"
    watched = True
    aiming: bool = False
    braced: bool = False
    head_down: bool = False
    speed: float = 0  # Hexes a phase, in the last impulse.
    ducking: int = -1  # The last tick for which a duck spoils fire.
    fired: int | None = None  # The tick of the last shot, for as long as the weapon is up.


class Gaze(Component, frozen=True, tag="impulses.gaze"):
    """Glancing, in steps. What is `kept` has begun, and goes on at least `until` that tick."""

    watched = True
    wanted: int = 0
    kept: int = 0
    until: int = 0


class Injuries(Component, frozen=True, tag="impulses.injuries"):
    shown = "seen"
    disabled: tuple[Region, ...] = ()
    hero: bool = False
    treated: bool = False
    survived: bool = False  # The wounds are from an earlier battle, and have been rolled for.


class Purse(Component, frozen=True, tag="impulses.purse"):
    """This impulse's actions: those left over from the last, and those spent so far."""

    spare: int = 0
    spent: float = 0
    shots: int = 0
    finished: bool = False  # An order has come to its end in this impulse.
    walking: bool = False  # What is left is for the soldier's route.
    # A glancer's actions, fixed as the impulse resolves, since the aiming stance changes them.
    granted: int | None = None


class PartPaid(Component, frozen=True, tag="impulses.effort"):
    """Actions paid towards a task that runs on across impulses."""

    task: str = ""
    paid: float = 0


class Trigger(Component, frozen=True, tag="impulses.trigger"):
    """The last burst, and how many have been fired in a row."""

    tick: int = -99
    aim: int = 0
    bursts: int = 0


class OrderProgress(Component, frozen=True, tag="impulses.tally"):
    """How the present order is going."""

    shots: int = 0
    stage: int = 0  # The parts of a throw that are done.
    stepped: bool = False  # Since the last shot.
    arrived: bool = False
    since: int = 0
    quarry: FigureId | None = None  # Whom a watcher is aiming at.
    glimpsed: FigureId | None = None  # Who last moved in a watcher's field of fire.
    withheld: bool = False  # A watcher is holding fire for a friend's sake.
    risked: tuple[FigureId, ...] | None = None  # The friends in the arc as the order began.


class Contacts(Component, frozen=True, tag="impulses.contacts"):
    """When this soldier last saw each enemy."""

    seen: tuple[tuple[FigureId, int], ...] = ()


class Dazzled(Component, frozen=True, tag="impulses.dazzled"):
    """A flash has left the soldier unable to act, up to and including that tick."""

    shown = "seen"
    until: int = 0


class UnderFire(Component, frozen=True, tag="impulses.under_fire"):
    """Shot at in this impulse."""


class Bullet(Component, frozen=True, gc=False, tag="impulses.bullet"):
    """A round or pellet that will hit. `pen` is what is left of it after any cover."""

    weapon: str
    pen: float
    damage_class: int
    aspect: str
    showing: str  # What can be hit: a stance, "firing", "looking" or a called part.
    count: int = 1  # Pellets that land together.
    noun: str = "bullet"


class Trauma(Component, frozen=True, tag="impulses.trauma"):
    """Goes with a `Harm`."""

    shock: int = 0
    disables: tuple[Region, ...] = ()
