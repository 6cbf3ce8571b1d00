"""What each figure in the fight is worth, from the standpoint of the one in hand."""

import math
from collections import Counter
from functools import cached_property

from game.ai import attrition, memory
from game.ai.standpoint import SOON_UP, Standpoint, heading
from game.ai.weights import Weights
from game.protocol.decision import FigureId
from game.protocol.seat import Seat
from game.protocol.view import FigureView

_RUNAWAY = 0.3  # What one who has broken is still worth.
_CIVILIAN = 4.0  # What one counts for, who may be caught by an attack.


class Situation(Standpoint):
    """Gains and losses are in figures of ordinary worth."""

    def __init__(self, seat: Seat, actor: FigureView, weights: Weights) -> None:
        super().__init__(seat, actor, weights)
        self._worths: dict[FigureId, float] = {}

    def toll(self, victim: FigureView, harm: float, down: float) -> float:
        """What an attack takes from a figure's side."""
        weights = self.weights
        if victim.id in self._prices:
            spoils = victim.look.preparing and self.is_enemy(victim)
            worth = self.standing_of(victim) * (1 + weights.interrupt * spoils)
            return harm * self._prices[victim.id] * worth
        frailty = weights.finishing if self.is_enemy(victim) else weights.frailty
        sturdiness = 1 - frailty * (1 - victim.look.health)
        return (harm / sturdiness + weights.knockout * down) * self.worth(victim)

    @cached_property
    def _prices(self) -> dict[FigureId, float]:
        foes = [foe for foe in self.foes if foe.state == "up"]
        if self.placed or self.decision.kind != "order" or not (foes and self.weights.ranks):
            return {}
        return attrition.prices([self.actor, *self.friends], foes, self.face_to_face)

    @cached_property
    def hopes(self) -> dict[FigureId, float]:
        """Each foe's chance of being up for an attack that takes a whole exchange to fall."""
        if self.placed or not self.weights.anticipates:
            return {}
        return attrition.hopes(self.friends, self.foes, self.face_to_face, self.toll)

    def worth(self, figure: FigureView) -> float:
        if figure.id not in self._worths:
            weights, worth = self.weights, self.standing_of(figure)
            if self.is_enemy(figure):
                worth *= 1 + weights.menace * (self._menace.get(figure.id, 1.0) - 1)
                if self.placed and self.shoots(figure) and not self.shoots(self.actor):
                    worth *= weights.pursuit
                worth *= 1 + weights.focus * min(2, self.pressed[figure.id])
                worth *= 1 + weights.leader * self._nears_leader(figure)
                worth *= 1 + weights.interrupt * figure.look.preparing
                if figure.state != "up":
                    worth /= 1 + self.ready(figure) / (SOON_UP * self.tempo)
            self._worths[figure.id] = worth
        return self._worths[figure.id]

    def standing_of(self, figure: FigureView) -> float:
        """What it is worth to the scenario, whatever it can do in a fight."""
        if figure.civilian:
            return _CIVILIAN
        goals = (g for g in self.view.goals if g.figure == figure.id and g.status == "open")
        leads = any(not (g.kind == "capture" and self.view.is_ours(g)) for g in goals)
        worth, nerve = 1.0 + self.weights.leader * leads, figure.look.nerve
        if nerve and nerve.state == "running":
            return worth * _RUNAWAY
        return worth + self.weights.rallying * bool(nerve and nerve.leads)

    @cached_property
    def spared(self) -> set[FigureId | None]:
        """Those who are wanted alive, and can now be taken."""
        return {goal.figure for goal in self.view.goals if goal.yields and self.view.is_ours(goal)}

    def _nears_leader(self, foe: FigureView) -> bool:
        """Whether it is about to reach a friend whose fall would lose the battle."""
        sought = (self.figures.get(goal.figure) for goal in self.view.goals if goal.figure)
        return any(
            self.grid.steps(foe.pose.cell, leader.pose.cell) <= self.pace * self.tempo + 1
            for leader in sought
            if leader and self.is_friend(leader) and leader is not self.actor
        )

    @cached_property
    def _menace(self) -> dict[FigureId, float]:
        """The harm that each foe can do, against the average."""
        blows = {foe.id: self.face_to_face(foe, self.actor) for foe in self.foes}
        rates = {foe: blow.harm / blow.period for foe, blow in blows.items()}
        total = math.fsum(rates.values())
        return {foe: rate * len(rates) / total for foe, rate in rates.items()} if total else {}

    @cached_property
    def pressed(self) -> Counter[FigureId]:
        """How many friends are on each foe."""
        targets = memory.latest_targets(self.seat.log, self.now - math.ceil(self.tempo))
        return Counter(
            foe.id
            for foe in self.foes
            for friend in self.friends
            if targets.get(friend.id) == foe.id
            or self.grid.steps(heading(friend), foe.pose.cell)
            <= min(self.traits.melee_reach, self.reach(friend))
        )
