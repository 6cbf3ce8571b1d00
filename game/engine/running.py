"""Working through a battle's steps and systems until an answer is needed."""

from collections.abc import Callable

from game.engine.cast import conduct
from game.engine.components import BATTLE, Outcome, Pace
from game.engine.dice import Die
from game.engine.legality import complete
from game.engine.nerve.compulsion import compelled
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.engine.steps import AutomaticStep, DiceStep, Question
from game.engine.systems.base import Pass, announce
from game.protocol.decision import ROLL_FOR_ME, Command, Decision, DieInput, Option


def run_on(
    state: BattleState, tick_started: Callable[[], None], halts: Callable[[], bool] = bool
) -> Decision | None:
    """The question, which is left on top of the stack, or None once the battle ends or `halts`."""
    decision, tick = None, state.tick
    while decision is None and state.find(BATTLE, Outcome) is None:
        announce(state)
        if state.stack and not state.sight_is_stale:
            decision = take_step(state)
            continue
        if halts():
            break
        current = Pass(state)
        state.world.process(current)
        assert current.worked, "No system can carry the battle on"
        if state.tick != tick:
            announce(state)
            if not state.sight_is_stale:
                tick = state.tick
                tick_started()
    return decision


def take_step(state: BattleState) -> Decision | None:
    step, decision = state.stack.pop(), None
    if isinstance(step, AutomaticStep):
        step.run(state)
    elif isinstance(step, DiceStep) and (wanted := step.wanted(state)):
        if state.get(BATTLE, Pace).typed_dice:
            decision = _dice_decision(state, step, *wanted)
        else:
            step.fall(state, tuple(map(state.roll, wanted[2])), entered=False)
    elif isinstance(step, Question):
        decision = step.ask(known := state.known(step.side(state)))
        if decision and (only := _unasked(state, known, step, decision)):
            step.answer(state, complete(decision, only, state.grid))
            return None
    if decision:
        state.push(step)
    return decision


def _unasked(state: BattleState, known: Scene, step: Question, asked: Decision) -> Command | None:
    own = compelled(known, step, asked) or conduct.own_order(known, step, asked)
    return own or _foregone(state, asked)


def _foregone(state: BattleState, decision: Decision) -> Command | None:
    """The answer, if there is no call to ask for it."""
    enabled = decision.enabled
    if len(enabled) == 1 and not enabled[0].inputs:
        return Command(enabled[0].id)
    unasked = decision.kind == "reaction" and not state.get(BATTLE, Pace).ask_reactions
    return decision.default if unasked else None


def _dice_decision(
    state: BattleState, step: DiceStep, title: str, rule: str, dice: tuple[Die, ...]
) -> Decision:
    figures = step.figures()
    roller = next(iter(figures), None)
    side = 0 if roller is None else state.side_of(roller)
    labels = [f"Die {number + 1}" if len(dice) > 1 else "Roll" for number in range(len(dice))]
    if side in state.witnesses(*figures):
        labels = list(step.owners(state)) or labels
        why = f"It decides {step.decides.format(*map(state.name, figures))}. {step.needs(state)}."
    else:  # The terms would tell of a figure that the side cannot see, so the log omits them too.
        names = (state.name(f) if side in state.witnesses(f) else "someone unseen" for f in figures)
        why = f"It decides {step.decides.format(*names)}. What it needs is hidden by the fog."
    inputs = tuple(
        DieInput(f"die{number}", label, low, high, low)
        for number, (label, (low, high)) in enumerate(zip(labels, dice, strict=True), 1)
    )
    option = Option("dice", "Enter the roll", "other", "dice_multiple", "d", rule, inputs=inputs)
    rolled = Option(ROLL_FOR_ME, "Roll for me", "other", "dice_multiple", "r", rule)
    return Decision(side, roller, "dice", title, (option, rolled), why)
