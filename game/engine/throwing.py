"""A throw: its check, its scatter and where it lands. The preview sums over the same dice."""

from collections import Counter
from functools import lru_cache
from typing import Any

from game.board.blast_lines import BLASTS, comes_to_rest, windows_on
from game.board.grid import DIRECTIONS, Cell
from game.engine import blasts, breakage
from game.engine.checks import Check, throws
from game.engine.dice import Die, Faces
from game.engine.explosives import BlastRules, Bomb, Toss
from game.engine.scene import Scene
from game.engine.seeing import side_sees_cell
from game.engine.state import BattleState
from game.engine.steps import CheckStep, LookupStep
from game.protocol.decision import FigureId
from game.protocol.events import Thrown
from game.wording import plural

RULE, SCATTER = "board.blast_throw", "board.blast_scatter"
_VERBS = {"thrown": "throws", "launched": "launches", "cast": "casts"}


def landings(scene: Scene, toss: Toss, check: Check) -> dict[Cell, float]:
    """Each cell in which it may come to rest, with the chance of that."""
    found, faces = {toss.target: check.chance}, range(1, scene.grid.facings + 1)
    for off, chance in _misses(blasts.rules_of(scene), check):
        for face in faces:
            cell = scattered(scene, toss, off, face)
            found[cell] = found.get(cell, 0) + chance / len(faces)
    return {cell: chance for cell, chance in found.items() if chance}


@lru_cache(maxsize=256)
def _misses(rules: BlastRules[Any, Any], check: Check) -> tuple[tuple[int, float], ...]:
    every = throws(check.trial.dice)
    offs = Counter(rules.miss(check, faces) for faces in every if not check.trial.passes(faces))
    return tuple((off, count / len(every)) for off, count in offs.items())


def _limited(toss: Toss, off: int) -> int:
    return max(1, min(off, toss.distance // 2))


def scattered(scene: Scene, toss: Toss, off: int, face: int) -> Cell:
    """One cell off, it goes any way. Further off, it is long on an odd face, or else short."""
    grid, off = scene.grid, _limited(toss, off)
    if off == 1:
        vector = DIRECTIONS[grid.kind][_way(scene, toss, face)]
    else:
        (u, v), share = grid.vector(toss.path.start, toss.target), off / toss.distance
        share *= 1 if face % 2 else -1
        vector = round(u * share), round(v * share)
    towards = grid.shifted(toss.target, vector)
    return _rest(scene, toss, towards)


def _way(scene: Scene, toss: Toss, face: int) -> int:
    ahead = scene.grid.facing_towards(toss.path.start, toss.target)
    return (ahead + face - 1) % scene.grid.facings


def _rest(scene: Scene, toss: Toss, towards: Cell) -> Cell:
    return comes_to_rest(scene.board.clear_air, scene.setup.board, toss.path, towards)


def lands_at(scene: Scene, toss: Toss, tick: int) -> int | None:
    """The tick at whose end it lands, if it is let go in that one. None is at once."""
    speed = blasts.rules_of(scene).speed
    if speed is None:
        return None
    return tick + (toss.distance // speed if blasts.kinds(scene)[toss.kind].use == "thrown" else 0)


def goes_off_at(scene: Scene, toss: Toss, tick: int, due: int | None) -> int:
    """`due` is when a fuse that is lit already runs out. Nothing goes off in the air."""
    fused = tick + blasts.kinds(scene)[toss.kind].fuse if due is None else due
    return max(fused, lands_at(scene, toss, tick) or tick)


class RollThrow(CheckStep, frozen=True, tag="throw"):
    """The bomb stays in the thrower's hand until the dice have fallen."""

    toss: Toss
    bomb: Bomb

    decides = "whether {0}'s throw lands where it is meant to"

    def figures(self) -> tuple[FigureId, ...]:
        return (self.toss.thrower,)

    def check(self, state: BattleState) -> Check:
        return blasts.rules_of(state).check(state, self.toss)

    def resolve(self, state: BattleState, faces: Faces, success: bool) -> None:
        if success:
            _let_go(state, self.toss, self.bomb, _rest(state, self.toss, self.toss.target))
        else:
            off = blasts.rules_of(state).miss(self.as_made(state, self.check(state)), faces)
            state.push(RollScatter(self.toss, self.bomb, _limited(self.toss, off)))


class RollScatter(LookupStep, frozen=True, tag="scatter"):
    toss: Toss
    bomb: Bomb
    off: int

    decides = "which way {0}'s throw goes astray"

    def figures(self) -> tuple[FigureId, ...]:
        return (self.toss.thrower,)

    def wanted(self, state: BattleState) -> tuple[str, str, tuple[Die, ...]]:
        return "Scatter", SCATTER, ((1, state.grid.facings),)

    def needs(self, state: BattleState) -> str:
        if self.off == 1:
            return "1 is straight on, and the rest go round clockwise"
        return "Odd is long, and even is short"

    def reading(self, state: BattleState, faces: Faces) -> str:
        if self.off > 1:
            return f"{self.off} cells {'long' if faces[0] % 2 else 'short'}"
        return f"1 cell to the {state.grid.compass(_way(state, self.toss, faces[0]))}"

    def resolve(self, state: BattleState, faces: Faces) -> None:
        _let_go(state, self.toss, self.bomb, scattered(state, self.toss, self.off, faces[0]))


def _let_go(state: BattleState, toss: Toss, held: Bomb, cell: Cell) -> None:
    kind, thrower, tick = blasts.kinds(state)[held.kind], toss.thrower, state.tick
    due, lands = goes_off_at(state, toss, tick, held.due), lands_at(state, toss, tick)
    origin = state.cell(thrower)
    flying = Bomb(held.kind, thrower, cell, due, lands=lands, origin=origin if lands else None)
    what = f"the {kind.noun} back" if held.origin else kind.one
    off = state.grid.range(cell, toss.target)
    text = f"{state.name(thrower)} {_VERBS[kind.use]} {what}"
    text += f", and misses by {plural(off, 'cell')}." if off else f"{toss.path.phrase}."
    launched = kind.use != "thrown"
    event = Thrown(
        thrower, origin, cell, kind.icon, launched, held.origin, kind.element, text=text, rule=RULE
    )
    saw_who = state.witnesses(thrower)
    state.tell_sides(event, saw_who)
    others = (side for side in state.setup.side_numbers if side not in saw_who)
    saw_it = [side for side in others if side_sees_cell(state, side, cell)]
    text = f"{kind.one[0].upper()}{kind.one[1:]} flies in."
    unseen = Thrown(None, None, cell, kind.icon, launched, None, kind.element, text=text, rule=RULE)
    state.tell_sides(unseen, saw_it, echo=True)
    for window in windows_on(state.board, toss.path, cell) if kind.use != "cast" else ():
        breakage.strike(state, window, BLASTS.glass, f"The {kind.noun}")
    if lands is None and not kind.fuse:
        blasts.change(state, held, None)
        blasts.go_off(state, flying, (*saw_who, *saw_it))
    else:
        blasts.change(state, held, flying)
