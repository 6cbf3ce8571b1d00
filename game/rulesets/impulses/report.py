"""What each side sees and hears of a shot."""

import math
from collections import defaultdict

from msgspec import Struct

from game.board.grid import Cell, Grid, compass_point
from game.engine.components import Attack
from game.engine.state import BattleState
from game.engine.steps import AutomaticStep
from game.protocol.decision import FigureId
from game.protocol.events import Attacked
from game.rulesets.impulses import news
from game.rulesets.impulses.accuracy import BURST, SHOT
from game.rulesets.impulses.components import Bullet
from game.rulesets.impulses.numbers import VIEW, nearest
from game.wording import listed


class Discharge(Struct, frozen=True):
    """What can be seen and heard of one pull of the trigger."""

    shooter: FigureId
    target: FigureId | None
    cell: Cell
    weapon: str
    burst: bool
    rounds: int
    area: tuple[Cell, ...]
    suppression: int = 0


class ReportShot(AutomaticStep, frozen=True, tag="impulses.report"):
    """`first` is the first entity that this discharge can have put in flight."""

    discharge: Discharge
    on_the_mark: bool
    first: int

    def run(self, state: BattleState) -> None:
        fired = self.discharge
        struck = [
            attack.target
            for entity, attack in state.each(Attack)
            if entity >= self.first and attack.target is not None
            for _ in range(state.get(entity, Bullet).count)
        ]
        own, watching = state.side_of(fired.shooter), state.witnesses(fired.shooter)
        for side in watching:
            seen = [
                each for each in struck if each == fired.target or side in state.witnesses(each)
            ]
            state.tell_sides(self._seen(state, seen), [side], echo=side != own)
        threatened = _threatened(state, fired, struck)
        unaware = defaultdict[tuple[int, ...], list[FigureId]](list)  # By alliance.
        for figure in threatened:
            if (side := state.side_of(figure)) in watching:
                news.fired_on(state, figure, fired.shooter)
            else:
                unaware[state.setup.relations.alliance(side)].append(figure)
        for sides, hearers in unaware.items():
            self._heard(state, sides, hearers, struck)

    def _seen(self, state: BattleState, struck: list[FigureId]) -> Attacked:
        fired = self.discharge
        what = f"a burst of {fired.rounds}" if fired.burst else f"the {fired.weapon}"
        where = "blind" if fired.target is None else f"at {state.name(fired.target)}"
        where = "to suppress" if fired.suppression else where
        hits = [_times(state.name(each), struck.count(each)) for each in dict.fromkeys(struck)]
        if struck == [fired.target]:
            outcome = " and hits"
        elif hits:
            outcome = f" and hits {listed(hits)}"
        elif fired.target is None:
            outcome = ""
        elif fired.burst:
            outcome = ", but it goes " + ("either side" if self.on_the_mark else "high or low")
        else:
            outcome = ", but nothing gets through" if self.on_the_mark else " and misses"
        return Attacked(
            "burst" if fired.burst else "shot",
            fired.shooter,
            state.cell(fired.shooter),
            fired.target,
            fired.cell,
            bool(struck),
            fired.weapon,
            fired.area,
            suppression=fired.suppression,
            text=f"{state.name(fired.shooter)} fires {what} {where}{outcome}.",
            rule=BURST if fired.burst else SHOT,
        )

    def _heard(
        self,
        state: BattleState,
        sides: tuple[int, ...],
        threatened: list[FigureId],
        struck: list[FigureId],
    ) -> None:
        fired, hearer = self.discharge, threatened[0]
        bearing = _bearing(state.grid, state.cell(hearer), state.cell(fired.shooter))
        point = compass_point(bearing)
        text = f"{'A burst' if fired.burst else 'A shot'} comes at {state.name(hearer)}"
        text += f" from the {point}."
        event = Attacked(
            "burst" if fired.burst else "shot",
            None,
            None,
            hearer,
            state.cell(hearer),
            hearer in struck,
            bearing=bearing,
            text=text,
            rule="impulses.unseen",
        )
        state.tell_sides(event, sides, echo=True)
        for figure in threatened:
            news.fired_on_unseen(state, figure, text)


def _times(name: str, count: int) -> str:
    return name + {1: "", 2: " twice"}.get(count, f" {count} times")


def _threatened(state: BattleState, fired: Discharge, struck: list[FigureId]) -> list[FigureId]:
    """The enemies and neutrals who know that it came their way, the target first."""
    near = {*fired.area, *state.grid.within(fired.cell, VIEW.near_miss)}
    others = (each for each in state.figures() if not state.are_friends(each, fired.shooter))
    found = [e for e in others if e in struck or (state.is_up(e) and state.cell(e) in near)]
    return sorted(found, key=lambda each: (each not in struck, each != fired.target))


def _bearing(grid: Grid, origin: Cell, towards: Cell) -> float:
    """Only to a point of the compass: an exact angle would give away the cell."""
    u, v = grid.vector(origin, towards)
    x, y = (u + v / 2, v * math.sqrt(3) / 2) if grid.kind == "hex" else (u, v)
    degrees = grid.angle(0) + math.degrees(math.atan2(y, x))
    return nearest(degrees / VIEW.bearing_step) * VIEW.bearing_step % 360
