"""The options that rulesets with positions share: each switches a rule that their sources lack."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from game.engine.armoury import Entry


class SharedOptions(Entry, frozen=True):
    """A ruleset's options may extend these. Rules ask `Rules.plays`, and never read them."""

    # Those that are off unless a file asks for them, and on in a new battle.
    added: ClassVar[tuple[str, ...]] = ("blasts", "breakage", "nerve")

    by_the_book: Annotated[
        bool, Meta(description="Turn off every rule below that the book lacks")
    ] = False
    readiness: Annotated[
        bool, Meta(description="Watchers fire first, flanks surprise, and figures can lean")
    ] = True
    height: Annotated[bool, Meta(description="The map's hills, ditches and roofs count")] = True
    blasts: Annotated[bool, Meta(description="Grenades, fire pots and charges")] = False
    breakage: Annotated[bool, Meta(description="Doors and light walls break, and fire spreads")] = (
        False
    )
    nerve: Annotated[bool, Meta(description="Figures are shaken, pinned, and run or give up")] = (
        False
    )


Temper = Literal["nervous", "usual", "steady", "fearless"]


class NerveTraits(Entry, frozen=True, kw_only=True):
    """The traits of a ruleset that plays nerve extend these."""

    nerve: Annotated[Temper, Meta(description="How well it bears fire and losses")] = "usual"
    leader: Annotated[bool, Meta(description="Steadies and rallies friends nearby")] = False
