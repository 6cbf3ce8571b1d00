"""The four defences, and what a blow costs with and without them."""

from functools import lru_cache

from msgspec import Struct

from game.board.arcs import Aspect
from game.board.sight import Posture
from game.engine.checks import Check
from game.engine.scene import Scene, remembered
from game.protocol.decision import FigureId
from game.protocol.forecast import Modifier
from game.protocol.view import Pose
from game.rulesets.moments import fighter, limbs
from game.rulesets.moments.armoury import METHODS, Method, WeaponKind
from game.rulesets.moments.blows import Impact
from game.rulesets.moments.components import Tries
from game.rulesets.moments.numbers import NUMBERS
from game.tactics.facing import FACING, aspect_of

WORKS_AGAINST: dict[Method, tuple[str, ...]] = {
    "dodge": ("melee", "natural", "kick", "thrown"),
    "parry": ("melee", "natural"),
    "shield": ("melee", "natural", "thrown", "bow", "effect"),
    "bracers": ("melee", "natural", "kick"),
}


class Protection(Struct, frozen=True, gc=False):
    """All of a `Defence` that bears on one blow, so that like ones share their calculations."""

    stops: float  # The chance.
    rating: int | None


class Defence(Struct, frozen=True, cache_hash=True, gc=False):
    """A method that can be tried. With no `rating`, success avoids the blow altogether."""

    method: Method
    check: Check
    rating: int | None
    tries: int

    @property
    def guard(self) -> Protection:
        return Protection(self.check.chance, self.rating)


class Body(Struct, frozen=True, cache_hash=True, gc=False):
    """What an undefended blow meets."""

    armour: tuple[tuple[int, float], ...]  # Each DR, and the chance of striking it.
    faints: float  # The chance of failing a Health check.
    pdc: int


class Loss(Struct, frozen=True, gc=False):
    chance: float
    amount: int
    faints: float = 0.0


def known_methods(scene: Scene, figure: FigureId) -> list[Method]:
    return [method for method in METHODS if fighter.traits(scene, figure).skills.get(method)]


def rating(scene: Scene, figure: FigureId, method: Method) -> int | None:
    """Zero if the figure lacks the gear."""
    traits, armoury = fighter.traits(scene, figure), fighter.armoury(scene)
    weapon = fighter.weapon(scene, figure)
    match method:
        case "dodge":
            return None
        case "parry":
            return weapon.parry
        case "shield":
            usable = traits.shield and weapon.hands == 1
            return armoury.shields[traits.shield].rating if usable else 0
        case "bracers":
            worn = fighter.harness(scene, figure).worn
            return max((armoury.armour[piece].rating for piece in worn), default=0)


def defence(
    scene: Scene,
    figure: FigureId,
    method: Method,
    against: WeaponKind,
    at: Pose,
    attacker_at: Pose,
) -> Defence | str:
    """One method against one blow, or why it cannot be tried."""
    side = aspect_of(scene, at, attacker_at)
    return _defence(scene, figure, method, against, at.stance, side, this_moment=True)


def _defence(
    scene: Scene,
    figure: FigureId,
    method: Method,
    against: WeaponKind,
    posture: Posture,
    side: Aspect,
    this_moment: bool,
) -> Defence | str:
    skill, takes_off = fighter.traits(scene, figure).skills[method], rating(scene, figure, method)
    tried = scene.get(figure, Tries).methods.count(method) if this_moment else 0
    tries = fighter.actions_at(skill) - tried
    if takes_off == 0:
        return _lacking(scene, figure, method)
    if against.kind not in WORKS_AGAINST[method]:
        return f"No use against the {against.name}."
    if side == "rear" and method != "dodge":
        return "Not against a blow from straight behind."
    if tries <= 0:
        return "No tries left in this moment."
    stance = 0 if against.is_missile or against.kind == "effect" else FACING.stances[posture].melee
    check = fighter.skill_check(
        method.capitalize(),
        f"moments.{method}",
        Modifier(f"{method.capitalize()} skill", skill, "moments.checks"),
        fighter.fatigue(scene, figure),
        limbs.in_defence(scene, figure, method),
        Modifier(f"From the {side}", FACING.rear * (side != "front"), "board.facing"),
        Modifier(posture.capitalize(), stance, "board.stance"),
    )
    return Defence(method, check, takes_off, tries)


def _lacking(scene: Scene, figure: FigureId, method: Method) -> str:
    if method == "bracers":
        return "No bracers are worn."
    if method == "shield" and not fighter.traits(scene, figure).shield:
        return "No shield is carried."
    return f"Not with the {fighter.weapon(scene, figure).name} in hand."


def defences(
    scene: Scene,
    figure: FigureId,
    against: tuple[WeaponKind, ...],
    at: Pose,
    attacker_at: Pose,
    tick: int,
) -> tuple[Defence, ...]:
    """Every method that could be tried against any of some blows that fall in a given moment."""
    if tick < fighter.defends_at(scene, figure):
        return ()
    side = aspect_of(scene, at, attacker_at)
    return _defences(scene, figure, against, at.stance, side, tick == scene.tick)


@remembered
def _defences(
    scene: Scene,
    figure: FigureId,
    against: tuple[WeaponKind, ...],
    posture: Posture,
    side: Aspect,
    this_moment: bool,
) -> tuple[Defence, ...]:
    found = (
        _defence(scene, figure, method, weapon, posture, side, this_moment)
        for method in known_methods(scene, figure)
        for weapon in dict.fromkeys(against)
    )
    return tuple({each.method: each for each in found if isinstance(each, Defence)}.values())


def health_check(scene: Scene, figure: FigureId) -> Check:
    health = Modifier("Health", fighter.traits(scene, figure).health, "moments.shock")
    return fighter.skill_check("Health check", "moments.shock", health)


@remembered
def body_of(scene: Scene, figure: FigureId) -> Body:
    shares: dict[int, int] = {}
    for location in fighter.locations(scene, figure):
        dr = fighter.dr(scene, figure, location)
        shares[dr] = shares.get(dr, 0) + location.share
    armour = tuple((dr, share / 100) for dr, share in shares.items())
    return Body(armour, 1 - health_check(scene, figure).chance, fighter.pdc(scene, figure))


def through(force: Impact, reduction: int) -> int:
    return max(0, force.resistible - reduction) + force.unresistible


def undefended(force: Impact, dr: int) -> int:
    return through(force, dr) if dr else force.total * NUMBERS.harm.bare


@lru_cache(maxsize=1 << 12)
def losses(force: Impact, tried: Protection | None, body: Body) -> tuple[Loss, ...]:
    """Every way that a blow which connects can turn out."""
    stops = tried.stops if tried else 0.0
    found = [
        Loss((1 - stops) * chance, undefended(force, dr), 0.0 if dr else body.faints)
        for dr, chance in body.armour
    ]
    if tried:
        found.append(Loss(stops, 0 if tried.rating is None else through(force, tried.rating)))
    return tuple(found)


def best(force: Impact, choices: tuple[Defence, ...], body: Body) -> Defence | None:
    """The defence that lets least through on average. Good armour can beat a poor parry."""
    return (*choices, None)[best_guard(force, tuple([each.guard for each in choices]), body)]


@lru_cache(maxsize=1 << 12)
def best_guard(force: Impact, guards: tuple[Protection, ...], body: Body) -> int:
    """Its place among them, which is past the last if the best is to try none."""
    means = [
        round(sum([loss.chance * loss.amount for loss in losses(force, tried, body)]), 9)
        for tried in (*guards, None)
    ]
    return means.index(min(means))
