"""A battle for people at several machines: what each may ask of it, and what each is shown."""

from collections import defaultdict
from typing import NamedTuple

from msgspec.structs import replace

from game import api
from game.engine.referee import Referee
from game.engine.sealed_orders import SealedOrders, comes_later
from game.errors import HalfsecondError, Refused
from game.host import messages as ms
from game.host.host import STAND_IN, Host
from game.host.refereeing import RefereeHost
from game.lab.refereeing.battle import RefereedBattle, is_for_the_referee
from game.protocol.decision import Decision
from game.protocol.relations import HUMAN
from game.remote.seating import Chair
from game.remote.wire import GUEST

_NOT_YOURS = "That is for another side."
_BROKE_DOWN = "The host's game could not do that. The battle is as it was."


class _Held(NamedTuple):
    """An answer that waits until the battle comes to its question."""

    question: Decision
    request: ms.GiveOrder | ms.Direct


class SideStatus(NamedTuple):
    """Where one side stands."""

    battle: Referee | None  # What to show it. With None, it keeps what it has.
    question: Decision | None
    can_undo: bool = False


class SharedBattle:
    """A referee's own screen moves the computer and keeps the saves."""

    def __init__(self, battle: api.Battle) -> None:
        self.battle = battle
        self.host = (
            RefereeHost(battle) if isinstance(battle, RefereedBattle) else Host(battle, apart=True)
        )
        self.is_refereed = isinstance(battle, RefereedBattle)
        self._held = defaultdict[int, list[_Held]](list)
        self._outlooks: dict[int, SideStatus] = {}
        self._looked_at: object = None

    @property
    def awaits_referee(self) -> bool:
        asked = self.battle.decision
        return self.is_refereed and asked is not None and self._asked != asked.side

    @property
    def stood_in_for(self) -> frozenset[int]:
        if isinstance(self.battle, RefereedBattle):
            return frozenset(n for n, name in enumerate(self.battle.seating) if name != HUMAN)
        return self.host.status().handed_sides

    def welcome(self, chair: Chair, side: int) -> ms.Welcome:
        """To each screen, the only person is whoever sits at it."""
        usual, own = self.host.welcome(), None if chair.is_watching else side
        players = (GUEST if p == HUMAN and n != own else p for n, p in enumerate(usual.players))
        return replace(usual, players=tuple(players), viewer=side, sittings_card=None, spans={})

    def status(self, chair: Chair, side: int, is_owner: bool) -> ms.HostStatus:
        whole, outlook, playing = self.host.status(), self.outlook(side), not chair.is_watching
        return replace(
            whole,
            asked=side if playing and outlook.question else None,
            computing=False,
            can_undo=playing and outlook.can_undo,
            handed_figures=whole.handed_figures & self._figures(side if playing else -1),
            handed_sides=whole.handed_sides & {side if playing else -1},
            saving=whole.saving if is_owner else ms.SaveStatus(),
        )

    def outlook(self, side: int) -> SideStatus:
        if self._looked_at is not self.battle.decision:
            self._looked_at, self._outlooks = self.battle.decision, {}
        if side not in self._outlooks:
            self._outlooks[side] = self._outlook(side)
        return self._outlooks[side]

    def respond(self, chair: Chair, request: ms.AnyRequest, is_owner: bool) -> ms.Response:
        try:
            self._check_right(chair, request, is_owner)
            assert chair.side is not None
            response = self._respond_ahead(chair.side, request) or self.host.respond(request)
        except HalfsecondError as error:
            response = ms.Response(refusal=str(error))
        self._outlooks = {}
        # A traceback tells of the host's files, and perhaps of the battle.
        return ms.Response(refusal=_BROKE_DOWN) if response.fault and not is_owner else response

    def stand_in(self, side: int, handed: bool) -> None:
        if isinstance(self.battle, RefereedBattle):
            self.battle.set_player(side, STAND_IN if handed else HUMAN)
        else:
            self.host.respond(ms.HandOver(sides=(side,), handed=handed)).check()
        self._held.pop(side, None)
        self._outlooks = {}

    def give_held(self) -> set[int]:
        """Those that the battle has come to. Says whose no longer fitted, and were dropped."""
        dropped = set()
        while (side := self._asked) is not None and self._held[side]:
            question, request = self._held[side].pop(0)
            if question != self.battle.decision or self.host.respond(request) != ms.Response():
                self._held[side].clear()
                dropped.add(side)
        asked = self.battle.decision
        for side, held in self._held.items():
            if held and not (
                comes_later(self.battle.state, side) or (asked and asked.side == side)
            ):
                held.clear()
        return dropped

    def let_computer_play(self) -> bool:
        """One order, if any is its to give. Raises `HostError`."""
        if self.is_refereed or not self.host.status().computing:
            return False
        self.host.respond(ms.LetComputerPlay()).check()
        return True

    @property
    def _asked(self) -> int | None:
        decision = self.battle.decision
        if not (self.is_refereed and decision):
            return self.host.status().asked
        barred = is_for_the_referee(decision) or decision.side in self.stood_in_for
        return None if barred else decision.side

    def _figures(self, side: int) -> frozenset[int]:
        return frozenset(self.battle.state.figures(side))

    def _check_right(self, chair: Chair, request: ms.AnyRequest, is_owner: bool) -> None:
        side = chair.side
        if side is None or chair.is_watching:
            raise Refused("A watcher gives no orders.")
        match request:
            case ms.GiveOrder() | ms.Direct() | ms.AskHint() | ms.Concede():
                if request.side != side:
                    raise Refused(_NOT_YOURS)
                if self.outlook(side).question is None:
                    raise Refused("It is not this side's turn.")
            case ms.SetStanding(figure) | ms.RecallFigure(figure):
                if figure not in self._figures(side):
                    raise Refused(_NOT_YOURS)
            case ms.HandOver(figures, sides):
                if not (self._figures(side).issuperset(figures) and {side}.issuperset(sides)):
                    raise Refused(_NOT_YOURS)
                if self.is_refereed:
                    raise Refused("Only the referee can hand a side to the computer.")
            case ms.TakeBack():
                if not self.outlook(side).can_undo:
                    raise Refused("There is nothing to undo.")
            case _ if not is_owner or isinstance(request, ms.AgreeSittings):
                raise Refused("Only the host can do that.")

    def _respond_ahead(self, side: int, request: ms.AnyRequest) -> ms.Response | None:
        """None unless it is about a question that the battle itself has not come to."""
        ahead, question, _ = self.outlook(side)
        if ahead is None or ahead is self.battle or question is None:
            return None
        match request:
            case ms.GiveOrder() | ms.Direct():
                _give(ahead, request)
                self._held[side].append(_Held(question, request))
            case ms.TakeBack():
                self._held[side].pop()
            case ms.AskHint():
                return ms.Response(advice=api.player(STAND_IN, seed=side).advise(ahead.seat(side)))
            case ms.Concede():
                raise Refused("You can concede once the others have given their orders.")
            case _:
                return None
        return ms.Response()

    def _outlook(self, side: int) -> SideStatus:
        battle, held = self.battle, self._held[side]
        if self._asked == side:
            return SideStatus(
                battle, battle.decision, not self.is_refereed and self.host.undoer == side
            )
        # The computer is quick, so only a person is worth getting ahead of.
        is_open = side not in self.stood_in_for and (held or self._asked is not None)
        if not (is_open and comes_later(battle.state, side)):
            return SideStatus(None if held else battle, None)
        ahead = SealedOrders(battle.state, side)
        for question, request in held:
            if not ahead.is_sealed or question != ahead.decision:
                return SideStatus(None, None)
            try:
                _give(ahead, request)
            except Refused:
                return SideStatus(None, None)
        if not ahead.is_sealed:
            return SideStatus(None, None)
        asked = ahead.decision
        is_handed = asked is not None and asked.actor in battle.handed
        return SideStatus(ahead, None if is_handed else asked, bool(held and asked))


def _give(battle: Referee, request: ms.GiveOrder | ms.Direct) -> None:
    if isinstance(request, ms.Direct):
        battle.direct(request.directive)
    else:
        battle.submit(request.command)
