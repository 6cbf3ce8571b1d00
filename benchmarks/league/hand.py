"""The few clicks that tricks are made of. Each gives a command, or None if it does not apply."""

from collections.abc import Iterable, Sequence
from functools import cached_property, partial

import numpy as np
from msgspec.structs import replace

from game.ai.civilians import endangers
from game.ai.commands import as_listed, decision_of, options_for, takes, variants
from game.ai.errands import secure
from game.ai.ground import EffortMap
from game.board.corners import opening_at
from game.board.field import sight_mask, steps_from
from game.board.grid import Cell
from game.board.sight import Posture, sight
from game.protocol.decision import (
    CellInput,
    Command,
    FacingInput,
    FigureInput,
    Intent,
    OneOfInput,
    Option,
)
from game.protocol.forecast import Forecast
from game.protocol.seat import Seat
from game.protocol.view import FigureView, Goal

# What a person soon learns to pick, wherever an order offers it.
_FAVOURITES = {"mode": "burst", "contact": "fire"}
_TARGETS = 3
_FIDDLES = 3  # The settings of an attack that are changed, one after another.
_HOPELESS = 0.02  # The harm under which an attack is not worth a click.
_TIRING = 0.1
_STRIDE = 5
_NOOK = 6  # The steps that a figure goes to hide.
_WORTH_A_GRENADE = 0.15


class TrickHand:
    """One figure's turn to be given an order.

    Its own `notes`, and the tick and target of each friend's last attack, last between turns.
    """

    def __init__(
        self,
        seat: Seat,
        actor: FigureView,
        notes: dict[str, Cell],
        shots: dict[int, tuple[int, int | None]],
    ) -> None:
        self.seat, self.view, self.decision = seat, seat.view, decision_of(seat)
        self.actor, self.here, self.notes, self.shots = actor, actor.pose.cell, notes, shots
        self.board, self.grid = self.view.board, self.view.board.grid
        self.friends = [f for f in self.view.friends if f.state == "up" and not f.civilian]
        self.known = sorted((e for e in self.view.enemies if e.state == "up"), key=self.gap)
        self.seen = [enemy for enemy in self.known if enemy.last_seen is None]

    def gap(self, figure: FigureView) -> int:
        return self.grid.steps(self.here, figure.pose.cell)

    def shoots(self, figure: FigureView) -> bool:
        radii = (arc.radius for arc in figure.look.arcs if arc.kind == "attack")
        return max(radii, default=1) > self.view.traits.melee_reach

    def blades_within(self, steps: int) -> list[FigureView]:
        return [e for e in self.seen if not self.shoots(e) and self.gap(e) <= steps]

    @property
    def is_ahead(self) -> bool:
        """By the enemies seen to fall, against its own losses."""
        lost = sum(f.state != "up" for f in self.view.friends)
        return sum(e.state != "up" for e in self.view.enemies) > lost

    @property
    def time_goes_to(self) -> int:
        """1 if this side wins when time is up, -1 if the enemy does, and 0 if that is open."""
        clock = next((g for g in self.view.goals if g.kind == "time" and g.side is not None), None)
        return 0 if clock is None else 1 if self.view.is_ours(clock) else -1

    @cached_property
    def trouble(self) -> Cell:
        """The nearest enemy or marker, or else the enemy's ground, and then anywhere."""
        for enemy in self.known:
            if enemy.last_seen is None or self.gap(enemy) > 1:
                return enemy.pose.cell
        if "search" not in self.notes or self.grid.steps(self.here, self.notes["search"]) <= 2:
            sides = (s for s in range(len(self.view.sides)) if self.view.hostile(self.view.side, s))
            zone = [c for side in sides for c in self.board.deployment(side) if self._is_open(c)]
            if "search" in self.notes or not zone:
                far = np.flatnonzero(np.isfinite(self._ways.efforts))
                zone = [self.grid.cell_at(int(far[(7919 * (self.view.tick + 1)) % len(far)]))]
            self.notes["search"] = zone[len(zone) // 2]
        return self.notes["search"]

    def strike(
        self, targets: Sequence[FigureView] | None = None, walk: bool = False, at_once: bool = False
    ) -> Command | None:
        """The best attack on the nearest few: the usual click or, `at_once`, the soonest."""
        rate = partial(self._rate, walk=walk, haste=3 if at_once else 1)
        marks = (self.seen if targets is None else targets)[:_TARGETS]
        found = [command for enemy in marks for command in self._attacks(enemy, at_once)]
        best = max(found, key=rate, default=None)
        option = self.decision.option(best.option) if best and at_once else None
        for _ in range(_FIDDLES if option else 0):
            best = max(variants(option, best), key=rate)
        if best is None or not rate(best):
            return None
        self.shots[self.actor.id] = self.view.tick, best.figure
        return best

    def _attacks(self, enemy: FigureView, at_once: bool) -> Iterable[Command]:
        if at_once:
            for option in options_for(self.decision, "attack"):
                if any(isinstance(i, FigureInput) and enemy.id in i.choices for i in option.inputs):
                    yield as_listed(option, enemy.id)
        elif usual := self.seat.usual_attack(enemy.id):
            yield usual

    def _rate(self, command: Command, walk: bool, haste: int) -> float:
        """Zero for one that is not worth making."""
        told = self._told(command)
        effect = told.harm + told.down
        if told.strain > _TIRING or (told.route and not walk) or endangers(self.view, told):
            return 0.0
        # Friends who fire in the same tick do not all pick one man, if one hit drops him.
        taken = [*self.shots.values()].count((self.view.tick, command.figure))
        effect *= (1 - told.down) ** taken
        for who, odds in told.at_risk:
            if (other := self.view.figure(who)) and other.state == "up" and who != command.figure:
                effect += odds * (0.5 if self.view.is_enemy(other) else -1)
        falls = max(0, (told.done_at or 0) - self.view.tick)
        return effect / (1 + falls) ** haste if effect > _HOPELESS else 0.0

    def load(self) -> Command | None:
        """Whatever makes the next attack possible."""
        empty = any(meter.ammunition and not meter.value for meter in self.actor.look.meters)
        for option in options_for(self.decision, "prepare", *["equip"] * empty):
            told = self._told(command := Command(option.id))
            wanted = empty or (told.gain > 0 and not option.inputs and self.shoots(self.actor))
            if wanted and not (told.refusal or option.free):
                return command
        return None

    def throw(self) -> Command | None:
        """At any enemy or marker that it can reach without hurting a friend."""
        found = []
        for option in options_for(self.decision, "throw"):
            for enemy in self.known[:_TARGETS]:
                for command in variants(option, Command(option.id, cell=enemy.pose.cell)):
                    if (blast := self._told(command).blast) is None:
                        break
                    worth = sum(
                        (peril.harm + peril.down) * (1 if self.view.is_enemy(figure) else -3)
                        for who, peril in blast.perils
                        if (figure := self.view.figure(who)) and figure.state == "up"
                    )
                    if worth > _WORTH_A_GRENADE:
                        found.append((worth / (2 + blast.goes_off - self.view.tick), command))
        return max(found, key=lambda each: each[0])[1] if found else None

    def finish_throw(self) -> Command | None:
        usual = self.decision.default
        return usual if usual and self._told(usual).blast else None

    def dodge(self) -> Command | None:
        """Nobody lies still beside a grenade, or in a fire."""
        near = [e for e in self.view.explosives if e.harmful and e.goes_off and self.here in e.area]
        if near and near[0].holder != self.actor.id and self.seat.peril(self.actor.id).hurt > 0.2:
            return self.back_off([near[0].cell])
        around = self.grid.within(self.here, 2) if self.here in self.board.burning else []
        clear = [cell for cell in around if cell not in self.board.burning]
        return self._move(sorted(clear, key=lambda cell: self.grid.range(cell, self.trouble)))

    def duty(self) -> Command | None:
        """The scenario's objective, unless time alone wins it."""
        if plan := secure(self.seat):
            return plan.command
        for goal in self.view.goals if self.time_goes_to < 1 else ():
            if goal.cells and goal.status == "open" and self._falls_to_actor(goal):
                if self.here in goal.cells:
                    return self._plain("work")
                if command := self.go(min(goal.cells, key=self._ways.effort)):
                    return command
        return None

    def _falls_to_actor(self, goal: Goal) -> bool:
        mine = goal.figure in (None, self.actor.id)
        return self.view.is_ours(goal) and goal.kind in ("hold", "task", "exit") and mine

    @property
    def is_posted(self) -> bool:
        goals = (g for g in self.view.goals if g.kind in ("hold", "task"))
        return any(self.here in goal.cells for goal in goals)

    def attack_if_it_must(self) -> Command | None:
        """A side that would lose on time cannot sit still."""
        return self.advance() if self.time_goes_to < 0 and not self.is_posted else None

    def advance(self, stride: int = _STRIDE) -> Command | None:
        return self.go(self.trouble, stride)

    def go(self, goal: Cell, stride: int = _STRIDE) -> Command | None:
        if not np.isfinite(self._ways.effort(goal)):
            return None
        return self._move(reversed(self._ways.path(goal)[:stride]))

    def back_off(self, threats: Sequence[Cell]) -> Command | None:
        away = np.min([steps_from(self.grid, cell) for cell in threats], axis=0)
        near = np.flatnonzero(self._ways.efforts <= _NOOK)
        near = near[away[near] > away[self.grid.index(self.here)]]
        best = near[np.argsort(self._ways.efforts[near] / 4 - away[near], kind="stable")[:4]]
        return self._move(self.grid.cell_at(int(index)) for index in best)

    def hide(self) -> Command | None:
        """To the cell close by that can be seen from fewest others. It is chosen once."""
        if self.is_posted:
            return None
        if "nook" not in self.notes:
            taken = {f.route[-1] if f.route else f.pose.cell for f in self.friends} - {self.here}
            near = map(self.grid.cell_at, np.flatnonzero(self._ways.efforts <= _NOOK).tolist())
            cells = [c for c in near if c not in taken and not opening_at(self.board, c)]
            self.notes["nook"] = min(cells or [self.here], key=self._exposure)
        return self.go(self.notes["nook"], 2 * _NOOK)

    def _exposure(self, cell: Cell) -> tuple[bool, int]:
        seen = sight_mask(self.board, cell, radius=20)
        return sight(self.board, cell, self.trouble).clear, int(seen.sum())

    def stance(self, stance: Posture) -> Command | None:
        for option in options_for(self.decision, "stance") * (self.actor.pose.stance != stance):
            for command in variants(option, Command(option.id)):
                if self._told(command).pose == replace(self.actor.pose, stance=stance):
                    return command
        return None

    def lie_flat(self) -> Command | None:
        """Only a shooter does, and it gets up again for a blade."""
        if not self.shoots(self.actor):
            return None
        return self.stance("standing" if self.blades_within(_STRIDE) else "prone")

    def face(self) -> Command | None:
        if not self.view.facing or self.trouble == self.here:
            return None
        facing = self.grid.facing_towards(self.here, self.trouble)
        if self.grid.turn(self.actor.pose.facing, facing) == 0:
            return None
        turns = (Command(o.id, facing=facing) for o in options_for(self.decision, "turn"))
        return self._first_legal(turns)

    def guard(self, pinned: bool = False) -> Command | None:
        """`pinned` is on the place where the enemy's shortest way here comes into sight."""
        pin = self._way_in() if pinned else None
        for option in options_for(self.decision, "guard"):
            usual = self._favoured(option)
            aimed = usual
            if pin and takes(option, CellInput):
                facing = self.grid.facing_towards(self.here, pin)
                aimed = replace(
                    usual, cell=pin, facing=facing if takes(option, FacingInput) else None
                )
            if command := self._first_legal([aimed, usual, Command(option.id)]):
                return command
        return None

    def _way_in(self) -> Cell | None:
        pin, stance = None, self.actor.pose.stance
        reachable = np.isfinite(self._ways.effort(self.trouble))
        for cell in self._ways.path(self.trouble) if reachable else ():
            if not sight(self.board, self.here, cell, stance).clear:
                break
            pin = cell
        return pin

    def wait(self) -> Command | None:
        return self._plain("wait")

    @cached_property
    def _ways(self) -> EffortMap:
        others = (f.pose.cell for f in (*self.friends, *self.seen))
        return EffortMap(self.board, self.here, frozenset(others))

    def _is_open(self, cell: Cell) -> bool:
        return bool(np.isfinite(self._ways.effort(cell)))

    def _move(self, cells: Iterable[Cell]) -> Command | None:
        moves = [o for o in options_for(self.decision, "move") if takes(o, CellInput)][:1]
        return self._first_legal(replace(self._favoured(o), cell=c) for c in cells for o in moves)

    def _favoured(self, option: Option) -> Command:
        values: dict[str, int | str] = {
            each.name: choice.id
            for each in option.inputs
            if isinstance(each, OneOfInput)
            for choice in each.choices
            if choice.id == _FAVOURITES.get(each.name) and not choice.disabled
        }
        return Command(option.id, values=values)

    def _plain(self, intent: Intent) -> Command | None:
        return self._first_legal(Command(o.id) for o in options_for(self.decision, intent))

    def _first_legal(self, commands: Iterable[Command]) -> Command | None:
        return next((each for each in commands if self._told(each).refusal is None), None)

    def _told(self, command: Command) -> Forecast:
        return self.seat.forecast(command, brief=True)
