"""How a figure is shown on the board."""

from collections.abc import Iterator

from game.engine.components import Order, Weapon
from game.engine.scene import Scene
from game.protocol.decision import FigureId
from game.protocol.view import Arc, Area, Badge, Look, Meter
from game.rulesets.action_points import aiming, breach, figures, standing
from game.rulesets.action_points.actions.readying import setup_effect
from game.rulesets.action_points.components import Mana, Points, Primed, Watch
from game.rulesets.action_points.numbers import NUMBERS, card
from game.tactics.facing import attack_width
from game.tactics.standing_orders import standing_of


def areas(scene: Scene) -> tuple[Area, ...]:
    cells = breach.cells(scene)
    return (Area("Open to space", "weather_windy", cells, card("breach"), True),) * bool(cells)


def look(scene: Scene, figure: FigureId) -> Look:
    means = figures.armoury(scene).means(aiming.usual_means(scene, figure))
    width, reach = attack_width(scene), means.reach
    arc = Arc(f"Reach of the {means.name}", "attack", width, reach, card("gear"))
    if scene.find(figure, Watch):
        reach = figures.weapon(scene, figure).reach
        arc = Arc("Watched line", "attack", NUMBERS.reactions.watch_arc, reach, card("reactions"))
    points, orders = scene.get(figure, Points), (standing.REACTIONS, standing.META)
    spent = points.turn == scene.tick and not (points.acting and points.ap)
    return Look(
        role=figures.traits(scene, figure).role,
        weapon=figures.weapon(scene, figure).name,
        icon=means.icon,
        health=scene.rules.combat.health(scene, figure),
        ready_at=scene.tick + spent,
        doing=_doing(scene, figure),
        meters=tuple(_meters(scene, figure)),
        badges=tuple(_badges(scene, figure)),
        arcs=() if figures.is_special(scene) else (arc,),
        standing=()
        if figures.is_special(scene)
        else tuple(standing_of(scene, figure, each) for each in orders),
    )


def _doing(scene: Scene, figure: FigureId) -> str:
    if order := scene.find(figure, Order):
        target = order.command.figure
        return "Moving" if target is None else f"Attacking {scene.name(target)}"
    return "On watch" if scene.find(figure, Watch) else ""


def _meters(scene: Scene, figure: FigureId) -> Iterator[Meter]:
    own, points = figures.traits(scene, figure), scene.get(figure, Points)
    yield Meter("HP", max(0, figures.hp(scene, figure)), own.hp, card("incapacitated"))
    if points.acting:
        yield Meter("AP", points.ap, own.ap, card("turn"), pips=True)
    elif scene.in_sight(figure):
        yield Meter("Held AP", points.ap, NUMBERS.points.most_held, card("holding"), True, True)
    weapon, rounds = figures.weapon(scene, figure), scene.get(figure, Weapon).rounds
    if rounds is not None:
        name = "Nocked" if weapon.kind == "bow" else "Rounds"
        yield Meter(name, rounds, weapon.rounds, card(weapon.kind), pips=True)
    most = max((figures.armoury(scene).spells[each].taps for each in own.spells), default=0)
    if most and scene.in_sight(figure):
        yield Meter("Mana", scene.get(figure, Mana).taps, most, card("mana"), pips=True)


def _badges(scene: Scene, figure: FigureId) -> Iterator[Badge]:
    if not scene.in_sight(figure) or not scene.is_up(figure):
        return
    surprised = figures.options(scene).surprised - 1 == scene.side_of(figure)
    if surprised and not scene.get(figure, Points).turn:
        yield Badge("alert", "Surprised: no AP until its turn", card("surprise"), harmful=True)
    if scene.find(figure, Watch):
        yield Badge("eye", "On watch", card("reactions"))
    if primed := scene.find(figure, Primed):
        effect = setup_effect(scene, figure, primed.attribute)
        yield Badge("arm_flex", f"Set up: {effect}", card("setup"))
    if (mana := scene.get(figure, Mana)).taps:
        yield Badge("water", f"Mana fades after its turn in round {mana.until}", card("fading"))
    if scene.get(figure, Weapon).rounds == 0 and figures.weapon(scene, figure).kind == "gun":
        yield Badge("ammunition", "Empty", card("gun"), harmful=True)
