"""The components that every ruleset shares. A ruleset adds its own by subclassing `Component`."""

from functools import cached_property
from typing import ClassVar, Literal

from msgspec import Struct

from game.board.grid import Cell
from game.board.sight import Posture
from game.board.terrain import Terrain
from game.protocol.decision import Command, FigureId
from game.protocol.queues import QueuedOrder
from game.protocol.view import FigureState, Pose, Result

Entity = int

# The entity that holds what belongs to the whole battle, such as the clock.
BATTLE: Entity = 0


class Component(Struct, frozen=True, tag_field="type"):
    """Frozen, so that a snapshot shares it. Its tag names it in saves and must never change."""

    # Who knows it besides its side and allies: nobody, whoever sees the figure, or has seen it.
    # What is "met" must not change during a battle, but for a side: see `Sighting.former_side`.
    shown: ClassVar[Literal["own", "seen", "met"]] = "own"
    # Whether a change to it can change what anybody sees or remembers.
    watched: ClassVar[bool] = False


class Identity(Component, frozen=True, tag="identity", omit_defaults=True):
    shown = "met"
    name: str
    side: int
    civilian: bool = False  # It is nobody's enemy, whatever its side.


class Portrait(Component, frozen=True, tag="portrait"):
    """The picture on its counter."""

    shown = "met"
    png: bytes = b""


class Position(Component, frozen=True, tag="position"):
    shown = "seen"
    watched = True
    cell: Cell
    facing: int
    lean: Cell | None = None  # See `Pose`.


class Stance(Component, frozen=True, tag="stance"):
    shown = "seen"
    watched = True
    posture: Posture = "standing"


class Weapon(Component, frozen=True, tag="weapon"):
    """What is in hand, by its id in the armoury. `rounds` is None if it never runs out."""

    shown = "seen"
    watched = True
    id: str
    rounds: int | None = None


class Timer(Struct, frozen=True):
    kind: str
    left: int
    total: int


class Recovery(Component, frozen=True, tag="recovery"):
    """What a figure is waiting for. The initiative system runs the timers down."""

    shown = "seen"
    timers: tuple[Timer, ...] = ()

    def timer(self, kind: str) -> Timer | None:
        for timer in self.timers:
            if timer.kind == kind:
                return timer
        return None

    def left(self, kind: str) -> int:
        timer = self.timer(kind)
        return timer.left if timer else 0

    def set(self, kind: str, length: int) -> "Recovery":
        """With this timer started afresh, or stopped if the length is 0."""
        others = tuple(timer for timer in self.timers if timer.kind != kind)
        return Recovery((*others, Timer(kind, length, length)) if length > 0 else others)

    def after(self, elapsed: int) -> "Recovery":
        running = (timer for timer in self.timers if timer.left > elapsed)
        return Recovery(tuple(Timer(t.kind, t.left - elapsed, t.total) for t in running))


class Wound(Struct, frozen=True):
    location: str
    amount: int


class Health(Component, frozen=True, tag="health"):
    """Damage only mounts up: what it takes to fall is the ruleset's business."""

    shown = "seen"
    watched = True
    damage: int = 0
    state: FigureState = "up"
    wakes: int | None = None  # The tick in which a figure that is down gets up, if it ever does.
    wounds: tuple[Wound, ...] = ()


class Order(Component, frozen=True, tag="order"):
    """A command that is being carried out across ticks."""

    command: Command
    since: int


class News(Component, frozen=True, tag="news"):
    """A reason to ask for this figure's order at its next chance."""

    why: str
    about: FigureId | None = None
    routine: bool = False  # It is no reason to hold up a queue.


class Queue(Component, frozen=True, tag="queue"):
    """The orders that are to follow a figure's present one."""

    orders: tuple[QueuedOrder, ...] = ()
    at_once: bool = False  # The present order is given up for them, at the next chance.
    last: Command | None = None  # The latest to be begun.
    target: FigureId | None = None  # The enemy that was last named in one.
    reminded: int | None = None  # When the side was last told that it waits for its go-code.


class Standings(Component, frozen=True, tag="standings"):
    """The standing orders that differ from the ruleset's defaults."""

    values: dict[str, str] = {}


class Move(Component, frozen=True, tag="move"):
    """The rest of a route: each cell with the facing it is entered at."""

    route: tuple[tuple[Cell, int], ...]


class Footing(Component, frozen=True, tag="footing"):
    """Movement paid towards the next step or, if negative, still owed for the last."""

    credit: float = 0


class HeldUp(Component, frozen=True, tag="held_up"):
    """The last time that a move had to wait for a friend: for whom, where, and in which ticks."""

    friend: FigureId
    cell: Cell
    since: int
    last: int


class Dragging(Component, frozen=True, tag="dragging"):
    """For as long as the order lasts, this fallen friend comes along."""

    friend: FigureId


class Advance(Component, frozen=True, tag="advance"):
    """Movement to spend now. On arriving, `keep` points are held back if that is possible."""

    points: float
    keep: float = 0
    spent: float = 0
    priority: int = 0  # Among figures that move at once, the lowest goes first.


class Attack(Component, frozen=True, tag="attack"):
    """A blow, bullet or spell in flight: an entity of its own, with the ruleset's details."""

    shown = "seen"
    attacker: FigureId
    target: FigureId | None
    due: int | None  # None waits until the ruleset sets a tick.
    delay: float = 0  # Among attacks due together, the least lands first.
    witnessed: bool = False  # Its target's side saw it made, even if not who made it.


class Harm(Component, frozen=True, tag="harm"):
    """Damage on its way into `Health`. The text must not name its source, who may be unseen."""

    target: FigureId
    amount: int
    text: str
    rule: str
    location: str = ""
    source: FigureId | None = None
    weapon: str = ""


class Overwatch(Component, frozen=True, tag="overwatch"):
    """A watcher who is set, for as long as it keeps this pose. With no `pin`, it watches widely."""

    shown = "seen"
    watched = True
    pose: Pose
    pin: Cell | None = None
    aim: int = 0  # What it has put into its aim, where the ruleset counts that.


class Covered(Component, frozen=True, tag="covered"):
    """The enemies who were in a watcher's line of fire at its last look, and so cannot appear."""

    enemies: tuple[FigureId, ...] = ()


class Surprised(Component, frozen=True, tag="surprised"):
    """Attacked from outside this view. It does not name the attacker, who may be unseen."""

    shown = "seen"
    facing: int
    width: float
    tick: int


class LastSeen(Component, frozen=True, tag="last_seen"):
    """Only ever in a side's knowledge: this figure is a memory."""

    tick: int


class Clock(Component, frozen=True, tag="clock"):
    shown = "seen"
    tick: int = 0


class Turn(Struct, frozen=True):
    """A chance to act. With no figure, it is a part of the tick that concerns everyone."""

    figure: FigureId | None
    phase: str


class Turns(Component, frozen=True, tag="turns"):
    """What is left of this tick."""

    queue: tuple[Turn, ...] = ()


class Puff(Struct, frozen=True, array_like=True):
    """The smoke in one cell. It is thin from the tick `thins`, and gone from the tick `clears`."""

    cell: Cell
    density: float  # What it hides of a line of sight, until it thins.
    thins: int | None = None  # With neither, it hangs there for the whole battle.
    clears: int | None = None


class Flame(Struct, frozen=True, array_like=True):
    """The fire in one cell, up to the end of the tick `last`. After that it is a scorch mark."""

    cell: Cell
    lit: int
    last: int


class Ground(Component, frozen=True, tag="ground", cache_hash=True):
    """How the board differs from its map. Each part is in the order of its cells."""

    watched = True
    changes: tuple[tuple[Cell, Terrain], ...] = ()
    smoke: tuple[Puff, ...] = ()
    fires: tuple[Flame, ...] = ()


class SmokeSource(Struct, frozen=True):
    cell: Cell
    radius: float
    began: int
    thins: int
    clears: int


class Smouldering(Component, frozen=True, tag="smouldering"):
    """What is still giving off smoke, and the last tick that smoke and fire have been through."""

    sources: tuple[SmokeSource, ...] = ()
    tick: int = 0


class Progress(Component, frozen=True, tag="progress"):
    """For each objective, how far each side has got, as counted up to `tick`."""

    counts: tuple[tuple[int, ...], ...]
    tick: int = 0


class Pace(Component, frozen=True, tag="pace"):
    """How often the people at the table want to be asked."""

    shown = "seen"
    single_step: bool = False
    typed_dice: bool = False
    ask_reactions: bool = True
    planned_from: int | None = None  # The tick from which orders are given in sittings.

    def has_sittings(self, tick: int) -> bool:
        return self.planned_from is not None and tick >= self.planned_from


class Outcome(Component, frozen=True, tag="outcome"):
    shown = "seen"
    result: Result


class Sighting(Struct, frozen=True):
    """An enemy or a neutral as last seen. `lost` is the tick in which it passed out of sight."""

    figure: FigureId
    position: Position
    stance: Stance
    weapon: Weapon
    health: Health
    lost: int | None = None
    former_side: int | None = None  # If it has changed side since.


class Memory(Struct, frozen=True, dict=True):
    sightings: tuple[Sighting, ...] = ()
    ground: Ground = Ground()

    @cached_property
    def latest(self) -> dict[FigureId, Sighting]:
        return {each.figure: each for each in self.sightings}

    def sees(self, figure: FigureId) -> bool:
        return figure in self.latest and self.latest[figure].lost is None


class Memories(Component, frozen=True, tag="memories"):
    """Under fog, what each side has seen."""

    sides: tuple[Memory, ...]
