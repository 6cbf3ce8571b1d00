"""What tells one level of opponent from another. The figures are in `assets/ai/`."""

from collections.abc import Mapping
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from game.data import read_asset


class Weights(Struct, frozen=True, forbid_unknown_fields=True):
    caution: float  # What harm taken counts for, against harm done.
    haste: float  # How fast a gain loses its worth, for each attack's time that it is put off.
    nerves: float  # How much faster, for the risk of falling first.
    patience: float  # The share of the time limit that may pass quietly before caution is gone.
    frailty: float  # How much more a wound counts on a friend who is nearly out, from 0 to 1.
    finishing: float  # The same on an enemy.
    knockout: float  # What the chance of putting a figure down adds to the harm.
    menace: float  # How far a figure's worth goes by the harm that it can do, from 0 to 1.
    focus: float  # What each friend already on a target adds to its worth.
    guile: float  # The trust put in a blow from behind.
    loyalty: float  # What a blow drawn off a friend counts for.
    interrupt: float  # What a target's preparing something adds.
    friendly_fire: float  # What hitting a friend counts for.
    leader: float  # What being a scenario's leader adds.
    duty: float  # An objective's worth, against that of fighting.
    margin: float  # By how much of what is at stake a move must beat staying.
    thrift: float  # By how much a special way of moving must beat the plain one.
    ambush: float  # The trust put in an enemy's coming to a figure, rather than waiting for it.
    despair: float  # The share of the enemy's strength below which a side gets away if it can.
    resolve: float  # How much stronger a side must be to fight on, when getting away would win.
    evasion: float  # The trust put in moving out of an attacker's reach, out of turn.
    spacing: int  # The cells that it keeps from friends, where one attack can sweep several.
    drilled: bool  # Whether it covers friends, fires blind, ducks, glances and shuts doors.
    noise: float  # How far it misjudges each plan, as a share of what is at stake.

    # The bounds on its work.
    foes: int  # The nearest enemies that it thinks about.
    marks: int  # Those that it has each attack forecast on.
    targets: int  # Those that it looks for places to attack from.
    places: int  # The cells that it weighs.
    routes: int  # Those that it has forecast.
    refined: int  # The attacks whose inputs it varies.
    stride: int  # The cells that it goes, with enemies about, before it thinks again.

    # The side's plan.
    planned: bool = False  # Whether it has one.
    fieldcraft: bool = False  # Whether its guns move by turns, and shift once they have been seen.
    stealth: float = 0.0  # The steps that it walks to avoid one under a deadly gun.
    flanking: float = 0.0  # How much more a flanker minds ending up there. With 0, none is sent.
    audacity: float = 0.0  # The exposure that a gun will cross while it is patient. 0 is any.
    lurking: float = 0.0  # The chance that guns begin by lying in wait for an unseen enemy.
    beaten: float = 0.0  # The share of the enemy's strength below which it falls back.
    dash: float = 1.0  # What a blade that has been sent in multiplies its caution by.
    steadiness: float = 0.0  # What going back on its tracks adds to the `margin`.

    # Under the rule of nerve.
    suppression: float = 0.0  # The trust put in the harm that pinning an enemy down would spare.
    wariness: float = 1.0  # What being shaken multiplies its caution by.
    rallying: float = 0.0  # The weight of bringing a leader and a shaken friend together.

    pursuit: float = 1.0  # What a blade makes of going after a shooter, who will run from him.
    flat_beyond: int = 0  # It lies flat to trade shots while every blade is further off than this.

    # Where there are no places.
    ranks: bool = False  # Whether it works out the best order in which to put its foes down.
    anticipates: bool = False  # Whether it keeps a slow attack for a foe who will still be up.
    daring: float = 0.0  # The share that it shrugs off of the harm that its own attack does it.

    # Tables named after `RulesetTraits`, with the figures that differ in that kind of game.
    # With nowhere to go, all foes are equally near.
    no_positions: dict[str, bool | int | float] = {}
    # Those that differ where facing does not matter, and some figures fight hand to hand.
    melee: dict[str, int | float] = {}
    # Those that differ where facing matters, so that whoever comes forward can be flanked.
    facing: dict[str, int | float] = {}
    # Those that differ again if some of the figures there fight hand to hand.
    facing_and_melee: dict[str, int | float] = {}
    # Those that differ where a figure has a whole turn at once, with a long move and several blows.
    whole_turns: dict[str, int | float] = {}

    def with_figures(self, changes: Mapping[str, float]) -> "Weights":
        return replace(self, **changes) if changes else self


@cache
def weights(level: str) -> Weights:
    return read_asset(f"ai/{level}.toml", Weights)
