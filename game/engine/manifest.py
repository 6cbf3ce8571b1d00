"""The shape of a ruleset's `manifest.toml`: what the game knows of it without importing it."""

from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, field

from game.data import read_data
from game.engine.armoury import Entry
from game.protocol.view import RulesetTraits

# What a figure does between sittings, when its order runs out or it meets an enemy.
Then = Literal["hold", "hunt", "computer"]


class Sittings(Entry, frozen=True):
    """For hotseat under fog. Only a ruleset whose orders do not belong to a turn can have them."""

    then: Then  # A figure's intention until it is given another.
    # The ticks between sittings, by name. The first is the usual.
    spans: Annotated[dict[str, Annotated[int, Meta(ge=1)]], Meta(min_length=1)]


class PriceWeights(Entry, frozen=True):
    """A figure's price goes as attack, staying power and pace, each raised to its weight.

    By default that is Lanchester's square law, with a little for pace.
    """

    attack: float = 0.5
    staying: float = 0.5
    pace: float = 0.2
    far: float = 0.5  # What harm dealt from afar is worth, if harm dealt to a neighbour is worth 1.
    afar: int | None = None  # In cells. Usually half the distance at which the sides start.
    least: int = 1
    # No price is under this share of what the square law gives for the better of its two attacks.
    # Otherwise a figure could shed whatever is weighted most, and keep what is weighted least.
    floor: float = 0.9
    ranged: float = 1.0  # What the floor multiplies harm from afar by, since it comes first.
    # The share of what a cheap figure saves that it pays back, for being one more in a mob.
    crowd: float = 0.0
    unpriced: tuple[str, ...] = ()  # Traits that say how a battle opens, not what a figure is.
    # Multipliers for what the trial underrates: a trait that is true, a thing in a list, or each
    # 100 of a score.
    surcharges: dict[str, float] = field(default_factory=dict)
    # What a game for points allows, as the least and the most of a trait or of each of its scores.
    bounds: dict[str, tuple[float, float]] = field(default_factory=dict)
    most_explosives: int = 2  # For one figure, of all kinds together.


class Manifest(Entry, frozen=True):
    name: Annotated[str, Meta(min_length=1)]
    blurb: str
    rank: int = 0  # Its place in lists, among the rulesets of its package.
    fog: bool = False  # Unless a scenario says otherwise.
    traits: RulesetTraits = RulesetTraits()
    sittings: Sittings | None = None
    # The phase of the turns that open a tick, if no side learns another's orders in them.
    sealed_phase: str = ""
    points: PriceWeights = PriceWeights()
    # How to play, for the help page: a few paragraphs by their headings. Without any, the page
    # shows the first rule cards.
    primer: dict[str, str] = field(default_factory=dict)
    # The book's terms, each with its meaning. The screen explains them wherever they are written.
    glossary: dict[str, str] = field(default_factory=dict)
    # More forces for the conformance tests, as types of figure, where the standard one leaves
    # some rules untried.
    test_forces: dict[str, tuple[str, ...]] = field(default_factory=dict)


def read_manifest(folder: Path) -> Manifest:
    return read_data(folder / "manifest.toml", Manifest)
