"""The players' side of sittings: agreeing on them, stating intentions and having them followed."""

from msgspec.structs import replace

from game import api
from game.ai.advice import Advice
from game.engine import sittings
from game.engine.components import BATTLE, Order
from game.errors import Refused
from game.hotseat.plan_executor import PlanExecutor
from game.protocol.decision import Choice, FigureId, OneOfInput

_NEAREST = Choice("nearest", "Nearest", "Whichever known enemy is nearest at the time.")
_THEN = (
    Choice("hold", "Hold", "Stay where sent, and attack whoever can be attacked from there."),
    Choice("hunt", "Hunt", "Close with the target, and keep attacking."),
    Choice("computer", "Computer", "The veteran decides, from what your side knows."),
)
_CONTACT = (
    Choice("fight", "Fight", "Break off a move to attack, and go on with it afterwards."),
    Choice("press", "Press on", "Finish the move, whoever appears."),
)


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
        state.stack = [step for step in state.stack if not isinstance(step, sittings.AskIntentions)]
        state.put(BATTLE, replace(battle.pace, planned_from=None))
        if span is not None:
            state.put(BATTLE, sittings.Calendar(span, side))

            start = state.tick if opening else sittings.next_sitting(state)
            state.put(BATTLE, replace(battle.pace, planned_from=start))
            sittings.call_sitting(state)
        battle.resume()

    def intentions(self) -> tuple[OneOfInput, ...]:
        """Those of the figure that is being planned for, each with its present value as default."""
        figure, battle = self._planning(), self._battle
        if figure is None:
            return ()
        plan, side = sittings.plan_of(battle.state, figure), battle.state.side_of(figure)
        enemies = [f for f in battle.seat(side).view.enemies if f.state == "up"]
        targets = (_NEAREST, *(Choice(str(enemy.id), enemy.name) for enemy in enemies))
        target = str(plan.target) if any(f.id == plan.target for f in enemies) else _NEAREST.id
        return (
            OneOfInput("then", "After the order", _THEN, plan.then),
            OneOfInput("contact", "On meeting an enemy", _CONTACT, plan.contact),
            *([OneOfInput("target", "Target", targets, target)] if enemies else []),
        )

    def intend(self, name: str, value: str) -> None:
        figure, state = self._planning(), self._battle.state
        offered = ((each.name, choice.id) for each in self.intentions() for choice in each.choices)
        if figure is None or (name, value) not in offered:
            raise Refused(f"No intention {name} = {value} can be stated now.")
        stated = value if name != "target" else None if value == _NEAREST.id else int(value)
        state.put(figure, replace(sittings.plan_of(state, figure), **{name: stated}))
        self._battle.resume()

    def follow(self) -> Advice | None:
        """Between sittings, the order that the plan calls for. None leaves it to the computer."""
        battle, decision = self._battle, self._battle.decision
        if not (decision and decision.actor is not None and battle.unattended):
            return None
        plan, order = sittings.plan_of(battle.state, decision.actor), None
        if lasting := battle.state.find(decision.actor, Order):
            order = lasting.command
        return PlanExecutor(battle.seat(decision.side), plan, order).advise()

    def _planning(self) -> FigureId | None:
        top = self._battle.state.stack[-1] if self._battle.decision else None
        return top.figure if isinstance(top, sittings.AskIntentions) else None
