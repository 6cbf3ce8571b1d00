"""What changes as a campaign is played. It is saved whole, so a new field needs a default."""

from typing import Any, Literal

from msgspec import Struct

from game.campaign.numbers import Difficulty
from game.campaign.written import Figure, RiskLevel, WrittenJob
from game.engine.components import Wound
from game.engine.condition import Condition
from game.errors import Refused
from game.muster.forms import Values

Status = Literal["free", "captive", "dead", "left"]
BattleOutcome = Literal["won", "drawn", "withdrew", "lost"]
EndingKind = Literal["won", "beaten", "late", "destroyed", "retired"]


class Convalescence(Struct):
    """Wounds shrink together, from what they were to nothing, as `left` runs down from `days`."""

    wounds: list[Wound]
    days: float
    left: float
    lasting: Condition = {}
    tended: bool = False
    scarring: list[tuple[str, float]] = []  # A location, and the roll that decides if it is marked.


class Scar(Struct):
    name: str
    changes: dict[str, int] = {}


class Campaigner(Struct, kw_only=True):
    id: int
    name: str
    traits: Values  # Without the toll of their scars.
    about: str = ""
    voice: str = ""  # Their name in the campaign file, whatever they are called now.
    status: Status = "free"
    founder: bool = False
    hurt: Convalescence | None = None
    scars: list[Scar] = []
    practice: dict[str, float] = {}  # By trait, towards its next step.
    fired: dict[str, int] = {}  # By weapon, the rounds that have not been made good.
    thrown: dict[str, int] = {}  # Likewise, explosives.
    battles: int = 0
    felled: int = 0
    record: list[str] = []  # A line for each battle.
    deeds: list[str] = []
    epitaph: str = ""


class CompanyState(Struct, kw_only=True):
    name: str
    money: int
    people: list[Campaigner] = []  # With all who have ever been in it.
    squad: list[int] = []
    stores: dict[str, int] = {}
    fired: dict[str, int] = {}  # The rounds that the weapons in the stores are short of.
    recruits: list[Campaigner] = []
    resupplies: bool = True
    unpaid: bool = False  # The last wages fell short.
    victories: int = 0

    def those(self, status: Status = "free") -> list[Campaigner]:
        return [each for each in self.people if each.status == status]

    @property
    def going(self) -> list[Campaigner]:
        return [each for each in self.those() if each.id in self.squad]

    def person(self, person_id: int, status: Status = "free") -> Campaigner:
        found = next((each for each in self.those(status) if each.id == person_id), None)
        if found is None:
            raise Refused("That is nobody who is with the company.")
        return found


class Nemesis(Struct, kw_only=True):
    """An enemy with a name."""

    name: str
    enemy: str
    traits: Values
    about: str = ""
    escapes: int = 0
    killed: list[str] = []
    last_met: int | None = None  # A step.
    fate: str = ""  # Once they are dead or taken.


class Job(Struct, kw_only=True):
    """One on offer, with all that was drawn for it."""

    written: WrittenJob
    seed: int
    mission: str = ""
    setting: str = ""
    risk: RiskLevel = "fair"
    days: int
    enemy: str = ""
    troops: list[Figure] = []
    leader: str = ""
    points: int = 0
    pay: int = 0
    gear: list[str] = []
    joins: Campaigner | None = None
    frees: int | None = None  # A captive's id.


class Annal(Struct, frozen=True):
    """One battle of the campaign's story."""

    day: int
    title: str
    outcome: BattleOutcome  # For the company that chose it.
    text: str
    dead: tuple[str, ...] = ()
    battle: str = ""  # The name of its folder.


class PersonNews(Struct, frozen=True):
    id: int
    name: str
    fate: str
    lines: tuple[str, ...] = ()
    gains: tuple[str, ...] = ()  # In skill and nerve.


class CompanyNews(Struct, frozen=True):
    name: str
    outcome: BattleOutcome
    people: tuple[PersonNews, ...]
    lines: tuple[str, ...]  # Pay, salvage, wages and what happened in camp.


class Aftermath(Struct, frozen=True):
    title: str
    heading: str
    story: str
    companies: tuple[CompanyNews, ...]
    enemies: tuple[str, ...] = ()
    named: tuple[tuple[str, str], ...] = ()  # An enemy's name, and what became of them.


class CampaignEnding(Struct, frozen=True):
    kind: EndingKind
    heading: str
    story: str
    lines: tuple[str, ...]  # The tally, and what became of each person.
    winner: int | None = None  # Of two rivals.


class CampaignState(Struct, kw_only=True):
    seed: int
    difficulty: Difficulty = "normal"
    single_save: bool = False
    companies: list[CompanyState] = []
    turn: int = 0  # The company that is making ready.
    day: int = 1
    step: int = 0
    failures: int = 0  # At this step.
    edge: int = 0  # Points added to the enemy in set battles.
    next_id: int = 1
    nemeses: list[Nemesis] = []
    offers: list[Job] = []
    chosen: int = 0
    battle: str | None = None  # The name of the folder of the one that is being fought.
    news: list[str] = []  # Of the last rest.
    aftermath: Aftermath | None = None  # Until it has been read.
    annals: list[Annal] = []
    ending: CampaignEnding | None = None

    @property
    def chooser(self) -> int:
        """The company that picks the job, and is the first side in its battle."""
        return len(self.annals) % len(self.companies)

    @property
    def sides(self) -> list[CompanyState]:
        return self.companies[self.chooser :] + self.companies[: self.chooser]

    @property
    def job(self) -> Job:
        return self.offers[self.chosen]


def tallied(counts: dict[str, Any], name: str, more: int) -> None:
    """What comes to nothing is taken out."""
    counts[name] = counts.get(name, 0) + more
    if counts[name] <= 0:
        del counts[name]
