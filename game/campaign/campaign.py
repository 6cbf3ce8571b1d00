"""A campaign being played: all that a screen or a script does with one.

Each action is made on a copy of the state, which is saved and only then kept. So one that raises
`Refused`, or `BadInput` because the disk is full, has changed nothing.
"""

import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from game import api
from game.campaign import (
    ammunition,
    battlefield,
    describing,
    describing_people,
    endings,
    gear,
    hiring,
    planning,
    saves,
    settling,
    wounds,
)
from game.campaign.camp import Camp
from game.campaign.debrief import debrief
from game.campaign.numbers import Difficulty
from game.campaign.reading import find_campaign, read_campaign
from game.campaign.saves import CampaignSave
from game.campaign.state import Aftermath, CampaignEnding, CampaignState
from game.campaign.views import (
    CampView,
    PersonView,
    Phase,
    RouteStop,
    SavedCampaign,
    SlotView,
    StoryView,
)
from game.campaign.written import CampaignFile
from game.content.assembly import Staged
from game.content.places import at
from game.content.text_file import is_file
from game.errors import BadInput, Refused
from game.storage.campaign_labels import campaign_save_paths
from game.storage.files import delete, write_whole
from game.storage.lines import family_of

_MOST_EARLIER = 12
_NOT_NOW: dict[Phase, str] = {
    "camp": "No battle is being fought.",
    "battle": "A battle is being fought. Finish it, or withdraw.",
    "aftermath": "The last battle's report has not been read.",
    "ended": "The campaign is over.",
}


class Campaign:
    """With no `path`, neither it nor its battles are kept."""

    def __init__(self, save: CampaignSave, path: Path | None = None, content: bytes = b"") -> None:
        self.path, self._content = path, content
        self._take(save)

    @classmethod
    def start(
        cls,
        target: str | Path,
        seed: int | None = None,
        *,
        rules: str | None = None,
        difficulty: Difficulty = "normal",
        single_save: bool = False,
        names: Sequence[str] = (),
    ) -> "Campaign":
        """`names` are for the company, or for two rivals. It is saved at once."""
        source = find_campaign(target)
        seed = cls.any_seed() if seed is None else seed
        state = CampaignState(seed=seed, difficulty=difficulty, single_save=single_save)
        return cls.founded(read_campaign(source, rules), source, state, names).kept()

    @staticmethod
    def any_seed() -> int:
        return secrets.randbelow(1_000_000)

    @classmethod
    def preview(cls, source: Path, rules: str | None, seed: int) -> "Campaign":
        """As `start` would found it, but not saved."""
        return cls.founded(read_campaign(source, rules), source, CampaignState(seed=seed))

    @classmethod
    def founded(
        cls, written: CampaignFile, source: Path, state: CampaignState, names: Sequence[str] = ()
    ) -> "Campaign":
        planning.found(camp := Camp(written, source, state), names)
        earlier = [] if state.single_save else [camp.copy().state]
        return cls(CampaignSave(written, str(source.absolute()), state, earlier))

    @classmethod
    def open(cls, path: Path) -> "Campaign":
        """As it was saved. Call `catch_up` before playing on."""
        content = saves.content_at(path)
        campaign = cls(saves.decoded_save(path, content), path, content)
        with at(path):
            campaign.camp.book  # noqa: B018 (its ruleset may have been uninstalled)
        return campaign

    def kept(self) -> "Campaign":
        """From now on, in a new file."""
        self.path = saves.new_path(self.camp.company.name)
        self._keep(self.camp.state, self._earlier)
        return self

    # What it shows

    @property
    def phase(self) -> Phase:
        state = self.camp.state
        if state.battle is not None:
            return "battle"
        return "aftermath" if state.aftermath else "ended" if state.ending else "camp"

    @property
    def single_save(self) -> bool:
        return self.camp.state.single_save

    @property
    def aftermath(self) -> Aftermath | None:
        return self.camp.state.aftermath

    @property
    def ending(self) -> CampaignEnding | None:
        return self.camp.state.ending

    def view(self) -> CampView:
        return describing.camp_view(self.camp)

    def ground(self) -> Staged:
        """The chosen job, for its map. Raises `BadInput` if the squad will not do."""
        return battlefield.chosen_job(self.camp)

    def route(self) -> tuple[RouteStop, ...]:
        return describing.route(self.camp)

    def story(self) -> StoryView:
        return describing.story_view(self.camp)

    def person(self, person_id: int) -> PersonView:
        """Anybody who has ever been in either company."""
        every = (each for company in self.camp.state.companies for each in company.people)
        return describing_people.person_view(self.camp, next(e for e in every if e.id == person_id))

    def slots(self, person_id: int) -> tuple[SlotView, ...]:
        return describing_people.slot_views(self.camp, person_id)

    def earlier(self) -> list[str]:
        """The steps that `go_back` can return to, oldest first."""
        camps = (Camp(self.camp.written, self.camp.source, each) for each in self._earlier)
        return [f"Day {each.state.day}. {describing.progress(each)}" for each in camps]

    # In camp

    def choose(self, job: int) -> None:
        with self._changing() as camp:
            planning.choose(camp, job)

    def send(self, person: int, going: bool) -> None:
        with self._changing() as camp:
            hiring.send(camp, person, going)

    def suggest_squad(self) -> None:
        with self._changing() as camp:
            hiring.suggest_squad(camp, camp.company)

    def rest(self, days: int) -> None:
        with self._changing() as camp:
            planning.rest(camp, days)
            planning.after_rest(camp)

    def tend(self, person: int) -> None:
        with self._changing() as camp:
            wounds.tend(camp, person)

    def remedy(self, person: int) -> None:
        with self._changing() as camp:
            wounds.remedy(camp, person)

    def hire(self, recruit: int) -> None:
        with self._changing() as camp:
            hiring.hire(camp, recruit)

    def ransom(self, captive: int) -> None:
        with self._changing() as camp:
            hiring.ransom(camp, captive)
            planning.keep_choice_open(camp)

    def dismiss(self, person: int) -> None:
        with self._changing() as camp:
            hiring.dismiss(camp, person)

    def rename(self, person: int, name: str) -> None:
        with self._changing() as camp:
            hiring.rename(camp, person, name)

    def equip(self, person: int, slot: str, item: str) -> None:
        with self._changing() as camp:
            gear.equip(camp, person, slot, item)

    def unequip(self, person: int, slot: str, item: str) -> None:
        with self._changing() as camp:
            gear.unequip(camp, person, slot, item)

    def hand_out(self) -> None:
        with self._changing() as camp:
            gear.hand_out(camp)

    def sell(self, item: str) -> None:
        with self._changing() as camp:
            gear.sell(camp, item)

    def sell_all(self) -> None:
        with self._changing() as camp:
            gear.sell_all(camp)

    def resupply(self, person: int) -> None:
        with self._changing() as camp:
            ammunition.resupply(camp, person)

    def resupply_automatically(self, wanted: bool) -> None:
        with self._changing() as camp:
            planning.resupply_automatically(camp, wanted)

    def retire(self) -> None:
        with self._changing() as camp:
            planning.retire(camp)

    def go_back(self, number: int) -> None:
        """To one of `earlier`. The same jobs are on offer, with the same dice."""
        if not 0 <= number < len(self._earlier):
            raise Refused("There is no going back to that step.")
        self._keep(self._earlier[number], self._earlier[: number + 1])

    # In battle

    def march(self) -> api.Battle | None:
        """The battle, with its players. None if a rival must make ready first."""
        with self._changing() as camp:
            planning.check_ready(camp)
            if not planning.is_last_to_prepare(camp):
                camp.state.turn, camp.state.news = 1 - camp.state.turn, []
                return None
            return self._begin(camp)

    def resume(self) -> api.Battle:
        """From its autosave. If that has been deleted, it begins again with the same dice."""
        with self._changing("battle") as camp:
            return self._kept_battle() or self._begin(camp)

    def owns(self, folder: Path | None) -> bool:
        """Whether the battle that is kept in this folder is the one being fought."""
        if folder is None:
            return False
        return self.camp.state.battle == (folder.name if self.single_save else family_of(folder))

    def settle(self, battle: api.Battle) -> None:
        """Takes a finished battle's result and rewards in one write, and so exactly once."""
        with self._changing("battle") as camp:
            if self.path and not self.owns(battle.line.folder):
                raise Refused("That is not the battle that the campaign is waiting for.")
            if battle.result is None:
                raise Refused("The battle is not over.")
            self._settle(camp, battle)

    def withdraw(self, company: int = 0) -> None:
        """From the battle as it was last saved, under any rules. `company` is one of two rivals."""
        with self._changing("battle") as camp:
            battle, side = self._kept_battle() or self._begin(camp), company ^ camp.state.chooser
            battlefield.concede(battle, side)
            if self.path:
                battle.line.autosave(battle.as_save(), battle.summary())
            self._settle(camp, battle, quitter=side)

    def catch_up(self) -> None:
        """Settles a battle that ended without the campaign's hearing of it."""
        if self.phase == "battle" and (battle := self._kept_battle()) and battle.result:
            self.settle(battle)

    def read_on(self) -> None:
        """Puts the `aftermath` away."""
        with self._changing("aftermath") as camp:
            camp.state.aftermath = None

    def _begin(self, camp: Camp) -> api.Battle:
        battle, camp.state.battle = battlefield.new_battle(camp, art=bool(self.path)), ""
        if self.path:
            battle.record()
            camp.state.battle = battle.line.autosave(battle.as_save(), battle.summary()).name
        return battle

    def _kept_battle(self) -> api.Battle | None:
        path = saves.battle_path(self.camp.state.battle or "", self.single_save)
        return api.load(path) if path else None

    def _settle(self, camp: Camp, battle: api.Battle, quitter: int | None = None) -> None:
        folder = battle.line.folder
        settling.settle(camp, debrief(battle, quitter), folder.name if folder else "")
        planning.open_step(camp)

    # Saving

    @contextmanager
    def _changing(self, phase: Phase = "camp") -> Iterator[Camp]:
        self._check_unchanged()
        if self.phase != phase:
            raise Refused(_NOT_NOW[self.phase])
        camp, earlier = self.camp.copy(), self._earlier
        yield camp
        if camp.state.battle is None:
            endings.review(camp)
        if phase == "aftermath" and not (camp.state.single_save or camp.state.ending):
            earlier = [*earlier, camp.state][-_MOST_EARLIER:]
        self._keep(camp.state, earlier)

    def _check_unchanged(self) -> None:
        if self.path and is_file(self.path):
            content = saves.content_at(self.path)
            if content != self._content:
                self._take(saves.decoded_save(self.path, content))
                self._content = content
                raise Refused("The campaign has gone on in another window. This is how it stands.")

    def _keep(self, state: CampaignState, earlier: list[CampaignState]) -> None:
        save = CampaignSave(self.camp.written, str(self.camp.source), state, earlier)
        if self.path:
            label = describing.label(Camp(self.camp.written, self.camp.source, state))
            write_whole(self.path, content := saves.encoded(save, label))
            self._content = content
        self._take(save)

    def _take(self, save: CampaignSave) -> None:
        self.camp, self._earlier = Camp(save.written, Path(save.source), save.state), save.earlier


def saved_campaigns() -> list[SavedCampaign]:
    """Newest first."""

    def listed(path: Path) -> SavedCampaign:
        try:
            camp = Campaign.open(path).camp
        except BadInput as error:
            return SavedCampaign(path, path.stem, "It cannot be opened.", problem=str(error))
        line = f"{camp.company.name}, day {camp.state.day}. {describing.progress(camp)}"
        return SavedCampaign(path, camp.written.title, line, camp.state.ending is not None)

    return [listed(each) for each in campaign_save_paths()]


def campaign_under_way(source: Path) -> Campaign | None:
    """The latest that was begun from a file of this name, and has not ended."""
    unfinished = (each for each in _readable() if each.phase != "ended")
    return next((each for each in unfinished if each.camp.source.name == source.name), None)


def campaign_fighting(folder: Path | None) -> Campaign | None:
    """The one that is waiting for the battle in this folder, however that battle was opened."""
    return next((each for each in _readable() if each.owns(folder)), None) if folder else None


def delete_campaign(path: Path) -> None:
    """Its battles stay among the player's others."""
    delete(path)


def _readable() -> Iterator[Campaign]:
    for path in campaign_save_paths():
        with suppress(BadInput):
            yield Campaign.open(path)
