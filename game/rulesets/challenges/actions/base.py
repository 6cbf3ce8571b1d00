"""What every action shares: it is taken once a turn, on the initiative of its kind."""

from abc import abstractmethod
from collections.abc import Mapping

from msgspec.structs import replace

from game.engine.components import BATTLE
from game.engine.orders import Action
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.decision import Command, FigureId, FigureInput, Option
from game.protocol.forecast import Forecast
from game.protocol.timeline import Bar, BarKind
from game.rulesets.challenges import character, clock, flight
from game.rulesets.challenges.armoury import Kind
from game.rulesets.challenges.components import Call, Commitment


class OnTheCount(Action):
    kind: Kind | None  # None takes no place in the count.
    for_outsiders = False  # Whether a figure that stayed out may do it.

    @abstractmethod
    def option(self, scene: Scene, actor: FigureId) -> Option | None:
        """As `offer`, but whatever the count has reached."""

    @abstractmethod
    def activity(self, scene: Scene, command: Command) -> str: ...

    def break_off(self, state: BattleState, actor: FigureId) -> None:
        """Whatever the last action left standing ends as this one begins."""
        state.drop(actor, Commitment)
        flight.stop(state, actor, "stops running")

    def offer(self, scene: Scene, actor: FigureId) -> Option | None:
        option = self.option(scene, actor)
        if option is None or not (self.for_outsiders or character.is_in(scene, actor)):
            return None
        if self.kind is None:
            return option
        initiative = character.initiative(scene, actor, self.kind)
        cost = f"{self.kind.capitalize()} {initiative}"
        if initiative > scene.get(BATTLE, Call).initiative:
            return replace(option, cost=cost, disabled=f"The count has passed {cost}.")
        return replace(option, cost=cost)

    def lapsed(self, scene: Scene, actor: FigureId, command: Command) -> str | None:
        """Why an order that was good when it was given can no longer be carried out."""
        option = self.option(scene, actor)
        if option is None:
            return "That can no longer be done."
        targets = (each for each in option.inputs if isinstance(each, FigureInput))
        barred = {figure: why for each in targets for figure, why in each.barred}
        return option.disabled if command.figure is None else barred.get(command.figure)

    def due(self, scene: Scene, actor: FigureId) -> int:
        """The tick of this turn in which it is done."""
        if self.kind is None:
            return scene.tick
        initiative = character.initiative(scene, actor, self.kind)
        return clock.tick_of(clock.turn_of(scene.tick), initiative)

    def timed(self, scene: Scene, actor: FigureId, forecast: Forecast, bar: BarKind) -> Forecast:
        """The forecast with its place in the count."""
        tick = self.due(scene, actor)
        return replace(
            forecast,
            cost=f"This turn's action, on {scene.when(tick)}",
            done_at=tick,
            free_at=tick + clock.TURN,
            bars=(Bar(actor, bar, tick, tick + 1),),
        )


def aimed(option: Option, label: str, why_not: Mapping[FigureId, str | None], none: str) -> Option:
    """The option with a choice of figures, or disabled if none of them will do."""
    wanted = FigureInput.of(label, why_not)
    only = wanted.barred[0][1] if len(wanted.barred) == 1 else none
    return replace(option, inputs=(wanted,), disabled=None if wanted.choices else only)
