"""Asking the engine about any figure, whoever's turn it is, and as if it stood anywhere."""

from collections.abc import Mapping
from functools import cached_property
from typing import Never

from msgspec.structs import replace

from game.ai.commands import as_listed
from game.board.grid import Cell
from game.board.sight import POSTURES, Posture
from game.engine.asking import AskOrder
from game.engine.components import Footing, Move, News, Order, Position, Queue, Stance
from game.engine.knowledge import Knowledge
from game.engine.seat import SideSeat
from game.errors import Refused
from game.lab.open_seat import unfogged
from game.lab.sandbox import Sandbox
from game.protocol.decision import (
    CellInput,
    Command,
    FigureId,
    FigureInput,
    Intent,
    OneOfInput,
    Option,
)
from game.protocol.forecast import Forecast
from game.protocol.seat import Seat
from game.protocol.view import FigureView, Pose, View
from game.tactics import routes


class Probe:
    """One figure's outlook at one pause. `poses` are tried out, and the battle is not touched."""

    def __init__(
        self,
        sandbox: Sandbox,
        figure: FigureId,
        poses: Mapping[FigureId, Pose] | None = None,
        holds_facing: bool = False,
    ) -> None:
        state = unfogged(sandbox.state)
        self.sandbox, self.id = sandbox, figure
        self.holds_facing = holds_facing and state.rules.uses_facing
        self.poses = {f: pose for f, pose in (poses or {}).items() if pose != state.pose(f)}
        contents = state.world.contents()
        given_up = {
            Position,
            Stance,
            Footing,
            Move,
            Order,
            News,
            Queue,
            *state.rules.clock.order_components,
        }
        for moved, pose in self.poses.items():
            kept = (each for each in contents[moved] if type(each) not in given_up)
            lean = pose.lean if pose.cell == state.cell(moved) else None
            contents[moved] = (*kept, Position(pose.cell, pose.facing, lean), Stance(pose.stance))
        if self.holds_facing:
            contents[figure] = (*contents[figure], routes.FacingHeld())
        self._known = Knowledge.learned(state, contents, state.side_of(figure))
        self.seat: Seat = SideSeat(self._known, (), None, None, _no_looking_ahead)

    def of(self, figure: FigureId, poses: Mapping[FigureId, Pose] | None = None) -> "Probe":
        return Probe(self.sandbox, figure, {**self.poses, **(poses or {})})

    @property
    def known(self) -> Knowledge:
        return self._known

    @property
    def view(self) -> View:
        return self.seat.view

    @property
    def me(self) -> FigureView:
        found = self.view.figure(self.id)
        assert found is not None
        return found

    @property
    def enemies(self) -> list[FigureView]:
        """Those who are up, the nearest first."""
        me, grid = self.me, self.view.board.grid
        up = (each for each in self.view.enemies if each.state == "up")
        return sorted(up, key=lambda each: grid.range(me.pose.cell, each.pose.cell))

    @property
    def has_positions(self) -> bool:
        return self._known.rules.has_positions

    def posture(self, figure: FigureId) -> Posture:
        """How tall it is for seeing and being seen, which ducking may make less than its stance."""
        return self._known.rules.vision.posture(self._known, figure)

    @property
    def field_of_view(self) -> float:
        return self._known.rules.vision.field_of_view(self._known, self.id)

    def step(self, stance: Posture) -> float:
        """What one cell straight ahead costs it on open ground."""
        tariff = self._known.rules.movement.tariff(self._known, self.id, stance)
        return tariff.step[0].cost + sum(extra.cost for extra in tariff.extras)

    def prepare_range(self) -> None:
        """Half the work of a far `range_of`, which all at once would cost a frame."""
        known = self._known
        tariff = known.rules.movement.tariff(known, self.id, known.pose(self.id).stance)
        routes.search_from(known, self.id, tariff).prepare()

    @cached_property
    def ready(self) -> "Probe":
        """Between two ticks nothing can be begun, so this looks on to the figure's next chance."""
        return self._at_next_chance() if self.sandbox.now.resting else self

    @cached_property
    def asked(self) -> Seat:
        """Its side's seat if it were asked for an order now or, if it cannot stir, in its turn."""
        seat, actual = self.ready._asked_now(), self.sandbox.decision
        enabled = seat.decision.enabled if seat.decision else ()
        if any(each.intent == "move" for each in enabled) or (actual and actual.actor == self.id):
            return seat
        return self._at_next_chance()._asked_now()

    def _at_next_chance(self) -> "Probe":
        later = Sandbox(self.sandbox.now)
        later.set_pace(typed_dice=False)
        later.recall(self.id)
        comes = later.idle_until(lambda asked: (asked.actor, asked.kind) == (self.id, "order"))
        return Probe(later, self.id, self.poses, self.holds_facing) if comes else self

    def _asked_now(self) -> Seat:
        question = AskOrder(self.id)
        return SideSeat(self._known, (), question.ask(self._known), question, _no_looking_ahead)

    def options(self, intent: Intent, needing: type) -> list[Option]:
        offered = self.asked.decision.options if self.asked.decision else ()
        fitting = (each for each in offered if each.intent == intent)
        return [each for each in fitting if any(isinstance(i, needing) for i in each.inputs)]

    def journey(self, cell: Cell, facing: int | None = None) -> Forecast:
        """Its usual way of getting there, keeping its stance if it is given the choice."""
        ways = self.options("move", CellInput)
        if not ways:
            return Forecast(refusal=f"{self.me.name} cannot move.")
        lists = (each for each in ways[0].inputs if isinstance(each, OneOfInput))
        gaits = (each for each in lists if tuple(c.id for c in each.choices) == POSTURES)
        values: dict[str, int | str] = {each.name: self.me.pose.stance for each in gaits}
        return self.asked.forecast(Command(ways[0].id, cell=cell, facing=facing, values=values))

    def attack(
        self, target: FigureId, values: Mapping[str, int] | None = None, brief: bool = False
    ) -> Forecast:
        """Its first attack, at settings that are the same wherever the target is."""
        attacks = self.options("attack", FigureInput)
        if not attacks:
            return Forecast(refusal=f"{self.me.name} has no attack.")
        usual = as_listed(attacks[0], target)
        return self.asked.forecast(replace(usual, values={**usual.values, **(values or {})}), brief)


def facing_target(probe: Probe, target: Cell) -> Pose:
    """Where the figure is, but turned to face a cell."""
    pose = probe.me.pose
    return replace(pose, facing=probe.view.board.grid.facing_towards(pose.cell, target))


def _no_looking_ahead(seed: int) -> Never:
    raise Refused("A probe cannot be played on.")
