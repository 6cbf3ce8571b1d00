"""All that is done to a battle rather than in it: undo, pace, saving, help and leaving."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, get_args

import pygame

from game.host.messages import HandOver, SetPace
from game.muster.manifests import manifest_of
from game.protocol.cards import Card
from game.storage.settings import Speed
from game.ui.battle import conceding, dialogs, help_page, sittings
from game.ui.battle.curtain import DEAF_SECONDS
from game.ui.battle.dialogs import Item
from game.ui.battle.selection import Selection
from game.ui.hud.cards import write_card
from game.ui.hud.header import Tool
from game.ui.kit import theme
from game.ui.kit.canvas import Action, Canvas
from game.ui.kit.keys import SHORTCUT, is_save
from game.ui.kit.modal import Backdrop, Modal
from game.ui.kit.page import Page
from game.ui.kit.window import Window
from game.ui.navigation import Navigator
from game.ui.saves import save_list
from game.ui.saves.saver import Saver
from game.ui.settings import general

if TYPE_CHECKING:
    from game.campaign.campaign import Campaign


class Menu:
    def __init__(
        self, window: Window, navigator: Navigator, selection: Selection, saver: Saver
    ) -> None:
        self._window, self._navigator, self._session = window, navigator, selection.session
        self._selection = selection
        self.saver, self._modal = saver, Modal(window)
        self._deaf = 0.0  # An Enter that was meant for the last order must not skip the result.

    @property
    def is_open(self) -> bool:
        return self._modal.showing is not None

    @property
    def _campaign(self) -> "Campaign | None":
        return self._navigator.campaign_of(self._session.status.saving.folder)

    def update(self, seconds: float) -> None:
        self._deaf -= seconds
        self.saver.update(seconds)

    def tools(self) -> list[Tool]:
        session, cap = self._session, self._window.keys.cap
        asked, stepping = session.decision or session.resolving, session.status.single_step
        undo = f"Undo\n{cap('undo')}, until a die is rolled"
        hand = f"Hand this figure to the computer\n{cap('hand over')}"
        if session.handed_over and not asked:
            hand = f"Take command\n{cap('hand over')}"
        selection, queue = self._selection, f"Queue orders\n{cap('queue')}, or Ctrl and click"
        queueing = Tool(
            "playlist_plus", queue, selection.toggle, selection.is_offered, bool(selection.figures)
        )
        window = self._window
        walls = Tool(
            "wall",
            f"Mark the walls\n{cap('walls')}",
            window.toggle_walls,
            on=window.settings.show_walls,
        )
        leaving = partial(
            self._open, partial(conceding.write, session, self.close), conceding.WIDTH
        )
        withdraw = Tool("run", "Withdraw with the living", leaving, conceding.is_offered(session))
        return [
            *[withdraw] * bool(self._campaign),
            *[queueing] * session.welcome.has_positions,
            *[walls] * session.welcome.art.is_picture,
            Tool("undo", undo, self._undo, session.can_undo),
            Tool("replay", f"Watch again\n{cap('again')}", self._watch_again),
            Tool("lightbulb_on", f"Hint\n{cap('hint')}", self._hint, bool(asked)),
            Tool("robot", hand, self._hand_figure, on=session.handed_over),
            Tool(
                "debug_step_over",
                f"Single step\n{cap('single step')}",
                self._toggle_step,
                on=stepping,
            ),
            Tool("help", f"Help\n{cap('help')}", self.open_help),
            Tool("menu", "Menu\nEsc", self.open_menu),
        ]

    def key(self, event: pygame.Event) -> bool:
        """Whether the key was dealt with. An open page takes them all."""
        shortcut = "quick save" if is_save(event) else self._window.keys.shortcut(event.key)
        actions: dict[str, Action] = {
            "help": self.close if self.is_open else self.open_help,
            "single step": self._toggle_step,
            "speed": self._next_speed,
            "quick save": self.saver.save,
            "quick load": self._navigator.quick_load,
        }
        if self._modal.showing == self._write_result:
            actions["confirm"] = self._after_result if self._deaf <= 0 else self._stay_deaf
        elif self._modal.showing == self._write_offer:
            actions["confirm"] = self._take_lesson if self._deaf <= 0 else self._stay_deaf
        elif self._modal.showing == self._write_briefing:
            actions["confirm"] = self.close
        if self.is_open:
            actions.get(shortcut, partial(self._modal.key, event))()
            return True
        actions |= {"undo": self._undo, "hint": self._hint, "again": self._watch_again}
        actions["hand over"] = self._hand_figure
        if event.key == pygame.K_z and event.mod & SHORTCUT:
            shortcut = "undo"
        if shortcut in actions:
            actions[shortcut]()
        return shortcut in actions

    def draw(self, canvas: Canvas, behind: Backdrop) -> None:
        self._modal.draw(canvas, behind, (self._session.seat, self._window.notice))

    def close(self) -> None:
        self._modal.close()

    def open_card(self, card: Card) -> None:
        def write(page: Page) -> None:
            write_card(page, card)
            setup = self._session.welcome.setup
            everything = partial(self._navigator.open_rules, card, setup.ruleset, setup.house_rules)
            dialogs.write_items(page, [Item("All the rules", everything)])

        self._open(write, 480)

    def open_help(self) -> None:
        setup, view = self._session.welcome.setup, self._session.seat.view
        briefing = partial(
            help_page.write_briefing, title=setup.title, text=setup.full_briefing, view=view
        )
        cards = self._session.seat.cards
        own = [card for rule, card in cards.items() if rule.startswith(f"{setup.ruleset}.")]
        first = next(iter(own), None)
        book = partial(self._navigator.open_rules, first, setup.ruleset, setup.house_rules)
        more = [Item("All the rules", book)]
        if self._navigator.has_lesson(setup.ruleset):
            more.insert(0, Item("Take the lesson", self._take_lesson))
        manifest = manifest_of(setup.ruleset)
        primer = partial(help_page.write_primer, manifest=manifest, cards=own, more=more)
        keys, moves = self._window.keys, self._session.welcome.has_positions
        page = help_page.HelpPage(keys, "This battle and its rules", (briefing, primer), moves)
        self._open(page, help_page.WIDTH)

    def offer_lesson(self) -> None:
        self._stay_deaf()
        self._open(self._write_offer, 460)

    def _write_offer(self, page: Page) -> None:
        manifest, cap = manifest_of(self._session.welcome.setup.ruleset), self._window.keys.cap
        page.text(f"New to {manifest.name}?", theme.TITLE, theme.BRIGHT)
        page.text(manifest.blurb, theme.STRONG, theme.GOAL)
        page.gap()
        page.text(
            "A two-minute lesson shows how to play, and this battle waits for you.", theme.BODY
        )
        page.gap()
        take = Item("Take the lesson", self._take_lesson, cap("confirm"), chief=True)
        dialogs.write_items(
            page, (take, Item("No, just fight", self._modal.back, "Esc")), columns=2
        )
        page.gap(10)
        page.text(
            f"You will not be asked again. {cap('help')} has it at any time.", colour=theme.MUTED
        )

    def _take_lesson(self) -> None:
        self.close()
        self._navigator.teach(self._session.welcome.setup.ruleset)

    def open_briefing(self) -> None:
        """For a battle that has had no briefing screen. The offer of a lesson stays on top."""
        offering = self._modal.showing == self._write_offer
        self.close()
        self._open(self._write_briefing, 560)
        if offering:
            self.offer_lesson()

    def open_result(self) -> None:
        self._stay_deaf()
        self._open(self._write_result, 580)

    def open_menu(self) -> None:
        if self._session.seat.view.result:
            self.open_result()
        else:
            self._open(self._write_menu, 340)

    def _open(self, write: Callable[[Page], object], width: int) -> None:
        self._modal.open(write, width)

    def _stay_deaf(self) -> None:
        self._deaf = DEAF_SECONDS

    def _write_menu(self, page: Page) -> None:
        session, cap = self._session, self._window.keys.cap
        dice = "typed in" if session.status.typed_dice else "rolled for you"
        owned, local = session.host.owns_battle, not session.host.is_remote
        campaign = self._campaign
        saving = owned and not (campaign and campaign.single_save)
        page.text("Paused" if local else "Menu", theme.TITLE, theme.BRIGHT)
        items = (
            Item("Resume", self.close, "Esc", chief=True),
            *[Item("Save or load", self._open_saves)] * saving,
            Item("Settings", self._open_settings),
            Item("Help", self.open_help, cap("help")),
            *[Item(f"Dice: {dice}", self._toggle_dice)] * owned,
            *self._command_items(),
            *[Item("Replay so far", self._replay)] * owned,
            *self._lab_items(),
            *[Item("Start again", self._navigator.rematch)] * (local and not campaign),
            Item("Leave for the title screen", self._navigator.show_title),
        )
        dialogs.write_items(page, items)

    def _write_result(self, page: Page) -> None:
        view = self._session.seat.view
        assert view.result is not None
        dialogs.write_result(page, view.result, view, solo=len(self._session.humans) == 1)
        enter = self._window.keys.cap("confirm")
        if self._campaign:
            onward = (
                Item("Count the cost", self._after_result, enter, chief=True),
                Item("Report", self._navigator.show_report),
                Item("Watch the replay", self._replay),
                Item("Look at the field", self.close, "Esc"),
            )
            dialogs.write_items(page, onward, columns=2)
            return
        items = (
            Item("Report", self._after_result, enter, chief=True),
            Item("Watch the replay", self._replay),
            *[Item("Rematch", self._navigator.rematch)] * (not self._session.host.is_remote),
            *self._lab_items(),
            Item("Look at the field", self.close, "Esc"),
            Item("Title screen", self._navigator.show_title),
        )
        dialogs.write_items(page, items, columns=3)

    def _write_briefing(self, page: Page) -> None:
        setup, view = self._session.welcome.setup, self._session.seat.view
        help_page.write_briefing(page, setup.title, setup.full_briefing, view)
        enter = self._window.keys.cap("confirm")
        dialogs.write_items(page, [Item("To battle", self.close, enter, chief=True)])

    def _after_result(self) -> None:
        if campaign := self._campaign:
            self._navigator.show_campaign(campaign)
        else:
            self._navigator.show_report()

    def _undo(self) -> None:
        if self._session.can_undo:
            self._session.undo()
        elif self._session.decision:
            self._window.say("Nothing to undo: only until a die is rolled or something is seen.")

    def _toggle_step(self) -> None:
        if not self._session.host.owns_battle:
            self._window.say("Only the host can change the pace.")
            return
        stepping = not self._session.status.single_step
        self._session.change(SetPace(single_step=stepping))
        self._window.say(
            f"Single step {'on: the clock stops at every turn' if stepping else 'off'}"
        )

    def _toggle_dice(self) -> None:
        self._session.change(SetPace(typed_dice=not self._session.status.typed_dice))

    def _next_speed(self) -> None:
        window, speeds = self._window, get_args(Speed)
        speed = speeds[(speeds.index(window.settings.speed) + 1) % len(speeds)]
        window.say(f"Animation: {speed}")
        window.change(speed=speed)

    def _open_saves(self) -> None:
        name = f"{self._session.welcome.setup.title}, {self._session.seat.view.clock.lower()}"
        saves = save_list.SaveList(self._window, self._navigator, self.saver, name)
        self._open(saves, save_list.WIDTH)

    def _open_settings(self) -> None:
        asked = self._session.last_asked
        page = general.SettingsPage(self._window, self._modal, asked.options if asked else ())
        self._open(page, general.WIDTH)

    def _watch_again(self) -> None:
        if not self._session.watch_again():
            self._window.say("There is nothing to watch again yet.")

    def _hint(self) -> None:
        if self._session.decision:
            self._selection.clear()
            self._session.ask_for_hint()

    def _hand_figure(self) -> None:
        session, draft = self._session, self._selection.draft
        asked = draft.decision if draft else None
        self._selection.clear()
        if asked and (actor := session.seat.view.figure(asked.actor)):
            session.change(HandOver((actor.id,)))
            self._window.say(f"The computer has {actor.name}. Take it back from its sheet.")
        else:
            session.take_back_command()

    def _command_items(self) -> list[Item]:
        session = self._session

        def do(action: Action) -> None:
            action()
            self.close()

        if session.seat.side not in session.humans:
            return []
        items = [
            Item("Take back command", partial(do, session.take_back_command))
        ] * session.handed_over
        if session.seat.side not in session.status.handed_sides:
            hand_over = session.hand_over_side
            items.append(Item("Let the computer finish the fight", partial(do, hand_over)))
        if offer := sittings.SittingsOffer.at(session):
            label = f"Sittings (house rule): {'on' if offer.span else 'off'}"
            items.append(Item(label, partial(self._open, offer.write, sittings.WIDTH)))
        if conceding.is_offered(session):
            page = partial(conceding.write, session, self.close)
            items.append(Item("Withdraw or surrender", partial(self._open, page, conceding.WIDTH)))
        return items

    def _lab_items(self) -> list[Item]:
        """The lab shows everything, so never while there is fog to lift."""
        opened = Item("Open in the lab", self._navigator.open_in_lab)
        view, is_remote = self._session.seat.view, self._session.host.is_remote
        return [] if view.fog or self._campaign or (is_remote and not view.result) else [opened]

    def _replay(self) -> None:
        self._navigator.show_replay(self._session.seat.side)
