"""A blow's life: it is struck, it waits, it may be answered, and it lands."""

from msgspec.structs import replace

from game.engine.checks import Check
from game.engine.components import Attack, Entity, Harm, Weapon
from game.engine.dice import Faces
from game.engine.orders import interrupt
from game.engine.state import BattleState
from game.engine.steps import AutomaticStep, CheckStep
from game.protocol.decision import FigureId
from game.protocol.events import Attacked, Defended, Note
from game.protocol.timeline import Bar
from game.rulesets.beats import attacks, defences, fighter, risk
from game.rulesets.beats.components import LaunchedBlow, Pack, Wear
from game.rulesets.beats.defences import Method
from game.rulesets.beats.numbers import NUMBERS, Aim, aim_called
from game.tactics.facing import aspect_of

_VERBS: dict[Method, str] = {"dodge": "dodges", "parry": "parries", "block": "blocks"}


class Strike(CheckStep, frozen=True, tag="beats.strike"):
    attacker: FigureId
    target: FigureId
    aim: Aim
    pinned: bool | None = None  # For a guard's shot as an enemy appears: whether on the pin.

    decides = "whether {0} hits {1}, and how hard"

    def figures(self) -> tuple[FigureId, ...]:
        return self.attacker, self.target

    def check(self, state: BattleState) -> Check | None:
        if not state.is_up(self.attacker) or not state.in_play(self.target):
            return None
        at, there = map(state.pose, self.figures())
        return attacks.check(state, self.attacker, at, there, self.aim, self.pinned)

    def resolve(self, state: BattleState, faces: Faces, success: bool) -> None:
        attacker, target = self.figures()
        weapon, held = fighter.weapon(state, attacker), state.get(attacker, Weapon)
        if held.rounds is not None:
            state.put(attacker, replace(held, rounds=held.rounds - 1))
        part = "" if self.aim == "body" else f"'s {self.aim}"
        verb = "shoots at" if weapon.is_gun else "strikes at"
        text = f"{state.name(attacker)} {verb} {state.name(target)}{part}"
        if success:
            blow = self._set_waiting(state, attacks.damage(faces[0], weapon.multiplier, self.aim))
            text += f": a blow of {blow.damage} waits for {state.when(blow.lands)}."
        event = Attacked(
            "shot" if weapon.is_gun else "swing",
            attacker,
            state.cell(attacker),
            target,
            state.cell(target),
            success,
            weapon.name,
            text=text if success else f"{text} and misses.",
            rule="beats.waiting" if success else "beats.attack",
        )
        state.tell(event, attacker, target)
        state.spend(attack_bar(attacker, state.tick, f"{verb} {state.name(target)}"))
        why = f"{state.name(attacker)} has attacked {state.name(target)}."
        interrupt(state, target, attacker, why)

    def _set_waiting(self, state: BattleState, damage: int) -> LaunchedBlow:
        attacker, target = self.figures()
        lands = fighter.tempo(state, target).next_reaction(state.tick + 1)
        aspect = aspect_of(state, state.pose(target), state.pose(attacker))
        weapon = state.get(attacker, Weapon).id
        blow = LaunchedBlow(attacker, target, weapon, damage, self.aim, aspect, state.tick, lands)
        state.spawn(Attack(attacker, target, due=None, witnessed=True), blow)
        return blow


def attack_bar(figure: FigureId, tick: int, label: str) -> Bar:
    return Bar(figure, "attack", tick, tick + 1, label, "beats.attack")


class Defend(CheckStep, frozen=True, tag="beats.answer"):
    defender: FigureId
    blow: Entity

    decides = "whether {0} stops the blow"

    def figures(self) -> tuple[FigureId, ...]:
        return (self.defender,)

    def check(self, state: BattleState) -> Check | None:
        blow = state.find(self.blow, LaunchedBlow)
        if blow is None or not state.is_up(self.defender):
            return None
        return defences.against(state, blow).check(blow.damage)

    def resolve(self, state: BattleState, faces: Faces, success: bool) -> None:
        blow, name = state.get(self.blow, LaunchedBlow), state.name(self.defender)
        defence = defences.against(state, blow)
        method = defence.method
        if success:
            text = f"{name} {_VERBS[method]} the blow of {blow.damage}."
            state.delete(self.blow)
        elif faces[0] <= defence.target:
            text = f"{name}'s {method} succeeds, but {faces[0]} does not beat {blow.damage}."
        else:
            text = f"{name} fails to {method} the blow of {blow.damage}."
        event = Defended(self.defender, method, success, text=text, rule=f"beats.{method}")
        state.tell(event, self.defender)
        bar = Bar(self.defender, "guard", state.tick, state.tick + 1, method, f"beats.{method}")
        state.spend(bar)


class LetLand(AutomaticStep, frozen=True, tag="beats.let_land"):
    """Hand every blow that still waits for a figure to the combat system."""

    defender: FigureId

    def run(self, state: BattleState) -> None:
        for entity, _ in risk.waiting_for(state, self.defender):
            state.put(entity, replace(state.get(entity, Attack), due=state.tick))


def land(state: BattleState, attack: Entity) -> None:
    blow = state.get(attack, LaunchedBlow)
    target = blow.target
    if not state.in_play(target):
        return
    absorbed = risk.body_of(state, target).absorbs(blow.damage, blow.aim)
    state.put(target, Wear(state.get(target, Wear).absorbed + absorbed))
    trauma, name = blow.damage - absorbed, state.name(target)
    part = "" if blow.aim == "body" else f" to the {blow.aim}"
    text, rule = f"{name} takes {trauma} Trauma{part}.", "beats.trauma"
    if absorbed:
        armour, left = fighter.armour(state, target).name, fighter.durability(state, target)
        wear = f"wears down to {left}" if left else "is worn out"
        taken = f"{name} takes {trauma or 'no'} Trauma{part}"
        text, rule = f"{taken}, as the {armour} absorbs {absorbed} and {wear}.", "beats.armour"
    weapon = fighter.armoury(state).weapons[blow.weapon].name
    state.spawn(Harm(target, trauma, text, rule, blow.aim, blow.attacker, weapon))


def suffer(state: BattleState, entity: Entity, harm: Harm) -> None:
    target, name = harm.target, state.name(harm.target)
    if not fighter.capacity_left(state, target):
        capacity = fighter.traits(state, target).capacity
        text = f"{name} is out, as Trauma reaches a capacity of {capacity}."
        state.set_state(target, "down", text, "beats.capacity")
        return
    part = aim_called(harm.location or "body")
    if not fighter.maims(part, harm.amount):
        return
    if part == "hand":
        _disarm(state, target)
    else:
        text = f"{name}'s {part} is maimed: {maiming(part)}."
        state.tell(Note(target, text=text, rule="beats.wounds"), target)


def maiming(part: Aim) -> str:
    """What it means to be maimed there."""
    if part == "arm":
        return f"−{-NUMBERS.maimed.arm} to attack, block and parry"
    if part == "leg":
        slows = NUMBERS.maimed.leg_slows
        return (
            f"−{-NUMBERS.maimed.leg} to dodge, and {'half' if slows == 2 else f'1/{slows}'} Speed"
        )
    return "the weapon is lost"


def _disarm(state: BattleState, figure: FigureId) -> None:
    unarmed = fighter.armoury(state).unarmed
    if state.get(figure, Weapon).id == unarmed:
        return
    text = f"{state.name(figure)} loses the {fighter.weapon(state, figure).name}."
    kept = tuple(each for each in state.get(figure, Pack).weapons if each.id != unarmed)
    state.put(figure, Weapon(unarmed), Pack(kept))
    state.tell(Note(figure, text=text, rule="beats.wounds"), figure)
    state.end_order(figure, text)
