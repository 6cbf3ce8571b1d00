"""Striking, firing and casting. Each order includes the steps or the turn that it needs."""

from abc import abstractmethod

from game.engine.components import Attack, Move, Weapon
from game.engine.orders import Action
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.protocol.decision import Command, FigureId, FigureInput, Option
from game.protocol.forecast import Forecast, percent
from game.protocol.view import Pose
from game.rulesets.action_points import aiming, figures, knockback, lanes, movement, responses
from game.rulesets.action_points.actions.base import ONE_AP, price, why_no_ap
from game.rulesets.action_points.components import Declared, Knock, Points
from game.rulesets.action_points.numbers import card
from game.tactics import routes
from game.tactics.facing import faces
from game.tactics.routes import Route
from game.wording import plural


def approach(scene: Scene, actor: FigureId, target: FigureId, name: str) -> Route | Forecast:
    """The cheapest way into position with this turn's movement, or the refusal."""
    here, there, grid = scene.pose(actor), scene.pose(target), scene.grid
    if aiming.in_line(scene, name, here, there):
        return ()
    means, feet = figures.armoury(scene).means(name), scene.get(actor, Points).feet
    # A stray click must not send an archer across the field to throw a punch.
    steps_up = means.kind == "melee" and figures.weapon(scene, actor).kind == "melee"
    if not steps_up and (barrier := aiming.obstacle(scene, means, here, there)):
        return Forecast(refusal=barrier[0], blocker=barrier[1])
    cells = grid.within(there.cell, means.reach) if steps_up else [here.cell]
    ways = routes.search_from(scene, actor, movement.tariff_of(scene, actor), limit=feet)
    end = ways.cheapest(
        (cell, facing)
        for cell in cells
        if ways.cost(cell) <= feet
        and aiming.obstacle(
            scene, means, here if cell == here.cell else Pose(cell, 0, here.stance), there
        )
        is None
        for facing in _facings(scene, Pose(cell, 0), there)
    )
    route = ways.route(*end) if end else None
    return route or Forecast(refusal=f"Out of reach with {feet:g} ft of movement left.")


def _facings(scene: Scene, at: Pose, target: Pose) -> list[int]:
    """Those that allow an attack, the most direct first."""
    grid = scene.grid
    direct = grid.facing_towards(at.cell, target.cell)
    able = (f for f in range(grid.facings) if faces(scene, Pose(at.cell, f), target))
    return sorted(able, key=lambda facing: grid.turn(facing, direct))


class Attacking(Action):
    @abstractmethod
    def means(self, scene: Scene, actor: FigureId) -> str: ...

    def targets(self, scene: Scene, actor: FigureId) -> tuple[FigureInput, str | None]:
        """Who can be attacked, and why not if nobody can."""
        means, able, barred = self.means(scene, actor), [], []
        for foe in figures.foes(scene, actor):
            way = approach(scene, actor, foe, means)
            if isinstance(way, Forecast):
                barred.append((foe, way.refusal or ""))
            else:
                able.append(foe)
        why = None if able else barred[0][1] if barred else "No enemy is in sight."
        return FigureInput("Target", tuple(able), tuple(barred)), why

    def forecast(self, scene: Scene, actor: FigureId, command: Command) -> Forecast:
        target, name = command.figure, self.means(scene, actor)
        assert target is not None
        if not (scene.in_sight(target) and scene.in_play(target)):
            return Forecast(refusal=f"{scene.name(target)} is no longer a target.")
        route = approach(scene, actor, target, name)
        if isinstance(route, Forecast):
            return route
        pose, strike = (
            routes.end_of(scene, actor, route),
            aiming.strike(scene, actor, target, name),
        )
        terms, means = aiming.terms(scene, strike, pose), figures.armoury(scene).means(name)
        advantage = not responses.would_move(scene, strike, terms, pose)
        end, blow = terms.outlook(advantage), terms.blow
        notes = [
            f"{means.formula} {means.damage_type}, halved unless ToHit beats {blow.deflection}."
        ]
        if movement.why_no_dash(scene, target) is None:
            other = percent(terms.check(not advantage).chance)
            answer = "moves" if advantage else "stands"
            notes.append(f"{scene.name(target)} holds AP: {other} if it {answer} instead.")
        if blow.knockback:
            knock = Knock(pose.cell, blow.knockback)
            levels = knockback.fall(scene, target, scene.cell(target), knock)
            over = f", over a drop of {levels} m" if levels else ""
            notes.append(f"Knocks back {plural(blow.knockback, 'cell')}{over}.")
        return Forecast(
            summary=f"{means.name[0].upper()}{means.name[1:]} against {scene.name(target)}",
            cost=price(scene, actor) + (f", {routes.cost_of(route):g} ft" if route else ""),
            done_at=scene.tick,
            free_at=scene.tick + (figures.ap(scene, actor) == 1),
            route=movement.strides(scene, actor, route),
            pose=pose,
            crosses=routes.arcs_crossed(scene, actor, route) if route else (),
            odds=terms.check(advantage).odds,
            harm=end.harm,
            down=end.down,
            bars=(lanes.blow(scene, actor),),
            notes=tuple(notes),
        )

    def begin(self, state: BattleState, actor: FigureId, command: Command) -> None:
        assert command.figure is not None
        route = approach(state.known_to(actor), actor, command.figure, self.means(state, actor))
        assert not isinstance(route, Forecast)
        if route:
            state.put(actor, routes.as_move(route))

    def act(self, state: BattleState, actor: FigureId, command: Command) -> None:
        target, means, move = command.figure, self.means(state, actor), state.find(actor, Move)
        assert target is not None
        if move and move.route and state.get(actor, Points).feet:
            movement.walk(state, actor)
        elif state.in_play(target) and aiming.in_line(
            state, means, state.pose(actor), state.pose(target)
        ):
            state.end_order(actor)
            state.spawn(Attack(actor, target, state.tick), Declared(means))
        else:
            state.end_order(actor, f"{state.name(target)} has moved out of reach.", target)


class Melee(Attacking):
    id = "attack"

    def means(self, scene: Scene, actor: FigureId) -> str:
        return figures.melee_weapon(scene, actor)

    def offer(self, scene: Scene, actor: FigureId) -> Option | None:
        if figures.is_special(scene):
            return None
        weapon = figures.armoury(scene).weapons[self.means(scene, actor)]
        targets, why = self.targets(scene, actor)
        why, rule = why_no_ap(scene, actor) or why, card("attack")
        hint = f"Strike with the {weapon.name}: {weapon.formula} {weapon.damage_type}."
        return Option(
            self.id, "Attack", "attack", weapon.icon, "a", rule, ONE_AP, hint, (targets,), why
        )


class Fire(Attacking):
    id = "fire"

    def means(self, scene: Scene, actor: FigureId) -> str:
        return scene.get(actor, Weapon).id

    def offer(self, scene: Scene, actor: FigureId) -> Option | None:
        weapon = figures.weapon(scene, actor)
        if weapon.kind == "melee":
            return None
        targets, why = self.targets(scene, actor)
        why = why_no_ap(scene, actor) or figures.why_not_loaded(scene, actor) or why
        hint = f"{weapon.formula} {weapon.damage_type}, out to {weapon.reach} cells."
        rule = card(weapon.kind)
        return Option(
            self.id, "Fire", "attack", weapon.icon, "f", rule, ONE_AP, hint, (targets,), why
        )
