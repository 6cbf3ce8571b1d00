"""Attacking, and standing guard."""

import math
from collections.abc import Iterator

from msgspec.structs import replace

from game.board.field import cells_of, sight_mask
from game.board.grid import Cell
from game.board.paths import Search
from game.engine.components import Move, Order
from game.engine.orders import Action, end_if_lapsed, target_of
from game.engine.rules import Halt
from game.engine.scene import Scene, remembered
from game.engine.state import BattleState
from game.protocol.decision import Choice, Command, FigureId, FigureInput, OneOfInput, Option
from game.protocol.forecast import Forecast, Odds, percent
from game.protocol.timeline import Bar
from game.protocol.view import Pose
from game.rulesets.beats import attacks, blows, fighter, movement, risk
from game.rulesets.beats.actions.base import cannot_act, go_on, offer_to_move_on, spend_action
from game.rulesets.beats.clock import ROUND
from game.rulesets.beats.components import LastAttack
from game.rulesets.beats.movement import tariff_of
from game.rulesets.beats.numbers import NUMBERS, Aim, aim_called
from game.rulesets.beats.risk import Outlook
from game.tactics import routes
from game.tactics.routes import Route
from game.tactics.watching import ShootingGuard, open_fire


def _aim_choice(aim: Aim) -> Choice:
    rule = NUMBERS.aims[aim]
    if not rule.penalty:
        return Choice(aim, aim.capitalize(), "No penalty.")
    effect = f"Damage ×{rule.times}."
    if rule.maims_at:
        effect = f"With {rule.maims_at} Trauma, {blows.maiming(aim)}."
    return Choice(aim, f"{aim.capitalize()} −{-rule.penalty}", effect)


_AIM = OneOfInput("aim", "Aim", tuple(map(_aim_choice, NUMBERS.aims)), "body")
_THEN = OneOfInput(
    "then",
    "Then",
    (
        Choice("stand", "Stand", "Stay there until the next chance to act."),
        Choice("move", "Move on", "Be asked where to go with the movement that is left."),
    ),
    "stand",
)


class AttackOnce(Action):
    """Close in if need be, and attack in the first action beat that allows it."""

    id = "attack"
    doing = "Attacking"

    def offer(self, scene: Scene, actor: FigureId) -> Option | None:
        weapon, why = fighter.weapon(scene, actor), _cannot_attack(scene, actor)
        enemies = [] if why else scene.enemies(actor)
        choices = tuple(each for each in enemies if can_get_at(scene, actor, each))
        barred = tuple((each, _no_way(scene, each)) for each in enemies if each not in choices)
        if not why and not choices:
            why = "There is no way to get at anyone." if enemies else "No enemy is in sight."
        return Option(
            self.id,
            "Shoot" if weapon.is_gun else "Attack",
            "attack",
            weapon.icon,
            "a",
            "beats.attack",
            "an action",
            "Move as far as it takes, then attack. The blow waits for the target's reaction.",
            (FigureInput("Whom to attack", choices, barred), _AIM, _THEN),
            why,
        )

    def forecast(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        target, aim = target_of(command), _aim(command)
        if target not in scene.enemies(actor):
            return Forecast(refusal="The target is no longer there.")
        route = approach(scene, actor, target)
        if route is None:
            return Forecast(refusal=_no_way(scene, target))
        trip = movement.journey(scene, actor, route)
        assert trip.pose is not None and trip.done_at is not None
        tick = fighter.next_action(scene, actor, trip.done_at)
        seen = _outlook(scene, actor, target, trip.pose, aim, tick)
        if not seen.check.chance:
            return Forecast(refusal=f"Aiming at the {aim} leaves no chance.")
        lands, name = fighter.tempo(scene, target).next_reaction(tick), scene.name(target)
        part = "" if aim == "body" else f"'s {aim}"
        landing = Bar(target, "guard", lands, lands + 1, "lands", "beats.waiting")
        return replace(
            trip,
            summary=f"Attack {name}{part} in {scene.when(tick)}",
            cost=f"{trip.cost} and an action" if route else "an action",
            done_at=tick,
            free_at=fighter.next_action(scene, actor, tick + 1),
            odds=seen.check.odds,
            answer=seen.answer.odds if seen.answer else None,
            harm=seen.added.harm,
            down=seen.added.down,
            gain=seen.maims * _worth_of_maiming(scene, target, aim),
            bars=(*trip.bars, blows.attack_bar(actor, tick, f"attacks {name}"), landing),
            notes=tuple(_notes(scene, target, aim, seen, lands)),
        )

    def lapses(self, scene: Scene, actor: FigureId, order: Order) -> str | None:
        command, target = order.command, target_of(order.command)
        if not scene.in_sight(target):
            return f"{scene.name(actor)} has lost sight of the target."
        if not scene.in_play(target):
            return f"{scene.name(target)} is out of the fight."
        if (route := approach(scene, actor, target)) is None:
            return _no_way(scene, target)
        if not route and not _chance_from_here(scene, actor, command):
            return f"Aiming at the {_aim(command)} now leaves no chance."
        return None

    def expects(self, scene: Scene, actor: FigureId, command: Command, enemy: FigureId) -> bool:
        return command.figure == enemy

    def act(self, state: BattleState, actor: FigureId, command: Command) -> None:
        end_if_lapsed(state, actor)
        if state.find(actor, Order) is None:
            go_on(state, actor)
        elif route := approach(state.known_to(actor), actor, target_of(command)):
            state.put(actor, routes.as_move(route))
            movement.set_off(state, actor)
        elif fighter.can_act_now(state, actor):
            _strike(state, actor, target_of(command), _aim(command))
            state.put(actor, LastAttack(command))
            if command.choice("then") == "move":
                offer_to_move_on(state, actor)
        else:
            state.drop(actor, Move)

    def halted(self, state: BattleState, actor: FigureId, command: Command, halt: Halt) -> None:
        if halt.why != "spent":
            state.drop(actor, Move)
            if halt.friend is None:  # Or it would set off into the same friend again.
                go_on(state, actor)


def _aim(command: Command) -> Aim:
    return aim_called(command.choice("aim"))


def _no_way(scene: Scene, target: FigureId) -> str:
    return f"There is no way to get at {scene.name(target)}."


def _cannot_attack(scene: Scene, actor: FigureId) -> str | None:
    if fighter.is_empty(scene, actor):
        return f"The {fighter.weapon(scene, actor).name} is empty."
    return cannot_act(scene, actor)


def _chance_from_here(known: Scene, actor: FigureId, command: Command) -> float:
    at, there = known.pose(actor), known.pose(target_of(command))
    return attacks.check(known, actor, at, there, _aim(command)).chance


def _strike(state: BattleState, actor: FigureId, target: FigureId, aim: Aim) -> None:
    spend_action(state, actor)
    state.end_order(actor)
    state.push(blows.Strike(actor, target, aim))


def _outlook(
    scene: Scene, actor: FigureId, target: FigureId, at: Pose, aim: Aim, tick: int
) -> Outlook:
    """Blows that wait now count only if this one would land with them."""
    together = all(blow.lands > tick for _, blow in risk.waiting_for(scene, target))
    waiting = risk.threats_to(scene, target) if together else ()
    return risk.outlook(scene, actor, target, at, scene.pose(target), aim, waiting)


def _worth_of_maiming(scene: Scene, target: FigureId, aim: Aim) -> float:
    """How much weaker it would make each of the target's attacks."""
    armoury, weapon = fighter.armoury(scene), fighter.weapon(scene, target)
    if aim == "hand":
        after = attacks.potency(scene, target, armoury.weapons[armoury.unarmed])
    elif aim == "arm" and not fighter.is_maimed(scene, target, "arm"):
        after = attacks.potency(scene, target, weapon, NUMBERS.maimed.arm)
    else:
        return 0.0
    return max(0.0, attacks.potency(scene, target, weapon) - after)


def _notes(scene: Scene, target: FigureId, aim: Aim, seen: Outlook, lands: int) -> Iterator[str]:
    least, most, name = seen.damages[0], seen.damages[-1], scene.name(target)
    amount = f"{least} to {most}" if most > least else str(least)
    yield f"A blow of {amount} would wait for {scene.when(lands)}."
    if seen.already.down:
        yield f"What waits already puts {name} out {percent(seen.already.down)} of the time."
    elif seen.already.harm:
        yield f"Another blow waits already, and {name} can answer only one."
    if NUMBERS.aims[aim].maims_at:
        yield f"{percent(seen.maims)} to maim: {blows.maiming(aim)}."


class Guard(ShootingGuard):
    rule = "beats.holding"

    def shoots(self, scene: Scene, actor: FigureId) -> bool:
        return fighter.weapon(scene, actor).is_gun

    def first_shot(self, scene: Scene, actor: FigureId, there: Pose, pinned: bool) -> Odds:
        return attacks.check(scene, actor, scene.pose(actor), there, "body", pinned).odds

    def fire(self, state: BattleState, actor: FigureId, enemy: FigureId, pinned: bool) -> None:
        """It spends the action that it has held, and not its next."""
        open_fire(state, actor, enemy, pinned)
        state.end_order(actor)
        state.push(blows.Strike(actor, enemy, "body", pinned))

    def cost(self, scene: Scene, actor: FigureId) -> str:
        return f"up to {NUMBERS.move.guard_rounds} rounds"

    def unaffordable(self, scene: Scene, actor: FigureId) -> str | None:
        return _cannot_attack(scene, actor)

    def ends(self, scene: Scene, actor: FigureId, command: Command, since: int) -> int:
        return since + NUMBERS.move.guard_rounds * ROUND

    def timing(self, scene: Scene, actor: FigureId, end: int) -> Forecast:
        first = fighter.next_action(scene, actor)
        ticks = sorted({fighter.next_action(scene, actor, tick) for tick in range(first, end)})
        return Forecast(free_at=first, bars=tuple(self._bar(actor, t) for t in ticks if t < end))

    def covers(self, scene: Scene, actor: FigureId, enemy: FigureId) -> bool:
        return attacks.can_attack(scene, actor, scene.pose(actor), scene.pose(enemy))

    def appeal(self, scene: Scene, actor: FigureId, enemy: FigureId) -> tuple[float, float]:
        added = _outlook(scene, actor, enemy, scene.pose(actor), "body", scene.tick).added
        return added.down, added.harm

    def act(self, state: BattleState, actor: FigureId, command: Command) -> None:
        if not fighter.can_act_now(state, actor):
            return
        if (target := self.quarry(state.known_to(actor), actor)) is not None:
            _strike(state, actor, target, "body")
        else:
            state.spend(self._bar(actor, state.tick))
            self.stand_ready(state, actor, command)

    def _bar(self, actor: FigureId, tick: int) -> Bar:
        return Bar(actor, "prepare", tick, tick + 1, "guard", self.rule)


def can_get_at(known: Scene, actor: FigureId, target: FigureId) -> bool:
    if routes.is_distant(known, actor, target):
        return True
    at, there = known.pose(actor), known.pose(target)
    return attacks.can_attack(known, actor, at, there) or _way(known, actor, there) is not None


@remembered
def approach(known: Scene, actor: FigureId, target: FigureId) -> Route | None:
    """Empty if the target can be attacked from here, and None if there is no way."""
    there = known.pose(target)
    if attacks.can_attack(known, actor, known.pose(actor), there):
        return ()
    if (way := _way(known, actor, there)) is None:
        return None
    search, end = way
    return search.route(end.cell, end.facing if known.rules.uses_facing else None)


@remembered
def _way(known: Scene, actor: FigureId, there: Pose) -> tuple[Search, Pose] | None:
    """To a place to attack from: behind friends who are moving on, if there is no other."""
    stance, tariff = known.pose(actor).stance, tariff_of(known, actor)
    tries = routes.in_the_way(known, actor), routes.in_the_way(known, actor, "movers")
    for blocked in dict.fromkeys(tries):
        search = routes.search_from(known, actor, tariff, blocked=blocked)
        for cell in _places(known, actor, there, search):
            pose = Pose(cell, known.grid.facing_towards(cell, there.cell), stance)
            if attacks.can_attack(known, actor, pose, there):
                return search, pose
    return None


def _places(known: Scene, actor: FigureId, there: Pose, search: Search) -> Iterator[Cell]:
    """Cheapest first, but where a friend is heading comes last, or two would race for one cell."""
    claimed = routes.claimed(known, actor)
    beside = sorted(known.grid.neighbours(there.cell))
    if fighter.weapon(known, actor).is_gun:
        in_view = sight_mask(known.board, there.cell, there.stance, known.pose(actor).stance)
        reached = search.costs()
        costs = {cell: reached[cell] for cell in cells_of(known.grid, in_view) if cell in reached}
        costs |= {cell: cost for cell in beside if (cost := search.cost(cell)) < math.inf}
        yield from sorted(costs, key=lambda cell: (cell in claimed, costs[cell], cell))
        return
    for last_resort in (False, True):
        ends = [(cell, None) for cell in beside if (cell in claimed) == last_resort]
        while end := search.cheapest(ends):
            yield end[0]
            ends.remove(end)
