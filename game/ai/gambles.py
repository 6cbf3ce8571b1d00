"""Looking ahead where there are no places: each choice is played out, and the best is ordered."""

from collections.abc import Iterator, Mapping

import numpy as np

from game.ai.advice import Work
from game.ai.commands import dice_for, variants
from game.ai.judgement import Playouts
from game.ai.matchups import Matchups, Table
from game.ai.plans import Plan
from game.ai.playout import Playout
from game.ai.script import Script, scripted
from game.ai.situation import Situation
from game.protocol.affray import Ploy
from game.protocol.decision import Command, FigureId
from game.protocol.events import Attacked, Changed, Harmed
from game.protocol.forecast import percent


def gamble(situation: Situation) -> Work[Plan | None]:
    """None where an affray would miss what matters, and the plans must be weighed instead."""
    figures = situation.judgement.playouts
    if not (figures and _is_plain(situation, figures) and (affray := situation.seat.affray())):
        return None
    yield
    actor = situation.actor
    own = [each for each in affray.fighters if situation.figures[each.figure].side == actor.side]
    own.sort(key=lambda each: each.figure != actor.id)
    gambits = dict(_gambits(situation, own[0].ploys)) if own[0].figure == actor.id else {}
    if not gambits:
        return None
    script = yield from scripted(Matchups(affray, own), figures, dict(_marks(situation)))
    dice = np.random.default_rng(dice_for(situation.seat, 0).getrandbits(64))
    best, share = yield from _race(script, gambits, figures, dice)
    command = _just_once(situation, best.command)
    told = situation.forecast(command)
    odds = f" at {percent(told.odds.chance)}" if told.odds else ""
    return Plan(
        command, share, f"{told.summary}{odds}, winning {percent(share)} of imagined fights"
    )


def _is_plain(situation: Situation, figures: Playouts) -> bool:
    """A small fight, with no way to win but beating the other side."""
    view = situation.view
    plain = all(goal.kind in ("defeat", "time") and goal.side is None for goal in view.goals)
    return plain and sum(figure.state == "up" for figure in view.figures) <= figures.fighters


def _gambits(situation: Situation, ploys: tuple[Ploy, ...]) -> Iterator[tuple[Ploy, float]]:
    """Those that can be ordered now and do anything, each with what it does."""
    for ploy in ploys:
        told = situation.forecast(ploy.command)
        if told.refusal is None and (told.harm or told.gain > 0):
            yield ploy, told.harm + told.gain


def _race(
    script: Script, gambits: Mapping[Ploy, float], figures: Playouts, dice: np.random.Generator
) -> Work[tuple[Ploy, float]]:
    """The gambit that wins most often, and how often. One drops out when it is clearly behind."""
    running = list(gambits)
    wins: Table = np.empty((len(running), 0))
    for _ in range(figures.runs // figures.batch):
        playout = Playout(script, running, figures.batch // len(running), dice)
        wins = np.hstack([wins, (yield from playout.wins(figures.rounds))])
        worths = wins.mean(axis=1) + [figures.eagerness * gambits[each] for each in running]
        leader = int(worths.argmax())
        best = running[leader], float(wins[leader].mean())
        error = (wins - wins[leader]).std(axis=1) / np.sqrt(wins.shape[1])
        rivals = np.flatnonzero(worths + figures.doubt * error > worths[leader] + figures.trifle)
        if not len(rivals):
            break
        running, wins = [running[each] for each in (leader, *rivals)], wins[[leader, *rivals]]
    return best


def _marks(situation: Situation) -> Iterator[tuple[FigureId, FigureId]]:
    """Whom each foe will go on attacking, as he has not been hurt or lost a friend since."""
    unasked = {f.id for f in situation.view.figures if f.side != situation.actor.side}
    foes = frozenset(unasked)
    for event in reversed(situation.seat.log):
        match event:
            case Changed(figure=figure) if figure in foes:
                return
            case Harmed(figure=figure) if event.amount:
                unasked.discard(figure)
            case Attacked(attacker=int(foe), target=int(mark)) if foe in unasked:
                unasked.remove(foe)
                yield foe, mark


def _just_once(situation: Situation, command: Command) -> Command:
    """In the playouts it chooses afresh each round, so it must be asked again."""
    option = situation.decision.option(command.option)
    others = variants(option, command) if option else ()
    return next((each for each in others if not situation.forecast(each).repeats), command)
