"""The battle as one side knows it."""

from typing import Literal

from msgspec import Struct

from game.board.board import Board
from game.board.grid import Cell
from game.board.sight import Posture
from game.protocol.blasts import ExplosiveView
from game.protocol.decision import Choice, FigureId
from game.protocol.relations import Relations

# A figure that is down may get up again. One that is gone has left the board.
FigureState = Literal["up", "down", "dead", "gone"]
NerveState = Literal["steady", "shaken", "pinned", "running", "fled", "surrendered"]
ObjectiveKind = Literal["hold", "exit", "leader", "task", "protect", "capture", "free", "carry"]
GoalStatus = Literal["open", "met", "failed"]
Light = Literal["day", "dusk", "full_moon", "no_moon"]


class Pose(Struct, frozen=True):
    cell: Cell
    facing: int
    stance: Posture = "standing"
    lean: Cell | None = None  # The next cell, over which it leans to see round a corner.

    @property
    def eye(self) -> Cell:
        return self.lean or self.cell

    @property
    def cells(self) -> tuple[Cell, ...]:
        """Those in which it sees and is seen, the one that it looks from first."""
        return (self.lean, self.cell) if self.lean else (self.cell,)


class Meter(Struct, frozen=True):
    """A quantity drawn as a bar or, if it is small, as pips."""

    name: str
    value: float
    maximum: float
    rule: str = ""
    pips: bool = False
    hollow: bool = False  # Held in reserve.
    ammunition: bool = False  # When it runs out, another weapon would be of more use.


class Badge(Struct, frozen=True):
    """A condition worth an icon on the token."""

    icon: str
    text: str
    rule: str = ""
    harmful: bool = False


class Arc(Struct, frozen=True):
    """An arc about a figure's facing, `width` degrees wide and `radius` cells deep."""

    name: str
    kind: Literal["attack", "view"]
    width: float
    radius: int
    rule: str = ""


class Standing(Struct, frozen=True):
    """A standing order, such as how to defend. It can be changed at any pause, for nothing."""

    id: str
    label: str
    choices: tuple[Choice, ...]
    value: str
    rule: str = ""


class NerveLook(Struct, frozen=True):
    """Under the house rule of nerve."""

    state: NerveState
    level: float | None = None  # From 1, fresh, to 0. None if it is not known, or does not apply.
    fearless: bool = False
    leads: int = 0  # The cells within which it steadies its friends.
    outnumbered: bool = False  # Badly, by the enemies in sight. Only its own side is told.


class Outfit(Struct, frozen=True):
    """What a figure is seen to be and to wear, by the names that players read."""

    kin: str = ""  # "dwarf", or for a beast "wolf".
    helmet: str = ""
    armour: str = ""  # The outermost on its chest.
    shield: str = ""
    off_hand: str = ""  # A second weapon.


class CirclePlace(Struct, frozen=True):
    """Under rules with no positions, figures are shown in a circle. This is one's place in it."""

    initiative: float = 0  # The highest comes first.
    faces: FigureId | None = None  # Whom it is dealing with.
    stands: Literal["in", "out", "far", "running"] = "in"  # All but the first are outside the ring.
    chased_by: tuple[FigureId, ...] = ()
    note: str = ""  # A few words under its name.


class Look(Struct, frozen=True):
    """What a ruleset says about a figure."""

    role: str  # "Dwarf shieldbearer"
    weapon: str
    icon: str  # The weapon's.
    health: float  # From 1, unhurt, to 0.
    ready_at: int  # The first tick in which it could attack.
    body: str = "person"  # Or "beast" or "slug".
    doing: str = ""
    meters: tuple[Meter, ...] = ()
    badges: tuple[Badge, ...] = ()
    arcs: tuple[Arc, ...] = ()
    standing: tuple[Standing, ...] = ()
    preparing: bool = False  # Seen to be working up to something that a blow could spoil.
    sweeps: bool = False  # One attack with its weapon can catch figures that stand cells apart.
    revivable: bool = False  # It is down, and any friend's first aid would bring it back.
    salvage: bool = False  # It has fallen with a weapon that can be taken, and may be loaded.
    casts: int = 0  # The cells that its magic carries, if that is further than its weapon.
    nerve: NerveLook | None = None  # The engine fills this in.
    circle: CirclePlace | None = None
    outfit: Outfit | None = None  # Without one, it is drawn in what suits its role.
    aiming: bool = False  # Its weapon is seen to be levelled.
    bodily: float | None = None  # Its `health` for wounds alone, where words lower that too.


class FigureView(Struct, frozen=True):
    id: FigureId
    name: str
    side: int
    pose: Pose
    state: FigureState
    look: Look
    route: tuple[Cell, ...] = ()  # Where it is heading, for one's own figures.
    last_seen: int | None = None  # Set on a marker: it was here in that tick, and is now unseen.
    throwing_at: Cell | None = None  # For one's own figures.
    pin: Cell | None = None  # What it holds its aim on, as a watcher.
    civilian: bool = False  # It is nobody's enemy, whatever its side.
    held: bool = False  # As a hostage.
    follows: FigureId | None = None
    picture: bytes = b""  # A small PNG, for its counter.
    suppressing: Cell | None = None  # For one's own figures: where it has been told to.
    charge: float = 0.0  # For one's own figures: the force of the best breaching charge carried.

    @property
    def is_prisoner(self) -> bool:
        """It is `gone` for every rule, but is still drawn where it gave up."""
        return self.look.nerve is not None and self.look.nerve.state == "surrendered"

    @property
    def layer(self) -> tuple[bool, bool, bool]:
        """Where figures share a cell, the greatest is drawn on top and is the one pointed at."""
        return self.state != "dead", self.last_seen is None, self.state == "up"


class Goal(Struct, frozen=True):
    """One way for a side to win. A `side` of None means any that is not neutral."""

    kind: ObjectiveKind | Literal["defeat", "time", "nerve"]
    side: int | None
    text: str
    cells: tuple[Cell, ...] = ()
    figure: FigureId | None = None
    progress: Meter | None = None
    status: GoalStatus = "open"
    note: str = ""  # How it stands, where there is no meter: "following Ash".
    group: str = ""  # Those of one group win only together.
    loser: int | None = None  # Gaining it does not win the battle, but puts this side out of it.
    named: bool = False  # It is about one figure, even if that is not yet known.
    yields: bool = False  # The one to be captured would not resist.
    lies_at: Cell | None = None  # For a thing to carry. While it is carried, `figure` has it.


class Area(Struct, frozen=True):
    """Something that lies on the board: fire, smoke, a dropped weapon."""

    name: str
    icon: str
    cells: tuple[Cell, ...]
    rule: str = ""
    harmful: bool = False


class Result(Struct, frozen=True):
    winner: int | None  # None is a draw. The winner's allies win with it.
    reason: str
    tick: int
    timed_out: bool = False
    story: tuple[str, ...] = ()  # What the ruleset has to add: survivors, loot.


class RulesetTraits(Struct, frozen=True, forbid_unknown_fields=True):
    """What kind of game a ruleset is, which is how the computer knows which tactics suit it."""

    positions: bool = True  # If not, figures are shown in a circle, and fog is refused.
    whole_turns: bool = False  # A tick is a whole turn for each figure: a long move, several blows.
    melee_reach: int = 2  # An attack that carries no more cells than this is made hand to hand.
    field_of_view: int = 360  # The degrees that a figure sees as it walks.
    # As shares of a standing figure's pace.
    kneeling_pace: float = 0.5
    prone_pace: float = 0.25


class View(Struct, frozen=True):
    """Doors that the side believes open have the terrain kind `OPEN_DOOR` on `board`."""

    side: int
    sides: tuple[str, ...]
    tick: int
    clock: str  # "Sequence 2, moment 4"
    board: Board
    figures: tuple[FigureView, ...]
    goals: tuple[Goal, ...]
    time_limit: int
    fog: bool
    facing: bool  # Whether facing and stance matter in this battle.
    areas: tuple[Area, ...] = ()
    result: Result | None = None
    light: Light = "day"
    relations: Relations = Relations()
    traits: RulesetTraits = RulesetTraits()
    readiness: bool = False  # Whether figures can lean, and be surprised from the flank.
    explosives: tuple[ExplosiveView, ...] = ()

    def hostile(self, a: int, b: int) -> bool:
        return self.relations.hostile(a, b)

    def allied(self, a: int, b: int) -> bool:
        return self.relations.allied(a, b)

    def is_ours(self, goal: Goal) -> bool:
        """Whether this side would win by it."""
        if goal.side is None:
            return self.side not in self.relations.neutral
        return self.allied(goal.side, self.side)

    @property
    def friends(self) -> list[FigureView]:
        """This side's figures and its allies', in whatever state."""
        return [each for each in self.figures if self.allied(self.side, each.side)]

    @property
    def enemies(self) -> list[FigureView]:
        """Every known figure of the sides that this one fights, but for civilians."""
        return list(filter(self.is_enemy, self.figures))

    def is_enemy(self, figure: FigureView) -> bool:
        return self.hostile(self.side, figure.side) and not figure.civilian

    def figure(self, figure: FigureId | None) -> FigureView | None:
        return next((each for each in self.figures if each.id == figure), None)

    def figure_at(self, cell: Cell | None) -> FigureView | None:
        """Of several in one cell, the one on top."""
        here = (each for each in self.figures if each.pose.cell == cell and each.state != "gone")
        return max(here, key=lambda each: each.layer, default=None)
