"""The figures that all campaigns share, from `assets/rules/campaign.toml`."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.campaign.written import Days, Headcount, Money, Reward, RiskLevel
from game.content.scenario import Written
from game.data import read_asset

Difficulty = Literal["easy", "normal", "hard"]
Share = Annotated[float, Meta(ge=0, le=1)]
Factor = Annotated[float, Meta(ge=0, le=100)]


class Economy(Written, frozen=True):
    """What a campaign's own `economy` can change. The asset explains each."""

    wage: Factor
    pay: Factor
    hire: Factor
    ransom: Factor
    care: Money
    remedy: Money
    ammunition: Factor
    sale: Share
    salvage: Share
    recruits: Annotated[int, Meta(ge=0, le=5)]
    enemy_growth: Share
    most_enemies: Headcount
    setback: Money
    weakening: Money
    shortest_job: Days
    longest_job: Days


class DifficultyNumbers(Struct, frozen=True):
    about: str
    opponent: str
    enemy: float
    pay: float
    healing: float


class RiskNumbers(Struct, frozen=True):
    enemy: float
    pay: float


class HealingNumbers(Struct, frozen=True):
    tended: float
    unpaid: float
    scarring: float
    scar: float
    scar_tended: float
    refuge_days: int


class CampaignNumbers(Struct, frozen=True):
    economy: Economy
    difficulties: dict[Difficulty, DifficultyNumbers]
    risks: dict[RiskLevel, RiskNumbers]
    rewards: dict[Reward, float]
    healing: HealingNumbers
    odds: list[tuple[float, str]]
    most_salvage: int
    most_named: int
    most_ranks: int
    steady_after: int
    easiest: float
    day_pay: float
    losers_pay: float
    names: dict[str, list[str]]
    habits: list[str]


NUMBERS = read_asset("rules/campaign.toml", CampaignNumbers)
