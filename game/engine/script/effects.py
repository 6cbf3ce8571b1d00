"""Firing an event."""

from msgspec.structs import replace

from game.engine import objectives
from game.engine.components import BATTLE, Progress
from game.engine.nerve.reading import is_cowed
from game.engine.scene import Scene
from game.engine.script import figures, ground
from game.engine.script.played import SCRIPT, Played, played
from game.engine.setup import Objective, Objectives, ScriptEvent
from game.engine.state import BattleState
from game.engine.steps import AutomaticStep
from game.protocol.decision import FigureId
from game.protocol.events import Said
from game.protocol.view import Result


class JoinClock(AutomaticStep, frozen=True, tag="script.join"):
    """A step for each arrival, so that one's initiative is settled before the next one's."""

    figure: FigureId

    def run(self, state: BattleState) -> None:
        if state.is_up(self.figure):
            state.rules.editing.joined(state, self.figure)


def fire(state: BattleState, number: int) -> None:
    event, now = state.setup.script[number], played(state)
    won_by = number if now.won_by is None and event.win is not None else now.won_by
    state.put(BATTLE, replace(now, ticks=(*now.ticks, (number, state.tick)), won_by=won_by))
    told = tuple(state.setup.side_numbers) if event.tell is None else event.tell
    if event.say:
        state.tell_sides(Said(text=event.say, rule=SCRIPT), told)
    ground.change(state, event)
    for name in event.leave:
        for figure in figures.called(state, name):
            figures.leave(state, figure)
    for side in told if event.say else ():
        _stop_the_clock(state, side)
    arrivals = [figures.arrive(state, number, place) for place in range(len(event.arrive))]
    state.push(*(JoinClock(figure) for figure in arrivals if figure is not None))
    for name, side in event.change_side:
        for figure in figures.called(state, name):
            figures.change_side(state, figure, side)
    if event.drop_objectives or event.add_objectives:
        _change_objectives(state, event, told)
    state.may_be_beaten = True


def _stop_the_clock(state: BattleState, side: int) -> None:
    """Once, if nobody of the side was going to be asked, so that its player can act on the news."""
    able = [each for each in state.figures(side) if state.is_up(each) and not is_cowed(state, each)]
    if able and all(map(state.has_orders, able)):
        state.alert(able[0], "There is news.")


def _change_objectives(state: BattleState, event: ScriptEvent, told: tuple[int, ...]) -> None:
    """A side always learns of an objective of its own or of its allies."""
    setup, progress = state.setup, state.get(BATTLE, Progress)
    now = state.find(BATTLE, Objectives)
    hidden = now.hidden_from if now else ((),) * len(state.objectives)
    rows = list(zip(state.objectives, hidden, progress.counts, strict=True))
    news = [("No longer an objective", *row[:2]) for row in rows if row[0] in event.drop_objectives]
    rows = [row for row in rows if row[0] not in event.drop_objectives]
    for objective in event.add_objectives:
        concerned = setup.offered_to(objective) if objective.side is None else [objective.side]
        ours = (a for side in concerned for a in setup.relations.alliance(side))
        unaware = tuple(sorted({*setup.side_numbers} - {*told, *ours}))
        rows.append((objective, unaware, (0,) * len(setup.sides)))
        news.append(("A new objective", objective, unaware))
    live, hidden, counts = (tuple(each) for each in zip(*rows, strict=True)) if rows else ((),) * 3
    zones = filter(None, map(setup.board.zone, sorted({each.zone for each in live} - {""})))
    state.put(BATTLE, Objectives(live, hidden, tuple(zones)), replace(progress, counts=counts))
    for heading, objective, unaware in news:
        _tell_of(state, heading, objective, unaware)


def _tell_of(state: BattleState, heading: str, aim: Objective, unaware: tuple[int, ...]) -> None:
    whose = "" if aim.side is None else f" for {state.setup.sides[aim.side]}"
    text = f"{heading}{whose}: {objectives.describe(state, aim).removesuffix('.')}."
    sides = [side for side in state.setup.side_numbers if side not in unaware]
    state.tell_sides(Said(text=text, rule=SCRIPT), sides)
    for figure in state.figures():
        if state.side_of(figure) in sides and state.has_orders(figure):
            state.alert(figure, "The objectives have changed.")


def scripted_result(scene: Scene) -> Result | None:
    """If an event has ended the battle. What it says is the reason, if all sides have heard it."""
    if not scene.setup.script or (number := played(scene).won_by) is None:
        return None
    event = scene.setup.script[number]
    winner = event.win if isinstance(event.win, int) else None
    usual = (
        "It is a draw."
        if winner is None
        else f"The day goes to {scene.setup.alliance_name(winner)}."
    )
    return Result(winner, (event.tell is None and event.say) or usual, scene.tick)


def rewind(state: BattleState) -> None:
    """For an encounter that begins again. Every event can fire once more."""
    if state.setup.script:
        figures.send_back(state)
        now = played(state)
        state.put(BATTLE, Played(entrants=now.entrants, spare=now.spare))
        state.drop(BATTLE, Objectives)
