"""What a campaign shows. Every sentence is ready for the screen, and none of it is markup."""

from pathlib import Path
from typing import Literal

from msgspec import Struct

from game.campaign.state import BattleOutcome
from game.protocol.sheet import Sheet
from game.protocol.view import FigureView

Phase = Literal["camp", "battle", "aftermath", "ended"]


class Deal(Struct, frozen=True):
    """A button. It does nothing while it has a `refusal`."""

    label: str
    about: str = ""
    refusal: str = ""


class SkillView(Struct, frozen=True):
    name: str
    level: int
    progress: float  # From 0 to 1, towards its next step.
    next: str  # What the rules give further on, if anything.


class PersonView(Struct, frozen=True, kw_only=True):
    """A `Deal` that makes no sense for this person is None."""

    id: int
    name: str
    role: str
    about: str
    figure: FigureView  # With their gear and wounds, for a portrait.
    sheet: Sheet
    points: int
    health: float
    state: str  # "Fit", "Wounded: 4 days", "Laid up: fit in 3 days", "Prisoner".
    going: bool
    wounds: tuple[str, ...]
    scars: tuple[str, ...]
    skills: tuple[SkillView, ...]
    gear: str
    short_of: str  # Ammunition that has not been made good.
    tally: str  # "4 battles, 3 felled".
    record: tuple[str, ...]
    deeds: tuple[str, ...]
    epitaph: str = ""
    parting: str = ""  # The story's last word on them, once they are dead or it is won.
    send: Deal | None = None
    tend: Deal | None = None
    remedy: Deal | None = None
    resupply: Deal | None = None
    dismiss: Deal | None = None
    hire: Deal | None = None
    ransom: Deal | None = None


class ItemView(Struct, frozen=True):
    id: str
    name: str
    about: str  # The armoury's figures.
    count: int  # Carried, or in the stores.
    deal: Deal | None
    gain: int = 0  # In points, to whoever is offered it.
    wield: Deal | None = None  # `equip`, for a weapon that is carried but not in hand.


class SlotView(Struct, frozen=True):
    id: str
    name: str
    carried: tuple[ItemView, ...]  # Each `deal` is `unequip`.
    offered: tuple[ItemView, ...]  # Each `deal` is `equip`, and says what it does to their points.


class JobView(Struct, frozen=True, kw_only=True):
    number: int
    title: str
    text: str
    kind: str  # "Raid, in a village".
    days: str
    enemy: str
    troops: tuple[FigureView, ...]
    threat: int  # Which of the words for `odds` it is, from 1.
    odds: str  # "Good odds", for the squad as it is now.
    danger: float  # The enemy's points over the squad's, allowing for the mission. 1 is even.
    rewards: tuple[str, ...]
    leader: "NemesisView | None"
    is_set_battle: bool
    chosen: bool
    suggested: bool
    refusal: str


class NemesisView(Struct, frozen=True):
    name: str
    figure: FigureView
    text: str
    at_large: bool


class AnnalView(Struct, frozen=True):
    heading: str  # "Day 7: The Ford".
    outcome: BattleOutcome
    text: str
    replay: Path | None  # For `api.load`. None if the player has deleted it.


class RouteStop(Struct, frozen=True):
    """A battle, fought or to come."""

    about: str
    outcome: BattleOutcome | None = None
    is_set_battle: bool = False
    is_next: bool = False


class CampView(Struct, frozen=True, kw_only=True):
    title: str
    company: str
    mode: str  # "Normal, single save".
    day: str
    calendar: str  # What the days mean.
    money: str
    progress: str
    chapter: str
    story: str
    speech: tuple[PersonView, str] | None
    stakes: str  # What losing means.
    route: tuple[RouteStop, ...]
    notices: tuple[str, ...]  # What needs seeing to, or has just happened.
    squad: str  # "4 of 5 going, 410 points".
    people: tuple[PersonView, ...]
    captives: tuple[PersonView, ...]
    recruits: tuple[PersonView, ...]
    jobs: tuple[JobView, ...]
    stores: tuple[ItemView, ...]  # Each `deal` is `sell`.
    hand_out: Deal
    sell_all: Deal
    resupplies: bool
    rests: tuple[tuple[int, Deal], ...]  # The days for `rest`.
    march: Deal  # `march`.


class StoryView(Struct, frozen=True):
    annals: tuple[AnnalView, ...]
    honours: tuple[PersonView, ...]  # The dead, each with an `epitaph`.
    departed: tuple[PersonView, ...]
    nemeses: tuple[NemesisView, ...]  # Those who have been met.


class SavedCampaign(Struct, frozen=True):
    path: Path
    title: str
    line: str  # "The Grey Company, day 12: battle 4 of 9".
    is_over: bool = False
    problem: str = ""  # Why it will not open.
