"""Moving the pointer from button to button with the keys, on any screen."""

from collections.abc import Sequence

from game.ui.kit.canvas import Spot
from game.ui.kit.theme import Point

_SLIVER = 8  # A spot that has been clipped thinner than this is out of sight.


def reachable(spots: Sequence[Spot]) -> list[Spot]:
    """Those that a click on their middle would reach."""
    return [
        spot
        for number, spot in enumerate(spots)
        if spot.click
        and not spot.mouse_only
        and min(spot.rect.size) >= _SLIVER
        and not any(over.rect.collidepoint(spot.rect.center) for over in spots[number + 1 :])
    ]


def same_spot(spots: Sequence[Spot], old: Spot) -> Spot | None:
    """The one that has taken an earlier frame's spot's place, after a little scrolling."""
    alike = (
        each
        for each in spots
        if (each.tag, each.rect.x, each.rect.w) == (old.tag, old.rect.x, old.rect.w)
    )
    return min(alike, key=lambda each: abs(each.rect.y - old.rect.y), default=None)


def next_spot(spots: Sequence[Spot], start: Point | None, way: tuple[int, int]) -> Spot | None:
    """The nearest that way, with straight ahead counting as much nearer than off to one side."""
    choices = reachable(spots)
    if start is None:
        return next(iter(choices), None)

    def ahead(spot: Spot) -> float:
        return (spot.rect.centerx - start[0]) * way[0] + (spot.rect.centery - start[1]) * way[1]

    def distance(spot: Spot) -> float:
        rect = spot.rect
        low, high, at = (rect.left, rect.right, 0) if way[1] else (rect.top, rect.bottom, 1)
        aside = max(0.0, low - start[at], start[at] - high)
        return ahead(spot) + aside * (0.2 if way[1] else 6)

    return min((spot for spot in choices if ahead(spot) > 2), key=distance, default=None)
