"""Pulling the trigger: the roll to hit, who takes the rounds, and who hears of it."""

import math

from msgspec import Struct
from msgspec.structs import replace

from game.board.grid import Cell, Grid, compass_point
from game.engine.checks import AtOrUnder, Check
from game.engine.components import Attack
from game.engine.dice import Faces
from game.engine.scene import Scene
from game.engine.steps import CheckThrow, Deed
from game.engine.table import Table
from game.protocol.decision import FigureId
from game.protocol.events import Attacked
from game.protocol.forecast import Modifier
from game.rulesets.impulses import gunnery, news, volley
from game.rulesets.impulses.accuracy import BURST, SHOT, Shot, check_of
from game.rulesets.impulses.components import Bullet
from game.rulesets.impulses.numbers import PERCENTILE, VIEW, nearest
from game.rulesets.impulses.soldier import Soldier
from game.rulesets.impulses.volley import Risk


class Discharge(Struct, frozen=True):
    """What can be seen and heard of one pull of the trigger."""

    shooter: FigureId
    target: FigureId | None
    cell: Cell
    weapon: str
    burst: bool
    rounds: int
    area: tuple[Cell, ...]


class Fire(CheckThrow, frozen=True, tag="impulses.fire"):
    """Its terms were fixed as the impulse began, so nothing done meanwhile can spoil it."""

    discharge: Discharge
    title: str
    modifiers: tuple[Modifier, ...]
    odds: int
    risks: tuple[Risk, ...]

    def figures(self) -> tuple[FigureId, ...]:
        """Not the target, who may have ducked out of sight as the trigger was pulled."""
        return (self.discharge.shooter,)

    def check(self, table: Table) -> Check:
        rule = BURST if self.discharge.burst else SHOT
        return Check(self.title, rule, self.modifiers, AtOrUnder(self.odds, PERCENTILE))

    def resolve(self, table: Table, faces: Faces, success: bool) -> None:
        report = Report(self.discharge, success, table.world.next_entity)
        risks = self.risks if success else ()
        table.push(Share(self.discharge, risks, self.discharge.rounds), report)


class Share(Deed, frozen=True, tag="impulses.share"):
    """Deals the rounds that are left to those at risk, one soldier after another."""

    discharge: Discharge
    risks: tuple[Risk, ...]
    rounds: int

    def run(self, table: Table) -> None:
        if not self.risks or not self.rounds:
            return
        if self.risks[0].rounds < 1:
            table.push(StrayRound(self))
        else:
            self.deal(table, min(self.rounds, int(self.risks[0].rounds)))

    def deal(self, table: Table, hits: int) -> None:
        shooter, risk = self.discharge.shooter, self.risks[0]
        # One shell's pattern can catch several people, but a round in a burst hits only one.
        left = self.rounds - hits * self.discharge.burst
        table.push(replace(self, risks=self.risks[1:], rounds=left))
        if risk.pellets < 1:
            table.push(*[StrayPellet(shooter, risk)] * hits)
        else:
            _launch(table, shooter, risk, hits * int(risk.pellets))


class StrayRound(CheckThrow, frozen=True, tag="impulses.stray_round"):
    share: Share

    def figures(self) -> tuple[FigureId, ...]:
        """The victim's side rolls, since the shooter's may not know that anyone is there."""
        return self.share.risks[0].victim, self.share.discharge.shooter

    def check(self, table: Table) -> Check:
        return _chance_of_one("round", "impulses.hits", self.share.risks[0].rounds)

    def resolve(self, table: Table, faces: Faces, success: bool) -> None:
        self.share.deal(table, int(success))


class StrayPellet(CheckThrow, frozen=True, tag="impulses.stray_pellet"):
    shooter: FigureId
    risk: Risk

    def figures(self) -> tuple[FigureId, ...]:
        return self.risk.victim, self.shooter

    def check(self, table: Table) -> Check:
        return _chance_of_one("pellet", "impulses.pellets", self.risk.pellets)

    def resolve(self, table: Table, faces: Faces, success: bool) -> None:
        _launch(table, self.shooter, self.risk, int(success))


class Report(Deed, frozen=True, tag="impulses.report"):
    """`first` is the first entity that this discharge can have put in flight."""

    discharge: Discharge
    on_the_mark: bool
    first: int

    def run(self, table: Table) -> None:
        fired = self.discharge
        struck = [
            attack.target
            for entity, attack in table.each(Attack)
            if entity >= self.first and attack.target is not None
            for _ in range(table.get(entity, Bullet).count)
        ]
        own, watching = table.side_of(fired.shooter), table.witnesses(fired.shooter)
        for side in watching:
            seen = [
                each for each in struck if each == fired.target or side in table.witnesses(each)
            ]
            table.tell_sides(self._seen(table, seen), [side], echo=side != own)
        threatened = _threatened(table, fired, struck)
        if 1 - own in watching:
            for figure in threatened:
                news.fired_on(table, figure, fired.shooter)
        elif threatened:
            self._heard(table, threatened, struck)

    def _seen(self, table: Table, struck: list[FigureId]) -> Attacked:
        fired = self.discharge
        what = f"a burst of {fired.rounds}" if fired.burst else f"the {fired.weapon}"
        where = "blind" if fired.target is None else f"at {table.name(fired.target)}"
        hits = [_times(table.name(each), struck.count(each)) for each in dict.fromkeys(struck)]
        if hits:
            outcome = f" and hits {' and '.join(hits)}"
        elif fired.target is None:
            outcome = ""
        elif fired.burst:
            outcome = ", but it goes " + ("either side" if self.on_the_mark else "high or low")
        else:
            outcome = ", but nothing gets through" if self.on_the_mark else " and misses"
        return Attacked(
            "burst" if fired.burst else "shot",
            fired.shooter,
            table.cell(fired.shooter),
            fired.target,
            fired.cell,
            bool(struck),
            fired.weapon,
            fired.area,
            text=f"{table.name(fired.shooter)} fires {what} {where}{outcome}.",
            rule=BURST if fired.burst else SHOT,
        )

    def _heard(self, table: Table, threatened: list[FigureId], struck: list[FigureId]) -> None:
        fired, hearer = self.discharge, threatened[0]
        bearing = _bearing(table.grid, table.cell(hearer), table.cell(fired.shooter))
        point = compass_point(bearing)
        text = f"{'A burst' if fired.burst else 'A shot'} comes at {table.name(hearer)}"
        text += f" from the {point}."
        event = Attacked(
            "burst" if fired.burst else "shot",
            None,
            None,
            hearer,
            table.cell(hearer),
            hearer in struck,
            bearing=bearing,
            text=text,
            rule="impulses.unseen",
        )
        table.tell_sides(event, [table.side_of(hearer)], echo=True)
        for figure in threatened:
            news.fired_on_unseen(table, figure, text)


def pull_trigger(scene: Scene, shot: Shot, soldiers: list[Soldier]) -> Fire:
    """`shot` is as the shooter's side knows it. The scene and the soldiers are the truth."""
    check, real = check_of(shot), replace(shot, board=scene.board)
    assert isinstance(check.trial, AtOrUnder)
    discharge = Discharge(
        shot.shooter.id,
        shot.target.id if shot.target else None,
        shot.cell,
        shot.gun.name,
        shot.burst,
        volley.rounds_fired(shot),
        volley.area_of(shot, volley.swept(shot)),
    )
    risks = tuple(gunnery.risks_of(scene, real, soldiers))
    return Fire(discharge, check.title, check.modifiers, check.trial.target, risks)


def _launch(table: Table, shooter: FigureId, risk: Risk, count: int) -> None:
    for _ in range(count):
        table.spawn(Attack(shooter, risk.victim, None, risk.flight), risk.bullet)


def _chance_of_one(thing: str, rule: str, chance: float) -> Check:
    odds = nearest(100 * chance)
    modifiers = (Modifier(f"Chance of one {thing}", odds, rule),)
    return Check(f"Does a {thing} hit", rule, modifiers, AtOrUnder(odds - 1, PERCENTILE))


def _times(name: str, count: int) -> str:
    return name + {1: "", 2: " twice"}.get(count, f" {count} times")


def _threatened(table: Table, fired: Discharge, struck: list[FigureId]) -> list[FigureId]:
    """The shooter's enemies who know that it came their way, the target first."""
    near = {*fired.area, *table.grid.within(fired.cell, VIEW.near_miss)}
    enemies = table.figures(1 - table.side_of(fired.shooter))
    found = [e for e in enemies if e in struck or (table.is_up(e) and table.cell(e) in near)]
    return sorted(found, key=lambda enemy: (enemy not in struck, enemy != fired.target))


def _bearing(grid: Grid, origin: Cell, towards: Cell) -> float:
    """Only to a point of the compass: an exact angle would give away the cell."""
    u, v = grid.vector(origin, towards)
    x, y = (u + v / 2, v * math.sqrt(3) / 2) if grid.kind == "hex" else (u, v)
    degrees = grid.angle(0) + math.degrees(math.atan2(y, x))
    return nearest(degrees / VIEW.bearing_step) * VIEW.bearing_step % 360
