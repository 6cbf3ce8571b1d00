"""The shape of a lesson's file, and the list of lessons."""

from functools import cache
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from game.board.sight import Posture
from game.content.scenario import Scenario, Written
from game.content.spelling import spelt
from game.content.toml_file import read_toml
from game.data import ASSETS
from game.errors import BadInput
from game.rulesets import INSTALLED, working_rulesets

_FILES = "[!.]*.toml"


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
    hold_facing: bool = False  # In the Reach overlay.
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
    tutorial: bool = False  # It is of the game as a whole, and comes before each ruleset's own.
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

    @property
    def ruleset(self) -> str:
        return self.script.scenario.ruleset


def lessons() -> tuple[Lesson, ...]:
    """The tutorial, and then each ruleset's by the numbers that their files' names begin with."""
    working = {kind.id for kind in working_rulesets()}
    return tuple(lesson for lesson in _read_lessons()[0] if lesson.ruleset in working)


def lesson_problems() -> tuple[str, ...]:
    """What is wrong with each file that is left out."""
    return _read_lessons()[1]


@cache
def _read_lessons() -> tuple[tuple[Lesson, ...], tuple[str, ...]]:
    found, problems = dict[str, Lesson](), []
    folders = [
        (folder, ruleset_id)
        for ruleset_id, each in INSTALLED.items()
        for folder in (ASSETS / "lessons" / ruleset_id, each.folder / "lessons")
    ]
    for path, ruleset_id in ((p, k) for folder, k in folders for p in sorted(folder.glob(_FILES))):
        name = path.stem.lstrip("0123456789_")
        name = f"{ruleset_id}/{name}" if name in found else name
        try:
            script = read_toml(path).read(Script)
            if script.scenario.ruleset != ruleset_id:
                raise BadInput(f'{path}: Its scenario needs ruleset = "{ruleset_id}".')
            found[name] = Lesson(name, path, script)
        except BadInput as error:
            problems.append(str(error))
    ordered = sorted(found.values(), key=lambda lesson: not lesson.script.tutorial)
    return tuple(ordered), tuple(problems)


def first_lesson(ruleset_id: str) -> Lesson | None:
    """The one that teaches a newcomer to play under those rules. It imports no ruleset."""
    own = (each for each in _read_lessons()[0] if each.ruleset == ruleset_id)
    return next((each for each in own if not each.script.tutorial), None)


def lesson_named(name: str) -> Lesson:
    by_name = {lesson.name: lesson for lesson in lessons()}
    return by_name[spelt("lesson", name, by_name)]
