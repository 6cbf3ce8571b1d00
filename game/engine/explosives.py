"""Explosives: their shape in an armoury, their components, and what they ask of a ruleset."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Annotated, Any, Generic, Literal, TypeVar

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from game.board.blast_lines import Trajectory
from game.board.grid import Cell
from game.board.sight import Posture
from game.engine.armoury import BaseArmoury, Entry, named
from game.engine.checks import Check
from game.engine.components import Component
from game.engine.dice import Faces
from game.errors import BadInput, look_up
from game.protocol.blasts import Peril
from game.protocol.decision import FigureId
from game.protocol.events import Element

S = TypeVar("S")
T = TypeVar("T")

TRAIT = "explosives"  # The name of a figure's trait, and of the armoury's table.
MOST_CARRIED = 20  # Of one kind.
THROW = "throw"  # The id of the order.
WHAT = "what"  # The name of its choice of explosive.
LIVE = "live"  # In an order, the one that is burning already.

BlastStyle = Literal["blast", "flash", "fire", "smoke"]
Seconds = Annotated[int, Meta(ge=0, le=600)]
Radius = Annotated[int, Meta(ge=0, le=10)]
Counts = dict[str, Annotated[int, Meta(ge=0, le=MOST_CARRIED)]]
Carried = Annotated[
    Counts, Meta(description="Explosives, and how many of each"), named("explosives")
]


class Explosive(Entry, frozen=True, kw_only=True):
    """A ruleset adds what it does to a figure. Distances are in cells, and times in ticks."""

    name: Annotated[str, Meta(min_length=1, max_length=40)]
    icon: str = "bomb"
    use: Literal["thrown", "launched", "cast", "placed"] = "thrown"
    reach: Annotated[int, Meta(ge=1, le=60)] = 10
    fuse: Annotated[int, Meta(ge=0, le=60)] = 0  # With none, it goes off as it lands.
    radius: Radius = 2
    smoke: Seconds = 0  # For so long it fills its radius with smoke. It then harms nobody.
    fire: Seconds = 0  # For so long its radius burns.
    force: Annotated[int, Meta(ge=0, le=1000)] = 0  # Against doors, windows and walls.
    price: Annotated[int, Meta(ge=0, le=1000)] = 10

    @property
    def style(self) -> BlastStyle:
        return "smoke" if self.smoke else "fire" if self.fire else "blast"

    @property
    def element(self) -> Element | None:
        """What it is made of, if it is a spell."""
        return "magic" if self.use == "cast" else None

    @property
    def effect(self) -> str:
        """What it does to a figure, in short."""
        raise NotImplementedError

    @property
    def noun(self) -> str:
        """Its name within a sentence. One such as "M61" keeps its capitals."""
        return self.name[0].lower() + self.name[1:] if self.name[1:2].islower() else self.name

    @property
    def one(self) -> str:
        return f"{'an' if self.noun[0] in 'aeiou' else 'a'} {self.noun}"


class ExplosivesArmoury(BaseArmoury, frozen=True, kw_only=True):
    """A ruleset narrows `explosives` to its own shape."""

    explosives: dict[str, Any] = field(default_factory=dict)
    standard_explosives: tuple[Counts, ...] = ()  # For the figures of a quick fight, in turn.

    def check(self) -> None:
        super().check()
        for name, kind in self.explosives.items():
            if name == LIVE:
                raise BadInput(f"An explosive cannot have the key {LIVE!r}. Rename it.")
            if kind.use == "placed" and not kind.fuse:
                raise BadInput(f"{name!r} is placed, and would go off at once. Give it a `fuse`.")
        for counts in (*self.standard_explosives, *(f.explosives for f in self.figures.values())):
            self.check_pouch(counts)

    def check_pouch(self, counts: Mapping[str, int]) -> None:
        for name, count in counts.items():
            look_up("explosive", name, self.explosives)
            if count < 0:
                raise BadInput(f"The number of {name!r} must be 0 or more.")

    def pouch(self, traits: Mapping[str, Any]) -> list[Component]:
        """For `Rules.enlist`. Raises `BadInput`."""
        self.check_pouch(counts := traits.get(TRAIT, {}))
        return [Pouch(dict(counts))] if any(counts.values()) else []


class Pouch(Component, frozen=True, tag="pouch"):
    """The explosives that a figure has left, by their ids in the armoury."""

    counts: dict[str, int] = field(default_factory=dict)

    def plus(self, kind: str, more: int) -> "Pouch":
        return Pouch(self.counts | {kind: self.counts.get(kind, 0) + more})


def bare(traits: Mapping[str, Any]) -> dict[str, Any]:
    """A figure's traits without its explosives, which an enemy does not learn by meeting it."""
    return {key: value for key, value in traits.items() if key != TRAIT}


class Bomb(Struct, frozen=True):
    """An explosive that is armed or live: in a hand, in the air or on the ground."""

    kind: str
    owner: FigureId | None  # Whoever last handled it.
    cell: Cell  # In the air, where it will land.
    due: int | None = None  # It goes off at the end of this tick. None until its fuse is lit.
    held: bool = False
    lands: int | None = None  # In the air until the end of this tick.
    origin: Cell | None = None  # Where it was thrown from or, in a hand, picked up from.
    against: Cell | None = None  # What a charge is set to break.


class BombSighting(Struct, frozen=True):
    side: int
    bomb: Bomb


class Tracked(Struct, frozen=True):
    """A bomb, and each side's last sight of it."""

    bomb: Bomb
    seen: tuple[BombSighting, ...] = ()

    def seen_by(self, side: int) -> Bomb | None:
        return next((each.bomb for each in self.seen if each.side == side), None)


class Bombs(Component, frozen=True, tag="bombs"):
    """On the battle as a whole, since entities' numbers would tell of those that are unseen."""

    tracked: tuple[Tracked, ...] = ()

    def known_to(self, side: int) -> "Bombs":
        sights = (each.seen_by(side) for each in self.tracked)
        return Bombs(tuple(Tracked(each, (BombSighting(side, each),)) for each in sights if each))

    def changed(self, old: Bomb | None, new: Bomb | None) -> "Bombs":
        """None for `old` adds one, and for `new` takes one away."""
        if old is None:
            return Bombs((*self.tracked, Tracked(new))) if new else self
        place = [each.bomb for each in self.tracked].index(old)
        kept = (replace(self.tracked[place], bomb=new),) if new else ()
        return Bombs((*self.tracked[:place], *kept, *self.tracked[place + 1 :]))


class Toss(Struct, frozen=True):
    """One throw, as its check sees it."""

    thrower: FigureId
    kind: str
    target: Cell
    distance: int
    path: Trajectory
    sighted: bool
    aim: int = 0
    returned: bool = False  # It was live when the thrower picked it up.


class Exposure(Struct, frozen=True, gc=False):
    """How a figure stands to a blast."""

    centre: Cell
    distance: int
    posture: Posture
    hidden: float  # The share of it that is behind something solid.
    room: float  # What the room that they share multiplies it by.


class BlastRules(ABC, Generic[S, T]):
    """A ruleset's dice for explosives. Its costs are in its `ThrowOrder`."""

    speed: int | None = None  # Cells that a throw flies in a tick. With None, it lands at once.

    @abstractmethod
    def check(self, scene: S, toss: Toss) -> Check:
        """To land it in its cell."""

    @abstractmethod
    def miss(self, check: Check, faces: Faces) -> int:
        """By how many cells those faces miss."""

    @abstractmethod
    def peril(self, scene: S, kind: str, victim: FigureId, exposure: Exposure) -> Peril:
        """What `suffer` is likely to do."""

    @abstractmethod
    def suffer(self, state: T, bomb: Bomb, victim: FigureId, exposure: Exposure) -> None:
        """Push the steps that lead to `Harm`."""
