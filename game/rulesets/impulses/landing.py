"""A bullet arrives: where it strikes, what armour does to it, and whether the soldier stays up."""

from msgspec.structs import replace

from game.board.adjacency import at_hand
from game.engine.checks import Check
from game.engine.components import Attack, Entity, Harm, Health, Move, Order, Recovery
from game.engine.dice import Die, Faces
from game.engine.state import BattleState
from game.engine.steps import CheckStep, LookupStep
from game.protocol.decision import FigureId
from game.protocol.events import Note
from game.rulesets.impulses import clock, wounds
from game.rulesets.impulses.anatomy import LOCATIONS, Location, table_for
from game.rulesets.impulses.armoury import Armour
from game.rulesets.impulses.components import (
    EMPTY_HANDS,
    Bearing,
    Bullet,
    Injuries,
    PartPaid,
    Trauma,
)
from game.rulesets.impulses.numbers import DIGIT, PERCENTILE, nearest
from game.rulesets.impulses.soldier import Soldier, read
from game.rulesets.impulses.wording import in_pd
from game.rulesets.impulses.wounds import KNOCKOUT, WOUNDS

_ARMOUR = "impulses.armour"

Wanted = tuple[str, str, tuple[Die, ...]] | None


class Locate(LookupStep, frozen=True, tag="impulses.locate"):
    shooter: FigureId
    victim: FigureId
    bullet: Bullet

    decides = "where {0} is hit"
    reads = "It is read off the table, from the head down"

    def figures(self) -> tuple[FigureId, ...]:
        return (self.victim,)

    def wanted(self, state: BattleState) -> Wanted:
        if state.get(self.victim, Health).state == "dead":
            return None
        return "Hit location", "impulses.locations", (PERCENTILE,)

    def reading(self, state: BattleState, faces: Faces) -> str:
        return self._location(faces).name

    def resolve(self, state: BattleState, faces: Faces) -> None:
        location = self._location(faces)
        if wounds.armour_over(read(state, self.victim).body, location):
            state.push(ArmourAngle(self, location.name))
        else:
            _strike(state, self, location, None, 0)

    def _location(self, faces: Faces) -> Location:
        return table_for(self.bullet.aspect, self.bullet.showing)[faces[0]]


class ArmourAngle(LookupStep, frozen=True, tag="impulses.glance"):
    """How squarely the bullet meets the armour."""

    hit: Locate
    location: str

    decides = "how well {0}'s armour meets the bullet"
    reads = "Higher protects better"

    def figures(self) -> tuple[FigureId, ...]:
        return (self.hit.victim,)

    def wanted(self, state: BattleState) -> Wanted:
        return self._armour(state).name, "impulses.protection", (DIGIT,)

    def reading(self, state: BattleState, faces: Faces) -> str:
        armour = self._armour(state)
        found = f"PF {armour.protection} counts as {wounds.effective_protection(armour, faces[0])}"
        # Penetration would tell the weapon and the range of a shooter who is not seen.
        seen = state.side_of(self.hit.victim) in state.witnesses(self.hit.shooter)
        return f"{found}, against PEN {self.hit.bullet.pen:g}" if seen else found

    def resolve(self, state: BattleState, faces: Faces) -> None:
        _strike(state, self.hit, LOCATIONS[self.location], self._armour(state), faces[0])

    def _armour(self, state: BattleState) -> Armour:
        armour = wounds.armour_over(read(state, self.hit.victim).body, LOCATIONS[self.location])
        assert armour is not None
        return armour


class Knockout(CheckStep, frozen=True, tag="impulses.knockout"):
    figure: FigureId
    wound: int
    shock: int

    decides = "whether {0} stays in the fight"

    def figures(self) -> tuple[FigureId, ...]:
        return (self.figure,)

    def check(self, state: BattleState) -> Check:
        return wounds.knockout_check(read(state, self.figure), self.wound, self.shock)

    def resolve(self, state: BattleState, faces: Faces, success: bool) -> None:
        me = read(state, self.figure)
        if not success and me.health.damage >= WOUNDS.fatal:
            _kill(state, self.figure)
        elif not success:
            state.push(TimeDown(self.figure))
        elif me.health.state == "up":
            text, rule = f"{me.name} stays in the fight.", "impulses.knockout"
            if faces[0] >= KNOCKOUT.hero and not me.injuries.hero and _is_gallant(state, me.id):
                state.put(me.id, replace(me.injuries, hero=True))
                text, rule = f"{me.name} runs on like a hero, past all pain.", "impulses.hero"
            state.tell(Note(me.id, text=text, rule=rule), me.id)
            state.alert(me.id, f"{me.name} is wounded.")
        else:
            text = f"{me.name} will be down no longer for it."
            state.tell(Note(me.id, text=text, rule="impulses.knockout"), me.id)


class TimeDown(LookupStep, frozen=True, tag="impulses.time_down"):
    figure: FigureId

    decides = "how long {0} is knocked out"
    reads = "Higher is longer"

    def figures(self) -> tuple[FigureId, ...]:
        return (self.figure,)

    def wanted(self, state: BattleState) -> Wanted:
        return "Time down", "impulses.time_down", (DIGIT,)

    def reading(self, state: BattleState, faces: Faces) -> str:
        return clock.duration(self._ticks(state, faces))

    def resolve(self, state: BattleState, faces: Faces) -> None:
        ticks = self._ticks(state, faces)
        text = f"{state.name(self.figure)} is knocked out for {clock.duration(ticks)}."
        state.set_state(self.figure, "down", text, "impulses.time_down", state.tick + ticks)
        state.drop(self.figure, Bearing, PartPaid)

    def _ticks(self, state: BattleState, faces: Faces) -> int:
        health = state.get(self.figure, Health)
        return max(wounds.ticks_down(health.damage, faces[0]), (health.wakes or 0) - state.tick)


def release(state: BattleState) -> None:
    """Once every shot of the impulse has been fired, let them all land."""
    flights = state.each(Attack)
    soonest: dict[tuple[FigureId, FigureId], float] = {}
    for entity, attack in flights:
        assert attack.target is not None
        state.put(entity, replace(attack, due=state.tick))
        soonest.setdefault((attack.attacker, attack.target), attack.delay)
    for (first, second), delay in soonest.items():
        answer = soonest.get((second, first))
        if answer is not None and (delay, first) < (answer, second):
            gap = max(1, nearest(1000 * (answer - delay)))
            names = f"{state.name(second)} and {state.name(first)} shoot each other"
            order = f"{state.name(second)} is hit first, by {gap} ms"
            text = f"{names}, and {order if delay < answer else 'are hit at the same instant'}."
            state.tell(Note(second, text=text, rule="impulses.flight"), first, second)


def resolve(state: BattleState, attack: Entity) -> None:
    flight = state.get(attack, Attack)
    assert flight.target is not None
    state.push(Locate(flight.attacker, flight.target, state.get(attack, Bullet)))


def harmed(state: BattleState, entity: Entity, harm: Harm) -> None:
    me, trauma = read(state, harm.target), state.get(entity, Trauma)
    if not harm.amount:
        return
    state.put(me.id, replace(me.injuries, treated=False, survived=False))
    if lost := [region for region in trauma.disables if region not in me.injuries.disabled]:
        injuries = state.get(me.id, Injuries)
        state.put(me.id, replace(injuries, disabled=(*injuries.disabled, *lost)))
        text = f"{me.name} loses the use of the {' and '.join(lost)}."
        state.tell(Note(me.id, text=text, rule="impulses.limbs"), me.id)
        _collapse(state, read(state, me.id))
    if me.health.state == "down" and me.health.damage >= WOUNDS.fatal:
        _kill(state, me.id)
    elif state.in_play(me.id):
        state.push(Knockout(me.id, harm.amount, trauma.shock))


def _collapse(state: BattleState, me: Soldier) -> None:
    """A lost leg also ends the order, which may call for a stance that is now beyond them."""
    if me.health.state != "up" or not me.disabled("leg"):
        return
    state.end_order(me.id, f"{me.name} cannot stand.")
    if me.cannot_be(me.pose.stance):
        state.put(me.id, Bearing())
        state.place(me.id, replace(me.pose, stance="prone"), f"{me.name} falls.", "impulses.limbs")


def _strike(
    state: BattleState, hit: Locate, where: Location, armour: Armour | None, roll: int
) -> None:
    me, hurt = read(state, hit.victim), wounds.injury(hit.bullet, where, armour, roll)
    damage, worn = in_pd(hurt.damage), armour.name.lower() if armour else ""
    place, noun = where.name.removesuffix(" glance"), hit.bullet.noun
    struck = f"{me.name} is {'grazed on' if place != where.name else 'hit in'} the {place}"
    by = "" if noun == "bullet" else f" by a {noun}"
    text, rule = f"{struck}{by}, for {damage}.", "impulses.damage"
    if where.tissue.weapon:
        text, rule = f"The {noun} passes between {me.name}'s hands.", "impulses.weapon_hit"
        if me.gun:
            text = f"The {noun} wrecks {me.name}'s {me.gun.name}."
            state.put(
                me.id, EMPTY_HANDS, Recovery(), replace(me.bearing, aiming=False, braced=False)
            )
            state.alert(me.id, text)
    elif hurt.kind == "blunt":
        text = f"{me.name}'s {worn} stops the {noun}, and the blow does {damage}."
        rule = "impulses.blunt"
    elif hurt.kind == "slowed":
        text, rule = f"{struck} by a {noun} that the {worn} has slowed, for {damage}.", _ARMOUR
    harm = Harm(me.id, hurt.damage, text, rule, where.name, hit.shooter, hit.bullet.weapon)
    state.spawn(harm, Trauma(hurt.shock, hurt.disables))


def _kill(state: BattleState, figure: FigureId) -> None:
    state.set_state(figure, "dead", f"{state.name(figure)} is mortally wounded.", "impulses.death")
    state.drop(figure, Bearing, PartPaid)


def _is_gallant(state: BattleState, figure: FigureId) -> bool:
    """Running at a known enemy, or on the way to a wounded friend, or tending one."""
    order, move, known = state.find(figure, Order), state.find(figure, Move), state.known_to(figure)
    if order and order.command.option == "aid":
        return order.command.figure != figure
    if not move or not move.route:
        return False
    steps, here, end = state.grid.steps, state.cell(figure), move.route[-1][0]
    friends = known.allied_figures(known.side)
    hurt = (f for f in friends if f != figure and known.get(f, Health).damage)
    if any(at_hand(known.board, end, known.cell(friend)) for friend in hurt):
        return True
    enemies = map(known.cell, known.enemies(figure))
    running = state.pose(figure).stance == "standing"
    return running and any(steps(end, there) < steps(here, there) for there in enemies)
