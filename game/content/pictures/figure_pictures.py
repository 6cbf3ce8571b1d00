"""The `picture` keys of a file's figures, wherever in it they are."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.content.library import named_picture
from game.content.pictures.portraits import read_portrait
from game.content.places import within
from game.content.scenario import Figures, Scenario
from game.content.spelling import same_as

Renaming = Callable[[str], str]

KEY = "picture"


def with_pictures(scenario: Scenario, rename: Renaming) -> Scenario:
    sides, events = [], []
    for number, force in enumerate(scenario.sides):
        with within("sides", number, "figures"):
            sides.append(replace(force, figures=renamed(force.figures, rename)))
    for number, event in enumerate(scenario.events):
        with within("events", number, "arrive"):
            events.append(replace(event, arrive=renamed(event.arrive, rename)))
    return replace(scenario, sides=tuple(sides), events=events)


def renamed(figures: Sequence[dict[str, Any]], rename: Renaming) -> Figures:
    changed = []
    for number, figure in enumerate(figures):
        key = same_as(KEY, figure)
        if key and isinstance(written := figure[key], str) and written.strip():
            with within(number, key):
                figure = figure | {key: rename(written.strip())}
        changed.append(figure)
    return changed


def located(folder: Path, written: str) -> str:
    """Its whole path, which still holds once the figure has left its own file. It is read."""
    read_portrait(path := named_picture(written, folder))
    return str(path.absolute())
