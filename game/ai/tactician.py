"""The opponent: it weighs whole intentions against each other, and orders the best."""

import math

from msgspec.structs import replace

from game.ai.advice import Advice, Thinker, Work
from game.ai.appraisal import Appraisal
from game.ai.attacks import Attacks
from game.ai.baselines import any_command
from game.ai.commands import decision_of, dice_for
from game.ai.duty import Duty
from game.ai.journeys import Journeys
from game.ai.judgement import Judgement
from game.ai.places import Place, places
from game.ai.plans import Plan
from game.ai.reactions import reactions
from game.ai.scouting import Watch, next_look
from game.ai.situation import Situation
from game.ai.staying import Staying
from game.protocol.decision import Command
from game.protocol.seat import Seat

# The weight of looking for the enemy, against that of an objective.
_SEARCH = 0.3
# A decision with none of these is a formality, such as joining a fight.
_FIGHTING = ("attack", "move", "work", "escape")


class Tactician(Thinker):
    def __init__(self, judgement: Judgement, seed: int) -> None:
        self._judgement, self._seed = judgement, seed
        self._watches = (Watch(), Watch())

    def think(self, seat: Seat) -> Work[Advice]:
        plans = yield from self.plans(seat)
        if plans:
            return Advice(plans[0].command, plans[0].reason)
        command = decision_of(seat).default or any_command(seat, dice_for(seat, self._seed))
        return Advice(command, "Has nothing better to do")

    def plans(self, seat: Seat) -> Work[list[Plan]]:
        """The best first."""
        decision = decision_of(seat)
        actor = seat.view.figure(decision.actor)
        if decision.kind == "dice" or actor is None:
            return []
        situation = Situation(seat, actor, self._judgement)
        if decision.kind == "reaction":
            plans = reactions(situation)
        elif decision.default and not any(o.intent in _FIGHTING for o in decision.options):
            plans = [Plan(decision.default, 0, seat.forecast(decision.default).summary)]
        else:
            deliberation = Deliberation(situation, self._watches[seat.side])
            plans = yield from deliberation.plans()
            if noise := self._judgement.noise:
                dice = dice_for(seat, self._seed)
                plans = [
                    replace(plan, worth=plan.worth + abs(plan.worth) * dice.gauss(0, noise))
                    for plan in plans
                ]
        return sorted(plans, key=lambda plan: -plan.worth)


class Deliberation:
    """The plans for one order."""

    def __init__(self, situation: Situation, watch: Watch) -> None:
        self._situation, self._watch = situation, watch
        self._appraisal = Appraisal(situation)
        self._duty = Duty(self._appraisal)
        self._journeys = Journeys(self._appraisal, self._duty)
        self._attacks = Attacks(self._appraisal, self._duty, self._journeys)
        self._staying = Staying(self._appraisal, self._duty, self._journeys)

    def plans(self) -> Work[list[Plan]]:
        if escape := self._escape():
            return [escape]
        yield
        attacks = yield from self._attacks.plans()
        plans = [*self._carry_on(), *attacks, *self._staying.work()]
        if wait := self._staying.wait():
            # Waiting only puts off an attack that is on offer, however good the next one looks.
            ceiling = max((plan.worth for plan in attacks if plan.on_the_spot), default=wait.worth)
            plans.append(replace(wait, worth=min(wait.worth, ceiling)))
        yield
        changes = list(self._staying.poses())
        yield
        changes += yield from self._moves(max((plan.worth for plan in plans), default=-math.inf))
        plans += [replace(plan, worth=plan.worth - self._margin()) for plan in changes]
        plans += self._staying.readying(max((plan.worth for plan in plans), default=0.0))
        return plans

    def _margin(self) -> float:
        """What a change of place must gain, so that nobody dithers."""
        appraisal, here = self._appraisal, self._situation.actor.pose
        at_stake = appraisal.offence(here, 0)[0] + appraisal.danger(here)
        return self._situation.judgement.margin * at_stake

    def _carry_on(self) -> list[Plan]:
        situation, plans = self._situation, []
        for option in situation.decision.enabled:
            if option.intent != "continue":
                continue
            told = situation.seat.forecast(Command(option.id))
            target = self._attacks.likely_target(told.summary)
            if told.harm and target:
                worth = self._attacks.worth(told, target)
            elif told.route and told.pose:
                arrives, ready = ((t or 0) - situation.now for t in (told.done_at, told.free_at))
                way = [stride.leg.cell for stride in told.route]
                worth = self._journeys.worth(told.pose, arrives, ready, way)
            else:
                continue
            plans.append(Plan(Command(option.id), worth, "Carries on: nothing better has come up"))
        return plans

    def _moves(self, to_beat: float) -> Work[list[Plan]]:
        situation = self._situation
        if not self._journeys.options:
            return []
        found = places(self._appraisal, self._duty)
        yield
        searching = situation.view.fog and not situation.foes and not situation.can_wait
        if searching and (look := next_look(situation, self._watch)):
            found.append(Place(*look, errand=_SEARCH))
        yield
        plans = yield from self._journeys.plans(found, to_beat)
        if situation.actor.pose.stance == "standing":
            return plans
        return [self._on_foot(plan) for plan in plans]

    def _on_foot(self, plan: Plan) -> Plan:
        """Nobody crawls far."""
        situation = self._situation
        assert plan.command.cell is not None
        far = situation.ways.effort(plan.command.cell) > 1.5
        command = self._staying.stand_up() if far else None
        return replace(plan, command=command) if command else plan

    def _escape(self) -> Plan | None:
        situation = self._situation
        own, theirs = (
            sum(f.look.health + 0.5 for f in situation.view.figures if f.state == "up" and ours(f))
            for ours in (
                lambda f: f.side == situation.actor.side,
                lambda f: f.side != situation.actor.side,
            )
        )
        if own >= situation.judgement.despair * theirs:
            return None
        for option in situation.decision.enabled:
            if (
                option.intent == "escape"
                and not situation.seat.forecast(Command(option.id)).refusal
            ):
                return Plan(Command(option.id), 0, "Gets away from a fight that is lost")
        return None
