"""An order that every ruleset may offer, and that looks the same on every action bar."""

from abc import abstractmethod

from msgspec.structs import replace

from game.engine.orders import Action
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.decision import Command, FigureId, Input, Intent, Option
from game.protocol.events import Note
from game.protocol.forecast import Forecast


class CommonOrder(Action):
    """A ruleset subclasses one of these to say what it costs, and leaves its key alone."""

    label: str
    intent: Intent
    icon: str
    key: str
    rule: str
    hint = ""

    @abstractmethod
    def cost(self, scene: Scene, actor: FigureId) -> str:
        """For the action bar: "half a move"."""

    def applies(self, scene: Scene, actor: FigureId) -> bool:
        """Whether it is on this figure's bar at all."""
        return True

    def inputs(self, scene: Scene, actor: FigureId) -> tuple[Input, ...]:
        return ()

    def impossible(self, scene: Scene, actor: FigureId) -> str | None:
        """Why it cannot be done just now, under any rules."""
        return None

    def unaffordable(self, scene: Scene, actor: FigureId) -> str | None:
        """Why these rules do not allow it just now."""
        return None

    def offer(self, scene: Scene, actor: FigureId) -> Option | None:
        if not self.applies(scene, actor):
            return None
        why = self.impossible(scene, actor) or self.unaffordable(scene, actor)
        looks = self.label, self.intent, self.icon, self.key, self.rule
        return Option(
            self.id, *looks, self.cost(scene, actor), self.hint, self.inputs(scene, actor), why
        )

    def say(self, state: BattleState, actor: FigureId, phrase: str) -> None:
        state.tell(Note(actor, text=f"{state.name(actor)} {phrase}.", rule=self.rule), actor)


class InPlaceOrder(CommonOrder):
    """One act on the spot. It says what is done, and a ruleset mixes in when, on its own clock."""

    @abstractmethod
    def summary(self, scene: Scene, actor: FigureId, command: Command) -> str: ...

    def gain(self, scene: Scene, actor: FigureId, command: Command) -> float:
        """See `Forecast.gain`."""
        return 0.0

    def timing(self, scene: Scene, actor: FigureId, command: Command, summary: str) -> Forecast:
        """When it would be done. Unless the ruleset says otherwise, that is at once."""
        return Forecast(summary=summary, cost=self.cost(scene, actor), done_at=scene.tick)

    def forecast(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        timed = self.timing(scene, actor, command, self.summary(scene, actor, command))
        return replace(timed, gain=self.gain(scene, actor, command))
