"""The figures of `assets/rules/board/nerve.toml`, and the ids of its cards."""

from game.data import read_asset
from game.engine.armoury import Entry
from game.engine.options import Temper

NERVE, TEST, PINNED = "board.nerve", "board.nerve_test", "board.nerve_pinned"
BROKEN, LEADER, SIDE = "board.nerve_broken", "board.nerve_leader", "board.nerve_side"
SUPPRESSION = "board.nerve_suppression"
SUPPRESS = "suppress"  # The order's id.
FULL = 100


class NerveLosses(Entry, frozen=True):
    near_miss: int
    flanked: int
    wound: int
    wound_full: int
    blast: int
    friend: int
    leader: int


class NerveRecovery(Entry, frozen=True):
    quiet: int
    leader: int


class NerveTestTerms(Entry, frozen=True):
    usual: int
    leader: int
    outnumbered: int
    tempers: dict[Temper, int]


class NerveReach(Entry, frozen=True):
    leader: int
    friend: int
    cornered: int
    flight: int
    crossfire: int
    outnumbered: int


class SideTestTerms(Entry, frozen=True):
    lost: float
    usual: int
    leader: int
    enemy_out: int
    outnumbered: int
    most: int


class NervePrices(Entry, frozen=True):
    leader: float
    tempers: dict[Temper, float]


class NerveNumbers(Entry, frozen=True):
    shaken: int
    breaking: int
    floor: int
    grave: float
    loss: NerveLosses
    recovery: NerveRecovery
    test: NerveTestTerms
    reach: NerveReach
    side: SideTestTerms
    price: NervePrices


class RulesetNerve(Entry, frozen=True):
    """A ruleset's own `nerve.toml`. Times are in its ticks."""

    spell: int  # See `NerveRules`, for these three.
    warning: int
    shaken: int
    pinned: int
    shot: int  # The nerve that each round or arrow of suppressive fire takes.
    rounds: int = 1  # The most that count in one volley.
    grit: int = 0  # What a point of the attribute that bears on nerve adds to a test.


NUMBERS = read_asset("rules/board/nerve.toml", NerveNumbers)
