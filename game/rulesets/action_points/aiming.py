"""Whether one figure can attack another from given places, and on what terms."""

from collections.abc import Iterator

from msgspec import Struct

from game.board.adjacency import next_to, touching
from game.board.arcs import in_arc
from game.board.grid import Cell
from game.engine import smoke
from game.engine.checks import Check, total
from game.engine.components import Weapon
from game.engine.nerve.reading import shaken_term
from game.engine.scene import Scene, remembered
from game.protocol.decision import FigureId
from game.protocol.forecast import Modifier
from game.protocol.readiness import sight_between
from game.protocol.view import Pose
from game.rulesets.action_points import figures, knockback
from game.rulesets.action_points.armoury import Spell, Traits, WeaponKind
from game.rulesets.action_points.components import Attribute, Knock, Primed
from game.rulesets.action_points.numbers import NUMBERS, card
from game.rulesets.action_points.odds import EXPLODES, BlowNumbers, D12Roll, Outlook, outlook
from game.tactics import height
from game.tactics.facing import FACING, aspect_of, faces


class AttackMade(Struct, frozen=True):
    """One attack. `means` is a weapon or a spell."""

    attacker: FigureId
    target: FigureId
    means: str
    setup: Attribute | None = None


class AttackTerms(Struct, frozen=True):
    modifiers: tuple[Modifier, ...]
    blow: BlowNumbers

    def roll(self, advantage: bool) -> D12Roll:
        return D12Roll(total(self.modifiers), self.blow.evasion, advantage)

    def check(self, advantage: bool) -> Check:
        title, rule = ("ToHit with Advantage", "advantage") if advantage else ("ToHit", "to_hit")
        return Check(title, card(rule), self.modifiers, self.roll(advantage))

    def outlook(self, advantage: bool) -> Outlook:
        return outlook(self.roll(advantage), self.blow)


def strike(scene: Scene, attacker: FigureId, target: FigureId, means: str) -> AttackMade:
    """With the attacker's Setup, if it suits: Strength adds nothing to a shot or a spell."""
    primed = scene.find(attacker, Primed)
    in_melee = figures.armoury(scene).means(means).kind == "melee"
    suits = primed is not None and (in_melee or primed.attribute != "strength")
    return AttackMade(attacker, target, means, primed.attribute if primed and suits else None)


@remembered
def usual_means(scene: Scene, figure: FigureId) -> str:
    """The weapon in hand or, for a caster, the spell that does most for each AP."""
    gear = figures.armoury(scene)
    spells = [s for s in figures.traits(scene, figure).spells if gear.spells[s].kind == "spell"]

    def rate(name: str) -> float:
        means = gear.means(name)
        return (means.dice * (means.sides + 1) / 2 + means.damage) / ap_per_attack(means)

    return max(spells, key=rate, default=scene.get(figure, Weapon).id)


def ap_per_attack(means: WeaponKind | Spell) -> float:
    if isinstance(means, Spell):
        return 1 + means.taps
    return {"melee": 1, "bow": 2, "gun": 1 + 2 / means.rounds}[means.kind]


def obstacle(
    scene: Scene, means: WeaponKind | Spell, at: Pose, target: Pose
) -> tuple[str, Cell | None] | None:
    """Why no attack is possible from here at any facing, and what is in the way."""
    board, distance = scene.board, scene.grid.range(at.cell, target.cell)
    if not 0 < distance <= means.reach:
        return f"Out of range: {distance} cells, and the {means.name} reaches {means.reach}.", None
    if means.kind == "melee" and (why := height.out_of_reach(board, at.cell, target.cell)):
        return why, None
    if distance == 1 and not touching(board, at.cell, target.cell):
        return "A corner is in the way.", None
    line = sight_between(board, at, target)
    return None if line.clear else (f"The {line.obstacle_name(board)} is in the way.", line.blocker)


def in_line(scene: Scene, means: str, at: Pose, target: Pose) -> bool:
    kind = figures.armoury(scene).means(means)
    return obstacle(scene, kind, at, target) is None and faces(scene, at, target)


def watched(scene: Scene, means: str, at: Pose) -> tuple[Cell, ...]:
    """The cells in which a watcher could shoot a standing enemy."""
    grid, kind = scene.grid, figures.armoury(scene).means(means)
    return tuple(
        cell
        for cell in grid.within(at.cell, kind.reach)
        if cell != at.cell
        and scene.board.passable(cell)
        and in_arc(grid, at.cell, at.facing, cell, NUMBERS.reactions.watch_arc)
        and obstacle(scene, kind, at, Pose(cell, 0)) is None
    )


def terms(
    scene: Scene, attack: AttackMade, at: Pose | None = None, target_at: Pose | None = None
) -> AttackTerms:
    at, target_at = at or scene.pose(attack.attacker), target_at or scene.pose(attack.target)
    means = figures.armoury(scene).means(attack.means)
    own, other = figures.traits(scene, attack.attacker), figures.traits(scene, attack.target)
    rows = (*_skill(own, means, attack.setup), *_position(scene, attack, means, at, target_at))
    cells = means.knockback + (own.strength if attack.setup == "strength" else 0)
    from_behind = aspect_of(scene, target_at, at) == "rear"
    blow = BlowNumbers(
        other.evasion,
        other.evasion - 1 if from_behind else other.deflection,
        means.dice,
        means.sides,
        _damage(own, means, attack.setup),
        other.resists.get(means.damage_type, 0),
        max(0, figures.hp(scene, attack.target)),
        other.hp,
        cells,
        knockback.likely_damage(scene, attack.target, target_at.cell, Knock(at.cell, cells)),
    )
    return AttackTerms(tuple(row for row in rows if row.value), blow)


def promise(scene: Scene, figure: FigureId, name: str, setup: Attribute | None = None) -> float:
    """The harm of one attack in the open on the nearest enemy or, with none, on its own like."""
    means, own = figures.armoury(scene).means(name), figures.traits(scene, figure)
    target = next(iter(figures.foes(scene, figure)), figure)
    other = figures.traits(scene, target)
    roll = D12Roll(total(tuple(_skill(own, means, setup))), other.evasion, advantage=True)
    damage = means.dice, means.sides, _damage(own, means, setup)
    resistance = other.resists.get(means.damage_type, 0)
    blow = BlowNumbers(other.evasion, other.deflection, *damage, resistance, other.hp, other.hp)
    return outlook(roll, blow).harm


def skill(own: Traits, means: WeaponKind | Spell) -> int:
    """What a figure adds to the d12 wherever it stands."""
    return total(tuple(_skill(own, means, None)))


def _damage(own: Traits, means: WeaponKind | Spell, setup: Attribute | None) -> int:
    return means.damage + (own.mind * NUMBERS.bonus.setup_damage if setup == "mind" else 0)


def _skill(own: Traits, means: WeaponKind | Spell, setup: Attribute | None) -> Iterator[Modifier]:
    kind = "spell" if isinstance(means, Spell) else means.kind
    yield Modifier("Combat ability", own.ability, card("to_hit"))
    yield Modifier(f"{kind.capitalize()} sub-ability", own.skills.get(kind, 0), card("to_hit"))
    yield Modifier(means.name.capitalize(), means.to_hit, card("gear"))
    if setup == "reflex":
        yield Modifier("Setup: Reflex", own.reflex + NUMBERS.bonus.setup_to_hit, card("setups"))


def _position(
    scene: Scene, attack: AttackMade, means: WeaponKind | Spell, at: Pose, target: Pose
) -> Iterator[Modifier]:
    yield shaken_term(scene, attack.attacker)
    if (aspect := aspect_of(scene, target, at)) != "front":
        yield Modifier(f"From the {aspect}", -_on_d12(FACING.rear), card("facing"))
    yield height.to_hit(scene, at, target, means.kind != "melee")
    ours, theirs = FACING.stances[at.stance], FACING.stances[target.stance]
    if means.kind == "melee":
        yield Modifier(at.stance.capitalize(), _on_d12(ours.melee), card("facing"))
        yield Modifier(f"Target {target.stance}", -_on_d12(theirs.melee), card("facing"))
        return
    yield Modifier(f"Target {target.stance}", _on_d12(theirs.missiles), card("facing"))
    grid, shooting, rule = scene.grid, NUMBERS.to_hit, card("shooting")
    if grid.range(at.cell, target.cell) > (means.short or means.reach):
        yield Modifier("Long range", shooting.long_range, rule)
    line = sight_between(scene.board, at, target)
    yield Modifier("Cover", round(shooting.cover * line.cover), rule)
    yield smoke.concealment(line, shooting.concealment, rule)
    others = (scene.cell(foe) for foe in scene.enemies(attack.attacker) if foe != attack.target)
    if any(next_to(scene.board, at.cell, cell) for cell in (target.cell, *others)):
        yield Modifier("Enemy alongside", shooting.crowded, rule)


def _on_d12(in_100: int) -> int:
    return round(in_100 * EXPLODES / 100)
