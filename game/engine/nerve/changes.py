"""Wearing a figure down, testing it, and bringing it back."""

from msgspec.structs import replace

from game.engine.checks import Check
from game.engine.components import Covered, News, Overwatch
from game.engine.dice import Faces
from game.engine.nerve import reading
from game.engine.nerve.components import Composure, Nerve, OwesTest, Strain
from game.engine.nerve.numbers import BROKEN, FULL, LEADER, NERVE, NUMBERS, PINNED, TEST
from game.engine.nerve.reading import rules_of, state_of
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.engine.steps import CheckStep
from game.protocol.decision import FigureId
from game.protocol.events import NerveChanged, Note
from game.protocol.timeline import Bar
from game.protocol.view import NerveState
from game.wording import listed

FLED, SURRENDERED = "Fled", "Surrendered"
_QUIET_SPELLS, _FLIGHT_SPELLS = 2, 3
_MOST_CAUSES = 3


def wear(
    state: BattleState, figure: FigureId, loss: int, cause: str, only_fire: bool = False
) -> None:
    """`cause` follows "shaken by", and tells nothing that the figure's side does not know."""
    if not reading.has_nerve(state, figure):
        return
    was, strain = state.get(figure, Nerve).level, state.get(figure, Strain)
    earlier = () if is_quiet(state, figure) else (c for c in strain.causes if c != cause)
    causes = (*earlier, cause)[-_MOST_CAUSES:]
    state.put(figure, replace(strain, tick=state.tick, causes=causes))
    set_level(state, figure, level := reading.after_fire(was, loss) if only_fire else was - loss)
    if level <= NUMBERS.shaken and state.find(figure, OwesTest) is None:
        state.put(figure, OwesTest())


def suppress(state: BattleState, figure: FigureId, loss: int) -> None:
    """It tests however fresh it is or, if it is pinned down already, stays so."""
    if not reading.has_nerve(state, figure):
        return
    wear(state, figure, loss, "suppressive fire", only_fire=True)
    if state_of(state, figure) == "pinned":
        composure = state.get(figure, Composure)
        until = max(composure.until, rules_of(state).pinned_until(state, figure))
        state.put(figure, replace(composure, until=until))
    else:
        state.put(figure, OwesTest(suppressed=True))


def set_level(state: BattleState, figure: FigureId, level: int) -> None:
    level, was = max(0, min(FULL, level)), state_of(state, figure)
    if level == FULL:
        state.drop(figure, Nerve)
    elif level != state.get(figure, Nerve).level:
        state.put(figure, Nerve(level))
    if was == "steady" and level <= NUMBERS.shaken:
        _become(state, figure, "shaken", "is shaken", NERVE)
    elif was == "shaken" and level > NUMBERS.shaken:
        _become(state, figure, "steady", "is steady again", NERVE)
    else:
        _show(state, figure, state.get(figure, Composure))


def confidants(scene: Scene, side: int) -> tuple[int, ...]:
    """Who is told of a side's tests and their causes."""
    return tuple(
        scene.setup.relations.alliance(side) if scene.setup.fog else scene.setup.side_numbers
    )


def is_quiet(scene: Scene, figure: FigureId) -> bool:
    return scene.tick - scene.get(figure, Strain).tick >= _QUIET_SPELLS * rules_of(scene).spell


def would_break(scene: Scene, figure: FigureId) -> bool:
    """If it failed a test now."""
    return reading.level_of(scene, figure) <= NUMBERS.breaking


class NerveRoll(CheckStep, frozen=True, tag="nerve.roll"):
    figure: FigureId
    suppressed: bool

    decides = "whether {0}'s nerve holds"
    private = True

    def figures(self) -> tuple[FigureId, ...]:
        return (self.figure,)

    def check(self, state: BattleState) -> Check | None:
        figure, now = self.figure, state_of(state, self.figure)
        nothing_to_lose = now == "running" or (now == "pinned" and not would_break(state, figure))
        if nothing_to_lose or not state.is_up(figure):
            return None
        return reading.nerve_check(state.known_to(figure), figure, self.suppressed)

    def resolve(self, state: BattleState, faces: Faces, success: bool) -> None:
        figure = self.figure
        state.put(figure, replace(state.get(figure, Strain), tested=state.tick))
        if success:
            note = Note(figure, text=f"{state.name(figure)}'s nerve holds.", rule=TEST)
            state.tell_sides(note, confidants(state, state.side_of(figure)))
        elif not would_break(state, figure) and _is_in_a_fire(state, figure):
            text = f"{state.name(figure)} cannot cower in the flames."
            state.tell(Note(figure, text=text, rule=PINNED), figure)
        elif not would_break(state, figure):
            pin_down(state, figure)
        elif is_cornered(state.known_to(figure), figure):
            leave(state, figure, "surrendered", "breaks, and with no way out gives up")
        else:
            until = state.tick + _FLIGHT_SPELLS * rules_of(state).spell
            text = _become(state, figure, "running", "breaks and runs", BROKEN, until)
            state.end_order(figure, text)
            _let_go(state, figure)


def pin_down(state: BattleState, figure: FigureId) -> None:
    until = rules_of(state).pinned_until(state, figure)
    state.end_order(figure, _become(state, figure, "pinned", "is pinned down", PINNED, until))
    _let_go(state, figure)


def _is_in_a_fire(scene: Scene, figure: FigureId) -> bool:
    return scene.cell(figure) in scene.board.burning


def _let_go(state: BattleState, figure: FigureId) -> None:
    state.drop(figure, Overwatch, Covered)
    rules_of(state).cowed(state, figure)


def is_cornered(known: Scene, figure: FigureId) -> bool:
    here = known.cell(figure)
    return any(
        known.grid.steps(here, known.cell(enemy)) <= NUMBERS.reach.cornered
        and not reading.is_cowed(known, enemy)
        and known.is_up(enemy)
        and reading.in_line(known, figure, enemy)
        for enemy in known.enemies(figure)
    )


def leave(state: BattleState, figure: FigureId, how: NerveState, phrase: str = "") -> None:
    """For good, and alive."""
    word = SURRENDERED if how == "surrendered" else FLED
    phrase = phrase or ("gives up" if how == "surrendered" else "flees the field")
    state.put(figure, replace(state.get(figure, Composure), state=how, until=0))
    state.drop(figure, OwesTest)
    state.set_state(figure, "gone", f"{state.name(figure)} {phrase}.", BROKEN, word=word)
    _let_go(state, figure)


def forget(state: BattleState, figure: FigureId) -> None:
    """For one that has fallen. If it comes round, it is neither pinned down nor running."""
    state.drop(figure, OwesTest)
    if reading.is_cowed(state, figure):
        _show(state, figure, Composure("shaken"))


def drop_if_fearless(state: BattleState, figure: FigureId) -> None:
    """For one whose traits have been changed."""
    if reading.plays_nerve(state) and state.is_up(figure) and not reading.has_nerve(state, figure):
        state.drop(figure, Nerve, Strain, OwesTest, Composure)


def pass_time(state: BattleState, figure: FigureId) -> None:
    """As a tick starts."""
    composure, level = state.get(figure, Composure), state.get(figure, Nerve).level
    if level == FULL and composure == Composure():
        return
    leader = reading.leader_near(state, figure)
    if state.tick > 1 and state.tick % rules_of(state).spell == 0:
        gains = NUMBERS.recovery
        level += gains.quiet * is_quiet(state, figure) + gains.leader * _is_led(state, figure)
    set_level(state, figure, level)
    if composure.state == "running" and leader is not None and not would_break(state, figure):
        release(state, figure, "rallies", LEADER)
    elif composure.state == "running" and state.tick >= composure.until:
        leave(state, figure, "fled")
    elif composure.state == "pinned":
        state.spend(Bar(figure, "cowed", state.tick - 1, state.tick, "pinned down", PINNED))
        if state.tick >= composure.until or _is_in_a_fire(state, figure):
            release(state, figure, "is no longer pinned down", PINNED)


def _is_led(scene: Scene, figure: FigureId) -> bool:
    """A leader does not have to wait for quiet, but nobody is steadied under suppressive fire."""
    suppressed = "suppressive fire" in scene.get(figure, Strain).causes
    near = reading.leader_near(scene, figure) is not None
    return near and (is_quiet(scene, figure) or not suppressed)


def release(state: BattleState, figure: FigureId, phrase: str, rule: str) -> None:
    shaken = state.get(figure, Nerve).level <= NUMBERS.shaken
    text = f"{state.name(figure)} {phrase}."
    _show(state, figure, Composure("shaken" if shaken else "steady"))
    state.tell(NerveChanged(figure, state_of(state, figure), True, text=text, rule=rule), figure)
    state.drop(figure, News)
    state.end_order(figure, text)


def _become(
    state: BattleState, figure: FigureId, now: NerveState, phrase: str, rule: str, until: int = 0
) -> str:
    """Only its own side is told why. Gives what that side is told."""
    _show(state, figure, Composure(now, until))
    own, plain = confidants(state, state.side_of(figure)), state.name(figure)
    plain, causes = f"{plain} {phrase}", state.get(figure, Strain).causes
    why = f"{', worn down' * (now == 'running')} by {listed(causes)}"
    text = f"{plain}{why if causes and now != 'steady' else ''}."
    event = NerveChanged(figure, now, now == "steady", text=text, rule=rule)
    state.tell_sides(event, own)
    others = (side for side in state.witnesses(figure) if side not in own)
    state.tell_sides(replace(event, text=f"{plain}."), others, echo=True)
    return text


def _show(state: BattleState, figure: FigureId, composure: Composure) -> None:
    level = state.get(figure, Nerve).level
    if state.setup.fog:
        level = FULL if composure.state == "steady" else NUMBERS.shaken
    if (shown := replace(composure, level=level)) != state.get(figure, Composure):
        state.put(figure, shown)
