"""The effective accuracy level of a shot or a burst, term by term, and the odds that it gives."""

import math
from collections.abc import Iterator
from itertools import islice

from msgspec import Struct

from game.board.board import Board
from game.board.grid import Cell
from game.board.sight import Sight, sight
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


class Shot(Struct, frozen=True):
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
        return max(1, self.board.grid.range(self.shooter.cell, self.cell))

    @property
    def line(self) -> Sight:
        if self.target:
            return cover.line(self.board, self.shooter, self.target)
        return sight(self.board, self.shooter.cell, self.cell, self.shooter.pose.stance)

    @property
    def showing(self) -> str:
        return cover.showing(self.line, self.target) if self.target else "standing"

    @property
    def called(self) -> bool:
        """Whether a part has been called, and is there to be hit."""
        return self.part != ANYWHERE and (self.part == "head" or self.showing not in _SHOWING)

    @property
    def on_the_move(self) -> bool:
        """An impulse spent in one place, or taking the aiming stance, brings a soldier to rest."""
        bearing = self.shooter.bearing
        return bearing.speed > 0 and not bearing.aiming and self.tick == self.shooter.now

    @property
    def bursts_before(self) -> int:
        """In a row, which an impulse with no actions in it does not break."""
        me = self.shooter
        between = range(max(me.trigger.tick + 1, self.tick - clock.PHASE), self.tick)
        return 0 if not self.burst or any(map(me.actions_in, between)) else me.trigger.bursts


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


def motion_modifier(speed: float, hexes: int) -> int:
    motion = ACCURACY.motion
    penalty = nearest(motion.base + motion.scale * speed / hexes)
    return -min(motion.most, max(motion.least, penalty)) if speed else 0


def check_of(shot: Shot) -> Check:
    me = shot.shooter
    optional = (*_shooter(shot), *_motion(shot), *_visibility(shot))
    modifiers = (
        Modifier("Skill", me.body.accuracy, "impulses.skill"),
        _aim(shot),
        Modifier("Range", range_modifier(shot.hexes), "impulses.range"),
        *(modifier for modifier in optional if modifier.value),
        _size(shot),
    )
    level = total(modifiers)
    title = f"{'Burst elevation' if shot.burst else 'Shot'}, EAL {level}"
    trial = AtOrUnder(odds_for(level, shot.burst), PERCENTILE)
    return Check(title, BURST if shot.burst else SHOT, modifiers, trial)


def _aim(shot: Shot) -> Modifier:
    impulses = None
    if shot.on_the_move:
        impulses = ACCURACY.moving_aim
    elif shot.target and shot.target.bearing.speed:
        impulses = ACCURACY.tracking_aim
    if impulses:
        # An impulse with no actions in it is passed over, or a longer aim could be the worse.
        shares = (shot.shooter.actions_in(shot.tick - ago) for ago in range(clock.PHASE))
        most = sum(islice(filter(None, shares), impulses))
        if most < shot.aim:
            name = f"Aim, cut by movement to {in_actions(most)}"
            return Modifier(name, shot.gun.aim_modifier(most), "impulses.motion")
    name = "Snap shot" if shot.aim == 1 else f"Aim, {in_actions(shot.aim)}"
    return Modifier(name, shot.gun.aim_modifier(shot.aim), "impulses.aim")


def _shooter(shot: Shot) -> Iterator[Modifier]:
    me, stance = shot.shooter, shot.shooter.pose.stance
    if me.bearing.braced:
        yield Modifier(f"Braced, {stance}", ACCURACY.braced[stance], "impulses.brace")
    else:
        yield Modifier(stance.capitalize(), ACCURACY.stance[stance], "impulses.stance")
    if not me.bearing.aiming:
        yield Modifier("From the hip", ACCURACY.hip, "impulses.hip")
    if me.disabled("arm"):
        one_hand = ACCURACY.one_hand_pistol if shot.gun.pistol else ACCURACY.one_hand_rifle
        yield Modifier("One hand", one_hand, "impulses.limbs")
    if me.bearing.ducking >= shot.tick:
        yield Modifier("Ducking", ACCURACY.ducking_shooter, "impulses.duck")
    if shot.burst:
        yield Modifier("Automatic fire", ACCURACY.automatic, "impulses.automatic")
        yield Modifier(
            "Sustained fire", -shot.gun.sustained * shot.bursts_before, "impulses.sustained"
        )


def _motion(shot: Shot) -> Iterator[Modifier]:
    own = motion_modifier(shot.shooter.bearing.speed, shot.hexes) if shot.on_the_move else 0
    yield Modifier("Firing on the move", own, "impulses.motion")
    if shot.target:
        theirs = motion_modifier(shot.target.bearing.speed, shot.hexes)
        yield Modifier("Moving target", max(theirs, -ACCURACY.motion.most - own), "impulses.motion")
        if shot.target.bearing.ducking >= shot.tick:
            yield Modifier("Target ducking", ACCURACY.ducking_target, "impulses.duck")


def _visibility(shot: Shot) -> Iterator[Modifier]:
    light = shot.light.replace("_", " ").capitalize()
    yield Modifier(light, ACCURACY.light[shot.light], "impulses.light")
    if shot.target is None:
        yield Modifier("Target not seen", ACCURACY.unseen, "impulses.blind")
        return
    seen = shot.line
    if any(shot.board.terrain(cell).kind == cover.SMOKE for cell in (*seen.cells, shot.cell)):
        yield Modifier("Smoke", ACCURACY.smoke, "impulses.light")
    else:
        hidden = concealment_modifier(seen.concealment)
        yield Modifier("Concealment", hidden, "impulses.concealment")


def _size(shot: Shot) -> Modifier:
    showing = shot.showing
    size = (ACCURACY.elevation if shot.burst else ACCURACY.size)[showing]
    found = Modifier(f"Target {_SHOWING.get(showing, showing)}", size, "impulses.size")
    if shot.called:
        part = min(size, ACCURACY.called[shot.part])
        found = Modifier(f"Called shot, {shot.part}", part, "impulses.called")
    if shot.gun.pellets and (pattern := nearest(pattern_size(shot.gun, shot.hexes))) > found.value:
        return Modifier("Shot pattern", pattern, "impulses.shotgun")
    return found
