"""Everything that a figure might be ordered to do, each with its worth."""

import math
from collections.abc import Iterator
from functools import cached_property

from msgspec.structs import replace

from game.ai import changing_ground, drills, errands, explosives, nerve, waiting
from game.ai.advice import Advice, Candidate
from game.ai.attacks import TIRING, Attacks
from game.ai.breaching import breach
from game.ai.civilians import endangers
from game.ai.commands import is_legal, options_for
from game.ai.in_place_actions import InPlaceActions
from game.ai.moves import Moves
from game.ai.objectives import ObjectiveValue, escape
from game.ai.places import Place, places, way_out
from game.ai.plan.side_plan import SidePlan
from game.ai.plan.squad import Squad
from game.ai.position_value import PositionValue
from game.ai.rescue import places_of_need, rearm, rescue
from game.ai.scouting import SearchHistory, next_look
from game.ai.situation import Situation
from game.ai.smoke_screen import SmokeScreen
from game.ai.steadiness import steadied
from game.protocol.decision import Command

# The weights of looking for the enemy and of running away, against that of an objective.
_SEARCH, _FLIGHT = 0.3, 3.0


class Candidates:
    def __init__(self, situation: Situation, watch: SearchHistory, seed: int) -> None:
        self._situation, self._watch = situation, watch
        self._position_value = PositionValue(situation)
        self._objectives = ObjectiveValue(self._position_value)
        self._journeys = Moves(self._position_value, self._objectives)
        self._attacks = Attacks(self._position_value, self._objectives, self._journeys)
        self._staying = InPlaceActions(self._position_value, self._objectives, self._journeys)
        self._squad = Squad(SidePlan(self._position_value, self._objectives, watch, seed))
        if self._squad.is_charging:
            situation.charge()

    def plans(self) -> list[Candidate]:
        situation, here = self._situation, self._situation.actor.pose
        exits = options_for(situation.decision, "escape") if situation.is_lost else []
        for flight in (Command(option.id) for option in exits):
            if is_legal(situation.seat, flight):
                return [Candidate(flight, 0, "Gets away from a fight that is lost")]
        if situation.view.explosives and (plan := explosives.evade(self._position_value)):
            return [plan]
        if plan := changing_ground.leave_fire(self._position_value):
            return [plan]
        if plan := errands.secure(situation.seat) or escape(situation):
            return [plan]
        if plan := rearm(situation) or rescue(situation):
            return [plan]
        if plan := drills.before_all(self._position_value, self._objectives):
            return [plan]
        if plan := breach(self._position_value, self._objectives, self._journeys):
            return [plan]
        attacks = self._attacks.plans()
        if (plan := explosives.throw(self._position_value, attacks)) and self._is_careful(plan):
            return [plan]
        screen = SmokeScreen(self._position_value, self._objectives, self._journeys)
        if plan := screen.plan(attacks):
            return [plan]
        if not attacks and (plan := changing_ground.break_through(situation, self._objectives)):
            return [plan]
        plans = [*self._carry_on(), *attacks, *self._work(attacks)]
        if not self._needs and (part := self._squad.order()):
            return self._by_the_plan(part, attacks)
        if not (attacks or self._objectives.posts) and (plan := drills.covering(situation)):
            return [plan]
        ready = situation.ready(situation.actor)
        waited = self._journeys.worth(here, 0, max(1, ready))
        # Waiting only puts off an attack that is on offer, however good the next one looks.
        waited = min(waited, max((a.worth for a in attacks if a.on_the_spot), default=math.inf))
        best = max((waited, *(plan.worth for plan in plans)))
        # Other places are judged by prospects. So must this one be, or they would always win.
        handicap = max(0.0, self._journeys.worth(here, 0, ready) - best) + self._margin()
        moves = self._moves(best + handicap)
        leaving = max((move.worth - handicap for move in moves), default=-math.inf)
        will_attack = any(attack.on_the_spot and attack.worth >= leaving for attack in attacks)
        changes = [*self._staying.poses(will_attack), *moves]
        plans += steadied(situation, changes, handicap, self._at_stake())
        if situation.view.explosives:
            plans = [each for each in plans if not explosives.leads_into_a_blast(situation, each)]
        if not self._objectives.posts:
            plans = [plan for plan in plans if not nerve.is_rash(situation, plan)]
        best = max((waited, *(plan.worth for plan in plans)))
        plans += self._staying.readying(best, can_attack=bool(attacks))
        plans += filter(self._is_careful, nerve.suppressing(self._position_value, best))
        idle = all(plan.worth < waited for plan in plans)
        if idle and (command := waiting.wait(self._position_value, ticks=self._objectives.lasts)):
            wait = Candidate(command, 0, waiting.why_wait(self._position_value, self._objectives))
            wait = drills.while_idle(self._position_value, command) or wait
            plans.insert(0, replace(wait, worth=waited))
        return plans

    def _by_the_plan(self, part: Advice, attacks: list[Candidate]) -> list[Candidate]:
        """Only getting ready, and what can be done from here to help, may come before it."""
        situation = self._situation
        worth = self._objectives.errand(_SEARCH, situation.tempo)
        plans = [Candidate(part.command, worth, part.reason), *self._work(attacks)]
        plans += (attack for attack in attacks if attack.on_the_spot)
        best = max(plan.worth for plan in plans)
        plans += self._staying.readying(best, can_attack=bool(attacks))
        plans += filter(self._is_careful, nerve.suppressing(self._position_value, best))
        return plans

    def _work(self, attacks: list[Candidate]) -> Iterator[Candidate]:
        return self._staying.work(can_attack=any(attack.on_the_spot for attack in attacks))

    @cached_property
    def _needs(self) -> list[Place]:
        return [*places_of_need(self._situation)] if self._journeys.options else []

    def _is_careful(self, plan: Candidate) -> bool:
        return not endangers(self._situation.view, self._situation.forecast(plan.command))

    def _margin(self) -> float:
        """What a change of place must gain, so that nobody dithers."""
        return self._situation.weights.margin * self._at_stake() + 1e-9

    def _at_stake(self) -> float:
        position_value, here = self._position_value, self._situation.actor.pose
        fighting = position_value.offence(here, 0)[0] + position_value.danger(here)
        return fighting + self._objectives.at(here.cell, 0)

    def _carry_on(self) -> list[Candidate]:
        situation, plans = self._situation, []
        for option in options_for(situation.decision, "continue"):
            told = situation.forecast(Command(option.id))
            if told.strain > TIRING or endangers(situation.view, told):
                continue
            if told.harm and (target := self._attacks.likely_target(told.target)):
                worth = self._attacks.worth(told, target)
                reason = f"Goes on with the attack on {target.name}"
            elif told.route and told.pose:
                arrives, ready = ((t or 0) - situation.now for t in (told.done_at, told.free_at))
                way = [stride.leg.cell for stride in told.route]
                worth = self._journeys.worth(told.pose, arrives, ready, way)
                reason = "Keeps going, as nothing better has come up"
            else:
                continue
            plans.append(Candidate(Command(option.id), worth, reason))
        return plans

    def _moves(self, to_beat: float) -> list[Candidate]:
        situation = self._situation
        if not self._journeys.options:
            return []
        found = places(self._position_value, self._objectives)
        found = [place for place in found if self._squad.admits(place.cell)]
        found += (*nerve.rallying_places(situation), *self._needs)
        engaged = any(foe.state == "up" for foe in situation.foes)
        view = situation.view
        neutral = view.side in view.relations.neutral
        searching = view.fog and not (engaged or neutral or situation.can_wait)
        if searching and not self._has_far_to_go and (look := next_look(situation, self._watch)):
            found.append(Place(*look, errand=_SEARCH))
        if situation.is_lost and any(o.intent == "escape" for o in situation.decision.options):
            found += [replace(place, errand=_FLIGHT) for place in way_out(situation)]
        plans = self._journeys.plans(found, to_beat)
        if situation.actor.pose.stance == "standing":
            return plans
        return [self._on_foot(plan) for plan in plans]

    @property
    def _has_far_to_go(self) -> bool:
        """To an objective, which comes before looking for the enemy."""
        situation, posts = self._situation, self._objectives.posts
        efforts = (min(map(situation.ways.effort, post.cells)) for post in posts)
        return situation.rush < min(efforts, default=0) < math.inf

    def _on_foot(self, plan: Candidate) -> Candidate:
        """Where a move would be made at a crawl, the figure gets up first."""
        situation = self._situation
        end = situation.forecast(plan.command).pose
        crawls = end and end.stance != "standing" and situation.ways.effort(end.cell) > 1.5
        command = self._staying.stand_up() if crawls else None
        return replace(plan, command=command) if command else plan
