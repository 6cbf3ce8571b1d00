"""The opponent: it weighs whole intentions against each other, and orders the best."""

from collections import defaultdict

from msgspec.structs import replace

from game.ai.advice import Advice, Candidate, Thinker
from game.ai.baselines import any_command
from game.ai.candidates import Candidates
from game.ai.civilians import for_civilian
from game.ai.commands import decision_of, dice_for
from game.ai.reactions import reactions
from game.ai.scouting import SearchHistory
from game.ai.situation import Situation
from game.ai.weights import Weights
from game.protocol.decision import ROLL_FOR_ME
from game.protocol.seat import Seat

# A decision with none of these is a formality, such as joining a fight.
_FIGHTING = ("attack", "move", "work", "escape", "secure")


class Tactician(Thinker):
    def __init__(self, weights: Weights, seed: int) -> None:
        self._weights, self._seed = weights, seed
        self._watches = defaultdict[int, SearchHistory](SearchHistory)  # By side.

    def advise(self, seat: Seat) -> Advice:
        if advice := for_civilian(seat, self._weights):
            return advice
        plans = self.plans(seat)
        if plans:
            return Advice(plans[0].command, plans[0].reason)
        command = decision_of(seat).default or any_command(seat, dice_for(seat, self._seed))
        rolling = command.option == ROLL_FOR_ME
        return Advice(command, "Rolls the dice" if rolling else "Has nothing better to do")

    def plans(self, seat: Seat) -> list[Candidate]:
        """The best first."""
        decision = decision_of(seat)
        actor = seat.view.figure(decision.actor)
        if decision.kind == "dice" or actor is None:
            return []
        situation = Situation(seat, actor, self._weights)
        if decision.kind == "reaction":
            plans = reactions(situation)
        elif decision.default and not any(o.intent in _FIGHTING for o in decision.options):
            plans = [Candidate(decision.default, 0, seat.forecast(decision.default).summary)]
        else:
            deliberation = Candidates(situation, self._watches[seat.side], self._seed)
            plans = deliberation.plans()
            if noise := self._weights.noise:
                dice = dice_for(seat, self._seed)
                plans = [
                    replace(plan, worth=plan.worth + abs(plan.worth) * dice.gauss(0, noise))
                    for plan in plans
                ]
        plans.sort(key=lambda plan: -plan.worth)
        return plans
