"""Standing orders. A ruleset declares each as a `Standing` that holds its default value."""

from collections.abc import Callable

from msgspec.structs import replace

from game.engine.components import Standings
from game.engine.scene import Scene
from game.protocol.decision import Choice, FigureId
from game.protocol.view import Standing


def standing_of(scene: Scene, figure: FigureId, usual: Standing) -> Standing:
    value = scene.get(figure, Standings).values.get(usual.id)
    return usual if value is None else replace(usual, value=value)


def when_to_ask(best: str, matters: str, always: str = "") -> tuple[Choice, ...]:
    """The choices of a standing order about a reaction, given the hint for each."""
    return (
        Choice("best", "Best available", best),
        Choice("matters", "Ask when it matters", matters),
        Choice("always", "Always ask", always),
    )


def wants_asking(
    scene: Scene, figure: FigureId, usual: Standing, matters: Callable[[], bool]
) -> bool:
    """For a standing order whose choices are `when_to_ask`."""
    value = standing_of(scene, figure, usual).value
    return value == "always" or (value == "matters" and matters())
