"""One soldier at one instant, as a plain value that a preview can carry into the future."""

import math
from bisect import bisect_left
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple, cast

from msgspec import Struct

from game.board.grid import Cell
from game.board.memo import memoised
from game.board.sight import Posture
from game.engine.components import Health, Identity, Recovery, Stance, Surprised, Weapon
from game.engine.nerve.reading import shaken_term
from game.engine.readiness import arc_with_pin
from game.engine.scene import Scene, remembered
from game.protocol.decision import FigureId
from game.protocol.view import Pose
from game.rulesets.impulses import clock
from game.rulesets.impulses.anatomy import Physique, physique_of
from game.rulesets.impulses.armoury import Armoury, Gun, Options
from game.rulesets.impulses.components import (
    Bearing,
    Gaze,
    Injuries,
    Kit,
    OrderProgress,
    PartPaid,
    Person,
    Purse,
    Trigger,
)
from game.rulesets.impulses.numbers import VIEW

_AHEAD = Gaze()


class Soldier(Struct, frozen=True, gc=False):
    """Whatever the scene does not know of an enemy has its default."""

    id: FigureId
    name: str
    side: int
    now: int
    body: Physique
    pose: Pose
    bearing: Bearing
    health: Health
    injuries: Injuries
    weapon: Weapon
    gun: Gun | None
    recovery: Recovery
    kit: Kit
    gaze: Gaze
    purse: Purse
    effort: PartPaid
    trigger: Trigger
    tally: OrderProgress
    shaken: int = 0  # What its nerve takes off its accuracy.
    readiness: bool = False  # Whether those house rules are played.
    surprise: Surprised | None = None
    aiming_view: float = VIEW.fire  # In degrees. It is wider only to take in a pin.

    @property
    def cell(self) -> Cell:
        return self.pose.cell

    @property
    def posture(self) -> Posture:
        return posture_of(self.pose.stance, self.bearing)

    @property
    def rounds(self) -> int:
        return self.weapon.rounds or 0

    @property
    def spare_rounds(self) -> int:
        return self.kit.rounds.get(self.weapon.id, 0)

    @property
    def in_hand(self) -> float:
        granted = self.actions_in(self.now) if self.purse.granted is None else self.purse.granted
        return granted + self.purse.spare - self.purse.spent

    @property
    def vigour(self) -> float:
        dead = self.health.state == "dead"
        return 0.0 if dead else vigour_at(self.health.damage, self.body.knockout)

    def disabled(self, limb: str) -> int:
        """How many arms, or legs, are of no use."""
        regions = self.injuries.disabled
        return sum(region.endswith(limb) for region in regions) if regions else 0

    def cannot_be(self, stance: Posture) -> str | None:
        """Standing takes both legs, and kneeling one."""
        legs = self.disabled("leg")
        if legs and stance == "standing":
            return f"{self.name} cannot stand on a disabled leg."
        return (
            f"{self.name} has the use of neither leg." if legs > 1 and stance != "prone" else None
        )

    @property
    def glances(self) -> bool:
        return bool(self.gaze.wanted or self.gaze.kept)

    @property
    def active_gaze(self) -> Gaze:
        """Nobody glances along the sights, so the aiming stance suspends it."""
        return _AHEAD if self.bearing.aiming else self.gaze

    def glance_in(self, tick: int) -> int:
        return _glance_in(self.active_gaze, tick)

    def actions_a_phase(self, tick: int) -> int:
        return _actions_a_phase(self.body.actions, self.active_gaze, tick)

    def actions_in(self, tick: int) -> int:
        return _actions_in(self.body.actions, self.active_gaze, tick)


def _glance_in(gaze: Gaze, tick: int) -> int:
    return max(gaze.wanted, gaze.kept if tick <= gaze.until else 0)


@memoised
def _actions_a_phase(usual: int, gaze: Gaze, tick: int) -> int:
    return max(1, usual - _glance_in(gaze, tick))


@memoised
def _actions_in(usual: int, gaze: Gaze, tick: int) -> int:
    return clock.share(_actions_a_phase(usual, gaze, tick), tick)


class AimChange(NamedTuple):
    """Once so many actions have been spent, the soldier is in the aiming stance or out of it."""

    spent: float
    aiming: bool

    @classmethod
    def setting_off(cls, spent: float) -> "AimChange":
        """A move ends the stance as soon as anything at all is paid for it."""
        return cls(math.nextafter(spent, math.inf), False)


@lru_cache(maxsize=64)
def _totals(
    usual: int, gaze: Gaze, now: int, in_hand: float, changes: tuple[AimChange, ...]
) -> list[float]:
    """The actions in hand by the end of each impulse. Every like `Budget` extends the one list."""
    return [in_hand]


class Budget:
    """When a soldier will have paid for so many actions, counting from now."""

    def __init__(self, soldier: Soldier, changes: Iterable[AimChange] = ()) -> None:
        usual, gaze = soldier.body.actions, soldier.gaze
        self._soldier = soldier
        # The stance changes the actions only of a soldier who is glancing.
        self._changes = (AimChange(0, soldier.bearing.aiming), *changes) if soldier.glances else ()
        self._totals = _totals(usual, gaze, soldier.now, soldier.in_hand, self._changes)

    def _extend(self) -> None:
        soldier, total = self._soldier, self._totals[-1]
        aiming = next((c.aiming for c in reversed(self._changes) if c.spent <= total), False)
        gaze, tick = _AHEAD if aiming else soldier.gaze, soldier.now + len(self._totals)
        self._totals.append(total + _actions_in(soldier.body.actions, gaze, tick))

    def within(self, ticks: int) -> float:
        """The actions of so many impulses, this one included."""
        while len(self._totals) < ticks:
            self._extend()
        return self._totals[max(1, ticks) - 1]

    def tick(self, actions: float) -> int:
        while self._totals[-1] < actions:
            self._extend()
        return self._soldier.now + bisect_left(self._totals, actions)

    def time(self, actions: float) -> float:
        """The same, with the fraction of its impulse, for the timeline."""
        tick = self.tick(actions)
        index = tick - self._soldier.now
        before = self._totals[index - 1] if index else -self._soldier.purse.spent
        return tick + (actions - before) / ((self._totals[index] - before) or 1)


def armoury(scene: Scene) -> Armoury:
    return cast("Armoury", scene.rules.armoury)


def options(scene: Scene) -> Options:
    return cast("Options", scene.rules.options)


def vigour(scene: Scene, figure: FigureId) -> float:
    return read(scene, figure).vigour


def posture(scene: Scene, figure: FigureId) -> Posture:
    return posture_of(scene.get(figure, Stance).posture, scene.get(figure, Bearing))


def posture_of(stance: Posture, bearing: Bearing) -> Posture:
    """A soldier whose head is down is no taller than one lying flat."""
    return "prone" if bearing.head_down else stance


def aiming_view(scene: Scene, figure: FigureId) -> float:
    return arc_with_pin(scene, figure, VIEW.fire)


def field_of_view(scene: Scene, figure: FigureId) -> float:
    aiming = scene.get(figure, Bearing).aiming
    return aiming_view(scene, figure) if aiming else VIEW.glances[scene.get(figure, Gaze).kept]


def vigour_at(damage: float, knockout: float) -> float:
    """The health bar, which halves at twice the knockout value. No rule depends on it."""
    return 2 * knockout / (2 * knockout + damage)


@remembered
def read(scene: Scene, figure: FigureId) -> Soldier:
    gear, get = armoury(scene), scene.get
    identity, weapon = get(figure, Identity), get(figure, Weapon)
    return Soldier(
        figure,
        identity.name,
        identity.side,
        scene.tick,
        physique_of(gear, get(figure, Person).traits),
        scene.pose(figure),
        get(figure, Bearing),
        get(figure, Health),
        get(figure, Injuries),
        weapon,
        gear.weapons.get(weapon.id),
        get(figure, Recovery),
        get(figure, Kit),
        get(figure, Gaze),
        get(figure, Purse),
        get(figure, PartPaid),
        get(figure, Trigger),
        get(figure, OrderProgress),
        shaken=shaken_term(scene, figure).value,
        readiness=scene.rules.plays("readiness"),
        aiming_view=aiming_view(scene, figure),
        surprise=scene.find(figure, Surprised),
    )


@remembered
def present(scene: Scene) -> list[Soldier]:
    """Everyone in sight whom a bullet could still harm."""
    soldiers = (read(scene, figure) for figure in scene.figures() if scene.in_sight(figure))
    return [soldier for soldier in soldiers if soldier.health.state in ("up", "down")]
