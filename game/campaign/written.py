"""The shape of a campaign file."""

# ruff: noqa: RUF012 (msgspec copies an empty default)

from typing import Annotated, Any, Literal

from msgspec import Meta

from game.content.scenario import LONGEST_NAME, Written

MOST_PEOPLE = 20  # In a company, and on either side of a battle.
MOST_ENTRIES = 100

Title = Annotated[str, Meta(min_length=1, max_length=LONGEST_NAME)]
Prose = Annotated[str, Meta(max_length=2000)]
Titles = Annotated[list[Title], Meta(max_length=10 * MOST_ENTRIES)]
Headcount = Annotated[int, Meta(ge=1, le=MOST_PEOPLE)]
Days = Annotated[int, Meta(ge=1, le=1000)]
Money = Annotated[int, Meta(ge=0, le=100_000)]
Points = Annotated[int, Meta(ge=1, le=10_000)]
Figure = dict[str, Any]  # As in a scenario, and with an `about`.
People = Annotated[list[Figure], Meta(max_length=MOST_PEOPLE)]

RiskLevel = Literal["low", "fair", "high"]
Reward = Literal["pay", "gear", "recruit", "weaken", "care"]


class WrittenEnemy(Written, frozen=True):
    name: Title
    # Types of figure. One that is listed twice is bought twice as often.
    troops: Annotated[list[Title], Meta(min_length=1, max_length=MOST_ENTRIES)]
    leaders: People = []
    names: Titles = []


class WrittenJob(Written, frozen=True, kw_only=True):
    """A set battle, or the pattern of a generated job. Whatever it leaves out is drawn."""

    title: Title
    text: Prose = ""
    mission: str = ""
    settings: Titles = []
    charge: str = ""  # The name of whoever is rescued or escorted.
    thing: str = ""  # What a raid carries off.
    scenario: dict[str, Any] = {}  # In place of those four: a scenario's keys, but for its sides.
    enemy: str = ""
    leader: str = ""
    risk: RiskLevel | None = None
    days: Days | None = None
    reward: Reward = "pay"
    pay: Money | None = None
    gear: Titles = []
    joins: Figure = {}
    won: Prose = ""
    lost: Prose = ""
    during: str = ""  # The title of the only chapter that offers it.


class Chapter(Written, frozen=True, kw_only=True):
    """One step, with its set `battles` to choose from, or else so many steps of `jobs`."""

    title: Title
    story: Prose = ""
    later: Annotated[list[Prose], Meta(max_length=MOST_ENTRIES)] = []  # For its following steps.
    points: Points  # Of the enemy in a job of fair risk.
    battles: Annotated[list[WrittenJob], Meta(max_length=3)] = []
    jobs: Annotated[int, Meta(ge=0, le=MOST_ENTRIES)] = 0
    # It must be won within so many battles. With 0 the story goes on, whatever the result.
    tries: Annotated[int, Meta(ge=0, le=10)] = 0

    @property
    def steps(self) -> int:
        return self.jobs or 1


class WrittenCompany(Written, frozen=True, kw_only=True):
    name: Title = "The Company"
    money: Money = 150
    squad: Headcount = 5
    figures: People = []
    stores: Titles = []
    recruits: Titles = []  # Types of figure.
    names: Titles = []


class WrittenVoice(Written, frozen=True, kw_only=True):
    """One named person's part in the story."""

    says: dict[str, Prose] = {}  # In camp, by a chapter's title.
    dies: Prose = ""
    lives: Prose = ""  # If the campaign is won.


class WrittenEndings(Written, frozen=True, kw_only=True):
    won: Prose = "The company has done what it set out to do."
    beaten: Prose = "The company has tried, and can try no more."
    late: Prose = "There are too few days left to do what must be done."
    destroyed: Prose = "Nobody is left to carry on."
    retired: Prose = "The company is paid off, and goes home."


class CampaignFile(Written, frozen=True, kw_only=True):
    title: Title
    blurb: Prose = ""
    ruleset: str = ""  # Left out, the player chooses.
    currency: str = ""  # A plural, such as "crowns".
    last_day: Days | None = None
    endless: bool = False  # Its last chapter goes on for ever.
    rivals: Annotated[int, Meta(ge=0, le=MOST_ENTRIES)] = 0  # Two companies, to so many victories.
    options: dict[str, Any] = {}
    armoury: str | dict[str, Any] = {}
    rules: str | dict[str, Any] = {}  # House rules, over those of the ruleset's career table.
    economy: dict[str, Any] = {}
    prices: dict[str, Money] = {}
    market: list[Title] | None = None  # Left out, whatever has a price.
    company: WrittenCompany = WrittenCompany()
    endings: WrittenEndings = WrittenEndings()
    voices: dict[str, WrittenVoice] = {}  # By name.
    enemies: Annotated[list[WrittenEnemy], Meta(max_length=MOST_ENTRIES)] = []
    jobs: Annotated[list[WrittenJob], Meta(max_length=MOST_ENTRIES)] = []
    chapters: Annotated[list[Chapter], Meta(min_length=1, max_length=MOST_ENTRIES)]

    @property
    def steps(self) -> int:
        return sum(chapter.steps for chapter in self.chapters)

    def chapter_at(self, step: int) -> Chapter:
        return self.place_of(step)[0]

    def place_of(self, step: int) -> tuple[Chapter, int]:
        """A chapter and a step within it, counting from 0. Past the end, it is the last."""
        for chapter in self.chapters[:-1]:
            if step < chapter.steps:
                return chapter, step
            step -= chapter.steps
        return self.chapters[-1], step
