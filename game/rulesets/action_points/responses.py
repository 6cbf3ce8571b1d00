"""What a figure can do with a held point, and what it does if nobody is asked."""

from game.board.grid import Cell
from game.engine import objectives
from game.engine.components import Weapon
from game.engine.nerve.reading import is_cowed
from game.engine.scene import Scene
from game.protocol.decision import FigureId
from game.protocol.forecast import Prospect
from game.protocol.view import Pose
from game.rulesets.action_points import aiming, figures, movement
from game.rulesets.action_points.aiming import AttackMade, AttackTerms
from game.rulesets.action_points.components import Points
from game.rulesets.action_points.numbers import NUMBERS
from game.tactics import routes
from game.tactics.facing import aspect_of


def why_no_shot(scene: Scene, figure: FigureId, enemy: FigureId) -> str | None:
    if not figures.ap(scene, figure):
        return "No AP is held."
    if is_cowed(scene, figure):
        return f"{scene.name(figure)}'s nerve has failed."
    if why := figures.why_not_loaded(scene, figure):
        return why
    in_hand = scene.get(figure, Weapon).id
    if not aiming.in_line(scene, in_hand, scene.pose(figure), scene.pose(enemy)):
        return f"{scene.name(enemy)} is not in the line of fire."
    return None


def shot(scene: Scene, figure: FigureId, enemy: FigureId) -> AttackMade:
    return aiming.strike(scene, figure, enemy, scene.get(figure, Weapon).id)


def would_move(scene: Scene, attack: AttackMade, terms: AttackTerms, attacker_at: Pose) -> bool:
    """Whether the target's usual answer is to move, and so deny Advantage."""
    target = attack.target
    if movement.why_no_dash(scene, target):
        return False
    can_shoot = figures.why_not_loaded(scene, target) is None and aiming.in_line(
        scene, scene.get(target, Weapon).id, scene.pose(target), attacker_at
    )
    return not can_shoot or terms.outlook(advantage=True).down >= NUMBERS.reactions.deadly


def refuges(scene: Scene, figure: FigureId, enemy: FigureId) -> list[Cell]:
    """Where a move out of turn would leave a melee attacker short, with attacks still in hand."""
    weapon, points = figures.weapon(scene, enemy), scene.get(enemy, Points)
    if weapon.kind != "melee" or not (points.acting and points.ap):
        return []
    if aiming.usual_means(scene, enemy) != scene.get(enemy, Weapon).id:
        return []
    there, furthest = scene.cell(enemy), weapon.reach + points.feet // NUMBERS.feet
    cells = () if movement.why_no_dash(scene, figure) else movement.dash_cells(scene, figure)
    return [cell for cell in cells if scene.grid.steps(there, cell) > furthest]


def sidestep(scene: Scene, figure: FigureId, enemy: FigureId) -> tuple[Cell, int | None]:
    """The least move that will do: it keeps to an objective, and then to the better exchange."""
    grid, rules, here, there = scene.grid, scene.rules, scene.pose(figure), scene.pose(enemy)
    cells = movement.dash_cells(scene, figure)
    zones = (objectives.cells_of(scene, each) for each in scene.objectives)
    post = next((zone for zone in zones if here.cell in zone), ())

    def merit(cell: Cell) -> tuple[bool, float, int, float]:
        pose = Pose(cell, grid.facing_towards(cell, there.cell), here.stance)
        ours = rules.combat.prospect(scene, figure, enemy, pose, there)
        theirs = rules.combat.prospect(scene, enemy, figure, there, pose)
        # A figure that can strike back stays where it can, even in an exchange that it loses.
        edge = ours.harm - theirs.harm + bool(ours.harm)
        distance = grid.range(cell, there.cell)
        return cell in post, edge, distance if ours.harm else -distance, -cells[cell]

    best = max((cell for cell in cells if grid.steps(here.cell, cell) == 1), key=merit)
    if not rules.uses_facing:
        return best, None
    limit, facing = figures.half_move(scene, figure), grid.facing_towards(best, there.cell)
    ways = routes.search_from(scene, figure, movement.tariff_of(scene, figure), limit=limit)
    return best, facing if ways.cost(best, facing) <= limit else None


def prospect(
    scene: Scene, attacker: FigureId, target: FigureId, attacker_at: Pose, target_at: Pose
) -> Prospect:
    """Without a Setup, which serves only one attack."""
    means, aspect = (
        aiming.usual_means(scene, attacker),
        aspect_of(scene, target_at, attacker_at),
    )
    period = (
        aiming.ap_per_attack(figures.armoury(scene).means(means))
        / figures.traits(scene, attacker).ap
    )
    if not aiming.in_line(scene, means, attacker_at, target_at):
        return Prospect(period=period, aspect=aspect)
    strike = AttackMade(attacker, target, means)
    terms = aiming.terms(scene, strike, attacker_at, target_at)
    # Whoever is taking a turn has not yet held anything back.
    holds = not scene.get(target, Points).acting
    advantage = not (holds and would_move(scene, strike, terms, attacker_at))
    end = terms.outlook(advantage)
    return Prospect(terms.check(advantage).chance, end.harm, end.down, period, aspect)
