"""What steps cost, and how everyone's steps in one impulse are taken together."""

from collections.abc import Mapping
from functools import cache
from itertools import accumulate, combinations

from msgspec.structs import replace

from game.board.grid import Cell, Grid
from game.board.sight import Posture
from game.board.tariff import Climbing, CostItem, Tariff
from game.engine.components import Advance, Footing, Move, Order
from game.engine.dice import Die, Faces
from game.engine.dragging import marked, tariff_now
from game.engine.rules import Halt
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.engine.steps import LookupStep
from game.protocol.decision import FigureId
from game.protocol.events import Note
from game.protocol.forecast import Reach
from game.protocol.timeline import Bar
from game.protocol.view import Pose
from game.rulesets.impulses import clock, execution
from game.rulesets.impulses.components import Bearing, Injuries, Purse
from game.rulesets.impulses.numbers import DIGIT, MOVE
from game.rulesets.impulses.soldier import AimChange, Budget, Soldier, read
from game.rulesets.impulses.tasks import turn_cost
from game.tactics import routes
from game.tactics.detours import take_detour, wait_bar, wait_or_give_up
from game.tactics.timetable import arrivals

_DIRECTIONS = {0: "forward", 45: "oblique", 60: "oblique", 135: "back oblique", 180: "backward"}
_GAITS = {"kneeling": "crouching", "prone": "crawling"}
_WINNER, _SECOND_TRY = -1, 1000  # Priorities.


def tariff_of(scene: Scene, figure: FigureId, posture: Posture) -> Tariff:
    limbs = {region.split()[-1] for region in scene.get(figure, Injuries).disabled}
    return _tariff(scene.grid, posture, "arm" in limbs, "leg" in limbs, scene.rules.height.climbing)


@cache
def _tariff(grid: Grid, posture: Posture, arm: bool, leg: bool, climbing: Climbing) -> Tariff:
    costs = MOVE.step[grid.kind]
    extras = (
        CostItem(_GAITS.get(posture, ""), MOVE.stance[posture]),
        CostItem("disabled arm", MOVE.disabled_arm * arm),
        CostItem("disabled leg", MOVE.disabled_leg * leg),
    )
    return Tariff(
        step=tuple(
            CostItem(_DIRECTIONS.get(off * 360 // grid.facings, "sideways"), cost)
            for off, cost in enumerate(costs)
        ),
        turn=tuple(turn_cost(grid, steps, False) for steps in range(len(costs))),
        terrain=tuple(MOVE.terrain.items()),
        extras=tuple(extra for extra in extras if extra.cost),
        climbing=climbing,
    )


def reach(
    scene: Scene, me: Soldier, start: Pose, before: float, ticks: int | None = None
) -> dict[Cell, Reach]:
    """From a pose that it takes `before` actions to get to, and with that cost included."""
    rising = MOVE.change[me.pose.stance].get(start.stance, 0)
    budget = Budget(me, [AimChange.setting_off(rising)])
    limit = float("inf") if ticks is None else budget.within(ticks) - before
    return arrivals(scene, me.id, budget.tick, start, before, max(0, limit))


def range_of(scene: Scene, figure: FigureId, ticks: int | None) -> Mapping[Cell, Reach]:
    me = read(scene, figure)
    return reach(scene, me, me.pose, 0, ticks or clock.PHASE)


def set_off(state: BattleState, order: list[FigureId]) -> None:
    """Hands the movement system all who are walking. Only enemies dispute a cell."""
    wanted: dict[FigureId, set[Cell]] = {}
    for me in (read(state, figure) for figure in _as_ordered(state, order) if state.is_up(figure)):
        route = routes.route_left(state, me.id, tariff_now(state, me.id))
        walking = me.purse.walking and state.find(me.id, Move) is not None
        pace = replace(me, bearing=Bearing()).actions_a_phase(me.now)
        speed = pace / route[0].cost if walking and route else 0
        if walking and me.in_hand:
            bearing = Bearing(speed=speed, ducking=me.bearing.ducking, fired=me.bearing.fired)
            points = me.in_hand + state.get(me.id, Footing).credit
            totals = accumulate(leg.cost for leg in route)
            steps = zip(route, totals, strict=True)
            wanted[me.id] = {leg.cell for leg, total in steps if total <= points}
            state.put(me.id, Advance(me.in_hand, priority=len(wanted)))
        else:
            bearing = replace(me.bearing, speed=me.bearing.speed if walking else 0)
        if bearing != me.bearing:
            state.put(me.id, bearing)
            state.place(me.id, me.pose)  # Starting or stopping changes the odds, as a step does.
    pairs = (pair for pair in combinations(sorted(wanted), 2) if not state.are_friends(*pair))
    state.push(*(Contest(pair) for pair in pairs if wanted[pair[0]] & wanted[pair[1]]))


def _as_ordered(scene: Scene, figures: list[FigureId]) -> list[FigureId]:
    """Side by side as given, with the oldest orders first, so that a new one upsets no plan."""
    alliances = [scene.setup.relations.alliance(scene.side_of(figure)) for figure in figures]
    place = {figure: alliances.index(each) for figure, each in zip(figures, alliances, strict=True)}
    since = {figure: order.since for figure, order in scene.each(Order)}
    return sorted(figures, key=lambda figure: (place[figure], since.get(figure, 0), figure))


class Contest(LookupStep, frozen=True, tag="impulses.contest"):
    """Low goes to the first of the pair, and high to the second."""

    pair: tuple[FigureId, FigureId]

    decides = "who gets to the cell first"
    reads = "0 to 4 is {0}, and 5 to 9 is {1}"

    def figures(self) -> tuple[FigureId, ...]:
        return self.pair

    def wanted(self, state: BattleState) -> tuple[str, str, tuple[Die, ...]]:
        return "Who gets there first", "impulses.contest", (DIGIT,)

    def reading(self, state: BattleState, faces: Faces) -> str:
        return state.name(self._ranked(faces)[0])

    def resolve(self, state: BattleState, faces: Faces) -> None:
        winner, loser = self._ranked(faces)
        state.put(winner, replace(state.get(winner, Advance), priority=_WINNER))
        text = f"{state.name(winner)} beats {state.name(loser)} to the cell that both want."
        state.tell(Note(winner, text=text, rule="impulses.contest"), *self.pair)

    def _ranked(self, faces: Faces) -> tuple[FigureId, FigureId]:
        return self.pair if 2 * faces[0] < sum(DIGIT) else self.pair[::-1]


def halted(state: BattleState, figure: FigureId, halt: Halt) -> None:
    if halt.why == "blocked" and _try_again(state, figure, halt):
        return
    me = read(state, figure)
    if halt.spent:
        times = map(Budget(me).time, (0, halt.spent))
        bar = Bar(figure, "move", next(times), next(times), "move", "impulses.movement")
        state.spend(marked(state, bar))
    state.put(figure, replace(me.purse, spent=me.purse.spent + halt.spent))
    stuck = halt.why == "blocked" and halt.left
    if stuck and not wait_or_give_up(state, figure, halt, MOVE.detour):
        execution.finish(state, figure)
    elif halt.friend is not None and halt.left:
        state.spend(wait_bar(figure, Budget(me).time(halt.spent), state.tick + 1))
        if not halt.spent:  # One who has only waited is no harder to hit for it.
            state.put(figure, replace(me.bearing, speed=0))
            state.place(figure, me.pose)
    elif halt.why == "arrived":
        state.put(figure, replace(me.tally, arrived=True))
        execution.carry_out(state, state.known_to(figure), figure)


def _try_again(state: BattleState, figure: FigureId, halt: Halt) -> bool:
    """Once the others have moved, and then by a short way round."""
    again, purse = Advance(halt.left, 0, halt.spent, _SECOND_TRY), state.get(figure, Purse)
    if purse.walking:
        state.put(figure, again, replace(purse, walking=False))
        return True
    if detoured := bool(halt.left) and take_detour(state, figure, MOVE.detour):
        state.put(figure, again)
    return detoured
