"""What the Rules screen lists: every card, every calculator, and a range to draw curves on."""

from collections.abc import Iterable, Sequence

from game.content.armoury import armoury_for
from game.content.catalogue import stage_scenario
from game.content.scenario import Force, Scenario
from game.engine.house_rules import HouseRules, as_tables
from game.engine.ruleset import Ruleset
from game.lab.opening import PRACTICE_GROUND, from_staged
from game.lab.sandbox import Sandbox
from game.protocol.calculators import Calculator
from game.protocol.cards import Card
from game.rulesets import ruleset, working_rulesets
from game.rulesets.house import under_house_rules

Book = type[Ruleset]

BOARD = "board"
_RANGE_LENGTH = 90
_USUAL_RANGE = 15


def ruleset_names() -> dict[str, str]:
    return {each.id: each.name for each in working_rulesets()}


def books(ruleset_id: str = "", house: HouseRules | None = None) -> dict[str, Book]:
    """Each ruleset by its id, this one under these house rules."""
    found = {each.id: each for each in working_rulesets()}
    if house:
        found[ruleset_id] = under_house_rules(found[ruleset_id], house)
    return found


def all_cards(ruleset_id: str = "", house: HouseRules | None = None) -> list[Card]:
    """The board's, then each ruleset's in the order of its file."""
    known = books(ruleset_id, house)
    cards = {card.id: card for each in known.values() for card in each.cards().values()}
    return [*(cards | dict(known[ruleset_id].cards()) if house else cards).values()]


def book_of(card: Card) -> str:
    return card.id.partition(".")[0]


def search(cards: Iterable[Card], words: str) -> list[Card]:
    """The cards that have every word somewhere, with those that have them in the title first."""
    wanted = words.casefold().split()

    def has_all(*parts: str) -> bool:
        text = " ".join(parts).casefold()
        return all(word in text for word in wanted)

    found = (
        card
        for card in cards
        if has_all(card.title, card.text, card.label, card.id, *map(" ".join, card.figures))
    )
    return sorted(found, key=lambda card: not has_all(card.title))


def calculators(ruleset_id: str) -> Sequence[Calculator]:
    return ruleset(ruleset_id).editing.calculators


def firing_range(kind: Book, figure_type: str | None = None) -> Sandbox:
    """Two figures on a long strip of open ground, the first of this type."""
    usual = kind(armoury_for(kind), {}).standard_force(1)[0]
    shooter = {"type": figure_type} if figure_type else usual
    target = {"name": f"{_USUAL_RANGE} cells", "at": (_USUAL_RANGE, 0), "facing": "west", **usual}
    scenario = Scenario(
        title="Range",
        ruleset=kind.id,
        rules=as_tables(kind.house_rules),
        sketch=" ".join("." * (_RANGE_LENGTH + 1)),
        sides=(
            Force(figures=[{"name": "The attacker", "at": (0, 0), **shooter}]),
            Force(figures=[target]),
        ),
    )
    return from_staged(stage_scenario(scenario, PRACTICE_GROUND))
