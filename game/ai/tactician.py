"""The opponent: it weighs whole intentions against each other, and orders the best."""

from msgspec.structs import replace

from game.ai.advice import Advice, Thinker, Work
from game.ai.baselines import any_command
from game.ai.commands import decision_of, dice_for
from game.ai.deliberation import Deliberation
from game.ai.judgement import Judgement
from game.ai.plans import Plan
from game.ai.reactions import reactions
from game.ai.scouting import Watch
from game.ai.situation import Situation
from game.protocol.seat import Seat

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
        yield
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
        plans.sort(key=lambda plan: -plan.worth)
        return plans
