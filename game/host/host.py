"""Runs one battle for the people at one window: the computer's turns, hints, undo and saving."""

import time
import traceback
from collections.abc import Callable
from functools import partial

from game import api
from game.ai.advice import Advice
from game.content.spelling import legible
from game.engine.components import Queue
from game.engine.seat_messages import SeatWriter, setup_to_send
from game.errors import HalfsecondError, Refused
from game.host import messages as ms
from game.host.messages import HostFault, HostStatus, Reply, Response
from game.host.saving import BattleSaves
from game.hotseat.planner import Planner
from game.protocol.decision import Command, Decision
from game.review.stills import develop_one, stills_missing
from game.storage.saves import HUMAN

STAND_IN = "veteran"  # It gives hints, and plays whatever a person hands over.
_SPELL = 0.05  # Seconds for which the computer plays on unseen, with no ear for the window.
_MOST_MISSING_STILLS = 40  # Frames without stills. A full save would stall to develop any more.


class Host:
    def __init__(self, battle: api.Battle, autosaves: bool = True, apart: bool = False) -> None:
        """The lab keeps its own work, so wants no `autosaves`. People `apart` share no screen."""
        self.battle, self._players = battle, tuple(battle.players)
        self._people = [side for side, name in enumerate(self._players) if name == HUMAN]
        secrets = battle.state.setup.relations.keep_secrets(self._players)
        self._secret, self._spell = battle.fog and secrets and not apart, 0 if apart else _SPELL
        self._advisers = [
            api.player(STAND_IN if name == HUMAN else name, seed=side)
            for side, name in enumerate(self._players)
        ]
        self._planner = Planner(battle)
        self._saves, self._autosaves = BattleSaves(battle), autosaves
        self._handed_figures, self._handed_sides = battle.handed, set[int]()
        self._answered: list[int] = []  # The side of each answer that a person has given.
        self._stood_in: set[int] = set()  # The sides whose latest order was the computer's.
        self._played = not self._people  # A battle that was only looked at is not kept.
        self._unsaved = False
        self._failed: Command | None = None
        self._unreported: HostFault | None = None
        battle.set_pace(ask_reactions=not self._secret)
        if not self._secret:
            self._planner.agree(None)
        self._writers = {side: SeatWriter(side) for side in self._people or [battle.viewer]}

    def answer(self, request: ms.AnyRequest) -> Reply:
        response = self.respond(request)
        written = (writer.write(self.battle) for writer in self._writers.values())
        return Reply(response, self.status(), tuple(filter(None, written)))

    def respond(self, request: ms.AnyRequest) -> Response:
        """The autosave comes first, so whatever a window has been shown outlives the host."""
        self._failed = None
        try:
            try:
                response = self._respond(request) or Response()
            finally:
                self._autosave()
        except HalfsecondError as error:
            response = Response(refusal=legible(str(error)))
        except Exception:
            response = Response(fault=self._fault())
        if self._unreported and response == Response():
            response, self._unreported = Response(fault=self._unreported), None
        return response

    def work(self) -> bool:
        """A little of what is done while nobody is waiting. Says whether there was any."""
        try:
            return develop_one(self.battle)
        except Exception:
            self._unreported = self._fault()
            return True

    def _respond(self, request: ms.AnyRequest) -> Response | None:
        match request:
            case ms.Join():
                return Response(welcome=self.welcome())
            case ms.FetchBattle():
                return Response(battle=ms.PackedBattle.of(self.battle))
            case ms.AskHint(side):
                return Response(advice=self._advice(side) if side == self._asked else None)
            case ms.LetComputerPlay():
                self._let_computer_play()
            case ms.HandOver(figures, sides, handed):
                change = set.update if handed else set.difference_update
                change(self._handed_figures, figures)
                change(self._handed_sides, sides)
                self._drop_handed_queues()
            case ms.Refresh():
                pass
            case _ if isinstance(request, ms.SaveRequest):
                return self._saves.respond(request)
            case _:
                self._change(request)
                self._played = self._unsaved = True
        return None

    def _change(self, request: ms.AnyRequest) -> None:
        match request:
            case ms.GiveOrder(side) | ms.Direct(side):
                if side != self._asked:
                    raise Refused("It is not this side's turn.")
                if isinstance(request, ms.Direct):
                    self._guarded(partial(self.battle.direct, request.directive))
                else:
                    self._submit(request.command)
                self._stood_in.discard(side)
                self._answered.append(side)
            case ms.TakeBack():
                if (undoer := self.undoer) is None:
                    raise Refused("There is nothing to undo.")
                self.battle.undo(undoer)
                del self._answered[-1:]
            case ms.SetStanding(figure, standing, value):
                self.battle.set_standing(figure, standing, value)
            case ms.RecallFigure(figure):
                self.battle.recall(figure)
            case ms.Concede(side, give_up):
                if side != self._asked:
                    raise Refused("It is not this side's turn.")
                self.battle.concede(side, give_up)
            case ms.SetPace(single_step, typed_dice):
                self.battle.set_pace(single_step, typed_dice)
            case ms.AgreeSittings(span):
                self._planner.agree(span)

    def _drop_handed_queues(self) -> None:
        """The computer gives no go-codes, so a figure that waited for one would wait for ever."""
        state = self.battle.state
        sides = (figure for side in self._handed_sides for figure in state.figures(side))
        if queued := [each for each in (*self._handed_figures, *sides) if state.queued(each)]:
            for figure in queued:
                state.drop(figure, Queue)
            self.battle.resume()

    def _let_computer_play(self) -> None:
        heard, until = self._heard(), time.perf_counter() + self._spell
        while (decision := self.battle.decision) and self._asked is None:
            if stills_missing(self.battle) > _MOST_MISSING_STILLS:
                develop_one(self.battle)
            else:
                planned = None if self._is_handed(decision) else self._planner.follow()
                advice = planned or self._advice(decision.side)
                self._submit(advice.command, advice.reason)
                self._stood_in.add(decision.side)
                self._played |= decision.side in self._people
                self._unsaved = True
            if self._heard() != heard or time.perf_counter() > until:
                return

    def _submit(self, command: Command, reason: str = "") -> None:
        self._failed = command
        self._guarded(partial(self.battle.submit_because, command, reason))
        self._failed = None

    def _guarded(self, change: Callable[[], object]) -> None:
        """If the rules break down part of the way through, the battle is put back as it was."""
        state = self.battle.state
        before = state.snapshot()
        try:
            change()
        except Exception:
            state.restore(before)
            self.battle.resume()
            raise

    def _advice(self, side: int) -> Advice:
        return self._advisers[side].advise(self.battle.seat(side))

    def _autosave(self) -> None:
        if self._autosaves and self._unsaved and (self._played or self.battle.result):
            self._unsaved = False
            self._saves.autosave()

    def _heard(self) -> list[int]:
        return [len(self.battle.state.history.logs[side]) for side in self._writers]

    def _is_handed(self, decision: Decision) -> bool:
        return decision.side in self._handed_sides or decision.actor in self._handed_figures

    @property
    def _asked(self) -> int | None:
        """The side whose person has to answer, if it is not for the computer to."""
        decision = self.battle.decision
        if decision is None or self._is_handed(decision) or self.battle.unattended:
            return None
        return decision.side if decision.side in self._people else None

    @property
    def undoer(self) -> int | None:
        """At an open table the last order is taken back, even once the turn has passed.

        A stand-in's order is not the player's to take back.
        """
        if (asked := self._asked) is None:
            return None
        side = self._answered[-1] if self._answered and not self._secret else asked
        return side if side not in self._stood_in and self.battle.can_undo(side) else None

    def welcome(self) -> ms.Welcome:
        battle = self.battle
        return ms.Welcome(
            setup=setup_to_send(battle.state),
            art=battle.art,
            players=self._players,
            viewer=battle.viewer,
            secret=self._secret,
            has_positions=battle.state.rules.has_positions,
            sittings_card=battle.sittings_card,
            spans=self._planner.spans,
        )

    def status(self) -> HostStatus:
        battle, asked = self.battle, self._asked
        return HostStatus(
            asked=asked,
            computing=asked is None and battle.decision is not None,
            can_undo=self.undoer is not None,
            single_step=battle.pace.single_step,
            typed_dice=battle.pace.typed_dice,
            handed_figures=frozenset(self._handed_figures),
            handed_sides=frozenset(self._handed_sides),
            span=self._planner.span,
            saving=self._saves.status,
        )

    def _fault(self) -> HostFault:
        return HostFault(traceback.format_exc().encode(errors="replace").decode(), self._failed)
