"""A bullet arrives: where it strikes, what armour does to it, and whether the soldier stays up."""

from msgspec.structs import replace

from game.board.adjacency import at_hand
from game.engine.checks import Check
from game.engine.components import Attack, Entity, Harm, Health, Move, Order, Recovery
from game.engine.dice import Die, Faces
from game.engine.steps import CheckThrow, TableThrow
from game.engine.table import Table
from game.protocol.decision import FigureId
from game.protocol.events import Note
from game.rulesets.impulses import clock, wounds
from game.rulesets.impulses.anatomy import LOCATIONS, Location, table_for
from game.rulesets.impulses.armoury import Armour
from game.rulesets.impulses.components import EMPTY_HANDS, Bearing, Bullet, Effort, Injuries, Trauma
from game.rulesets.impulses.numbers import DIGIT, PERCENTILE, nearest
from game.rulesets.impulses.soldier import Soldier, read
from game.rulesets.impulses.wording import in_pd
from game.rulesets.impulses.wounds import KNOCKOUT, WOUNDS

_ARMOUR = "impulses.armour"

Wanted = tuple[str, str, tuple[Die, ...]] | None


class Locate(TableThrow, frozen=True, tag="impulses.locate"):
    shooter: FigureId
    victim: FigureId
    bullet: Bullet

    decides = "where {0} is hit"
    reads = "It is read off the table, from the head down"

    def figures(self) -> tuple[FigureId, ...]:
        return (self.victim,)

    def wanted(self, table: Table) -> Wanted:
        if table.get(self.victim, Health).state == "dead":
            return None
        return "Hit location", "impulses.locations", (PERCENTILE,)

    def reading(self, table: Table, faces: Faces) -> str:
        return self._location(faces).name

    def resolve(self, table: Table, faces: Faces) -> None:
        location = self._location(faces)
        if wounds.armour_over(read(table, self.victim).body, location):
            table.push(Glance(self, location.name))
        else:
            _strike(table, self, location, None, 0)

    def _location(self, faces: Faces) -> Location:
        return table_for(self.bullet.aspect, self.bullet.showing)[faces[0]]


class Glance(TableThrow, frozen=True, tag="impulses.glance"):
    """How squarely the bullet meets the armour."""

    hit: Locate
    location: str

    decides = "how well {0}'s armour meets the bullet"
    reads = "Higher protects better"

    def figures(self) -> tuple[FigureId, ...]:
        return (self.hit.victim,)

    def wanted(self, table: Table) -> Wanted:
        return self._armour(table).name, "impulses.protection", (DIGIT,)

    def reading(self, table: Table, faces: Faces) -> str:
        armour = self._armour(table)
        found = f"PF {armour.protection} counts as {wounds.effective_protection(armour, faces[0])}"
        # Penetration would tell the weapon and the range of a shooter who is not seen.
        seen = table.side_of(self.hit.victim) in table.witnesses(self.hit.shooter)
        return f"{found}, against PEN {self.hit.bullet.pen:g}" if seen else found

    def resolve(self, table: Table, faces: Faces) -> None:
        _strike(table, self.hit, LOCATIONS[self.location], self._armour(table), faces[0])

    def _armour(self, table: Table) -> Armour:
        armour = wounds.armour_over(read(table, self.hit.victim).body, LOCATIONS[self.location])
        assert armour is not None
        return armour


class Knockout(CheckThrow, frozen=True, tag="impulses.knockout"):
    figure: FigureId
    wound: int
    shock: int

    decides = "whether {0} stays in the fight"

    def figures(self) -> tuple[FigureId, ...]:
        return (self.figure,)

    def check(self, table: Table) -> Check:
        return wounds.knockout_check(read(table, self.figure), self.wound, self.shock)

    def resolve(self, table: Table, faces: Faces, success: bool) -> None:
        me = read(table, self.figure)
        if not success and me.health.damage >= WOUNDS.fatal:
            _kill(table, self.figure)
        elif not success:
            table.push(TimeDown(self.figure))
        elif me.health.state == "up":
            text, rule = f"{me.name} stays in the fight.", "impulses.knockout"
            if faces[0] >= KNOCKOUT.hero and not me.injuries.hero and _is_gallant(table, me.id):
                table.put(me.id, replace(me.injuries, hero=True))
                text, rule = f"{me.name} runs on like a hero, past all pain.", "impulses.hero"
            table.tell(Note(me.id, text=text, rule=rule), me.id)
            table.alert(me.id, f"{me.name} is wounded.")
        else:
            text = f"{me.name} will be down no longer for it."
            table.tell(Note(me.id, text=text, rule="impulses.knockout"), me.id)


class TimeDown(TableThrow, frozen=True, tag="impulses.time_down"):
    figure: FigureId

    decides = "how long {0} is knocked out"
    reads = "Higher is longer"

    def figures(self) -> tuple[FigureId, ...]:
        return (self.figure,)

    def wanted(self, table: Table) -> Wanted:
        return "Time down", "impulses.time_down", (DIGIT,)

    def reading(self, table: Table, faces: Faces) -> str:
        return clock.duration(self._ticks(table, faces))

    def resolve(self, table: Table, faces: Faces) -> None:
        ticks = self._ticks(table, faces)
        text = f"{table.name(self.figure)} is knocked out for {clock.duration(ticks)}."
        table.set_state(self.figure, "down", text, "impulses.time_down", table.tick + ticks)
        table.drop(self.figure, Bearing, Effort)

    def _ticks(self, table: Table, faces: Faces) -> int:
        health = table.get(self.figure, Health)
        return max(wounds.ticks_down(health.damage, faces[0]), (health.wakes or 0) - table.tick)


def release(table: Table) -> None:
    """Once every shot of the impulse has been fired, let them all land."""
    flights = table.each(Attack)
    soonest: dict[tuple[FigureId, FigureId], float] = {}
    for entity, attack in flights:
        assert attack.target is not None
        table.put(entity, replace(attack, due=table.tick))
        soonest.setdefault((attack.attacker, attack.target), attack.delay)
    for (first, second), delay in soonest.items():
        answer = soonest.get((second, first))
        if answer is not None and (delay, first) < (answer, second):
            gap = max(1, nearest(1000 * (answer - delay)))
            names = f"{table.name(second)} and {table.name(first)} shoot each other"
            order = f"{table.name(second)} is hit first, by {gap} ms"
            text = f"{names}, and {order if delay < answer else 'are hit at the same instant'}."
            table.tell(Note(second, text=text, rule="impulses.flight"), first, second)


def resolve(table: Table, attack: Entity) -> None:
    flight = table.get(attack, Attack)
    assert flight.target is not None
    table.push(Locate(flight.attacker, flight.target, table.get(attack, Bullet)))


def harmed(table: Table, entity: Entity, harm: Harm) -> None:
    me, trauma = read(table, harm.target), table.get(entity, Trauma)
    if not harm.amount:
        return
    table.put(me.id, replace(me.injuries, treated=False))
    if lost := [region for region in trauma.disables if region not in me.injuries.disabled]:
        injuries = table.get(me.id, Injuries)
        table.put(me.id, replace(injuries, disabled=(*injuries.disabled, *lost)))
        text = f"{me.name} loses the use of the {' and '.join(lost)}."
        table.tell(Note(me.id, text=text, rule="impulses.limbs"), me.id)
        _collapse(table, read(table, me.id))
    if me.health.state == "down" and me.health.damage >= WOUNDS.fatal:
        _kill(table, me.id)
    elif table.in_play(me.id):
        table.push(Knockout(me.id, harm.amount, trauma.shock))


def _collapse(table: Table, me: Soldier) -> None:
    """A lost leg also ends the order, which may call for a stance that is now beyond them."""
    if me.health.state != "up" or not me.disabled("leg"):
        return
    table.end_order(me.id, f"{me.name} cannot stand.")
    if me.cannot_be(me.pose.stance):
        table.put(me.id, Bearing())
        table.place(me.id, replace(me.pose, stance="prone"), f"{me.name} falls.", "impulses.limbs")


def _strike(table: Table, hit: Locate, where: Location, armour: Armour | None, roll: int) -> None:
    me, hurt = read(table, hit.victim), wounds.injury(hit.bullet, where, armour, roll)
    damage, worn = in_pd(hurt.damage), armour.name.lower() if armour else ""
    place = where.name.removesuffix(" glance")
    struck = f"{me.name} is {'grazed on' if place != where.name else 'hit in'} the {place}"
    text, rule = f"{struck}, for {damage}.", "impulses.damage"
    if where.tissue.weapon:
        text, rule = f"The bullet passes between {me.name}'s hands.", "impulses.weapon_hit"
        if me.gun:
            text = f"The bullet wrecks {me.name}'s {me.gun.name}."
            table.put(
                me.id, EMPTY_HANDS, Recovery(), replace(me.bearing, aiming=False, braced=False)
            )
            table.alert(me.id, text)
    elif hurt.kind == "blunt":
        text = f"{me.name}'s {worn} stops the bullet, and the blow does {damage}."
        rule = "impulses.blunt"
    elif hurt.kind == "slowed":
        text, rule = f"{struck} by a bullet that the {worn} has slowed, for {damage}.", _ARMOUR
    harm = Harm(me.id, hurt.damage, text, rule, where.name, hit.shooter, hit.bullet.weapon)
    table.spawn(harm, Trauma(hurt.shock, hurt.disables))


def _kill(table: Table, figure: FigureId) -> None:
    table.set_state(figure, "dead", f"{table.name(figure)} is mortally wounded.", "impulses.death")
    table.drop(figure, Bearing, Effort)


def _is_gallant(table: Table, figure: FigureId) -> bool:
    """Running at a known enemy, or on the way to a wounded friend, or tending one."""
    order, move, known = table.find(figure, Order), table.find(figure, Move), table.known_to(figure)
    if order and order.command.option == "aid":
        return order.command.figure != figure
    if not move or not move.route:
        return False
    steps, here, end = table.grid.steps, table.cell(figure), move.route[-1][0]
    hurt = (f for f in known.figures(known.side) if f != figure and known.get(f, Health).damage)
    if any(at_hand(known.board, end, known.cell(friend)) for friend in hurt):
        return True
    enemies = map(known.cell, known.enemies(figure))
    running = table.pose(figure).stance == "standing"
    return running and any(steps(end, there) < steps(here, there) for there in enemies)
