"""Attack orders: close with the target, wait for the weapon, and strike."""

from typing import cast

from msgspec import Struct
from msgspec.structs import replace

from game.board.grid import Cell
from game.board.paths import Search
from game.board.tariff import price
from game.engine.components import Order
from game.engine.orders import target_of
from game.engine.rules import Halt
from game.engine.scene import Scene, remembered
from game.engine.state import BattleState
from game.protocol.decision import Choice, Command, FigureId, FigureInput, Input, OneOfInput, Option
from game.protocol.forecast import Forecast
from game.protocol.view import Pose
from game.rulesets.moments import blows, choosing, fighter, flurry, movement, styles
from game.rulesets.moments.actions.moving import cannot_run
from game.rulesets.moments.components import Effort, Size, Then, Wind
from game.rulesets.moments.movement import Gait, cannot_move, tariff_of
from game.rulesets.moments.numbers import NUMBERS
from game.rulesets.moments.odds import Swings
from game.tactics import routes
from game.tactics.facing import faces
from game.tactics.routes import Route

_THEN = (
    Choice("full", "Full swings", "Full swings while 2 actions are left, then a half-swing."),
    Choice("half", "Half-swings", "A half-swing for every action that is left."),
    Choice("ask", "Ask me", "Choose after each swing."),
)


class AttackWith(flurry.Striking):
    doing = "Attacking"
    gait: Gait = "walk"

    def __init__(self, size: Size) -> None:
        self.id, self.size = size, size

    def button(self, scene: Scene, actor: FigureId) -> Option | None:
        return flurry.swing_option(scene, actor, self.size, fighter.actions(scene, actor))

    def settings(self, scene: Scene, actor: FigureId) -> tuple[Input, ...]:
        several = self.gait == "walk" and fighter.actions(scene, actor) > 1
        return (OneOfInput("then", "Then", _THEN, self.size),) if several else ()

    def ready_at(self, scene: Scene, actor: FigureId) -> int:
        return fighter.strikes_at(scene, actor)

    def is_ready(self, scene: Scene, actor: FigureId) -> bool:
        return not fighter.weapon_wait(scene, actor)

    def swings(self, scene: Scene, actor: FigureId, then: Then, single: bool, tick: int) -> Swings:
        size: Size = self.size if then == "ask" else "half" if then == "half" else "full"
        return Swings(self.size, size, fighter.actions(scene, actor), single)

    def barred(self, scene: Scene, actor: FigureId, target: FigureId) -> str | None:
        return obstacle(scene, actor, target)

    def offer(self, scene: Scene, actor: FigureId) -> Option | None:
        option = self.button(scene, actor)
        if option is None or option.disabled:
            return option
        reasons = {enemy: self.barred(scene, actor, enemy) for enemy in scene.enemies(actor)}
        targets = FigureInput.of("Whom to attack", reasons)
        none = targets.barred[0][1] if len(targets.barred) == 1 else "No enemy can be got at."
        why = None if targets.choices else none if reasons else "No enemy is in sight."
        return replace(option, inputs=(targets, *self.settings(scene, actor)), disabled=why)

    def forecast(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        target = target_of(command)
        route = approach(scene, actor, target)
        if isinstance(route, str):
            return Forecast(refusal=route)
        strides, left = movement.timetable(scene, actor, route, self.gait)
        first, falls = fighter.free_at(scene, actor), self.ready_at(scene, actor)
        single = falls == scene.tick and scene.get(actor, Effort).used > 0
        if strides:
            arrives = strides[-1].tick
            single = falls <= arrives and movement.leaves_an_action(scene, actor, self.gait, left)
            falls = arrives if single else max(falls, arrives + 1)
        swings = self.swings(scene, actor, self._then(command), single, falls)
        tired = movement.fatigue_of(scene, actor, strides, self.gait, left)
        rests = falls - (strides[-1].tick + 1 if strides else first)
        tired -= movement.fatigue_shed(scene, actor, rests, tired)
        forecast = flurry.attack_forecast(scene, actor, target, swings, falls, strides, tired)
        if not strides:
            return forecast
        bars = (movement.move_bar(actor, self.gait, first, strides[-1].tick), *forecast.bars)
        notes = (*forecast.notes, *movement.headlong_notes(scene, actor, self.gait))
        crosses = routes.arcs_crossed(scene, actor, route)
        return replace(forecast, bars=bars, crosses=crosses, notes=notes)

    def lapses(self, scene: Scene, actor: FigureId, order: Order) -> str | None:
        target = target_of(order.command)
        name = scene.name(target)
        if not scene.in_sight(target):
            return f"{name} is out of sight."
        if not scene.in_play(target):
            return f"{name} is out of the fight."
        if scene.tick > order.since + NUMBERS.sequence:
            return f"{scene.name(actor)} has not yet caught {name}."
        return None

    def expects(self, scene: Scene, actor: FigureId, command: Command, enemy: FigureId) -> bool:
        """Whoever has its target in reach goes on with it, unless it is struck from behind."""
        at, target = scene.pose(actor), target_of(command)
        engaged = not fighter.weapon(scene, actor).is_missile and blows.can_strike(
            scene, actor, at, scene.pose(target)
        )
        if enemy == target:
            return engaged or not fighter.weapon(scene, actor).is_missile or _far(scene, at, enemy)
        return (engaged or _far(scene, at, enemy)) and faces(scene, at, scene.pose(enemy))

    def strike(self, state: BattleState, actor: FigureId, command: Command) -> None:
        target, known = target_of(command), state.known_to(actor)
        if self.is_ready(known, actor) and target in blows.in_reach(known, actor):
            flurry.begin(state, actor, target, self.size, self._then(command))

    def act(self, state: BattleState, actor: FigureId, command: Command) -> None:
        route = approach(state.known_to(actor), actor, target_of(command))
        if isinstance(route, str):
            state.end_order(actor, route, target_of(command))
            state.take_next(fighter.turn_to_move(actor))
        elif route and state.get(actor, Effort).spare:
            return
        elif route:
            state.put(actor, routes.as_move(route))
            movement.set_off(state, actor, self.gait)
        else:
            self.strike(state, actor, command)

    def halted(self, state: BattleState, actor: FigureId, command: Command, halt: Halt) -> None:
        fresh = not state.get(actor, Wind).fatigue
        movement.tire(state, actor, self.gait, halt)
        if halt.why == "spent" and fresh and state.get(actor, Wind).fatigue:
            # A target that runs makes a charge longer than its preview said.
            state.alert(actor, f"{state.name(actor)} is tiring.", target_of(command))
        if halt.why == "arrived" and movement.leaves_an_action(state, actor, self.gait, halt.left):
            self.strike(state, actor, command)

    def _then(self, command: Command) -> Then:
        return cast("Then", command.values.get("then", "full"))


class Charge(AttackWith):
    doing = "Charging"
    gait: Gait = "charge"

    def __init__(self) -> None:
        self.id, self.size = "charge", "full"

    def button(self, scene: Scene, actor: FigureId) -> Option | None:
        if fighter.weapon(scene, actor).is_missile:
            return None
        cost = f"{movement.pace(scene, actor, self.gait):g} dm a moment"
        hint = "Run at an enemy, keeping enough back for one full swing."
        option = Option(self.id, "Charge", "attack", "run_fast", "c", "moments.running", cost, hint)
        return replace(option, disabled=cannot_run(scene, actor))

    def barred(self, scene: Scene, actor: FigureId, target: FigureId) -> str | None:
        weapon, at, there = fighter.weapon(scene, actor), scene.pose(actor), scene.pose(target)
        why = obstacle(scene, actor, target)
        if why or blows.out_of_reach(scene, weapon, at, there):
            return why
        return f"{scene.name(target)} is within reach already."


class AttackInStyle(AttackWith):
    def __init__(self) -> None:
        self.id, self.size = "style", "half"

    def button(self, scene: Scene, actor: FigureId) -> Option | None:
        if not fighter.style(scene, actor):
            return None
        speeds = (fighter.recovery(scene, actor, name) for name in fighter.blades(scene, actor))
        cost = f"recover {', '.join(map(str, speeds))}"
        counts = styles.counts(scene, actor, self.ready_at(scene, actor))
        hint = f"Each go takes an action from all: {counts}."
        return Option(self.id, "Style", "attack", "sword_cross", "y", styles.RULE, cost, hint)

    def settings(self, scene: Scene, actor: FigureId) -> tuple[Input, ...]:
        plans = (
            Choice("blades", "Blades only", "Every go is with the weapons in hand."),
            Choice("weave", "Weave", "Each other skill once while it lasts, then the blades."),
            Choice("ask", "Go by go", "Choose each go yourself."),
        )
        return (OneOfInput("then", "Goes", plans, "blades"),)

    def ready_at(self, scene: Scene, actor: FigureId) -> int:
        return fighter.ready_at(scene, actor)

    def is_ready(self, scene: Scene, actor: FigureId) -> bool:
        return not all(fighter.weapon_wait(scene, actor, b) for b in fighter.blades(scene, actor))

    def swings(self, scene: Scene, actor: FigureId, then: Then, single: bool, tick: int) -> Swings:
        return styles.swings(scene, actor, styles.plan(scene, actor, then, tick), single)

    def strike(self, state: BattleState, actor: FigureId, command: Command) -> None:
        known = state.known_to(actor)
        if self._then(command) != "ask":
            super().strike(state, actor, command)
        elif self.is_ready(known, actor) and target_of(command) in blows.in_reach(known, actor):
            choosing.offer_attacks(state, actor)


def _far(scene: Scene, at: Pose, enemy: FigureId) -> bool:
    """An archer's distant shots change nothing for a figure that is already on its way."""
    weapon = fighter.weapon(scene, enemy)
    return weapon.is_missile and scene.grid.steps(at.cell, scene.cell(enemy)) > 2


class _Walk(Struct, frozen=True):
    """A route that is known to exist. A menu has no use for its steps."""

    search: Search
    end: tuple[Cell, int]

    def route(self) -> Route:
        return self.search.route(*self.end) or ()


def obstacle(known: Scene, actor: FigureId, target: FigureId) -> str | None:
    """Why the target cannot be got at."""
    if routes.is_distant(known, actor, target) and not fighter.weapon(known, actor).is_missile:
        return cannot_move(known, actor)
    way = _way(known, actor, target)
    return way if isinstance(way, str) else None


@remembered
def approach(known: Scene, actor: FigureId, target: FigureId) -> Route | str:
    """The route, which is empty if the target is in reach, or why there is none."""
    way = _way(known, actor, target)
    return way.route() if isinstance(way, _Walk) else way


@remembered
def _way(known: Scene, actor: FigureId, target: FigureId) -> _Walk | Route | str:
    """An archer turns but does not walk."""
    at, there, grid = known.pose(actor), known.pose(target), known.grid
    weapon, tariff = fighter.weapon(known, actor), tariff_of(known, actor)
    why = blows.out_of_reach(known, weapon, at, there)
    if why is None and faces(known, at, there):
        return ()
    if held := cannot_move(known, actor):
        return held
    if why is None:
        towards = grid.facing_towards(at.cell, there.cell)
        return (price(known.board, tariff, at.cell, at.facing, at.cell, towards),)
    if weapon.is_missile:
        return why
    taken, claimed = routes.in_the_way(known, actor, "movers"), routes.claimed(known, actor)
    ends = [
        (cell, grid.facing_towards(cell, there.cell))
        for cell in grid.within(there.cell, weapon.reach)
        if cell != there.cell
        and not blows.out_of_reach(known, weapon, Pose(cell, 0, at.stance), there)
    ]
    unclaimed = [end for end in ends if end[0] not in claimed]
    tries: tuple[tuple[list[tuple[Cell, int]], routes.Past], ...]
    tries = (unclaimed, "nobody"), (ends, "nobody"), (ends, "friends")
    for wanted, past in tries:
        blocked = routes.in_the_way(known, actor, past)
        search = routes.search_from(known, actor, tariff, blocked=blocked)
        if end := search.cheapest(wanted):
            walk = _Walk(search, end)
            if past == "nobody" or walk.route()[0].cell not in taken:
                return walk
    return f"There is no way to get at {known.name(target)}."
