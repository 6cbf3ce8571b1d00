"""Answering an attack."""

from game.ai.advice import Candidate
from game.ai.commands import options_for, takes, variants
from game.ai.situation import Situation
from game.board.grid import Cell
from game.protocol.decision import CellInput, Command
from game.protocol.view import FigureView

_CELLS_TRIED = 3


def reactions(situation: Situation) -> list[Candidate]:
    """Each defence by what it risks, and each attack by what it does less the risk of standing."""
    decision, seat = situation.decision, situation.seat
    defences, strikes = list[Candidate](), list[Candidate]()
    enemy = situation.view.figure(decision.about)
    for option in decision.enabled:
        if option.intent not in ("defend", "attack"):
            continue
        for command in variants(option, Command(option.id)):
            told = seat.forecast(command, brief=True)
            summary = told.summary or option.label
            if told.refusal:
                continue
            if option.intent == "attack" and enemy:
                toll = situation.toll(enemy, told.harm, told.down)
                strikes.append(Candidate(command, toll, f"{summary}, while there is the chance"))
            elif told.odds or told.harm or command == decision.default:
                risk = situation.toll(situation.actor, told.harm, told.down)
                defences.append(Candidate(command, -risk, f"{summary}, which risks least"))
    exposed = min((plan.worth for plan in defences), default=0.0)
    plans = defences + [
        Candidate(plan.command, plan.worth + exposed, plan.reason) for plan in strikes
    ]
    plans += _evasions(situation, enemy, exposed) if enemy else []
    # The rules' own choice goes first, and so wins any tie.
    return sorted(plans, key=lambda plan: plan.command != decision.default)


def _evasions(situation: Situation, enemy: FigureView, exposed: float) -> list[Candidate]:
    """Getting away, by what it spares: as far from the attacker as can be, and near friends."""
    grid, trust, plans = situation.grid, situation.weights.evasion, []

    def remoteness(cell: Cell) -> tuple[int, int]:
        friends = sum(grid.steps(cell, friend.pose.cell) for friend in situation.friends)
        return -grid.steps(cell, enemy.pose.cell), friends

    for option in options_for(situation.decision, "move") if trust else ():
        cells = situation.seat.reach(Command(option.id)) if takes(option, CellInput) else {}
        for cell in sorted(sorted(cells), key=remoteness)[:_CELLS_TRIED]:
            told = situation.forecast(command := Command(option.id, cell=cell))
            if told.refusal is None and told.gain > 0:
                worth = exposed + trust * situation.toll(situation.actor, told.gain, 0)
                plans.append(Candidate(command, worth, f"Gets out of {enemy.name}'s reach"))
    return plans
