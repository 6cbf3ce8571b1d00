"""Going somewhere. The whole way is weighed, and the first stretch of it is ordered."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec import Struct

from game.ai.advice import Candidate
from game.ai.commands import options_for, takes, variants, with_value
from game.ai.ground import footholds
from game.ai.objectives import ObjectiveValue
from game.ai.places import Place
from game.ai.position_value import PositionValue
from game.ai.readiness import leans_at
from game.ai.standpoint import heading
from game.board.grades import is_sheer
from game.board.grid import Cell
from game.protocol.decision import DROPS, JUMP, CellInput, Command, FacingInput, Option
from game.protocol.forecast import Forecast
from game.protocol.view import FigureView, Pose

# With nobody about, a figure goes this many strides on one order.
_QUIET_STRIDES = 3
_SHORT_WAY = 2  # Cells. It has no middle worth weighing.
_THERE_AND_BACK = 0.9
# How far a guess at a journey's worth may fall short of what its forecast will show.
_DOUBT = 0.2
_SETTLED, _SETTLING = 2, 0.5  # The places at which it thinks of kneeling, and the ticks it takes.


class Journey(Struct, frozen=True):
    place: Place
    pose: Pose  # At the end, once it has turned and settled.
    worth: float


class Moves:
    def __init__(self, position_value: PositionValue, objectives: ObjectiveValue) -> None:
        self._position_value, self._situation, self._objectives = (
            position_value,
            position_value.situation,
            objectives,
        )
        moves = options_for(self._situation.decision, "move")
        self.options = [option for option in moves if takes(option, CellInput)]

    def plans(self, places: Sequence[Place], to_beat: float) -> list[Candidate]:
        situation, plans = self._situation, list[Candidate]()
        floor = to_beat - _DOUBT * abs(to_beat)
        rough = [journey for place in places if (journey := self._guess(place, floor))]
        rough.sort(key=lambda journey: -journey.worth)
        rough[:_SETTLED] = map(self._settled, rough[:_SETTLED])
        rough.sort(key=lambda journey: -journey.worth)
        for journey in rough:
            enough = len(plans) >= situation.weights.routes and not journey.place.errand
            if journey.worth < floor or enough:
                continue
            if plan := self._plan(journey, hurry=not plans):
                plans.append(plan)
        return plans

    def worth(self, pose: Pose, arrives: float, ready: float, way: Sequence[Cell] = ()) -> float:
        """Of getting to a pose and fighting from it."""
        return self._gain(pose, arrives, ready) - self.risk(pose, arrives, way)

    def _gain(self, pose: Pose, arrives: float, ready: float) -> float:
        here = self._situation.actor.pose
        gain, _ = self._position_value.offence(pose, max(arrives, ready))
        if self._objectives.leaves(pose.cell):
            gain = 0.0
        elif not arrives and ready and self._situation.traits.whole_turns:
            # Where moving takes no time, a figure can step away and be back for its next attack.
            gain = max(gain, _THERE_AND_BACK * self._position_value.offence(here, ready)[0])
        return gain + self._objectives.at(pose.cell, arrives)

    def risk(self, pose: Pose, arrives: float, way: Sequence[Cell]) -> float:
        """The danger of setting off, on the way, and at the end."""
        position_value, here = self._position_value, self._situation.actor.pose
        there = 0.0 if self._objectives.leaves(pose.cell) else position_value.danger(pose, arrives)
        there += position_value.first_shots(way)
        if not arrives:
            return there
        if len(way) <= _SHORT_WAY:
            return position_value.danger(here, 0, arrives) + there
        situation = self._situation
        middle, leaving = way[len(way) // 2 - 1], min(1.0, arrives / 3)
        if situation.traits.whole_turns:
            # Only where the tick leaves the figure matters, when it covers so much ground.
            soon = (c for c in way if c in situation.near and not situation.arrival(c))
            middle, leaving = [here.cell, *soon][-1], 0.0
        passing = situation.facing(Pose(middle, 0), pose.cell)
        return (
            position_value.danger(here, 0, leaving)
            + position_value.danger(passing, leaving, arrives)
            + there
        )

    def _nearest_foe(self, cell: Cell) -> FigureView | None:
        grid, foes = self._situation.grid, self._situation.foes
        return min(
            foes, key=lambda f: (f.state != "up", grid.range(cell, f.pose.cell)), default=None
        )

    def _guess(self, place: Place, floor: float) -> Journey | None:
        """Upright, or leaning from a corner. None if it would not pay even with no danger."""
        situation, cell = self._situation, place.cell
        actor, foe = situation.actor, self._nearest_foe(cell)
        towards = (cell, foe.pose.cell) if foe else (actor.pose.cell, cell)
        pose, arrives = Pose(cell, situation.grid.facing_towards(*towards)), situation.arrival(cell)
        lean = (
            next(leans_at(situation, cell, foe), None) if foe and situation.shoots(actor) else None
        )
        options = [(pose, arrives), *([(lean, arrives + _SETTLING)] if lean else [])]
        floor -= self._objectives.errand(place.errand, arrives)
        ready = situation.ready(actor)
        found = (
            self._journey(place, *each) for each in options if self._gain(*each, ready) > floor
        )
        return max(found, key=lambda journey: journey.worth, default=None)

    def _settled(self, journey: Journey) -> Journey:
        """Kneeling, if it is under fire there and that is better."""
        situation, pose = self._situation, journey.pose
        if pose.lean or not (situation.view.facing and situation.shoots(situation.actor)):
            return journey
        if not any(situation.shoots(each.foe) for each in self._position_value.threats(pose)):
            return journey
        arrives = situation.arrival(pose.cell) + _SETTLING
        low = self._journey(journey.place, Pose(pose.cell, pose.facing, "kneeling"), arrives)
        return max(journey, low, key=lambda each: each.worth)

    def _journey(self, place: Place, pose: Pose, arrives: float) -> Journey:
        situation = self._situation
        worth = self.worth(pose, arrives, situation.ready(situation.actor))
        errand = self._objectives.errand(place.errand, situation.arrival(place.cell))
        return Journey(place, pose, worth + errand)

    def _plan(self, journey: Journey, hurry: bool) -> Candidate | None:
        """By the plainest way of moving that will do, unless another is clearly better."""
        situation, way = self._situation, self._situation.ways.path(journey.place.cell)
        landing = self._first_landing(way)
        for option in self.options:
            for stop in self._stops(option, way[: way.index(landing) + 1] if landing else way):
                command = self._command(option, journey, stop)
                if stop == landing:
                    command = with_value(command, DROPS, JUMP)
                usual = situation.forecast(command)
                if usual.refusal is None and not situation.is_stopped_by_a_friend(usual):
                    plan = Candidate(
                        command, self._checked(journey, way, usual), journey.place.reason
                    )
                    varied = len(self.options) > 1 or journey.pose.stance != "standing"
                    if (
                        hurry
                        and varied
                        and stop != landing
                        and (usual.done_at or 0) > situation.now
                    ):
                        plan = self._hastened(plan, journey, way, usual)
                    return plan
        return None

    def _first_landing(self, way: Sequence[Cell]) -> Cell | None:
        """A jump ends a move."""
        board, steps = self._situation.board, pairwise([self._situation.actor.pose.cell, *way])
        return next((to for at, to in steps if is_sheer(board, at, to)), None)

    def _hastened(
        self, plan: Candidate, journey: Journey, way: Sequence[Cell], usual: Forecast
    ) -> Candidate:
        situation, stop = self._situation, plan.command.cell
        needed, plain = plan.worth + abs(plan.worth) * situation.weights.thrift, plan.command
        for option in self.options:
            for command in variants(option, self._command(option, journey, stop)):
                if command.values.get(DROPS) == JUMP:
                    continue
                told = usual if command == plain else situation.forecast(command)
                if told.refusal is None and told.strain <= usual.strain:
                    worth = self._checked(journey, way, told)
                    if worth > max(needed, plan.worth):
                        plan = Candidate(command, worth, plan.reason)
        return plan

    def _command(self, option: Option, journey: Journey, stop: Cell | None) -> Command:
        turns = stop == journey.pose.cell and self._situation.foes and takes(option, FacingInput)
        return Command(option.id, cell=stop, facing=journey.pose.facing if turns else None)

    def _stops(self, option: Option, way: Sequence[Cell]) -> Iterator[Cell]:
        """The furthest cell of the way that one order should go to, and then that it can."""
        situation = self._situation
        stride = max(situation.weights.stride, math.ceil(situation.pace))
        stride *= 1 if situation.foes else _QUIET_STRIDES
        taken = situation.occupied | {heading(friend) for friend in situation.friends}
        taken |= situation.board.burning
        free = [c for c in way[: stride + (len(way) == stride + 1)] if c not in taken]
        free = [c for c in free if footholds(situation.board)[situation.grid.index(c)]] or free
        if situation.traits.whole_turns and situation.foes:
            free = [c for c in free if not situation.arrival(c)] or free
        if not situation.foes and not self._objectives.posts:
            apart = [cell for cell in free if cell not in situation.crowded]
            # It waits for room only while a friend is making some.
            free = apart if apart or any(friend.route for friend in situation.friends) else free
        yield from free[-1:]
        reach = situation.seat.reach(Command(option.id))
        yield from [cell for cell in free[:-1] if cell in reach][-1:]

    def _checked(self, journey: Journey, way: Sequence[Cell], told: Forecast) -> float:
        """The journey's worth, now that the rules have timed its first stretch."""
        situation, pose = self._situation, journey.pose
        arrives, stop = max(0.0, (told.done_at or 0) - situation.now), (told.pose or pose).cell
        if stop == pose.cell:
            ready = max(situation.ready(situation.actor), (told.free_at or 0) - situation.now)
            settling = (told.pose or pose).stance != pose.stance
            worth = self.worth(pose, arrives + settling / 2, ready, way)
        else:
            rest = situation.ways.effort(pose.cell) - situation.ways.effort(stop)
            ticks = arrives + max(1.0, rest / situation.pace)
            worth = self.worth(pose, ticks, situation.ready(situation.actor), way)
            arrives = ticks
        return worth + self._objectives.errand(journey.place.errand, arrives)
