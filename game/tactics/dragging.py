"""Dragging a fallen friend."""

from collections.abc import Mapping

from msgspec.structs import replace

from game.board.grid import Cell
from game.board.tariff import Tariff
from game.engine import dragging
from game.engine.components import Dragging
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.decision import Choice, Command, FigureId, Input, Intent, OneOfInput
from game.protocol.events import Note
from game.protocol.forecast import Forecast, Reach
from game.tactics import routes
from game.tactics.moving import MoveOrder
from game.tactics.routes import Route
from game.tactics.timetable import arrivals


class DragOrder(MoveOrder):
    """Put before a ruleset's `MoveOrder`, it is that move with a friend in tow."""

    id, label, icon, key = "drag", "Drag", "account_injury", "z"
    intent: Intent = "aid"
    rule, doing = dragging.RULE, "Dragging"
    hint = "Pull a fallen friend along, one cell behind."

    def fallen(self, scene: Scene, actor: FigureId) -> list[FigureId]:
        held = {each.friend for other, each in scene.each(Dragging) if other != actor}
        seen = filter(scene.in_sight, scene.figures())
        friends = (f for f in seen if scene.are_friends(actor, f) or scene.is_civilian(f))
        return [f for f in friends if f not in held and dragging.can_reach(scene, actor, f)]

    def applies(self, scene: Scene, actor: FigureId) -> bool:
        return scene.rules.plays("readiness") and bool(self.fallen(scene, actor))

    def cost(self, scene: Scene, actor: FigureId) -> str:
        return "half speed"

    def inputs(self, scene: Scene, actor: FigureId) -> tuple[Input, ...]:
        choices = tuple(Choice(str(each), scene.name(each)) for each in self.fallen(scene, actor))
        return OneOfInput("whom", "Drag", choices, choices[0].id), *super().inputs(scene, actor)

    def tariff(self, scene: Scene, actor: FigureId, command: Command) -> Tariff:
        return dragging.laden(super().tariff(scene, actor, command))

    def onward(
        self, scene: Scene, actor: FigureId, command: Command, via: Route
    ) -> Mapping[Cell, Reach]:
        times = self.timetable(scene, actor, command, self._credit(scene, actor))
        assert times is not None, "Dragging needs the move's timetable"
        start, tariff = routes.end_of(scene, actor, via), self.tariff(scene, actor, command)
        return arrivals(scene, actor, times.tick, start, routes.cost_of(via), tariff=tariff)

    def begin(self, state: BattleState, actor: FigureId, command: Command) -> None:
        super().begin(state, actor, command)
        friend = _friend(command)
        state.put(actor, Dragging(friend))
        text = f"{state.name(actor)} takes hold of {state.name(friend)}."
        allies = state.setup.relations.alliance(state.side_of(actor))  # An order is secret.
        state.tell_sides(Note(actor, text=text, rule=self.rule), allies)

    def _journey(
        self, scene: Scene, actor: FigureId, command: Command, route: Route, credit: float
    ) -> Forecast:
        told, friend = super()._journey(scene, actor, command, route, credit), _friend(command)
        done = scene.when(told.done_at or scene.tick)
        return replace(
            told,
            summary=f"Drag {scene.name(friend)}, done in {done}",
            target=friend,
            bars=tuple(map(dragging.as_drag, told.bars)),
            notes=(f"{scene.name(friend)} ends one cell behind.", *told.notes),
        )


def _friend(command: Command) -> FigureId:
    return int(command.choice("whom"))
