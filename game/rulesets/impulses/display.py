"""How a soldier is shown: on the board, on the timeline and on the character sheet."""

from functools import cache, lru_cache

from game.engine.components import Harm, Order
from game.engine.scene import Scene, remembered
from game.engine.wound_words import wound_to
from game.protocol.decision import FigureId
from game.protocol.sheet import Part, Region, Row, Section, Sheet
from game.protocol.timeline import Bar, Lane
from game.protocol.view import Arc, Badge, Light, Look, Meter, Outfit
from game.rulesets.impulses import blasts, clock, ducking
from game.rulesets.impulses.actions.base import planned_of
from game.rulesets.impulses.anatomy import LOCATIONS
from game.rulesets.impulses.armoury import Gun
from game.rulesets.impulses.components import Bearing, Injuries, Kit
from game.rulesets.impulses.numbers import COSTS, FIRE, VIEW
from game.rulesets.impulses.soldier import Budget, Soldier, field_of_view, options, read
from game.rulesets.impulses.tasks import TaskList, bars_of
from game.rulesets.impulses.wording import in_actions, in_pd
from game.rulesets.impulses.wounds import WOUNDS, aid_revives, grade_of
from game.tactics.standing_orders import standing_of
from game.wording import plural

_WEAPONS = "impulses.weapons"
_FINDING = Badge("head_question", "Has an attacker to find", "impulses.finding", True)
_REGIONS: tuple[Region, ...] = (
    "head", "torso", "abdomen", "left arm", "right arm", "left leg", "right leg",
)  # fmt: skip


def light(scene: Scene) -> Light:
    return options(scene).light


def look(scene: Scene, figure: FigureId) -> Look:
    me, own = read(scene, figure), scene.find(figure, Kit) is not None
    order, up = scene.find(figure, Order), scene.is_up(figure)
    meters = [Meter("Actions", me.in_hand, max(1, me.in_hand), "impulses.actions", pips=True)]
    if own and me.gun:
        meters.append(Meter("Rounds", me.rounds, me.gun.holds, "impulses.reload", ammunition=True))
    doing = planned_of(scene, order).doing if order else ""
    if order and order.command.figure is not None and order.command.option in ("fire", "burst"):
        doing += f" at {scene.name(order.command.figure)}"
    dying = up and me.health.damage >= WOUNDS.fatal
    helmet, vest = me.body.helmet, me.body.vest
    return Look(
        role=me.body.traits.role,
        weapon=me.gun.name if me.gun else "Empty hands",
        icon=me.gun.icon if me.gun else "hand_back_right",
        health=me.vigour,
        sweeps=me.gun is not None and me.gun.fire == "burst",
        revivable=own and not up and _is_revivable(scene, me),
        salvage=not up and me.gun is not None and bool(not own or me.rounds or me.spare_rounds),
        ready_at=me.health.wakes
        or blasts.dazzle_ends(scene, figure)
        or Budget(me).tick(TaskList(scene.board, me).make_ready().cost + 1),
        doing=doing,
        meters=tuple(meters) if up else (),
        badges=(_FINDING,) * bool(me.surprise)
        + _badges(me.bearing, me.injuries, me.glance_in(me.now), me.now, dying)
        + blasts.badges(scene, figure),
        arcs=_arcs(field_of_view(scene, figure))[me.gun is None :] if up else (),
        standing=(standing_of(scene, figure, ducking.STANDING),) if own else (),
        outfit=Outfit(helmet=helmet.name if helmet else "", armour=vest.name if vest else ""),
        aiming=me.bearing.aiming,
    )


def _is_revivable(scene: Scene, me: Soldier) -> bool:
    """By somebody who began now, and had an action in each impulse."""
    return aid_revives(me, scene.tick + COSTS.first_aid, scene.setup.time_limit)


@cache
def _arcs(view: float) -> tuple[Arc, Arc]:
    return (
        Arc("Field of fire", "attack", VIEW.fire, VIEW.drawn, "impulses.facing"),
        Arc("Field of view", "view", view, VIEW.drawn, "impulses.facing"),
    )


@lru_cache(maxsize=256)
def _badges(
    bearing: Bearing, injuries: Injuries, glance: int, now: int, dying: bool
) -> tuple[Badge, ...]:
    speed = plural(round(bearing.speed, 1), "cell")
    conditions = (
        (bearing.aiming and not bearing.braced, "target", "In the aiming stance", "aiming_stance"),
        (bearing.braced, "format_vertical_align_bottom", "Aiming, and braced", "brace"),
        (bearing.head_down, "chevron_down", "Head down behind cover", "over_cover"),
        (bearing.ducking >= now, "chevron_double_down", "Ducking", "duck"),
        (bearing.speed > 0, "run", f"Moving {speed} a phase", "motion"),
        (glance > 0, "rotate_360", f"Glancing over {VIEW.glances[glance]}°", "glance"),
        (injuries.hero, "medal", "Hero", "hero"),
        (injuries.treated, "medical_bag", "Wounds dressed", "first_aid"),
    )
    found = [
        Badge(icon, text, f"impulses.{rule}") for holds, icon, text, rule in conditions if holds
    ]
    if lost := injuries.disabled:
        found.append(Badge("bone", f"Disabled: {', '.join(lost)}", "impulses.limbs", True))
    if dying:
        found.append(Badge("skull", "Dying", "impulses.death", True))
    return tuple(found)


@remembered
def sheet(scene: Scene, figure: FigureId) -> Sheet:
    me = read(scene, figure)
    sections = [_soldier(me)]
    if me.gun:
        sections.append(_weapon(me, me.gun, own=scene.find(figure, Kit) is not None))
    return Sheet(tuple(sections), tuple(_part(me, region) for region in _REGIONS))


def _soldier(me: Soldier) -> Section:
    body, traits = me.body, me.body.traits
    actions = me.actions_a_phase(me.now)
    spread = " ".join(str(clock.share(actions, tick)) for tick in range(1, clock.PHASE + 1))
    attributes = f"{traits.strength}, {traits.agility}, {traits.intelligence}"
    rows = (
        Row("Actions a phase", f"{actions} ({spread})", "impulses.actions"),
        Row("Skill, accuracy", f"{traits.skill}, {body.accuracy:+}", "impulses.skill"),
        Row("Physical damage", in_pd(me.health.damage), "impulses.damage"),
        Row("Knockout value", f"{body.knockout:g}", "impulses.knockout_odds"),
        Row("STR, AGI, INT", attributes, "impulses.actions"),
        Row("Will, health", f"{traits.will}, {traits.health}", "impulses.survival"),
        Row("Load", f"{body.load:g} lb", "impulses.actions"),
        Row("Base, top speed", f"{body.base_speed:g}, {body.top_speed}", "impulses.actions"),
    )
    return Section("Soldier", rows)


def _weapon(me: Soldier, gun: Gun, own: bool) -> Section:
    fire = {"semi": "semi-automatic", "burst": f"bursts of {gun.rate}"}.get(gun.fire)
    ranges = (FIRE.near, gun.far)
    rows = [
        Row("Fire", fire or f"{gun.fire}, {in_actions(gun.rate)}", "impulses.cycle"),
        Row("Aim", " ".join(f"{value:+}" for _, value in gun.aim), "impulses.aim"),
        Row("Reload", in_actions(gun.reload), "impulses.reload"),
        *(
            Row(
                f"At {plural(at, 'cell')}",
                f"PEN {gun.pen_at(at):g}, DC {gun.class_at(at)}",
                _WEAPONS,
            )
            for at in ranges
        ),
    ]
    if own:
        rows.append(Row("Rounds", f"{me.rounds}, and {me.spare_rounds} spare", "impulses.reload"))
    return Section(gun.name, tuple(rows))


def _part(me: Soldier, region: Region) -> Part:
    armour = {"head": me.body.helmet, "torso": me.body.vest}.get(region)
    wounds = tuple(
        f"{wound.location.removeprefix('left ').removeprefix('right ') or 'concussion'} "
        f"{wound.amount:,}"
        for wound in me.health.wounds
        if (LOCATIONS[wound.location].region if wound.location else "torso") == region
    )
    worn = f"PF {armour.protection}" if armour else ""
    return Part(region, worn, wounds, region in me.injuries.disabled)


def lanes(scene: Scene) -> list[Lane]:
    return [_lane(scene, figure) for figure in scene.figures()]


def _lane(scene: Scene, figure: FigureId) -> Lane:
    if not scene.in_sight(figure) or not scene.in_play(figure):
        return Lane(figure, ())
    me = read(scene, figure)
    if me.health.wakes:
        down = Bar(figure, "down", me.now, me.health.wakes, "knocked out", "impulses.time_down")
        return Lane(figure, (down,))
    if ends := blasts.dazzle_ends(scene, figure):
        return Lane(figure, (Bar(figure, "down", me.now, ends, "dazzled", blasts.FLASH),))
    if order := scene.find(figure, Order):
        bars = planned_of(scene, order).remaining_bars(scene, figure, order.command)
    else:
        bars = tuple(bars_of(me, TaskList(scene.board, me).make_ready().tasks))
    later = ((tick, me.actions_in(tick)) for tick in clock.shown_ticks(me.now) if tick > me.now)
    pips = ((me.now, int(me.in_hand)), *later)
    return Lane(figure, bars, tuple(pip for pip in pips if pip[1]))


def wound(scene: Scene, harm: Harm, _: float) -> str:
    place = harm.location.removesuffix(" glance").removesuffix(" flesh")
    return wound_to(grade_of(harm.amount, read(scene, harm.target).body), place)
