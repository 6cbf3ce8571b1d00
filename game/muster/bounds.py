"""What a figure may be in a game for points. Beyond these bounds its price cannot be trusted."""

from collections.abc import Iterator

from game.engine.explosives import TRAIT
from game.muster.forms import Values, spoken
from game.muster.ruleset_info import RulesetInfo


def out_of_bounds(book: RulesetInfo, traits: Values) -> list[str]:
    """A sentence for each trait that a game for points does not allow."""
    return list(_faults(book, traits))


def _faults(book: RulesetInfo, traits: Values) -> Iterator[str]:
    rules = book.kind.manifest.points
    for field in book.trait_fields:
        if bounds := rules.bounds.get(".".join(field.path)):
            (low, high), value = bounds, field.value(traits)
            scores = value if field.kind == "scores" else {"": value}
            for name, score in scores.items():
                if score is not None and not low <= score <= high:
                    what = spoken(name) if name else field.label
                    allowed = f"only {low:g}" if low == high else f"{low:g} to {high:g}"
                    yield f"{what} is {score:g}, and a game for points allows {allowed}."
    if (count := sum(traits.get(TRAIT, {}).values())) > rules.most_explosives:
        yield f"It has {count} explosives, and a game for points allows {rules.most_explosives}."
