"""A figure's sheet."""

from collections.abc import Iterable, Iterator

from game.engine.checks import total
from game.engine.components import Health, Weapon
from game.engine.scene import Scene
from game.protocol.decision import FigureId
from game.protocol.sheet import Part, Region, Row, Section, Sheet
from game.rulesets.beats import attacks, defences, fighter, risk
from game.rulesets.beats.clock import ROUND
from game.rulesets.beats.components import Pack
from game.rulesets.beats.numbers import Aim

# What covers each piece of the outline, and whose wounds it shows. The rules know no left or right.
_REGIONS: dict[Region, tuple[Aim, tuple[Aim, ...]]] = {
    "head": ("head", ("head", "face")),
    "torso": ("body", ("body",)),
    "abdomen": ("body", ()),
    "right arm": ("arm", ("arm", "hand")),
    "left arm": ("arm", ()),
    "right leg": ("leg", ("leg",)),
    "left leg": ("leg", ()),
}


def sheet(scene: Scene, figure: FigureId) -> Sheet:
    sections = (
        Section("Beats", tuple(_beat_rows(scene, figure))),
        Section("Targets", tuple(_target_rows(scene, figure))),
        Section("Body", tuple(_body_rows(scene, figure))),
    )
    return Sheet(sections, tuple(_parts(scene, figure)))


def _first_rounds(scene: Scene, side: int) -> str:
    cycle = len(scene.setup.sides)
    if cycle == 2:
        return f"{('odd', 'even')[side]} rounds"
    return f"rounds {side + 1}, {side + 1 + cycle}, {side + 1 + 2 * cycle}…"


def _listed(beats: Iterable[int]) -> str:
    return ", ".join(map(str, beats)) or "none"


def _beat_rows(scene: Scene, figure: FigureId) -> Iterator[Row]:
    tempo = fighter.tempo(scene, figure)
    rule = "beats.mastery" if ROUND in tempo.actions else "beats.beats"
    yield Row("Agility", str(fighter.traits(scene, figure).agility), "beats.agility")
    yield Row("Acts in", _listed(tempo.actions), rule if tempo.actions else "beats.slowest")
    yield Row("Reacts in", _listed(tempo.reactions), "beats.in_flight")
    yield Row("Wins ties in", _first_rounds(scene, scene.side_of(figure)), "beats.ties")
    yield Row("Speed", f"{fighter.speed(scene, figure):g} yd a round", "beats.speed")


def _target_rows(scene: Scene, figure: FigureId) -> Iterator[Row]:
    for held in (scene.get(figure, Weapon), *scene.get(figure, Pack).weapons):
        weapon = fighter.armoury(scene).weapons[held.id]
        target = total(tuple(attacks.skill_terms(scene, figure, weapon)))
        reach = f", {weapon.range} yd" if weapon.range else ""
        value = f"{target}, ×{weapon.multiplier}{reach}"
        yield Row(weapon.name.capitalize(), value, "beats.damage")
    for method in defences.METHODS:
        target = total(tuple(defences.skill_terms(scene, figure, method)))
        yield Row(method.capitalize(), str(target), f"beats.{method}")


def _body_rows(scene: Scene, figure: FigureId) -> Iterator[Row]:
    own, armour = fighter.traits(scene, figure), fighter.armour(scene, figure)
    yield Row("Trauma", f"{scene.get(figure, Health).damage} of {own.capacity}", "beats.trauma")
    if armour.durability:
        left = f"{fighter.durability(scene, figure)} of {armour.durability}"
        yield Row(armour.name.capitalize(), left, "beats.armour")
    yield Row("Strength", str(own.strength), "beats.speed")
    yield Row("Endurance", str(own.endurance), "beats.speed")


def _parts(scene: Scene, figure: FigureId) -> Iterator[Part]:
    body, wounds = risk.body_of(scene, figure), scene.get(figure, Health).wounds
    for region, (part, shown) in _REGIONS.items():
        armoured = body.durability and part in body.covered
        yield Part(
            region,
            str(body.durability) if armoured else "",
            tuple(
                f"{each.amount} to the {each.location}" for each in wounds if each.location in shown
            ),
            disabled=part in shown and fighter.is_maimed(scene, figure, part),
        )
