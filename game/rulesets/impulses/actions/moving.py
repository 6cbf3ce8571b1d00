"""Going somewhere, turning, and changing stance."""

from collections.abc import Mapping
from typing import cast

from msgspec.structs import replace

from game.board.arcs import in_arc
from game.board.grid import Cell
from game.board.sight import POSTURES, Posture
from game.engine import routes
from game.engine.components import Footing, Move
from game.engine.routes import Route
from game.engine.scene import Scene
from game.engine.table import Table
from game.protocol.decision import (
    Choice,
    Command,
    FacingInput,
    FigureId,
    OneOfInput,
    Option,
)
from game.protocol.forecast import Forecast, Reach, Stride
from game.protocol.timeline import Bar
from game.protocol.view import Pose
from game.rulesets.impulses import gunnery, movement, news
from game.rulesets.impulses.actions.conduct import Conduct
from game.rulesets.impulses.components import Bearing
from game.rulesets.impulses.numbers import MOVE, VIEW
from game.rulesets.impulses.soldier import Soldier, read
from game.rulesets.impulses.tasks import Plan, Task, turn_cost
from game.rulesets.impulses.wording import in_actions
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


class Go(Conduct):
    id, doing = "move", "Moving"

    def offer(self, scene: Scene, actor: FigureId) -> Option:
        me = read(scene, actor)
        gait = "prone" if me.cannot_be("standing") else "standing"
        inputs = (
            *routes.inputs(scene),
            OneOfInput("gait", "Gait", _within_means(me, _GAITS), gait),
            OneOfInput("stance", "End", (_SAME, *_within_means(me, _STANCES)), _AS_MOVED),
            OneOfInput("contact", "Contact", _CONTACT, "ask"),
        )
        cost = f"{plural(me.actions_a_phase(scene.tick), 'cell')} a phase"
        hint = "A moving soldier is hard to hit, but leaves the aiming stance."
        return Option(self.id, "Move", "move", "run", "m", "impulses.movement", cost, hint, inputs)

    def plan(self, scene: Scene, me: Soldier, command: Command) -> Plan:
        route = () if me.tally.arrived else self._left(scene, me, command)
        plan = self._along(scene, me, command, route, scene.get(me.id, Footing).credit)
        return (route and self._shot_in_passing(scene, me, command)) or plan

    def forecast(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        route = self._route(scene, actor, command)
        if isinstance(route, str):
            return Forecast(refusal=route)
        return self._journey(scene, read(scene, actor), command, route, 0)

    def remainder(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        me = read(scene, actor)
        route, credit = self._left(scene, me, command), scene.get(actor, Footing).credit
        return self._journey(scene, me, command, route, credit)

    def remaining_bars(self, scene: Scene, actor: FigureId, command: Command) -> tuple[Bar, ...]:
        me = read(scene, actor)
        route, credit = self._left(scene, me, command), scene.get(actor, Footing).credit
        return self.bars(self._along(scene, me, command, route, credit), command)

    def reach(self, scene: Scene, actor: FigureId, command: Command) -> Mapping[Cell, Reach]:
        me, gait = read(scene, actor), _gait(command)
        via = routes.plan_waypoints(scene, actor, movement.tariff_of(scene, actor, gait), command)
        if isinstance(via, str):
            return {}
        start = Pose(via[-1].cell, via[-1].facing, gait) if via else replace(me.pose, stance=gait)
        return movement.reach(scene, me, start, self._along(scene, me, command, via, 0, True).cost)

    def begin(self, table: Table, actor: FigureId, command: Command) -> None:
        route = self._route(table.known_to(actor), actor, command)
        assert not isinstance(route, str)
        table.put(actor, routes.as_move(route))

    def ignores(
        self, scene: Scene, actor: FigureId, command: Command, enemy: FigureId | None
    ) -> bool:
        return command.choice("contact") != "ask"

    def _route(self, scene: Scene, actor: FigureId, command: Command) -> Route | str:
        if command.cell == scene.cell(actor) and not command.via:
            return f"{scene.name(actor)} is there already."
        assert command.cell is not None
        tariff = movement.tariff_of(scene, actor, _gait(command))
        cells = scene.grid.steps(scene.cell(actor), command.cell)
        likely = 0 if command.via else movement.likely_cost(tariff, cells)
        return routes.plan(scene, actor, tariff, command, likely)

    def _left(self, scene: Scene, me: Soldier, command: Command) -> Route:
        if scene.find(me.id, Move) is None:
            return ()
        return routes.route_left(scene, me.id, movement.tariff_of(scene, me.id, _gait(command)))

    def _along(
        self,
        scene: Scene,
        me: Soldier,
        command: Command,
        route: Route,
        credit: float,
        going_on: bool = False,
    ) -> Plan:
        plan, gait, ending = Plan(scene.board, me), _gait(command), command.choice("stance")
        if route or going_on:
            plan.take_stance(gait)
        if route:
            cost, end = routes.cost_of(route) - credit, route[-1]
            walk = Task("walk", max(0, cost), "move", "impulses.movement")
            plan.add(replace(walk, pose=Pose(end.cell, end.facing, gait), bearing=Bearing()))
        return plan if ending == _AS_MOVED else plan.take_stance(cast("Posture", ending))

    def _journey(
        self, scene: Scene, me: Soldier, command: Command, route: Route, credit: float
    ) -> Forecast:
        plan = self._along(scene, me, command, route, credit)
        paid, strides = Plan(scene.board, me).take_stance(_gait(command)).cost - credit, []
        for leg in route:
            paid += leg.cost
            strides.append(Stride(leg, plan.budget.tick(paid)))
        usual, firing = self.foresee(scene, plan, command), command.choice("contact") == "fire"
        return replace(
            usual,
            summary=f"{usual.summary}, facing {scene.grid.compass(plan.me.pose.facing)}",
            route=tuple(strides),
            crosses=routes.arcs_crossed(scene, me.id, route, _gait(command)),
            notes=("Each shot on the way will take one more action.",) if firing else (),
        )

    def _shot_in_passing(self, scene: Scene, me: Soldier, command: Command) -> Plan | None:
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


class TurnRound(Conduct):
    id, doing = "turn", "Turning"

    def offer(self, scene: Scene, actor: FigureId) -> Option:
        aiming = scene.get(actor, Bearing).aiming
        price = MOVE.aiming_turn if aiming else MOVE.turn
        cost = f"{turn_cost(scene.grid, 1, aiming)} per {price.degrees}°"
        hint = "Turn on the spot, keeping the aiming stance." if aiming else "Turn on the spot."
        inputs = (FacingInput("Which way to face"),)
        return Option(
            self.id, "Turn", "turn", "rotate_right", "t", "impulses.turning", cost, hint, inputs
        )

    def plan(self, scene: Scene, me: Soldier, command: Command) -> Plan:
        assert command.facing is not None
        return Plan(scene.board, me).turn_to(command.facing)


class ChangeStance(Conduct):
    id, doing = "stance", "Changing stance"

    def offer(self, scene: Scene, actor: FigureId) -> Option:
        me, now = read(scene, actor), scene.pose(actor).stance
        costs = MOVE.change[now]
        choices = tuple(
            Choice(each, each.capitalize(), disabled=f"Already {each}.")
            if each == now
            else Choice(each, each.capitalize(), f"{in_actions(costs[each])}.", me.cannot_be(each))
            for each in POSTURES
        )
        usual: Posture = "prone" if now == "kneeling" else "kneeling"
        inputs = (OneOfInput("stance", "Stance", choices, usual),)
        hint, cost = "Lower is steadier and smaller, but slower.", in_actions(costs[usual])
        icon, rule = "human_handsdown", "impulses.stance"
        return Option(
            self.id, "Stance", "stance", icon, "s", rule, cost, hint, inputs, me.cannot_be(usual)
        )

    def plan(self, scene: Scene, me: Soldier, command: Command) -> Plan:
        return Plan(scene.board, me).take_stance(cast("Posture", command.choice("stance")))


def _gait(command: Command) -> Posture:
    return cast("Posture", command.choice("gait"))


def _within_means(me: Soldier, stances: tuple[Choice, ...]) -> tuple[Choice, ...]:
    barred = map(me.cannot_be, POSTURES)
    return tuple(replace(each, disabled=why) for each, why in zip(stances, barred, strict=True))
