"""House rules at the ends of their limits."""

from random import Random

from game.errors import BadInput
from game.rulesets.house import checked


def extreme(figure, high):
    """The least or the greatest value that its own limits allow."""
    limits = figure.limits

    def like(book, step=0):
        if isinstance(book, tuple):
            return tuple(like(each, step) for each in book)
        if limits.choices:
            return limits.choices[-1 - step if high else step]
        if isinstance(book, bool):
            return high
        value = limits.range[1] - step if high else limits.range[0] + step
        return value if isinstance(book, float) else int(value)

    if not isinstance(figure.book, tuple):
        return like(figure.book)
    count = limits.length[high] if limits.length else len(figure.book)
    books = figure.book if not limits.length else (figure.book[:1] or ("",)) * count
    items = [like(each, step * (limits.order != "any")) for step, each in enumerate(books)]
    ordered = limits.order in ("rising", "falling")
    return tuple(sorted(items, reverse=limits.order == "falling") if ordered else items)


def at_the_limits(book, seed, flipped=False):
    """Every figure at one end, or if `flipped` the other, but for those at odds with the rest.

    The ground can still be crossed as before, so that there is a fight.
    """
    random, house = Random(seed), {}
    figures = [each for each in book.rule_figures().values() if not each.key.endswith(".movement")]
    wanted = {each.key: extreme(each, (random.random() < 0.5) != flipped) for each in figures}

    def admit(keys):
        trial = house | {key: wanted[key] for key in keys}
        try:
            checked(book, trial)
        except BadInput:
            if half := len(keys) // 2:
                admit(keys[:half])
                admit(keys[half:])
        else:
            house.update(trial)

    admit(list(wanted))
    return house
