"""A hosted battle, from its invitations to its end. Whoever opens it calls `pump` all the while."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import Empty

from msgspec.structs import replace

from game import api
from game.content.names import CONTROL
from game.errors import BadInput, HalfsecondError, Refused
from game.host.messages import GiveOrder, HostError, Response, SaveInFull
from game.muster.opening import Opening
from game.remote import wire
from game.remote.attendee import Attendee
from game.remote.certificate import host_context
from game.remote.gathering import Gathering
from game.remote.invitation import Invitation
from game.remote.seating import Chair, Seating, keep_seating, new_keys, own_addresses
from game.remote.server import Came, Line, Posted, Server, Went
from game.remote.shared_battle import SharedBattle
from game.storage.lines import AUTOSAVE
from game.storage.saves import packed_alone

_KEPT_TALK = 50
_POSTS_A_PUMP = 16
_ANY_ADDRESS = "0.0.0.0", "::"


class Table:
    def __init__(
        self, seating: Seating, source: Opening | api.Battle, wake: Callable[[], object] = bool
    ) -> None:
        """It starts to listen, or raises `BadInput`. Once it `is_gathered`, `begin` it."""
        seating.check()
        seating = replace(seating, keys=seating.keys or new_keys(len(seating.players)))
        self._resumed = source if isinstance(source, api.Battle) else None
        self.gathering: Gathering | None = None
        if isinstance(source, Opening):
            self.gathering = Gathering(replace(source, players=seating.in_battle))
        elif source.lab and seating.own_side is not None:
            raise BadInput("A refereed battle goes on with its referee. Take no side.")
        self.shared: SharedBattle | None = None
        context, self._fingerprint = host_context()
        self._server = Server((seating.bind, seating.port), context, seating.chairs, wake)
        self.seating = replace(seating, port=self._server.port)
        self._guests: dict[Line, Attendee] = {}
        self._owner: Attendee | None = None
        self._talk = deque[wire.Talk](maxlen=_KEPT_TALK)
        self._told_of: object = None
        self._kept_in: Path | None = None
        self._whole_battle: wire.WholeBattle | wire.TableNotice | None = None
        self._has_broken_down = False
        self._missed: set[int] = set()  # The computer has these sides until their guests are back.

    @property
    def sides(self) -> tuple[str, ...]:
        battle = self.shared.battle if self.shared else self._resumed
        if battle:
            return battle.state.setup.sides
        assert self.gathering
        return self.gathering.opening.staged.setup.sides

    @property
    def is_gathered(self) -> bool:
        """Whether a battle that has not begun has everybody that it waits for."""
        return self.shared is None and not self.awaited

    @property
    def awaited(self) -> set[int]:
        """The sides whose people have yet to be ready, or to answer."""
        people = {side for side in self.seating.people if side < len(self.sides)}
        if self.shared:
            return {side for side in people if self.shared.outlook(side).question}
        return people - self.gathering.ready if self.gathering else set()

    @property
    def autosave(self) -> Path | None:
        folder = self.shared.battle.line.folder if self.shared else None
        return folder and folder / AUTOSAVE

    def wake_with(self, wake: Callable[[], object]) -> None:
        self._server.wake = wake

    def invitation(self, chair: Chair) -> Invitation:
        seating = self.seating
        bound = next(iter(own_addresses())) if seating.bind in _ANY_ADDRESS else seating.bind
        return Invitation(
            seating.address or bound, seating.port, self._fingerprint, seating.chairs[chair]
        )

    def is_here(self, side: int) -> bool:
        return any(each.plays == side for each in self._everyone)

    def seat_owner(self, send: Callable[[wire.AnyDispatch], None]) -> Attendee:
        self._owner = Attendee(Chair(self.seating.own_side), send, is_owner=True)
        self._greet(self._owner)
        return self._owner

    def battle(self) -> api.Battle:
        battle = self.gathering.battle() if self.gathering else self._resumed
        assert battle
        battle.players = self.seating.in_battle
        battle.record()
        return battle

    def begin(self, battle: api.Battle) -> None:
        """With what `battle` gave, or a referee's copy of it."""
        self.shared, self.gathering = SharedBattle(battle), None
        self._tell_everyone()

    def pump(self) -> bool:
        """A little of whatever there is to do. Says whether there may be more."""
        with suppress(Empty):
            for _ in range(_POSTS_A_PUMP):
                self._handle(self._server.inbox.get_nowait())
            return True
        if (shared := self.shared) is None:
            return False
        if self._told_of is not shared.battle.decision:  # The referee has been at it.
            self._tell_everyone()
        if not self._has_broken_down and self._let_computer_play(shared):
            return True
        if shared.is_refereed:
            return False
        self.keep_seating(shared.battle.line.folder)
        return shared.host.work()

    def keep_seating(self, folder: Path | None) -> None:
        """Beside the battle's saves, so that the same invitations work on another day."""
        if folder and folder != self._kept_in:
            self._kept_in = folder
            with suppress(BadInput):  # The autosave will have said why.
                keep_seating(folder, self.seating)

    def stand_in(self, side: int, handed: bool = True) -> None:
        assert self.shared
        self.shared.stand_in(side, handed)
        (self._missed.add if handed and not self.is_here(side) else self._missed.discard)(side)
        self._tell_everyone()

    def close(self) -> None:
        over = self.shared is not None and self.shared.battle.result is not None
        if self.shared and not self.shared.is_refereed:
            self.keep_seating(self.shared.battle.line.folder)
        later = " The same invitation works when the battle goes on." * bool(
            self._kept_in and not over
        )
        for guest in self._guests.values():
            guest.send(wire.Farewell(f"The host has closed the table.{later}"))
        self._guests.clear()
        self._server.close()

    def take(self, who: Attendee, post: wire.AnyPost | None, problem: str = "") -> None:
        """Whatever is wrong with it, the battle goes on."""
        response = Response()
        try:
            if problem or post is None:
                raise Refused(problem)
            if post.number <= who.last_number:
                raise Refused("That message has been had already.")
            who.last_number = post.number
            response = self._carry_out(who, post)
        except HalfsecondError as error:
            response = Response(refusal=str(error))
        except Exception:
            if who.is_owner:
                raise
            response = Response(refusal="The host's game could not use that message.")
        if isinstance(post, wire.Ask) and self.shared:
            self._give_held(self.shared)
            who.bring_up_to_date(self.shared, response)
        elif response.refusal:
            who.send(wire.TableNotice(response.refusal))
        self._tell_everyone()

    @property
    def _everyone(self) -> list[Attendee]:
        return [*filter(None, [self._owner]), *self._guests.values()]

    def _handle(self, arrival: Came | Went | Posted) -> None:
        match arrival:
            case Came(line):
                for other in [*self._guests]:
                    if other.chair == line.chair and not line.chair.is_watching:
                        farewell = wire.Farewell("Your invitation has been used somewhere else.")
                        self._guests.pop(other).send(farewell)
                self._guests[line] = Attendee(line.chair, line.send)
                if (side := self._guests[line].plays) is not None and side in self._missed:
                    self.stand_in(side, False)
                self._greet(self._guests[line])
            case Went(line):
                self._guests.pop(line, None)
                self._tell_everyone()
            case Posted(line, post, problem) if line in self._guests:
                self.take(self._guests[line], post, problem)

    def _greet(self, who: Attendee) -> None:
        self._show_lobby(who, with_art=True)
        self._tell_everyone()
        for talk in self._talk:
            if self._hears(who, talk):
                who.send(replace(talk, said=replace(talk.said, cell=None)))

    def _show_lobby(self, who: Attendee, with_art: bool = False) -> None:
        if self.gathering:
            side, watching = who.chair.side, who.plays is None
            who.send(self.gathering.lobby(side or 0, watching, with_art))

    def _carry_out(self, who: Attendee, post: wire.AnyPost) -> Response:
        if isinstance(post, wire.Say):
            self._pass_on(who, post)
        elif isinstance(post, wire.Ask):
            return self._ask(who, post)
        elif self.gathering is None or (side := who.plays) is None:
            raise Refused("Only a player can do that, and only before the battle.")
        elif isinstance(post, wire.SetReady):
            (self.gathering.ready.add if post.ready else self.gathering.ready.discard)(side)
        else:
            if isinstance(post, wire.OfferForce):
                self.gathering.build(side, post.company)
            else:
                self.gathering.deploy(side, post.poses)
            self._show_lobby(who)
        return Response()

    def _ask(self, who: Attendee, ask: wire.Ask) -> Response:
        if self.shared is None:
            raise Refused("The battle has not begun.")
        ordering = isinstance(ask.request, GiveOrder)
        if ordering and who.plays is not None and ask.question != who.question:
            raise Refused("That order was for an earlier question.")
        response = self.shared.respond(who.chair, ask.request, who.is_owner)
        if ordering and response == Response():
            who.has_answered()
            who.question += 1
        return response

    def _pass_on(self, who: Attendee, said: wire.Say) -> None:
        if not who.talk.take():
            raise Refused("Too much talk at once. Wait a moment.")
        side, text = who.chair.side, CONTROL.sub(" ", said.text).strip()
        grid = self.shared.battle.state.grid if self.shared else ()
        cell = said.cell if said.cell is not None and said.cell in grid else None
        speaker = (
            "Referee" if side is None else "Watcher" if who.plays is None else self.sides[side]
        )
        talk = wire.Talk(speaker, side, wire.Say(text, cell, said.to_allies and side is not None))
        if text:
            self._talk.append(talk)
        for each in self._everyone:
            if (text or cell) and self._hears(each, talk):
                each.send(talk)

    def _hears(self, who: Attendee, talk: wire.Talk) -> bool:
        if not talk.said.to_allies or who.chair.side is None or talk.side is None:
            return True
        return self._allied(who.chair.side, talk.side)

    def _allied(self, one: int, other: int) -> bool:
        battle = self.shared.battle if self.shared else self._resumed
        setup = (
            self.gathering.opening.staged.setup if self.gathering else battle and battle.state.setup
        )
        return bool(setup and setup.relations.allied(one, other))

    def _let_computer_play(self, shared: SharedBattle) -> bool:
        try:
            played = shared.let_computer_play()
        except HostError:
            self._has_broken_down = True  # It would fail in the same way at every pump.
            raise
        if played:
            self._tell_everyone()
        return played

    def _give_held(self, shared: SharedBattle) -> None:
        dropped = shared.give_held()
        for each in self._everyone:
            if each.plays in dropped:
                each.send(wire.TableNotice("Things have changed, so some orders are asked again."))

    def _tell_everyone(self) -> None:
        if shared := self.shared:
            self._give_held(shared)
            self._told_of = shared.battle.decision
        for each in self._everyone:
            if shared:
                each.bring_up_to_date(shared)
            if (roll_call := self._roll_call(each)) != each.roll_call:
                each.roll_call = roll_call
                each.send(roll_call)
            if shared and shared.battle.result and not (each.is_owner or each.has_whole_battle):
                each.has_whole_battle = True
                each.send(self._whole(shared))

    def _whole(self, shared: SharedBattle) -> wire.WholeBattle | wire.TableNotice:
        if self._whole_battle is None:
            if not shared.is_refereed:
                shared.host.respond(SaveInFull())
            try:
                self._whole_battle = wire.WholeBattle(packed_alone(shared.battle.as_save()))
            except BadInput:
                self._whole_battle = wire.TableNotice("The replay is too large to send.")
        return self._whole_battle

    def _roll_call(self, who: Attendee) -> wire.RollCall:
        shared, side = self.shared, who.chair.side
        people = [each for each in self.seating.people if each < len(self.sides)]
        handed, awaited = shared.stood_in_for if shared else (), self.awaited
        players = (
            wire.Presence(n, self.sides[n], self.is_here(n), n in awaited, n in handed)
            for n in people
        )
        return wire.RollCall(
            tuple(players),
            sum(each.chair.is_watching for each in self._everyone),
            side,
            who.chair.is_watching,
            side is not None and any(self._allied(side, n) for n in people if n != who.plays),
            shared is not None and shared.awaits_referee,
        )
