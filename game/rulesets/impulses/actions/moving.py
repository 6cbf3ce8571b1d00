"""Going somewhere, turning, and changing stance."""

from collections.abc import Mapping

from msgspec.structs import replace

from game.board.arcs import in_arc
from game.board.grid import Cell
from game.board.sight import POSTURES, Posture
from game.engine.components import Footing
from game.engine.scene import Scene
from game.protocol.decision import (
    Choice,
    Command,
    FigureId,
    Input,
    OneOfInput,
)
from game.protocol.forecast import Forecast, Reach, Stride
from game.protocol.timeline import Bar
from game.protocol.view import Pose
from game.rulesets.impulses import gunnery, movement, news
from game.rulesets.impulses.actions.base import Planned
from game.rulesets.impulses.components import Bearing
from game.rulesets.impulses.numbers import MOVE, VIEW
from game.rulesets.impulses.soldier import AimChange, Budget, Soldier, read
from game.rulesets.impulses.tasks import Task, TaskList
from game.rulesets.impulses.wording import in_actions
from game.tactics import routes
from game.tactics.handling import StanceOrder, posture_in
from game.tactics.moving import MoveOrder, TurnOrder
from game.tactics.routes import Route
from game.tactics.timetable import Timetable
from game.wording import plural

_AS_MOVED = "same"
_GAITS = tuple(
    Choice(stance, label, f"{in_actions(1 + MOVE.stance[stance])} for a step straight ahead.")
    for stance, label in zip(POSTURES, ("Run", "Crouch", "Crawl"), strict=True)
)
_SAME = Choice(_AS_MOVED, "As moved")
_STANCES = tuple(Choice(stance, stance.capitalize()) for stance in POSTURES)
_CONTACT = (
    Choice("ask", "Ask", "Ask again on seeing an enemy or being fired on."),
    Choice("press", "Press on", "Stop only for a wound."),
    Choice("fire", "Fire", "Press on, with a shot from the hip after each step."),
)


class Go(MoveOrder, Planned):
    rule = "impulses.movement"
    hint = "A moving soldier is hard to hit, but leaves the aiming stance."

    def cost(self, scene: Scene, actor: FigureId) -> str:
        return f"{plural(read(scene, actor).actions_a_phase(scene.tick), 'cell')} a phase"

    def inputs(self, scene: Scene, actor: FigureId) -> tuple[Input, ...]:
        me = read(scene, actor)
        gait = "prone" if me.cannot_be("standing") else "standing"
        return (
            *super().inputs(scene, actor),
            OneOfInput("gait", "Gait", _within_means(me, _GAITS), gait),
            OneOfInput("stance", "End", (_SAME, *_within_means(me, _STANCES)), _AS_MOVED),
            OneOfInput("contact", "Contact", _CONTACT, "ask"),
        )

    def stance(self, scene: Scene, actor: FigureId, command: Command) -> Posture:
        return _gait(command)

    def route(self, scene: Scene, actor: FigureId, command: Command) -> Route | str:
        if command.cell == scene.cell(actor) and not command.via:
            return f"{scene.name(actor)} is there already."
        return super().route(scene, actor, command)

    def plan(self, scene: Scene, me: Soldier, command: Command) -> TaskList:
        route = () if me.tally.arrived else self.route_left(scene, me.id, command)
        plan = self._along(scene, me, command, route, scene.get(me.id, Footing).credit)
        return (route and self._shot_in_passing(scene, me, command)) or plan

    def timing(
        self, scene: Scene, actor: FigureId, command: Command, route: Route, credit: float
    ) -> Forecast:
        me = read(scene, actor)
        plan = self._along(scene, me, command, route, credit)
        paid, strides = TaskList(scene.board, me).take_stance(_gait(command)).cost - credit, []
        for leg in route:
            paid += leg.cost
            strides.append(Stride(leg, plan.budget.tick(paid)))
        usual, firing = self.foresee(scene, plan, command), command.choice("contact") == "fire"
        return replace(
            usual,
            summary=f"{usual.summary}, facing {scene.grid.compass(plan.me.pose.facing)}",
            route=tuple(strides),
            notes=("Each shot on the way will take one more action.",) if firing else (),
        )

    def remaining_bars(self, scene: Scene, actor: FigureId, command: Command) -> tuple[Bar, ...]:
        route, credit = self.route_left(scene, actor, command), scene.get(actor, Footing).credit
        route = self.among_friends(scene, actor, command, route, credit).route
        return self.bars(self._along(scene, read(scene, actor), command, route, credit), command)

    def timetable(
        self, scene: Scene, actor: FigureId, command: Command, credit: float
    ) -> Timetable:
        me = read(scene, actor)
        rising = TaskList(scene.board, me).take_stance(_gait(command)).cost
        budget = Budget(me, [AimChange.setting_off(rising)])

        def actions_in(tick: int) -> float:
            before = tick - me.now
            return budget.within(before + 1) - (budget.within(before) if before else 0)

        return Timetable(me.now, actions_in, credit - rising)

    def onward(
        self, scene: Scene, actor: FigureId, command: Command, via: Route
    ) -> Mapping[Cell, Reach]:
        me = read(scene, actor)
        start = replace(routes.end_of(scene, actor, via), stance=_gait(command))
        return movement.reach(scene, me, start, self._along(scene, me, command, via, 0, True).cost)

    def presses_on(self, command: Command) -> bool:
        return command.choice("contact") != "ask"

    def expects(self, scene: Scene, actor: FigureId, command: Command, enemy: FigureId) -> bool:
        return self.presses_on(command)

    def _along(
        self,
        scene: Scene,
        me: Soldier,
        command: Command,
        route: Route,
        credit: float,
        going_on: bool = False,
    ) -> TaskList:
        plan, gait, ending = TaskList(scene.board, me), _gait(command), command.choice("stance")
        if route or going_on:
            plan.take_stance(gait)
        if route:
            cost, end = routes.cost_of(route) - credit, route[-1]
            walk = Task("walk", max(0, cost), "move", "impulses.movement")
            plan.add(replace(walk, pose=Pose(end.cell, end.facing, gait), bearing=Bearing()))
        return plan if ending == _AS_MOVED else plan.take_stance(posture_in(command))

    def _shot_in_passing(self, scene: Scene, me: Soldier, command: Command) -> TaskList | None:
        if command.choice("contact") != "fire" or not me.tally.stepped or not me.in_hand:
            return None
        if gunnery.cannot_fire(me) or not me.rounds:
            return None
        grid = scene.grid
        seen = (read(scene, enemy) for enemy in news.in_own_sight(scene, me.id))
        ahead = [e for e in seen if in_arc(grid, me.cell, me.pose.facing, e.cell, VIEW.fire)]
        if not ahead:
            return None
        target = min(ahead, key=lambda enemy: grid.range(me.cell, enemy.cell))
        return gunnery.plan_shot(scene, me, target, gunnery.Manner(1, hold="hip"))


class TurnRound(Planned, TurnOrder):
    rule, hint = "impulses.turning", "Turn on the spot, keeping the aiming stance if it is held."

    def cost(self, scene: Scene, actor: FigureId) -> str:
        aiming = scene.get(actor, Bearing).aiming
        price = MOVE.aiming_turn if aiming else MOVE.turn
        me = read(scene, actor)
        step = TaskList(scene.board, me).turn_to((me.pose.facing + 1) % scene.grid.facings)
        return f"{step.cost:g} per {price.degrees}°"

    def plan(self, scene: Scene, me: Soldier, command: Command) -> TaskList:
        assert command.facing is not None
        return TaskList(scene.board, me).turn_to(command.facing)


class ChangeStance(Planned, StanceOrder):
    rule, hint = "impulses.stance", "Lower is steadier and smaller, but slower."

    def cost(self, scene: Scene, actor: FigureId) -> str:
        return self.price_of(scene, actor, self.usual(scene, actor))

    def price_of(self, scene: Scene, actor: FigureId, posture: Posture) -> str:
        return in_actions(MOVE.change[scene.pose(actor).stance][posture])

    def barred(self, scene: Scene, actor: FigureId, posture: Posture) -> str | None:
        return read(scene, actor).cannot_be(posture)

    def usual(self, scene: Scene, actor: FigureId) -> Posture:
        return "prone" if scene.pose(actor).stance == "kneeling" else "kneeling"

    def plan(self, scene: Scene, me: Soldier, command: Command) -> TaskList:
        return TaskList(scene.board, me).take_stance(posture_in(command))


def _gait(command: Command) -> Posture:
    return posture_in(command, "gait")


def _within_means(me: Soldier, stances: tuple[Choice, ...]) -> tuple[Choice, ...]:
    barred = map(me.cannot_be, POSTURES)
    return tuple(replace(each, disabled=why) for each, why in zip(stances, barred, strict=True))
