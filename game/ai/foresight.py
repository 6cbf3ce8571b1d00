"""Looking ahead: the best few plans are played on for a while in imagined battles."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from game.ai.advice import Work
from game.ai.baselines import Charger
from game.ai.plans import Plan
from game.ai.situation import Situation
from game.protocol.decision import Command
from game.protocol.seat import Seat

_PLANS_TRIED = 2
_DECISIONS_AHEAD = 10
# In figures. A few battles are poor evidence, so the first plan stands unless it loses by this.
_CONVINCING = 0.15
_FOR_STANDING = 0.5  # What a figure is worth for being up at all, beside its health.
_MOST_FIGURES = 12  # With more, so few decisions would not reach the enemy's answer.


def reconsidered(situation: Situation, plans: list[Plan], dice: Random) -> Work[list[Plan]]:
    """The plans, best first, with one moved to the front if it clearly turns out better."""
    if len(plans) < 2 or not _pays(situation):
        return plans
    seeds = [dice.randrange(1 << 30) for _ in range(situation.judgement.rollouts)]
    outcomes = []
    for plan in plans[:_PLANS_TRIED]:
        outcomes.append((yield from _outcome(situation.seat, plan.command, seeds)))
    best = outcomes.index(max(outcomes))
    if outcomes[best] <= outcomes[0] + _CONVINCING:
        return plans
    chosen = replace(plans[best], reason=f"{plans[best].reason}, which plays out best")
    return [chosen, *plans[:best], *plans[best + 1 :]]


def _pays(situation: Situation) -> bool:
    """In a plain fight by whole turns, where a few decisions cover the enemy's answer."""
    view = situation.view
    return (
        situation.judgement.rollouts > 0
        and situation.placed
        and situation.in_turns
        and situation.period <= 1
        and any(foe.last_seen is None and foe.state == "up" for foe in situation.foes)
        and situation.patience == 1
        and all(goal.kind in ("defeat", "time") for goal in view.goals)
        and sum(figure.state == "up" for figure in view.figures) <= _MOST_FIGURES
    )


def _outcome(seat: Seat, command: Command, seeds: Sequence[int]) -> Work[float]:
    """The side's mean lead in figures, after everybody has gone on as a charger would."""
    lead = 0.0
    for seed in seeds:
        game, player = seat.imagine(seed), Charger(seed)
        game.submit(command)
        for _ in range(_DECISIONS_AHEAD):
            yield
            if game.decision is None:
                break
            game.submit(player.choose(game.seat(game.decision.side)))
        for figure in game.seat(seat.side).view.figures:
            worth = (figure.state == "up") * (figure.look.health + _FOR_STANDING)
            lead += worth if figure.side == seat.side else -worth
    return lead / len(seeds)
