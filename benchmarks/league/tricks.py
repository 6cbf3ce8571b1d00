"""Short ways to play that a person finds in an evening. Each plays any ruleset with positions."""

from collections import defaultdict
from collections.abc import Callable

from benchmarks.league.hand import TrickHand
from game.ai.baselines import any_command
from game.ai.civilians import for_civilian
from game.ai.commands import decision_of, dice_for
from game.board.grid import Cell
from game.protocol.decision import Command
from game.protocol.seat import Seat

Trick = Callable[[TrickHand], Command | None]

_TOO_CLOSE = 4  # Steps from a blade.


def camp(hand: TrickHand) -> Command | None:
    """Burst at once at whoever is in sight, and otherwise lie flat."""
    return (
        hand.strike(at_once=True)
        or hand.load()
        or hand.strike(hand.seen[:1] * (not hand.shoots(hand.actor)), walk=_is_near(hand))
        or hand.duty()
        or hand.attack_if_it_must()
        or hand.lie_flat()
        or hand.face()
        or hand.guard()
    )


def guard(hand: TrickHand) -> Command | None:
    """Press only Guard and Space, and reload."""
    return hand.decision.default or hand.load() or hand.guard()


def rush(hand: TrickHand) -> Command | None:
    """Everyone goes straight at the nearest enemy, and attacks as soon as it can."""
    return (
        hand.strike(at_once=True)
        or hand.finish_throw()
        or hand.throw()
        or hand.strike(walk=True)
        or hand.load()
        or hand.duty()
        or hand.advance()
    )


def kite(hand: TrickHand) -> Command | None:
    """Shooters fire and back away from blades. Blades stand by and meet whoever comes."""
    if not hand.shoots(hand.actor):
        alone = not any(map(hand.shoots, hand.friends))
        return hand.strike(walk=alone or _is_near(hand)) or (rush(hand) if alone else hand.guard())
    blades = [enemy.pose.cell for enemy in hand.blades_within(_TOO_CLOSE)]
    resting = hand.actor.look.ready_at > hand.view.tick
    return (
        (hand.back_off(blades) if blades and resting else None)
        or hand.strike()
        or (hand.back_off(blades) if blades else None)
        or hand.load()
        or hand.duty()
        or (None if hand.seen and resting else hand.advance(stride=2))
    )


def door(hand: TrickHand) -> Command | None:
    """Get out of sight, and pin a watch on the way in."""
    return (
        hand.strike(walk=_is_near(hand), at_once=True)
        or hand.load()
        or hand.duty()
        or hand.attack_if_it_must()
        or hand.hide()
        or hand.guard(pinned=True)
    )


def focus(hand: TrickHand) -> Command | None:
    """All on one: the enemy who is nearest the whole side, and the more so if he is hurt."""
    if not hand.seen:
        return rush(hand)
    mark = min(
        hand.seen,
        key=lambda enemy: (
            (0.5 + enemy.look.health)
            * sum(hand.grid.steps(friend.pose.cell, enemy.pose.cell) for friend in hand.friends)
        ),
    )
    return (
        hand.strike([mark])
        or hand.strike()
        or hand.finish_throw()
        or hand.throw()
        or hand.strike([mark], walk=True)
        or hand.load()
        or (hand.go(mark.pose.cell) if hand.actor.look.ready_at <= hand.view.tick else None)
        or (None if hand.shoots(hand.actor) else hand.go(mark.pose.cell))
    )


def clock(hand: TrickHand) -> Command | None:
    """Camp until ahead, and then keep away until time is up."""
    if not (hand.time_goes_to > 0 or (hand.is_ahead and hand.time_goes_to == 0)):
        return camp(hand)
    chasers = [enemy.pose.cell for enemy in hand.blades_within(2 * _TOO_CLOSE)]
    return (
        hand.strike(at_once=True)
        or (hand.back_off(chasers) if chasers and not hand.is_posted else None)
        or door(hand)
    )


def grenades(hand: TrickHand) -> Command | None:
    """Throw all there is at any enemy or marker in range, and otherwise camp."""
    return hand.finish_throw() or hand.throw() or camp(hand)


def creep(hand: TrickHand) -> Command | None:
    """Go forward together two cells at a time, and drop flat to shoot it out."""
    ahead = hand.grid.steps(hand.here, hand.trouble)
    last = max(hand.grid.steps(friend.pose.cell, hand.trouble) for friend in hand.friends)
    facing_guns = any(map(hand.shoots, hand.seen)) and hand.strike() is not None
    return (
        (hand.lie_flat() if facing_guns else None)
        or hand.strike(walk=_is_near(hand))
        or hand.load()
        or hand.duty()
        or (hand.stance("standing") or hand.advance(stride=2) if last - ahead <= 2 else None)
        or hand.guard()
    )


def _is_near(hand: TrickHand) -> bool:
    """Whether a blade should step out to the nearest enemy."""
    return bool(hand.seen) and hand.gap(hand.seen[0]) <= _TOO_CLOSE and not hand.shoots(hand.actor)


TUNING_TRICKS: dict[str, Trick] = {t.__name__: t for t in (camp, guard, rush, kite, door)}
# No weight is tuned against these, so they show whether what was learnt is general.
KEPT_OUT_TRICKS: dict[str, Trick] = {t.__name__: t for t in (focus, clock, grenades, creep)}
TRICKS = TUNING_TRICKS | KEPT_OUT_TRICKS


class Trickster:
    """Plays a trick, takes the offered answer to every reaction, and runs from a grenade."""

    def __init__(self, trick: Trick, seed: int) -> None:
        self._trick, self._seed = trick, seed
        self._notes = defaultdict[int, dict[str, Cell]](dict)
        self._shots: dict[int, tuple[int, int | None]] = {}

    def choose(self, seat: Seat) -> Command:
        decision = decision_of(seat)
        if advice := for_civilian(seat):
            return advice.command
        actor, command = seat.view.figure(decision.actor), None
        if actor and decision.kind == "order":
            hand = TrickHand(seat, actor, self._notes[actor.id], self._shots)
            command = hand.dodge() or self._trick(hand) or hand.wait()
        return command or decision.default or any_command(seat, dice_for(seat, self._seed))
