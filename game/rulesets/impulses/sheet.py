"""A soldier's character sheet, with the body outline."""

from game.engine.scene import Scene, remembered
from game.protocol.decision import FigureId
from game.protocol.sheet import Part, Region, Row, Section, Sheet
from game.rulesets.impulses import clock
from game.rulesets.impulses.anatomy import LOCATIONS
from game.rulesets.impulses.armoury import Gun
from game.rulesets.impulses.components import Kit
from game.rulesets.impulses.numbers import FIRE
from game.rulesets.impulses.soldier import Soldier, read
from game.rulesets.impulses.wording import in_actions, in_pd
from game.wording import plural

_WEAPONS = "impulses.weapons"
_REGIONS: tuple[Region, ...] = (
    "head", "torso", "abdomen", "left arm", "right arm", "left leg", "right leg",
)  # fmt: skip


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
        f"{wound.location.removeprefix('left ').removeprefix('right ')} {wound.amount:,}"
        for wound in me.health.wounds
        if LOCATIONS[wound.location].region == region
    )
    worn = f"PF {armour.protection}" if armour else ""
    return Part(region, worn, wounds, region in me.injuries.disabled)
