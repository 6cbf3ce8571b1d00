"""The players' side of sittings: agreeing on them, and having their plans followed."""

from msgspec.structs import replace

from game import api
from game.ai.advice import Advice
from game.engine import sittings
from game.engine.components import BATTLE
from game.errors import Refused
from game.hotseat.plan_executor import PlanExecutor


class Planner:
    def __init__(self, battle: api.Battle) -> None:
        self._battle = battle

    @property
    def spans(self) -> dict[str, int]:
        """What can be planned at one sitting: its length in ticks, by name."""
        return sittings.spans(self._battle.state)

    @property
    def span(self) -> int | None:
        """None unless the battle is played in sittings."""
        planned = self._battle.pace.planned_from is not None
        return sittings.calendar_of(self._battle.state).span if planned else None

    def agree(self, span: int | None) -> None:
        """From the next sitting on the calendar or, in the first tick, at once. None ends them."""
        battle, state = self._battle, self._battle.state
        if span is not None and span not in self.spans.values():
            raise Refused(f"{battle.ruleset_name} has no sitting of {span} ticks.")
        if span == self.span:
            return
        side, opening = battle.decision.side if battle.decision else 0, state.tick == 1
        state.stack = [step for step in state.stack if not isinstance(step, sittings.AskAtSitting)]
        state.put(BATTLE, replace(battle.pace, planned_from=None))
        if span is not None:
            state.put(BATTLE, sittings.Calendar(span, side))

            start = state.tick if opening else sittings.next_sitting(state)
            state.put(BATTLE, replace(battle.pace, planned_from=start))
            sittings.call_sitting(state)
        battle.resume()

    def follow(self) -> Advice | None:
        """Between sittings, the order that the plan calls for. None leaves it to the computer."""
        battle, decision = self._battle, self._battle.decision
        if not (decision and decision.actor is not None and battle.unattended):
            return None
        known = battle.state.known(decision.side)
        return PlanExecutor(battle.seat(decision.side), known).advise()
