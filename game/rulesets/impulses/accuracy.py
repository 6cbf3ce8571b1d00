"""The effective accuracy level of a shot or a burst, term by term, and the odds that it gives."""

import math
from collections.abc import Iterator
from itertools import islice

from msgspec import Struct
from msgspec.structs import replace

from game.board.board import Board
from game.board.grid import Cell
from game.board.memo import memoised
from game.board.sight import Posture
from game.engine.checks import AtOrUnder, Check, total
from game.protocol.forecast import Modifier
from game.protocol.view import Light
from game.rulesets.impulses import clock, cover
from game.rulesets.impulses.armoury import Gun
from game.rulesets.impulses.numbers import NUMBERS, PERCENTILE, nearest
from game.rulesets.impulses.soldier import Soldier
from game.rulesets.impulses.wording import in_actions

ACCURACY = NUMBERS.accuracy
SHOT, BURST = "impulses.shot", "impulses.burst"
ANYWHERE = "any"

_SHOWING = {"firing": "firing over cover", "looking": "looking over cover"}


class Shot(Struct, frozen=True, gc=False):
    """One pull of the trigger, by the shooter as they will be in that tick."""

    board: Board
    light: Light
    shooter: Soldier
    gun: Gun
    cell: Cell
    target: Soldier | None  # None is blind fire.
    tick: int
    aim: int
    burst: bool = False
    sweep: int = 0
    part: str = ANYWHERE

    @property
    def hexes(self) -> int:
        return self.board.grid.range(self.shooter.pose.cell, self.cell) or 1

    @property
    def called(self) -> bool:
        """Whether a part has been called, and is there to be hit."""
        if self.part in (ANYWHERE, "head") or self.target is None:
            return self.part != ANYWHERE
        seen = cover.line(self.board, self.shooter.pose, self.target)
        return cover.showing(seen, self.target) not in _SHOWING

    @property
    def on_the_move(self) -> bool:
        """An impulse spent in one place, or taking the aiming stance, brings a soldier to rest."""
        bearing = self.shooter.bearing
        return bearing.speed > 0 and not bearing.aiming and self.tick == self.shooter.now

    @property
    def bursts_before(self) -> int:
        """In a row, which an impulse with no actions in it does not break."""
        me = self.shooter
        if not (self.burst and me.trigger.bursts):
            return 0
        between = range(max(me.trigger.tick + 1, self.tick - clock.PHASE), self.tick)
        return 0 if any(map(me.actions_in, between)) else me.trigger.bursts


class Conditions(Struct, frozen=True, kw_only=True, gc=False):
    """All that a shot's odds depend on, so that shots which are alike share one calculation."""

    skill: int
    gun: Gun
    aim: int
    steady_aim: int  # As much of it as movement allows.
    hexes: int
    stance: Posture
    braced: bool
    aiming: bool
    one_handed: bool
    ducking: bool
    burst: bool
    bursts_before: int
    speed: float
    light: Light
    part: str
    # The rest is unknown in blind fire.
    showing: str | None = None
    target_speed: float = 0
    target_ducking: bool = False
    smoke: bool = False
    concealment: float = 0


@memoised
def odds_for(level: int, burst: bool) -> int:
    """The highest roll of 00-99 that hits."""
    curve = ACCURACY.burst if burst else ACCURACY.single
    return nearest(100 * (1 - math.exp(-(2 ** ((level - curve.middle) / curve.spread))))) - 1


def range_modifier(hexes: int) -> int:
    return nearest(ACCURACY.range_base - ACCURACY.per_doubling * math.log2(hexes))


def concealment_modifier(concealment: float) -> int:
    return nearest(ACCURACY.concealment * concealment)


def pattern_size(gun: Gun, hexes: int) -> float:
    """The shotgun's SALM."""
    return gun.pattern + ACCURACY.per_doubling * math.log2(hexes)


@memoised
def motion_modifier(speed: float, hexes: int) -> int:
    motion = ACCURACY.motion
    penalty = nearest(motion.base + motion.scale * speed / hexes)
    return -min(motion.most, max(motion.least, penalty)) if speed else 0


def check_of(shot: Shot) -> Check:
    return _check(_conditions_of(shot))


def _conditions_of(shot: Shot) -> Conditions:
    me, target, bearing = shot.shooter, shot.target, shot.shooter.bearing
    on_the_move = shot.on_the_move
    blind = Conditions(
        skill=me.body.accuracy,
        gun=shot.gun,
        aim=shot.aim,
        steady_aim=_steady_aim(shot, on_the_move),
        hexes=shot.hexes,
        stance=me.pose.stance,
        braced=bearing.braced,
        aiming=bearing.aiming,
        one_handed=me.disabled("arm") > 0,
        ducking=bearing.ducking >= shot.tick,
        burst=shot.burst,
        bursts_before=shot.bursts_before,
        speed=bearing.speed if on_the_move else 0,
        light=shot.light,
        part=shot.part if shot.called else ANYWHERE,
    )
    if target is None:
        return blind
    seen, smoke = cover.line(shot.board, me.pose, target), cover.smoky_cells(shot.board)
    return replace(
        blind,
        showing=cover.showing(seen, target),
        target_speed=target.bearing.speed,
        target_ducking=target.bearing.ducking >= shot.tick,
        smoke=bool(smoke) and not smoke.isdisjoint((*seen.cells, shot.cell)),
        concealment=seen.concealment,
    )


def _steady_aim(shot: Shot, on_the_move: bool) -> int:
    tracking = shot.target and shot.target.bearing.speed
    impulses = ACCURACY.moving_aim if on_the_move else ACCURACY.tracking_aim if tracking else 0
    if not impulses:
        return shot.aim
    # An impulse with no actions in it is passed over, or a longer aim could be the worse.
    shares = map(shot.shooter.actions_in, range(shot.tick, shot.tick - clock.PHASE, -1))
    return min(shot.aim, sum(islice(filter(None, shares), impulses)))


@memoised
def _check(shot: Conditions) -> Check:
    optional = (*_shooter(shot), *_motion(shot), *_visibility(shot))
    modifiers = (
        Modifier("Skill", shot.skill, "impulses.skill"),
        _aim(shot),
        Modifier("Range", range_modifier(shot.hexes), "impulses.range"),
        *(modifier for modifier in optional if modifier.value),
        _size(shot),
    )
    level = total(modifiers)
    title = f"{'Burst elevation' if shot.burst else 'Shot'}, EAL {level}"
    trial = AtOrUnder(odds_for(level, shot.burst), PERCENTILE)
    return Check(title, BURST if shot.burst else SHOT, modifiers, trial)


def _aim(shot: Conditions) -> Modifier:
    value = shot.gun.aim_modifier(shot.steady_aim)
    if shot.steady_aim < shot.aim:
        name = f"Aim, cut by movement to {in_actions(shot.steady_aim)}"
        return Modifier(name, value, "impulses.motion")
    name = "Snap shot" if shot.aim == 1 else f"Aim, {in_actions(shot.aim)}"
    return Modifier(name, value, "impulses.aim")


def _shooter(shot: Conditions) -> Iterator[Modifier]:
    stance = shot.stance
    if shot.braced:
        yield Modifier(f"Braced, {stance}", ACCURACY.braced[stance], "impulses.brace")
    else:
        yield Modifier(stance.capitalize(), ACCURACY.stance[stance], "impulses.stance")
    if not shot.aiming:
        yield Modifier("From the hip", ACCURACY.hip, "impulses.hip")
    if shot.one_handed:
        one_hand = ACCURACY.one_hand_pistol if shot.gun.pistol else ACCURACY.one_hand_rifle
        yield Modifier("One hand", one_hand, "impulses.limbs")
    if shot.ducking:
        yield Modifier("Ducking", ACCURACY.ducking_shooter, "impulses.duck")
    if shot.burst:
        yield Modifier("Automatic fire", ACCURACY.automatic, "impulses.automatic")
        yield Modifier(
            "Sustained fire", -shot.gun.sustained * shot.bursts_before, "impulses.sustained"
        )


def _motion(shot: Conditions) -> Iterator[Modifier]:
    own = motion_modifier(shot.speed, shot.hexes)
    yield Modifier("Firing on the move", own, "impulses.motion")
    theirs = motion_modifier(shot.target_speed, shot.hexes)
    yield Modifier("Moving target", max(theirs, -ACCURACY.motion.most - own), "impulses.motion")
    if shot.target_ducking:
        yield Modifier("Target ducking", ACCURACY.ducking_target, "impulses.duck")


def _visibility(shot: Conditions) -> Iterator[Modifier]:
    light = shot.light.replace("_", " ").capitalize()
    yield Modifier(light, ACCURACY.light[shot.light], "impulses.light")
    if shot.showing is None:
        yield Modifier("Target not seen", ACCURACY.unseen, "impulses.blind")
    elif shot.smoke:
        yield Modifier("Smoke", ACCURACY.smoke, "impulses.light")
    else:
        hidden = concealment_modifier(shot.concealment)
        yield Modifier("Concealment", hidden, "impulses.concealment")


def _size(shot: Conditions) -> Modifier:
    showing = shot.showing or "standing"
    size = (ACCURACY.elevation if shot.burst else ACCURACY.size)[showing]
    found = Modifier(f"Target {_SHOWING.get(showing, showing)}", size, "impulses.size")
    if shot.part != ANYWHERE:
        part = min(size, ACCURACY.called[shot.part])
        found = Modifier(f"Called shot, {shot.part}", part, "impulses.called")
    if shot.gun.pellets and (pattern := nearest(pattern_size(shot.gun, shot.hexes))) > found.value:
        return Modifier("Shot pattern", pattern, "impulses.shotgun")
    return found
