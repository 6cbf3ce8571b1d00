"""A battle runs on until somebody must answer. In the lab it also rests as each tick ends."""

from game.engine.components import BATTLE, Clock, Component, Turns
from game.engine.dice import Dice
from game.engine.knowledge import Knowledge
from game.engine.ruleset import Ruleset
from game.engine.scene import Scene
from game.engine.seat import TickPause
from game.engine.setup import Setup
from game.engine.state import BattleState
from game.engine.systems import SYSTEMS
from game.engine.systems.base import System
from game.engine.systems.initiative import InitiativeSystem
from game.engine.world import World
from game.protocol.decision import Command, Decision, NumberInput, OneOfInput, Option
from game.protocol.forecast import Forecast

RUN_ON, ONE_TICK = "run_on", "one_tick"


class Rested(Component, frozen=True, tag="lab.rested"):
    """The last tick at whose end the clock has stopped."""

    tick: int = 0


class Interval(TickPause, frozen=True, tag="lab.interval"):
    """Between two ticks. Nothing in the battle depends on the answer."""

    def side(self, scene: Scene) -> int:
        return 0

    def ask(self, scene: Scene) -> Decision:
        run, step = "Until somebody needs an order.", "Figures with no order wait."
        options = (
            Option(RUN_ON, "Run on", "continue", "play", "", "", hint=run),
            Option(ONE_TICK, f"Next {scene.rules.unit}", "wait", "skip_next", "n", "", hint=step),
        )
        why = f"The end of {scene.when(scene.tick)}."
        return Decision(
            0, None, "order", "The clock is stopped", options, why, None, Command(RUN_ON)
        )

    def onward(self, known: Knowledge) -> Knowledge:
        if not known.rules.clock.refills_early:
            return known
        contents = known.contents()
        kept = (each for each in contents[BATTLE] if not isinstance(each, Clock))
        contents[BATTLE] = (*kept, Clock(known.tick + 1))
        return Knowledge(known.setup, known.rules, known.side, contents)

    def forecast(self, scene: Scene, command: Command) -> Forecast:
        return Forecast()

    def answer(self, state: BattleState, command: Command) -> None:
        state.put(BATTLE, Rested(state.tick))


class RestSystem(System):
    def work(self, state: BattleState) -> bool:
        over = not state.get(BATTLE, Turns).queue and state.get(BATTLE, Rested).tick < state.tick
        if over:
            state.push(Interval())
        return over


def resting_state(setup: Setup, rules: Ruleset, dice: Dice) -> BattleState:
    """An empty state whose clock stops before each new tick."""
    systems = list(SYSTEMS)
    systems.insert(systems.index(InitiativeSystem), RestSystem)
    return BattleState(setup, rules, World(system() for system in systems), dice)


def is_interval(decision: Decision | None) -> bool:
    return decision is not None and decision.option(RUN_ON) is not None


def idle_answer(decision: Decision) -> Command | None:
    """What a figure does when nobody gives it an order: carry on, defend as usual, or wait."""
    usual = decision.default and decision.option(decision.default.option)
    if decision.kind == "dice" or (usual and usual.intent != "attack"):
        return decision.default
    for option in decision.enabled:
        plain = all(isinstance(each, NumberInput | OneOfInput) for each in option.inputs)
        if option.intent == "wait" and plain:
            numbers = (each for each in option.inputs if isinstance(each, NumberInput))
            return Command(option.id, values={each.name: each.low for each in numbers})
    return decision.default
