"""A campaign's state with its rules at hand, which is what every other file here works on."""

import random
from collections.abc import Sequence
from functools import cached_property
from itertools import count
from pathlib import Path

import msgspec

from game.campaign.career import Career, career_of
from game.campaign.numbers import NUMBERS, DifficultyNumbers, Economy
from game.campaign.state import Campaigner, CampaignState, CompanyState
from game.campaign.written import CampaignFile, Chapter, Figure, WrittenVoice
from game.engine.house_rules import HouseRules
from game.errors import Refused
from game.muster.ruleset_info import RulesetInfo, info


class Camp:
    def __init__(self, written: CampaignFile, source: Path, state: CampaignState) -> None:
        """`written` has been checked. The files that it names are found from `source`."""
        self.written, self.source, self.state = written, source, state

    def copy(self) -> "Camp":
        state = msgspec.json.decode(msgspec.json.encode(self.state), type=CampaignState)
        return Camp(self.written, self.source, state)

    @cached_property
    def book(self) -> RulesetInfo:
        assert isinstance(self.written.armoury, dict)
        return info(self.written.ruleset, self.written.armoury)

    @property
    def house_rules(self) -> HouseRules:
        assert isinstance(self.written.rules, dict)
        return self.written.rules

    @cached_property
    def economy(self) -> Economy:
        return msgspec.convert(self.written.economy, Economy)

    @property
    def career(self) -> Career:
        return career_of(self.written.ruleset)

    @property
    def difficulty(self) -> DifficultyNumbers:
        return NUMBERS.difficulties[self.state.difficulty]

    @property
    def company(self) -> CompanyState:
        return self.state.companies[self.state.turn]

    @property
    def chapter(self) -> Chapter:
        return self.written.chapter_at(self.state.step)

    @property
    def has_set_battle_ahead(self) -> bool:
        later = range(self.state.step + 1, self.written.steps)
        return any(self.written.chapter_at(step).battles for step in later)

    def chance(self, *purpose: object) -> random.Random:
        """The same for one purpose at one step, whatever else is done and however often."""
        parts = self.state.seed, self.state.step, self.state.failures, *purpose
        return random.Random("/".join(map(str, parts)))

    def money(self, amount: int) -> str:
        currency = self.written.currency
        if amount == 1:
            currency = currency[:-3] + "y" if currency.endswith("ies") else currency.rstrip("s")
        return f"{amount:,} {currency}"

    def spend(self, amount: int) -> None:
        if amount > self.company.money:
            raise Refused(f"That costs {self.money(amount)}, and you have {self.company.money:,}.")
        self.company.money -= amount

    @property
    def names_taken(self) -> set[str]:
        state = self.state
        people = (each for c in state.companies for each in (*c.people, *c.recruits))
        promised = (job.joins for job in state.offers if job.joins)
        jobs = (job for chapter in self.written.chapters for job in chapter.battles)
        to_come = {str(job.joins.get("name", "")) for job in jobs}
        return {each.name for each in (*people, *promised)} | to_come | self._enemy_names

    @property
    def _enemy_names(self) -> set[str]:
        return {each.name for each in self.state.nemeses}

    def new_person(self, figure: Figure, chance: random.Random) -> Campaigner:
        """`figure` has its traits in full, and perhaps a `name` and an `about`."""
        traits = dict(figure)
        given, number = traits.pop("name", ""), self.state.next_id
        name = given or fresh_name(self.written.company.names, self.names_taken, chance)
        about = traits.pop("about", "") or ("" if given else self._habit(number))
        self.state.next_id += 1
        return Campaigner(id=number, name=name, traits=traits, about=about, voice=given)

    def _habit(self, number: int) -> str:
        """Something to know a stranger by. None comes again until all have been used."""
        habits = random.Random(self.state.seed).sample(NUMBERS.habits, len(NUMBERS.habits))
        return habits[number % len(habits)]

    def voice_of(self, person: Campaigner) -> WrittenVoice:
        return self.written.voices.get(person.voice, WrittenVoice())


def fresh_name(names: Sequence[str], taken: set[str], chance: random.Random) -> str:
    """Once the names run out, they come round again with a numeral."""
    order = chance.sample(names, len(names))
    every = (f"{name} {lap}" if lap > 1 else name for lap in count(1) for name in order)
    return next(name for name in every if name not in taken)
