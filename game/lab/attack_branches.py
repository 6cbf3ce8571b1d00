"""Every way that a figure's attacks can go in one tick, found by playing each on the engine."""

from collections.abc import Iterator
from functools import partial

from msgspec import Struct

from game.lab.checkpoint import Checkpoint
from game.lab.sandbox import Sandbox
from game.lab.stepping import idle_answer
from game.protocol.decision import Command, Decision, FigureId, FigureInput, NumberInput
from game.protocol.events import Roll

MISS = "Miss"


class Branch(Struct, frozen=True):
    label: str
    then: tuple["Branch", ...]

    @property
    def runs(self) -> int:
        return sum(each.runs for each in self.then) or 1


def runs_from(point: Checkpoint, first: Command) -> tuple[Branch, ...]:
    """`first` gives the target, and the settings that have the figure asked after each attack.

    A miss is one branch, whichever attack it was.
    """
    sandbox = Sandbox(point)
    assert sandbox.decision is not None
    actor, branches = sandbox.decision.actor, dict[str, Branch]()
    for hits in (True, False):
        for label, command in _attacks(sandbox.decision, first):
            name = label if hits else MISS
            if name not in branches and (after := _outcome(point, command, actor, hits)):
                asked = after.decision
                again = asked and asked.actor == actor and after.state.tick == point.tick
                branches[name] = Branch(name, runs_from(after.now, first) if again else ())
    return tuple(branches.values())


def _attacks(decision: Decision, like: Command) -> Iterator[tuple[str, Command]]:
    for option in decision.enabled:
        aims = (each for each in option.inputs if isinstance(each, FigureInput))
        if option.intent == "attack" and any(like.figure in each.choices for each in aims):
            names = {getattr(each, "name", None) for each in option.inputs}
            values = {name: value for name, value in like.values.items() if name in names}
            yield option.label, Command(option.id, like.figure, values=values)


def _outcome(
    point: Checkpoint, command: Command, actor: FigureId | None, hits: bool
) -> Sandbox | None:
    """One end of the dice hits and the other misses. Which is which is the ruleset's affair."""
    for end in ("low", "high"):
        sandbox = Sandbox(point)
        sandbox.set_pace(typed_dice=True)
        told = len(sandbox.seat(0).log)
        sandbox.submit(command)
        sandbox.idle_until(lambda asked: asked.kind == "order", partial(_roll, end=end))
        own = (e for e in sandbox.seat(0).log[told:] if isinstance(e, Roll) and e.figure == actor)
        if (roll := next(own, None)) and roll.success == hits:
            return sandbox
    return None


def _roll(decision: Decision, end: str) -> Command | None:
    if decision.kind != "dice":
        return idle_answer(decision)
    option = decision.options[0]
    dice = (each for each in option.inputs if isinstance(each, NumberInput))
    return Command(option.id, values={die.name: getattr(die, end) for die in dice})
