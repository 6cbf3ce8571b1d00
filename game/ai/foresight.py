"""Looking ahead: each way to begin is rehearsed for a couple of rounds, and the best is ordered."""

from collections.abc import Iterator, Sequence

import numpy as np
from msgspec.structs import replace

from game.ai.advice import Work
from game.ai.atlas import MOST_CELLS, UNSEEN, atlas_of
from game.ai.attacks import TIRING
from game.ai.commands import dice_for, is_legal, options_for, takes, variants
from game.ai.judgement import Foresight
from game.ai.outline import Outline
from game.ai.picture import CLOSE, heading
from game.ai.plans import Plan
from game.ai.rehearsal import NOBODY, Gambit, Rehearsal
from game.ai.situation import Situation
from game.protocol.decision import CellInput, Command, FigureInput
from game.protocol.forecast import Forecast, percent
from game.protocol.view import FigureView

Opening = tuple[Gambit, Command]

_TICKS_OF_MOVING, _FURTHEST = 2, 5.5  # One order goes no further than either.
_FEWEST_ELSEWHERE = 12  # Cells that are tried besides those next to a foe.
_WAYS_OFF = 6  # Cells that are tried for moving on to after an attack.
# A figure with no foe this near, as a share of how far it could go, has nothing to look ahead to.
_WITHIN = 1.2
# Of equal gambits, an attack is best and a move is worst, so that nobody dithers.
_EAGERNESS, _FUSS, _EACH_STEP = 0.004, 0.002, 0.0004


def foresee(situation: Situation) -> Work[Plan | None]:
    """None where an outline would miss what matters, and the plans must be weighed instead."""
    foresight, actor = situation.judgement.foresight, situation.actor
    foes = [foe for foe in situation.foes if foe.last_seen is None and foe.state == "up"]
    if not (foresight and foes and _is_plain(situation)):
        return None
    rhythms = situation.seat.rhythms(foresight.ticks)
    own = next((each for each in rhythms if each.figure == actor.id), None)
    if own is None or not any(situation.face_to_face(actor, foe).harm for foe in foes):
        return None
    atlas, grid = atlas_of(situation.board), situation.grid
    cells = np.array([grid.index(each.pose.cell) for each in (actor, *situation.friends, *foes)])
    yield from atlas.chart(cells)
    theirs = cells[-len(foes) :], cells[0]
    reach = situation.reach(actor) * (atlas.gap[theirs].min() < UNSEEN)
    if atlas.effort[theirs].min() > _WITHIN * sum(own.strides) + reach:
        return None
    outline = Outline(situation, atlas, foes, rhythms)
    yield
    return (yield from _Openings(situation, outline, foresight).best())


def _is_plain(situation: Situation) -> bool:
    """A fight on foot with a loaded weapon, that has not become a stand-off."""
    can_fight = situation.placed and options_for(situation.decision, "attack")
    fits = len(situation.board.ground) <= MOST_CELLS
    return bool(can_fight and fits and not situation.view.facing and situation.patience == 1)


class _Openings:
    def __init__(self, situation: Situation, outline: Outline, foresight: Foresight) -> None:
        self._situation, self._outline, self._foresight = situation, outline, foresight
        self._here = int(outline.cells[0])

    def best(self) -> Work[Plan | None]:
        situation, outline = self._situation, self._outline
        moves = list(self._moves())
        yield
        attacks = list(self._attacks())
        yield
        openings = [*moves, *self._waits(), *attacks, *self._hits_and_runs(attacks, moves)]
        if not openings:
            return None
        gambits = [gambit for gambit, _ in openings]
        rehearsal = Rehearsal(outline, gambits, self._foresight, dice_for(situation.seat, 0))
        worths = yield from rehearsal.worths(self._foresight.caution)
        worths += [self._leaning(gambit) for gambit in gambits]
        for rank in np.argsort(-worths, kind="stable").tolist():
            gambit, command = openings[rank]
            if is_legal(situation.seat, command):
                return Plan(command, float(worths[rank]), self._reason(gambit, command))
        return None

    def _leaning(self, gambit: Gambit) -> float:
        if gambit.target != NOBODY:
            return _EAGERNESS
        effort = float(self._situation.ways.efforts[gambit.cell])
        return -_FUSS - _EACH_STEP * effort if effort else 0.0

    def _moves(self) -> Iterator[Opening]:
        situation, strides = self._situation, self._outline.strides[0]
        options = [o for o in options_for(situation.decision, "move") if takes(o, CellInput)]
        gone, ticks = strides.cumsum(), np.flatnonzero(strides > 0)[:_TICKS_OF_MOVING]
        if not (options and len(ticks)):
            return
        efforts = situation.ways.efforts
        taken = situation.occupied | situation.hazards | set(map(heading, situation.friends))
        near = np.flatnonzero(efforts <= min(gone[ticks[-1]], _FURTHEST) + 1e-6).tolist()
        for index in self._few([i for i in near if situation.grid.cell_at(i) not in taken]):
            arrives = int(np.searchsorted(gone, efforts[index] - 1e-6))
            yield Gambit(index, arrives), Command(options[0].id, cell=situation.grid.cell_at(index))

    def _few(self, cells: list[int]) -> list[int]:
        """Those at close quarters with a foe, and an even scatter of the rest."""
        outline, most = self._outline, self._foresight.cells
        gaps = outline.atlas.gap[outline.cells[outline.foes]].min(axis=0)
        close = [cell for cell in cells if gaps[cell] <= min(CLOSE, outline.best_gaps[0])][:most]
        rest = [cell for cell in cells if cell not in close]
        count = min(len(rest), max(_FEWEST_ELSEWHERE, most - len(close)))
        return close + [rest[each * len(rest) // count] for each in range(count)]

    def _waits(self) -> Iterator[Opening]:
        """Until it is next asked, and until it can next attack."""
        situation, ready = self._situation, int(self._outline.openings[0].argmax())
        for option in options_for(situation.decision, "wait")[:1]:
            command = Command(option.id)
            idle = (situation.forecast(command).done_at or situation.now) - situation.now + 1
            for ticks in sorted({idle, max(idle, ready)}):
                yield Gambit(self._here, idle=ticks), command

    def _attacks(self) -> Iterator[Opening]:
        """The best on each foe who can be attacked here and now."""
        outline = self._outline
        for number in (
            range(outline.foes.start, outline.foes.stop) if outline.openings[0, 0] else ()
        ):
            if outline.carries[0][outline.atlas.gap[outline.cells[number], self._here]]:
                health = float(outline.healths[number])
                if tries := list(self._attacks_on(outline.figures[number])):
                    _, command, told = max(tries, key=lambda each: each[0])
                    gambit = Gambit(self._here, target=number, share=told.harm / health)
                    yield gambit, self._moving_on(command)

    def _attacks_on(self, foe: FigureView) -> Iterator[tuple[float, Command, Forecast]]:
        situation = self._situation
        for option in options_for(situation.decision, "attack"):
            if not any(isinstance(i, FigureInput) and foe.id in i.choices for i in option.inputs):
                continue
            for command in variants(option, Command(option.id, foe.id)):
                told = situation.forecast(command)
                at_once = told.done_at == situation.now and not told.route
                if told.harm and at_once and told.strain <= TIRING and not told.at_risk:
                    worth = told.harm / foe.look.health + situation.judgement.knockout * told.down
                    yield worth, command, told

    def _moving_on(self, command: Command) -> Command:
        """The same attack with the rest of the move kept, if the rules allow it."""
        situation = self._situation
        option = situation.decision.option(command.option)
        others = variants(option, command) if option else ()
        return next((each for each in others if situation.forecast(each).moves_on), command)

    def _hits_and_runs(self, attacks: Sequence[Opening], moves: Sequence[Opening]) -> list[Opening]:
        """The best attack, and then each of a few moves as long as can be made at once."""
        situation, outline = self._situation, self._outline
        if not attacks:
            return []
        hit, command = max(attacks, key=lambda each: each[0].share * outline.prices[each[0].target])
        if not situation.forecast(command).moves_on:
            return []
        soonest = min((move.arrives for move, _ in moves), default=0)
        runs = [move for move, _ in moves if move.arrives == soonest]
        runs.sort(key=lambda move: -situation.ways.efforts[move.cell])
        return [
            (replace(run, target=hit.target, share=hit.share), command)
            for run in runs[: 2 * _WAYS_OFF : 2]
        ]

    def _reason(self, gambit: Gambit, command: Command) -> str:
        situation, outline = self._situation, self._outline
        if gambit.target != NOBODY:
            odds, option = (
                situation.forecast(command).odds,
                situation.decision.option(command.option),
            )
            chance = f" at {percent(odds.chance)}" if odds else ""
            aim = f"{option.label if option else 'Attack'}: {outline.figures[gambit.target].name}"
            why = "who matters most" if gambit.cell == self._here else "meaning to get away after"
            return f"{aim}{chance}, {why}"
        efforts = outline.atlas.effort[outline.cells[outline.foes]]
        nearest = int(efforts[:, gambit.cell].argmin())
        name = outline.figures[outline.foes][nearest].name
        if gambit.cell == self._here:
            return f"Lets {name} come"
        nearer = efforts[nearest, self._here] - efforts[nearest, gambit.cell]
        if nearer == 0:
            return f"Works round {name}"
        return f"Closes on {name}" if nearer > 0 else f"Keeps {name} at a distance"
