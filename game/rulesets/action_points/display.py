"""How a figure is shown: on the board, and on its character sheet."""

from collections.abc import Iterator

from game.engine.components import Order, Weapon
from game.engine.knowledge import Knowledge
from game.engine.scene import Scene
from game.protocol.decision import FigureId
from game.protocol.sheet import Row, Section, Sheet
from game.protocol.view import Arc, Area, Badge, Look, Meter
from game.rulesets.action_points import aftermath, aiming, breach, figures, movement
from game.rulesets.action_points.actions.readying import setup_effect
from game.rulesets.action_points.armoury import Spell
from game.rulesets.action_points.components import Mana, Pack, Points, Primed, Watch
from game.rulesets.action_points.numbers import NUMBERS, card
from game.rulesets.action_points.reactions import REACTIONS
from game.rulesets.action_points.to_hit import META
from game.tactics.facing import attack_width
from game.tactics.standing_orders import standing_of
from game.wording import plural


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
    points, orders = scene.get(figure, Points), (REACTIONS, META)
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
        aiming=scene.find(figure, Watch) is not None,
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


def sheet(scene: Scene, figure: FigureId) -> Sheet:
    return Sheet(
        (
            Section("Attacks", tuple(_attack_rows(scene, figure))),
            Section("Defences", tuple(_defence_rows(scene, figure))),
            Section("Character", tuple(_character_rows(scene, figure))),
        )
    )


def _attack_rows(scene: Scene, figure: FigureId) -> Iterator[Row]:
    own, pack = figures.traits(scene, figure), scene.get(figure, Pack)
    for name in (scene.get(figure, Weapon).id, *(each.id for each in pack.weapons), *own.spells):
        means = figures.armoury(scene).means(name)
        if means.kind == "mending":
            yield Row(means.name, f"mends {means.formula}", card("mending"))
        else:
            value = f"{aiming.skill(own, means):+}, {means.formula} {means.damage_type}"
            yield Row(means.name[0].upper() + means.name[1:], value, card("to_hit"))
        if means.reach > 1:
            taps = f", {plural(means.taps, 'tap')}" if isinstance(means, Spell) else ""
            short = f"{means.short}/" if means.short else ""
            yield Row("", f"range {short}{means.reach}{taps}", card("shooting"))
    if pack.speed_loaders:
        yield Row("Speed-loaders", str(pack.speed_loaders), card("gun"))


def _defence_rows(scene: Scene, figure: FigureId) -> Iterator[Row]:
    own = figures.traits(scene, figure)
    yield Row("Evasion", str(own.evasion), card("evasion"))
    yield Row("Deflection", str(own.deflection), card("deflection"))
    for kind, amount in own.resists.items():
        yield Row(f"Resists {kind}", str(amount), card("resistance"))
    yield Row("HP", f"{figures.hp(scene, figure)}, dies below {-own.body}", card("death"))


def _character_rows(scene: Scene, figure: FigureId) -> Iterator[Row]:
    own = figures.traits(scene, figure)
    for name, score in (("Strength", own.strength), ("Reflex", own.reflex), ("Mind", own.mind)):
        yield Row(name, str(score), card("setups"))
    if not figures.is_special(scene):
        yield Row("Initiative", f"d12{own.reflex + own.initiative:+}", card("initiative"))
    yield Row("Move", f"{figures.full_move(scene, figure)} ft", card("turn"))
    left = NUMBERS.points.dashes - movement.dashes_made(scene, figure)
    yield Row("Out of turn", f"{figures.half_move(scene, figure)} ft, {left} left", card("dash"))
    if isinstance(scene, Knowledge) and scene.side == scene.side_of(figure):
        at_stake = aftermath.award(scene, scene.side_of(figure))
        yield Row("Experience", f"{own.experience}, +{at_stake} for a win", card("experience"))
    for thing in scene.get(figure, Pack).loot:
        yield Row("Carries", thing, card("spoils"))
