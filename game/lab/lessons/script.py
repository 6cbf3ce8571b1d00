"""The shape of a lesson's file, and the shelf of lessons."""

from functools import cache
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from game.board.sight import Posture
from game.content.scenario import Scenario, Written
from game.content.spelling import spelt
from game.content.toml_file import read_toml
from game.data import ASSETS
from game.rulesets import RULESET_IDS

TUTORIAL_LENGTH = 3


class WantedOrder(Written, frozen=True):
    """Figures go by name, cells by their mark on the sketch, and facings by the compass."""

    by: str
    option: str
    figure: str = ""
    cell: str = ""
    facing: str = ""
    values: dict[str, int | str] = field(default_factory=dict)


class Placement(Written, frozen=True):
    """Whatever is left out stays as it is."""

    figure: str
    at: str = ""
    facing: str = ""
    stance: Posture | None = None


class LessonStep(Written, frozen=True, kw_only=True):
    """It asks for one of `order`, `place`, `point` and `clock`. With none, it is only read."""

    say: str
    task: str = ""
    overlay: str = ""
    figure: str = ""  # Whose overlay and sheet. Otherwise the first figure's.
    panel: Literal["", "sheet", "runs", "calculators"] = ""
    order: WantedOrder | None = None
    place: Placement | None = None
    point: str = ""
    clock: Literal["", "back", "forward"] = ""
    dice: tuple[int, ...] = ()  # The faces that come up once it is done.
    replies: tuple[WantedOrder, ...] = ()  # What others then do, in order. Anyone else waits.
    shows: tuple[str, ...] = ()  # What the step's words rely on. A test finds each on screen.


class Script(Written, frozen=True, kw_only=True):
    about: str
    dice: tuple[int, ...] = ()
    replies: tuple[WantedOrder, ...] = ()
    standing: dict[str, str] = field(default_factory=dict)  # How each figure is to react.
    scenario: Scenario
    steps: Annotated[tuple[LessonStep, ...], Meta(min_length=1)]


class Lesson(Struct, frozen=True):
    name: str
    path: Path
    script: Script

    @property
    def title(self) -> str:
        return self.script.scenario.title


@cache
def lessons() -> tuple[Lesson, ...]:
    """In the order of the numbers that their files' names begin with."""
    paths = (
        path for each in RULESET_IDS for path in (ASSETS / "lessons" / each).glob("[!.]*.toml")
    )
    return tuple(
        Lesson(path.stem.partition("_")[2], path, read_toml(path).read(Script))
        for path in sorted(paths, key=lambda path: path.name)
    )


def lesson_named(name: str) -> Lesson:
    by_name = {lesson.name: lesson for lesson in lessons()}
    return by_name[spelt("lesson", name, by_name)]
