"""Suppressive fire: shooting at a place, to keep down the heads of whoever is about it."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.board.field import cells_of, sight_mask, steps_from
from game.board.grid import Cell
from game.board.sight import sight
from game.engine.components import Order, Weapon
from game.engine.nerve import reading
from game.engine.nerve.numbers import SUPPRESS, SUPPRESSION
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.decision import CellInput, Command, FigureId, Input, Intent
from game.protocol.events import Attacked
from game.protocol.forecast import Forecast, Reach, percent
from game.protocol.view import Pose
from game.tactics.base import CommonOrder, InPlaceOrder
from game.tactics.facing import faces
from game.wording import plural


class SuppressOrder(CommonOrder):
    """What every ruleset's suppressive fire shares: its button, and the chance that it pins."""

    id, label, icon, key = SUPPRESS, "Suppress", "arrow_projectile_multiple", "h"
    intent: Intent = "suppress"
    rule, doing = SUPPRESSION, "Suppressing"
    hint = "Fire at a figure, a marker or a cell, to pin down whoever is in it or next to it."

    @abstractmethod
    def is_armed(self, scene: Scene, actor: FigureId) -> bool:
        """Whether what it has in hand could be used so, and is loaded."""

    def applies(self, scene: Scene, actor: FigureId) -> bool:
        """With no fog, there has to be somebody who could be frightened."""
        if not (reading.plays_nerve(scene) and self.is_armed(scene, actor)):
            return False
        return scene.setup.fog or any(reading.has_nerve(scene, e) for e in scene.enemies(actor))

    def inputs(self, scene: Scene, actor: FigureId) -> tuple[Input, ...]:
        return (CellInput("Where to fire"),)

    def with_pins(
        self,
        scene: Scene,
        actor: FigureId,
        told: Forecast,
        cells: Iterable[Cell],
        volleys: Sequence[int],
    ) -> Forecast:
        """The first of `cells` is fired at. `volleys` is the nerve taken before each test."""
        zone = tuple(dict.fromkeys(cells))
        enemies = filter(scene.is_up, scene.hostile_figures(scene.side_of(actor)))
        under = [enemy for enemy in enemies if scene.cell(enemy) in zone]
        pins = sorted(
            ((enemy, reading.chance_to_pin(scene, enemy, volleys)) for enemy in under),
            key=lambda each: (scene.cell(each[0]) != zone[0], -each[1]),
        )
        if pins:
            lasts = reading.rules_of(scene).pinned_until(scene, pins[0][0]) - scene.tick
            told = replace(told, pins=tuple(pins), pins_for=lasts, target=pins[0][0])
        if scene.brief:
            return told
        notes = [_note(scene, *each) for each in pins] or ["Nobody is known to be there."]
        return replace(told, area=zone, notes=(*notes, *told.notes))


def _note(scene: Scene, enemy: FigureId, chance: float) -> str:
    name = scene.name(enemy)
    if not reading.has_nerve(scene, enemy):
        return f"{name} is fearless."
    if reading.is_cowed(scene, enemy):
        return f"It keeps {name} out of the fight."
    if not scene.in_sight(enemy):
        return f"{percent(chance)} to pin {name} down, if still there and still fresh."
    return f"{percent(chance)} to pin {name} down{', by the look of things' * scene.setup.fog}."


class Volley(Struct, frozen=True):
    """What one order fires."""

    weapon: str
    style: Literal["arrow", "shot"]
    reach: int
    rounds: int
    loss: int  # Of nerve.


class VolleyOrder(SuppressOrder, InPlaceOrder):
    """For rules that cannot shoot at a place. It is one quick volley, which hits nobody."""

    @abstractmethod
    def volley(self, scene: Scene, actor: FigureId) -> Volley | None:
        """None with nothing in hand that could make one now."""

    def is_armed(self, scene: Scene, actor: FigureId) -> bool:
        return self.volley(scene, actor) is not None

    def impossible(self, scene: Scene, actor: FigureId) -> str | None:
        near = scene.grid.neighbours(scene.cell(actor))
        if all(self._barred(scene, actor, cell) for cell in near):
            return "There is no line of fire."
        return None

    def summary(self, scene: Scene, actor: FigureId, command: Command) -> str:
        return "Suppressive fire"

    def reach(self, scene: Scene, actor: FigureId, command: Command) -> Mapping[Cell, Reach]:
        at, volley = scene.pose(actor), self.volley(scene, actor)
        assert volley is not None
        near = steps_from(scene.grid, at.cell) <= volley.reach
        cells = cells_of(scene.grid, near & sight_mask(scene.board, at.eye, at.stance))
        good = (cell for cell in cells if self._out_of_arc(scene, at, volley, cell) is None)
        return dict.fromkeys(good, Reach(0, scene.tick))

    def forecast(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        assert command.cell is not None
        if why := self._barred(scene, actor, command.cell):
            return Forecast(refusal=why)
        told, volley = super().forecast(scene, actor, command), self.volley(scene, actor)
        assert volley is not None
        spent = plural(volley.rounds, "arrow" if volley.style == "arrow" else "round")
        told = replace(told, cost=f"{told.cost}, {spent}", notes=("It hits nobody.",))
        zone = reading.beaten_zone(scene, command.cell)
        return self.with_pins(scene, actor, told, zone, [volley.loss])

    def lapses(self, scene: Scene, actor: FigureId, order: Order) -> str | None:
        assert order.command.cell is not None
        return self._barred(scene, actor, order.command.cell)

    def perform(self, state: BattleState, actor: FigureId, command: Command) -> None:
        volley, cell, held = self.volley(state, actor), command.cell, state.get(actor, Weapon)
        if volley is None or cell is None:
            return
        if held.rounds is not None:
            state.put(actor, replace(held, rounds=held.rounds - volley.rounds))
        places = actor, state.cell(actor), None, cell
        text = f"{state.name(actor)} lays down suppressive fire with the {volley.weapon}."
        fired = Attacked(
            volley.style,
            *places,
            False,
            volley.weapon,
            suppression=volley.loss,
            text=text,
            rule=self.rule,
        )
        state.tell(fired, actor)

    def _barred(self, scene: Scene, actor: FigureId, cell: Cell) -> str | None:
        at, volley = scene.pose(actor), self.volley(scene, actor)
        if volley is None:
            return f"{scene.name(actor)} has nothing to fire."
        if why := self._out_of_arc(scene, at, volley, cell):
            return why
        clear = sight(scene.board, at.eye, cell, at.stance).clear
        return None if clear else "There is no clear line."

    def _out_of_arc(self, scene: Scene, at: Pose, volley: Volley, cell: Cell) -> str | None:
        if cell == at.cell or not scene.board.passable(cell):
            return "Nobody could be hiding there."
        if scene.grid.range(at.cell, cell) > volley.reach:
            return f"The {volley.weapon} reaches only {plural(volley.reach, 'cell')}."
        return None if faces(scene, at, Pose(cell, 0)) else "Turn to face it first."
