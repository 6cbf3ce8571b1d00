"""Carries out a player's plan to the letter. It weighs no risks: the judgement is the player's."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from game.ai.advice import Advice
from game.ai.civilians import endangers
from game.ai.commands import decision_of, is_legal, options_for, takes
from game.board.arcs import aspect
from game.engine.components import Order, Queue
from game.engine.orders import queue_is_due
from game.engine.scene import Scene
from game.engine.sittings import CONTACT, THEN
from game.protocol.decision import Command, FacingInput, FigureInput, Intent
from game.protocol.seat import Seat
from game.protocol.view import FigureView


class PlanExecutor:
    """For one question between two sittings."""

    def __init__(self, seat: Seat, known: Scene) -> None:
        self._seat, self._decision, self._grid = seat, decision_of(seat), seat.view.board.grid
        actor = seat.view.figure(self._decision.actor)
        assert actor is not None
        self._standing = {each.id: each.value for each in actor.look.standing}
        self._queue, order = known.get(actor.id, Queue), known.find(actor.id, Order)
        due = queue_is_due(known, actor.id)
        self._doing = self._queue.orders[0].command if due else order.command if order else None
        self._here, self._facing = actor.pose.cell, actor.pose.facing
        up = (f for f in seat.view.enemies if f.state == "up" and not actor.civilian)
        self._enemies = sorted(up, key=self._precedence)

    def advise(self) -> Advice | None:
        """None if the plan is to leave it to the computer, or has nothing that can be done."""
        return next((each for each in self._wishes() if is_legal(self._seat, each.command)), None)

    def _wishes(self) -> Iterator[Advice]:
        queue, doing = self._queue, self._intent(self._doing)
        if carry_on := self._decision.default:
            at_code = queue.orders and queue.orders[0].code and doing in ("wait", "guard")
            if (doing == "move" or at_code) and self._standing[CONTACT] == "fight":
                yield from self._attacks(self._enemies)
            if queue.orders or self._doing == queue.last or doing not in ("wait", "guard"):
                yield Advice(carry_on, "Carries on, as planned")
        if self._standing[THEN] == "computer":
            return
        if self._standing[THEN] == "hunt":
            yield from self._hunt()
        yield from self._attacks(self._enemies)
        yield from self._readying()
        yield from self._standing_fast()

    def _precedence(self, enemy: FigureView) -> tuple[bool, bool, float]:
        unseen, distance = enemy.last_seen is not None, self._distance(enemy)
        return enemy.id != self._queue.target, unseen, distance

    def _distance(self, enemy: FigureView) -> float:
        return self._grid.range(self._here, enemy.pose.cell)

    def _intent(self, command: Command | None) -> Intent | None:
        option = command and self._decision.option(command.option)
        return option.intent if option else None

    def _hunt(self) -> Iterator[Advice]:
        """A marker is given up once the figure stands beside it."""
        leads = (e for e in self._enemies if e.last_seen is None or self._distance(e) > 1)
        if quarry := next(leads, None):
            yield from self._attacks([quarry])
            if self._standing[CONTACT] == "fight":
                yield from self._attacks(self._enemies)
            yield from self._attacks([quarry], closing=True)
            yield from self._readying()
            if self._distance(quarry) > 1:
                yield from self._closing(quarry)

    def _attacks(self, enemies: Iterable[FigureView], closing: bool = False) -> Iterator[Advice]:
        """In the way that the player last chose or, failing that, in the first way on offer."""
        order = self._queue.last
        ways = [order] if order and self._intent(order) == "attack" and not order.cell else []
        aimed = (o for o in options_for(self._decision, "attack") if takes(o, FigureInput))
        ways += (Command(option.id) for option in aimed)
        for enemy in enemies:
            for way in ways if enemy.last_seen is None else ():
                command = replace(way, figure=enemy.id)
                told = self._seat.forecast(command, brief=True)
                stays = all(stride.leg.cell == self._here for stride in told.route)
                if told.harm > 0 and (closing or stays) and not endangers(self._seat.view, told):
                    yield Advice(command, f"Attacks {enemy.name}, as planned")

    def _readying(self) -> Iterator[Advice]:
        for option in options_for(self._decision, "prepare"):
            if self._seat.forecast(Command(option.id), brief=True).gain > 0:
                yield Advice(Command(option.id), "Gets ready to attack, as planned")

    def _closing(self, quarry: FigureView) -> Iterator[Advice]:
        """One tick's worth at a time, since the quarry moves too."""
        seat, there = self._seat, quarry.pose.cell
        for option in options_for(self._decision, "move")[:1]:
            if reach := seat.reach(Command(option.id)):
                gap = {cell: max(1, self._grid.range(cell, there)) for cell in reach}
                goal = min(reach, key=lambda cell: (gap[cell], reach[cell].cost, cell))
                route = seat.forecast(Command(option.id, cell=goal), brief=True).route
                steps = [each for each in route if each.leg.cell != self._here]
                soon = [each.leg.cell for each in steps if each.tick <= steps[0].tick]
                for cell in (*soon[-1:], goal) if gap[goal] < self._distance(quarry) else ():
                    yield Advice(Command(option.id, cell=cell), f"Hunts {quarry.name}, as planned")

    def _standing_fast(self) -> Iterator[Advice]:
        reason, order = "Stands fast, as planned", self._queue.last
        seen = [enemy for enemy in self._enemies if enemy.last_seen is None]
        threat = min(seen, key=self._distance).pose.cell if seen else None
        if threat and aspect(self._grid, self._here, self._facing, threat) != "front":
            facing = self._grid.facing_towards(self._here, threat)
            for option in options_for(self._decision, "turn"):
                if takes(option, FacingInput):
                    yield Advice(Command(option.id, facing=facing), "Turns to face the enemy")
        if self._decision.default:
            yield Advice(self._decision.default, reason)
        if order and self._intent(order) in ("guard", "work"):
            yield Advice(order, reason)
        for option in options_for(self._decision, "guard", "wait"):
            yield Advice(Command(option.id), reason)
