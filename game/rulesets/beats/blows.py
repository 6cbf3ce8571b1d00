"""A blow's life: it is struck, it waits, it may be answered, and it lands."""

from msgspec.structs import replace

from game.engine.checks import Check
from game.engine.components import Attack, Entity, Harm, Weapon
from game.engine.dice import Faces
from game.engine.orders import interrupt
from game.engine.steps import CheckThrow, Deed
from game.engine.table import Table
from game.protocol.decision import FigureId
from game.protocol.events import Attacked, Defended, Note
from game.protocol.timeline import Bar
from game.rulesets.beats import attacks, defences, fighter, risk
from game.rulesets.beats.components import Blow, Pack, Wear
from game.rulesets.beats.defences import Method
from game.rulesets.beats.numbers import NUMBERS, Aim, aim_called
from game.tactics.facing import aspect_of

_VERBS: dict[Method, str] = {"dodge": "dodges", "parry": "parries", "block": "blocks"}


class Strike(CheckThrow, frozen=True, tag="beats.strike"):
    attacker: FigureId
    target: FigureId
    aim: Aim

    decides = "whether {0} hits {1}, and how hard"

    def figures(self) -> tuple[FigureId, ...]:
        return self.attacker, self.target

    def check(self, table: Table) -> Check | None:
        if not table.is_up(self.attacker) or not table.in_play(self.target):
            return None
        at, there = map(table.pose, self.figures())
        return attacks.check(table, self.attacker, at, there, self.aim)

    def resolve(self, table: Table, faces: Faces, success: bool) -> None:
        attacker, target = self.figures()
        weapon, held = fighter.weapon(table, attacker), table.get(attacker, Weapon)
        if held.rounds is not None:
            table.put(attacker, replace(held, rounds=held.rounds - 1))
        part = "" if self.aim == "body" else f"'s {self.aim}"
        verb = "shoots at" if weapon.is_gun else "strikes at"
        text = f"{table.name(attacker)} {verb} {table.name(target)}{part}"
        if success:
            blow = self._set_waiting(table, attacks.damage(faces[0], weapon.multiplier, self.aim))
            text += f": a blow of {blow.damage} waits for {table.when(blow.lands)}."
        event = Attacked(
            "shot" if weapon.is_gun else "swing",
            attacker,
            table.cell(attacker),
            target,
            table.cell(target),
            success,
            weapon.name,
            text=text if success else f"{text} and misses.",
            rule="beats.waiting" if success else "beats.attack",
        )
        table.tell(event, attacker, target)
        table.spend(attack_bar(attacker, table.tick, f"{verb} {table.name(target)}"))
        why = f"{table.name(attacker)} has attacked {table.name(target)}."
        interrupt(table, target, attacker, why)

    def _set_waiting(self, table: Table, damage: int) -> Blow:
        attacker, target = self.figures()
        lands = fighter.tempo(table, target).next_reaction(table.tick)
        aspect = aspect_of(table, table.pose(target), table.pose(attacker))
        weapon = table.get(attacker, Weapon).id
        blow = Blow(attacker, target, weapon, damage, self.aim, aspect, table.tick, lands)
        table.spawn(Attack(attacker, target, due=None, witnessed=True), blow)
        return blow


def attack_bar(figure: FigureId, tick: int, label: str) -> Bar:
    return Bar(figure, "attack", tick, tick + 1, label, "beats.attack")


class Answer(CheckThrow, frozen=True, tag="beats.answer"):
    defender: FigureId
    blow: Entity

    decides = "whether {0} stops the blow"

    def figures(self) -> tuple[FigureId, ...]:
        return (self.defender,)

    def check(self, table: Table) -> Check | None:
        blow = table.find(self.blow, Blow)
        if blow is None or not table.is_up(self.defender):
            return None
        return defences.against(table, blow).check(blow.damage)

    def resolve(self, table: Table, faces: Faces, success: bool) -> None:
        blow, name = table.get(self.blow, Blow), table.name(self.defender)
        defence = defences.against(table, blow)
        method = defence.method
        if success:
            text = f"{name} {_VERBS[method]} the blow of {blow.damage}."
            table.delete(self.blow)
        elif faces[0] <= defence.target:
            text = f"{name}'s {method} succeeds, but {faces[0]} does not beat {blow.damage}."
        else:
            text = f"{name} fails to {method} the blow of {blow.damage}."
        event = Defended(self.defender, method, success, text=text, rule=f"beats.{method}")
        table.tell(event, self.defender)
        bar = Bar(self.defender, "guard", table.tick, table.tick + 1, method, f"beats.{method}")
        table.spend(bar)


class LetLand(Deed, frozen=True, tag="beats.let_land"):
    """Hand every blow that still waits for a figure to the combat system."""

    defender: FigureId

    def run(self, table: Table) -> None:
        for entity, _ in risk.waiting_for(table, self.defender):
            table.put(entity, replace(table.get(entity, Attack), due=table.tick))


def land(table: Table, attack: Entity) -> None:
    blow = table.get(attack, Blow)
    target = blow.target
    if not table.in_play(target):
        return
    absorbed = risk.body_of(table, target).absorbs(blow.damage, blow.aim)
    table.put(target, Wear(table.get(target, Wear).absorbed + absorbed))
    trauma, name = blow.damage - absorbed, table.name(target)
    part = "" if blow.aim == "body" else f" to the {blow.aim}"
    text, rule = f"{name} takes {trauma} Trauma{part}.", "beats.trauma"
    if absorbed:
        armour, left = fighter.armour(table, target).name, fighter.durability(table, target)
        wear = f"wears down to {left}" if left else "is worn out"
        taken = f"{name} takes {trauma or 'no'} Trauma{part}"
        text, rule = f"{taken}, as the {armour} absorbs {absorbed} and {wear}.", "beats.armour"
    weapon = fighter.armoury(table).weapons[blow.weapon].name
    table.spawn(Harm(target, trauma, text, rule, blow.aim, blow.attacker, weapon))


def suffer(table: Table, entity: Entity, harm: Harm) -> None:
    target, name = harm.target, table.name(harm.target)
    if not fighter.capacity_left(table, target):
        capacity = fighter.traits(table, target).capacity
        text = f"{name} is out, as Trauma reaches a capacity of {capacity}."
        table.set_state(target, "down", text, "beats.capacity")
        return
    part = aim_called(harm.location)
    if not fighter.maims(part, harm.amount):
        return
    if part == "hand":
        _disarm(table, target)
    else:
        text = f"{name}'s {part} is maimed: {maiming(part)}."
        table.tell(Note(target, text=text, rule="beats.wounds"), target)


def maiming(part: Aim) -> str:
    """What it means to be maimed there."""
    if part == "arm":
        return f"−{-NUMBERS.maimed.arm} to attack, block and parry"
    if part == "leg":
        return f"−{-NUMBERS.maimed.leg} to dodge, and half Speed"
    return "the weapon is lost"


def _disarm(table: Table, figure: FigureId) -> None:
    unarmed = fighter.armoury(table).unarmed
    if table.get(figure, Weapon).id == unarmed:
        return
    text = f"{table.name(figure)} loses the {fighter.weapon(table, figure).name}."
    kept = tuple(each for each in table.get(figure, Pack).weapons if each.id != unarmed)
    table.put(figure, Weapon(unarmed), Pack(kept))
    table.tell(Note(figure, text=text, rule="beats.wounds"), figure)
    table.end_order(figure, text)
