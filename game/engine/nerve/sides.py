"""A beaten side wavers, tests, and withdraws or surrenders."""

from collections.abc import Iterable

from game.engine.checks import Check, total
from game.engine.components import Health, News
from game.engine.dice import Faces
from game.engine.nerve import changes, reading
from game.engine.nerve.components import Wavering, Withdrawn
from game.engine.nerve.numbers import LEADER, NERVE, NUMBERS, SIDE
from game.engine.nerve.reading import fighters, rules_of, state_of
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.engine.steps import CheckStep
from game.protocol.decision import FigureId
from game.protocol.events import Note, Wavered
from game.protocol.forecast import Modifier, percent
from game.wording import listed


def force_of(scene: Scene, side: int) -> list[FigureId]:
    """Not those who have left by choice or been taken off, who count neither way."""
    return [
        figure
        for figure in scene.figures(side)
        if not scene.is_civilian(figure)
        if scene.get(figure, Health).state != "gone"
        or state_of(scene, figure) in ("fled", "surrendered")
    ]


def losses(scene: Scene, side: int) -> str:
    force = force_of(scene, side)
    return f"{len(force) - len(fighters(scene, force))} of {len(force)}"


def commander(scene: Scene, side: int) -> FigureId | None:
    """Who tests for the side. With nobody left who can be afraid, nobody does."""
    able = [f for f in fighters(scene, scene.figures(side)) if reading.has_nerve(scene, f)]
    return max(
        able, key=lambda f: (reading.is_leader(scene, f), reading.level_of(scene, f)), default=None
    )


def _enemy_count(known: Scene, side: int) -> tuple[int, int]:
    """Those known to be in the fight, and those known to be out of it."""
    enemies = known.hostile_figures(side)
    standing = len(fighters(known, enemies))
    return standing, len(enemies) - standing


def is_beaten(known: Scene, side: int) -> bool:
    """It has lost half, one of them fallen, and as far as it knows is having the worst of it."""
    force, (theirs, out) = force_of(known, side), _enemy_count(known, side)
    lost = len(force) - len(fighters(known, force))
    if not lost or lost < NUMBERS.side.lost * len(force) or commander(known, side) is None:
        return False
    if not any(known.get(figure, Health).state in ("down", "dead") for figure in force):
        return False
    return lost > out or theirs > len(fighters(known, known.allied_figures(side)))


def side_check(known: Scene, side: int) -> Check | None:
    if (figure := commander(known, side)) is None:
        return None
    terms, temper = NUMBERS.side, reading.temper_of(known, figure)
    theirs, out = _enemy_count(known, side)
    more = max(0, theirs - len(fighters(known, known.allied_figures(side))))
    modifiers = (
        Modifier("Half lost", terms.usual, SIDE),
        Modifier(temper.capitalize(), NUMBERS.test.tempers[temper], NERVE),
        Modifier("Leader standing", terms.leader * bool(reading.leaders(known, side)), LEADER),
        Modifier("Enemies put out", terms.enemy_out * out, SIDE),
        Modifier("Outnumbered", terms.outnumbered * more, SIDE),
    )
    cap = Modifier("At most", min(0, terms.most - total(modifiers)), SIDE)
    return reading.as_check(known, "Fighting on", SIDE, (*modifiers, cap))


def next_test(scene: Scene, side: int) -> int | None:
    wavering = next((scene.find(figure, Wavering) for figure in scene.figures(side)), None)
    return wavering.test_at if wavering else None


def warning(known: Scene, side: int) -> str:
    """For a side that is wavering."""
    check, tick = side_check(known, side), next_test(known, side)
    assert check is not None and tick is not None
    odds = f"{percent(check.trial.share_passing())} to fight on in {known.when(tick)}"
    return (
        f"Nerve is wavering for {known.setup.sides[side]}, with {losses(known, side)} lost: {odds}."
    )


def review(state: BattleState, side: int) -> None:
    """As a tick starts. A test always comes a whole spell after its warning."""
    force = force_of(state, side)
    tick, left = next_test(state, side), fighters(state, force)
    if tick is None and len(force) - len(left) < max(1, NUMBERS.side.lost * len(force)):
        return
    if not is_beaten(state.known(side), side):
        state.drop(state.figures(side)[0], Wavering)
        if tick is not None and left:
            _tell(state, side, f"Nerve no longer wavers for {state.setup.sides[side]}.")
    elif tick is None:
        text = _warn(state, side)
        # The clock stops once, so that nobody is withdrawn without a chance to read of it.
        asked = (f for f in left if state.is_up(f) and not reading.is_cowed(state, f))
        if (figure := next(asked, None)) is not None:
            state.put(figure, News(text))
    elif state.tick >= tick:
        state.push(WaveringRoll(side, left[0]))


def _warn(state: BattleState, side: int) -> str:
    state.put(state.figures(side)[0], Wavering(state.tick + rules_of(state).warning))
    text = warning(state.known(side), side)
    state.tell_sides(Wavered(side, text=text, rule=SIDE), changes.confidants(state, side))
    return text


def _tell(state: BattleState, side: int, text: str) -> None:
    state.tell_sides(Note(text=text, rule=SIDE), changes.confidants(state, side))


class WaveringRoll(CheckStep, frozen=True, tag="nerve.side_roll"):
    side: int
    roller: FigureId

    decides = "whether {0}'s side fights on"
    private = True

    def figures(self) -> tuple[FigureId, ...]:
        return (self.roller,)

    def check(self, state: BattleState) -> Check | None:
        known = state.known(self.side)
        return side_check(known, self.side) if is_beaten(known, self.side) else None

    def resolve(self, state: BattleState, faces: Faces, success: bool) -> None:
        if success:
            _tell(state, self.side, f"Nerve holds for {state.setup.sides[self.side]}.")
            _warn(state, self.side)
        else:
            force = force_of(state, self.side)
            afraid = [f for f in force if reading.temper_of(state, f) != "fearless"]
            why = f"nerve has failed, with {losses(state, self.side)} lost"
            withdraw(state, self.side, afraid, why)


def withdraw(
    state: BattleState, side: int, figures: Iterable[FigureId], why: str, give_up: bool = False
) -> None:
    """Whoever has an enemy on top of them gives up, and the rest get away."""
    known, going = state.known(side), list(filter(state.in_play, figures))
    caught = [f for f in going if give_up or not state.is_up(f) or changes.is_cornered(known, f)]
    text = (
        f"{'Surrender' if caught == going else 'Withdrawal'} by {state.setup.sides[side]}: {why}."
    )
    state.drop(state.figures(side)[0], Wavering)
    _tell(state, side, text)
    for figure in going:
        changes.leave(state, figure, "surrendered" if figure in caught else "fled")
    if not any(map(state.in_play, force_of(state, side))):
        state.put(state.figures(side)[0], Withdrawn(text))


def concede(state: BattleState, side: int, give_up: bool) -> None:
    """By its player's choice, and so the fearless too."""
    why = f"the fight is conceded, with {losses(state, side)} lost"
    withdraw(state, side, force_of(state, side) or state.figures(side), why, give_up)


def round_up(state: BattleState, side: int) -> None:
    """With nobody left but those who are running, there is no call to chase them."""
    force = list(filter(state.in_play, force_of(state, side)))
    if force and not fighters(state, force):
        withdraw(state, side, force, "all who are left have broken")


def why_beaten(scene: Scene, side: int) -> str | None:
    withdrawn = next((scene.find(figure, Withdrawn) for figure in scene.figures(side)), None)
    return withdrawn.text if withdrawn else None


def story(scene: Scene) -> Iterable[str]:
    for how, word in (("fled", changes.FLED), ("surrendered", changes.SURRENDERED)):
        if those := [scene.name(f) for f in scene.figures() if state_of(scene, f) == how]:
            yield f"{word}: {listed(those)}."
