"""Moves between the window's screens.

Every screen but the title is imported when it is first wanted, so that the title comes sooner.
"""

import contextlib
from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game import api
from game.content.catalogue import find, survey
from game.content.map_file import MapFile, is_picture
from game.content.packs import is_pack
from game.errors import HalfsecondError
from game.host.connection import Connection, Transport
from game.host.direct import DirectTransport
from game.host.messages import FetchBattle, SaveStatus
from game.protocol.cards import Card
from game.storage import battles
from game.storage.achievements import Achievements, note_offer, read_achievements
from game.storage.folders import campaigns_folder
from game.storage.saves import HUMAN, is_save
from game.ui.front.menu_item import MenuItem
from game.ui.kit.canvas import Action
from game.ui.kit.window import Window
from game.ui.navigation import SavedWork
from game.ui.setup.entrances import open_custom, open_quick_fight
from game.ui.title import TitleScreen

if TYPE_CHECKING:
    from game.campaign.campaign import Campaign
    from game.muster.opening import Opening
    from game.remote.invitation import Invitation
    from game.remote.seating import Seating
    from game.remote.table import Table
    from game.ui.front.scenario_list import ScenarioList
    from game.ui.lab.entrance import Entrance
    from game.ui.remote.remote_play import RemotePlay


_CAMPAIGN = "Lead one company through a war, and count the cost"
_SKIRMISH = "A scenario or a custom battle, against the computer"
_TWO_PLAYERS = "Fight a friend, at this screen or on another machine"
_LEARN = "The tutorial, and short lessons in every ruleset"
_CUSTOM = "Choose the rules, the map and both forces"


class App:
    """One that is `welcoming` plays a fight behind the title, and offers first lessons."""

    def __init__(
        self,
        window: Window,
        hosting: Callable[[api.Battle], Transport] = DirectTransport,
        welcoming: bool = False,
    ) -> None:
        self.window, self._hosting, self._welcoming = window, hosting, welcoming
        self._host: Connection | None = None  # Of the battle that is being played.
        self.opened: api.Battle | None = None  # That battle as it was given to its host.
        self._title: TitleScreen | None = None
        self._lists: dict[type[ScenarioList], ScenarioList] = {}
        self._saver: SavedWork | None = None  # Of the battle that is open, even under its replay.
        self._campaigns: dict[Path, Campaign | None] = {}  # By the folder of the open battle.
        self.remote: RemotePlay | None = None  # The latest. It is open while it is the companion.
        window.quit = partial(self._leave_battle, window.close)
        window.open_file = self._open_dropped
        battles.tidy()

    @cached_property
    def lab(self) -> "Entrance":
        from game.ui.lab.entrance import Entrance

        return Entrance(self.window, self)

    @property
    def saving(self) -> SaveStatus:
        """Of the battle that is being played."""
        return self._host.status.saving if self._host else SaveStatus()

    def menu(self) -> list[MenuItem]:
        """The title screen's, after Continue. A new screen needs only a line here."""
        quick = partial(open_quick_fight, self.window, self)
        start = "" if read_achievements() != Achievements() else "Start here"
        return [
            MenuItem("Skirmish", "sword_cross", self.show_skirmish, _SKIRMISH),
            MenuItem("Campaign", "flag_variant", self.show_campaigns, _CAMPAIGN),
            MenuItem(
                "Quick Fight", "flash", quick, "A new mission on new ground, or a friend's code"
            ),
            MenuItem("Two players", "account_multiple", self.show_two_players, _TWO_PLAYERS),
            MenuItem("Learn", "school", lambda: self.lab.lessons(), _LEARN, start),
            MenuItem(
                "Lab", "flask", lambda: self.lab.open(), "Set up any position, and see the odds"
            ),
        ]

    def skirmish_menu(self) -> list[MenuItem]:
        """Under the list of scenarios. So is the next."""
        custom = partial(open_custom, self.window, self, self.show_skirmish)
        return [MenuItem("Custom battle", "tune", custom, _CUSTOM)]

    def two_players_menu(self) -> list[MenuItem]:
        custom = partial(open_custom, self.window, self, self.show_two_players, hotseat=True)
        join = MenuItem(
            "Join a friend", "login", self.show_join, "With the invitation that they sent"
        )
        return [join, MenuItem("Custom battle", "tune", custom, _CUSTOM)]

    def show_title(self) -> None:
        self._leave_battle(self._show_title)

    def _show_title(self) -> None:
        if self._title is None:
            self._title = TitleScreen(
                self.window, self, self.menu, lambda: self.lab.rules(), self._welcoming
            )
        self._title.arrive()
        self.window.show(self._title)

    def show_skirmish(self) -> None:
        from game.ui.front.scenario_list import SkirmishScreen

        self._show_list(SkirmishScreen, self.skirmish_menu())

    def show_two_players(self) -> None:
        from game.ui.front.scenario_list import TwoPlayersScreen

        self._show_list(TwoPlayersScreen, self.two_players_menu())

    def _show_list(self, kind: "type[ScenarioList]", menu: list[MenuItem]) -> None:
        """It is kept, so that coming back finds the same scenario chosen."""
        problems: list[str] = []
        if kind not in self._lists:
            scenarios, problems = survey()
            self._lists[kind] = kind(self.window, self, scenarios, menu)
        self._lists[kind].open()
        if problems:
            more = f" (And {len(problems) - 1} more.)" if problems[1:] else ""
            self.window.say(problems[0] + more)

    def show_battles(self) -> None:
        from game.ui.saves.battles import BattlesScreen

        battles.tidy()
        self._leave_battle(lambda: self.window.show(BattlesScreen(self.window, self)))

    def show_campaigns(self) -> None:
        from game.ui.campaign.entrance import open_campaigns

        open_campaigns(self.window, self)

    def show_campaign(self, campaign: "Campaign") -> None:
        from game.ui.campaign.entrance import open_campaign

        def go() -> None:
            self._saver = None
            try:
                open_campaign(self.window, self, campaign)
            except HalfsecondError as error:
                self._show_title()
                self.window.say(str(error))

        self._leave_battle(go)

    def campaign_of(self, folder: Path | None) -> "Campaign | None":
        if folder is None or not campaigns_folder().is_dir():
            return None
        from game.campaign.campaign import campaign_fighting

        if folder not in self._campaigns:
            self._campaigns[folder] = campaign_fighting(folder)
        return self._campaigns[folder]

    def play(self, battle: api.Battle, players: tuple[str, ...]) -> None:
        from game.ui.battle.screen import BattleScreen
        from game.ui.battle.session import Session

        def show() -> SavedWork:
            battle.record()  # Here and not in the host, which also runs the lab's sandbox.
            battle.players, self.opened = players, battle
            self._host = Connection(self._hosting(battle))
            screen = BattleScreen(self.window, self, Session(self._host))
            self.window.show(screen)
            if self._welcoming:
                self._offer_lesson(battle, screen.menu.offer_lesson)
            return screen.menu.saver

        self.sit_down(show)

    def referee(self, battle: api.Battle) -> None:
        self.lab.referee(battle)

    def sit_down(self, show: Callable[[], SavedWork]) -> None:
        self._leave_battle(lambda: setattr(self, "_saver", show()))

    def load(self, path: Path) -> None:
        """A file that will not load leaves the screen as it was."""
        try:
            battle = api.load(path)
            if (path.parent / battles.HOSTED).exists() and not battle.result:
                from game.remote.seating import kept_seating

                self.host(battle, self.show_title, kept_seating(path, battle))
            else:
                self.take_up(battle)
        except HalfsecondError as error:
            self.window.say(str(error))

    def take_up(self, battle: api.Battle) -> None:
        if battle.lab:
            self.lab.take_up(battle)
        else:
            self.play(battle, battle.players)

    def host(
        self, source: "Opening | api.Battle", back: Action, kept: "Seating | None" = None
    ) -> None:
        from game.ui.remote.host_screen import HostScreen

        self._leave_battle(
            lambda: self.window.show(HostScreen(self.window, self, source, kept, back))
        )

    def show_join(self) -> None:
        from game.ui.remote.join_screen import JoinScreen

        JoinScreen(self.window, self, self.show_two_players).open()

    def open_table(self, table: "Table") -> None:
        self.sit_down(partial(self._attend, table))

    def join(self, invitation: "Invitation") -> None:
        self.sit_down(partial(self._attend, invitation))

    def _attend(self, at: "Table | Invitation") -> SavedWork:
        from game.ui.remote.remote_play import RemotePlay

        self.remote = self.window.companion = RemotePlay(self.window, self, at)
        return self.remote

    def open_file(self, path: Path) -> None:
        from game.campaign.campaign import Campaign
        from game.campaign.saves import is_campaign_save
        from game.lab.opening import open_lab

        if is_campaign_save(path):
            self.show_campaign(Campaign.open(path))
        elif is_picture(path):
            self.lab.line_up(MapFile(path))
        elif is_pack(path):
            self._leave_battle(partial(self._offer, find(path)))
        elif is_save(path):
            self.load(path)
        else:
            self.lab.open(open_lab(path))

    def _open_dropped(self, path: Path) -> None:
        try:
            self.open_file(path)
        except HalfsecondError as error:
            self.window.say(str(error))

    def _offer(self, scenario: Path) -> None:
        """In Skirmish, whose list is made afresh."""
        from game.ui.front.scenario_list import ScenarioList

        self._lists.clear()
        self.show_skirmish()
        shown = self.window.screen
        if isinstance(shown, ScenarioList) and shown.choose(scenario):
            self.window.say(f"{shown.chosen.title} is now among your scenarios.")

    def open_in_lab(self) -> None:
        self.lab.from_battle(self._whole_battle())

    def show_report(self) -> None:
        from game.ui.replay.entrances import open_report

        open_report(self.window, self, self._whole_battle())

    def show_replay(self, viewer: int) -> None:
        from game.ui.replay.entrances import open_replay

        open_replay(self.window, self, self._whole_battle(), viewer)

    def rematch(self) -> None:
        battle = self._whole_battle().rematch()
        self.play(battle, battle.players)

    def open_rules(self, card: Card | None, ruleset: str, house_rules: dict[str, Any]) -> None:
        self.lab.rules(card, ruleset, house_rules)

    def has_lesson(self, ruleset: str) -> bool:
        from game.lab.lessons.script import first_lesson

        return first_lesson(ruleset) is not None

    def teach(self, ruleset: str) -> None:
        self.lab.teach(ruleset)

    def _offer_lesson(self, battle: api.Battle, offer: Action) -> None:
        """Once for each ruleset, as a battle begins, unless it has been taken already."""
        from game.lab.lessons.script import first_lesson

        ruleset, known = battle.state.setup.ruleset, read_achievements()
        if ruleset in known.offered or battle.result or HUMAN not in battle.players:
            return
        if (lesson := first_lesson(ruleset)) and lesson.name not in known.lessons:
            offer()
        with contextlib.suppress(HalfsecondError):  # The autosave tells of a disk that is full.
            note_offer(ruleset)

    def quick_load(self) -> None:
        if self.window.companion:
            self.window.say("A shared battle cannot be quick loaded.")
            return
        campaign = self.campaign_of(self.saving.folder)
        if campaign and campaign.single_save:
            self.window.say("This campaign has a single save, so there is no going back.")
            return
        battle = self._whole_battle() if self._host else None
        try:
            if battle and (saved := api.quick_load(battle)):
                self.play(saved, saved.players)
            elif battle is None and (slot := battles.last_quick_save()):
                self.load(slot.path)
            else:
                key = self.window.keys.cap("quick save")
                lack = "This battle has" if battle else "There is"
                self.window.say(f"{lack} no quick save yet. {key} makes one during a battle.")
        except HalfsecondError as error:
            self.window.say(str(error))

    def _whole_battle(self) -> api.Battle:
        """A copy of the one that is being played, for a screen other than the battle's."""
        if self.remote and self.window.companion:
            return self.remote.whole_battle()
        packed = self._host and self._host.ask(FetchBattle()).battle
        assert packed
        return packed.unpack()

    def abandon_battle(self) -> None:
        """After a fault, with no last save."""
        self._saver = None
        self._disconnect()

    def _disconnect(self) -> None:
        if self._host:
            self._host.close()
        if self.window.companion:
            self.window.companion.leave()
        self._host = self.opened = self.window.companion = None
        self._campaigns.clear()

    def _leave_battle(self, go: Action) -> None:
        """Every way out of a battle comes through here, and asks first if it cannot be saved."""
        saver = self._saver

        def leave() -> None:
            self._disconnect()
            go()
            if self._saver is saver:
                self._saver = None

        if saver and (problem := saver.close()):
            from game.ui.saves.unsaved import UnsavedScreen

            retry = partial(self._leave_battle, go)
            self.window.show(UnsavedScreen(self.window, problem, retry, leave))
        else:
            leave()
