"""Counts progress on objectives, and ends the battle."""

from collections.abc import Collection
from typing import ClassVar

from msgspec.structs import replace

from game.board.regions import firing_regions, walking_regions
from game.data import read_asset
from game.engine import blasts, breakage, dragging, objectives
from game.engine.components import (
    BATTLE,
    Advance,
    Attack,
    Dragging,
    Health,
    Outcome,
    Progress,
    Turns,
)
from game.engine.nerve import sides as nerve
from game.engine.nerve.reading import is_prisoner, state_of
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.engine.systems.base import System
from game.protocol.decision import FigureId
from game.protocol.events import Changed, Ended
from game.protocol.view import Result
from game.wording import listed

_GRACE = read_asset("rules/board/ending.toml", dict[str, float])["stalemate_after"]


def _note_loss(state: BattleState, *_: object) -> None:
    state.may_be_beaten = True


class VictorySystem(System):
    listeners: ClassVar = {Changed: _note_loss}

    def work(self, state: BattleState) -> bool:
        tick_is_over = not state.get(BATTLE, Turns).queue and not state.each(Advance)
        has_goals = bool(state.objectives)
        left = has_goals and state.rules.has_positions and _let_out(state)
        if tick_is_over:
            _count_holds(state)
        result = _objective_met(state) if has_goals else None
        if result is None and (left or state.may_be_beaten):
            result = _defeat(state)
        if result is None and tick_is_over and state.tick >= state.setup.time_limit:
            result = replace(_verdict(state, "Time is up"), timed_out=True)
        elif result is None and tick_is_over and is_stalemate(state):
            pair = len(state.setup.belligerents) == 2
            why = "Neither side can harm the other" if pair else "No side can harm another"
            result = _verdict(state, why)
        result = state.rules.combat.outcome(state, result)
        if result is None:
            return left
        story = (*state.rules.combat.story(state, result), *nerve.story(state))
        result = replace(result, story=story)
        state.put(BATTLE, Outcome(result))
        state.tell(Ended(result, text=result.reason, rule="board.ending"))
        return True


def _let_out(state: BattleState) -> bool:
    """All at once, so that a dead heat is one."""
    anyone = False
    for number, objective, side in objectives.offered(state):
        if objective.kind != "exit":
            continue
        for figure in filter(state.is_up, state.figures(side)):
            if state.cell(figure) in objectives.cells_of(state, objective):
                text, anyone = f"{state.name(figure)} gets away.", True
                dragged = state.find(figure, Dragging)
                state.set_state(figure, "gone", text, "board.objectives")
                objectives.advance(state, number, side)
                if dragged:
                    text = f"{state.name(dragged.friend)} is dragged to safety."
                    state.set_state(dragged.friend, "gone", text, dragging.RULE)
                    objectives.advance(state, number, state.side_of(dragged.friend))
    return anyone


def _count_holds(state: BattleState) -> None:
    counted = state.get(BATTLE, Progress)
    if counted.tick == state.tick:
        return
    state.put(BATTLE, replace(counted, tick=state.tick))
    for number, objective, side in objectives.offered(state):
        if objective.kind == "hold":
            # Only an enemy who is seen disputes the ground, or the count would give him away.
            known = state.known(side).occupants()
            inside = (
                known[cell] for cell in objectives.cells_of(state, objective) if cell in known
            )
            sides = set(map(state.side_of, inside))
            if side in sides and sides.isdisjoint(state.setup.hostile_to(side)):
                objectives.advance(state, number, side)


def _objective_met(state: BattleState) -> Result | None:
    met = {}
    for number, objective, side in objectives.offered(state):
        if objective.kind == "leader":
            leader = objectives.leader_of(state, objective, side)
            done = leader is not None and _is_brought_down(state, leader)
        else:
            done = objectives.progress(state, number, side) >= objective.count
        if done:
            met[side] = objectives.describe(state, objective)
    if state.setup.relations.any_hostile(met):
        pair = len(state.setup.belligerents) == 2
        who = "Both sides" if pair else listed([state.setup.sides[side] for side in sorted(met)])
        return Result(None, f"{who} gain their objective at once.", state.tick)
    for side, text in met.items():
        return Result(side, f"Objective gained by {state.setup.sides[side]}: {text}.", state.tick)
    return None


def _is_brought_down(scene: Scene, figure: FigureId) -> bool:
    """A prisoner is, and one who has got away is not."""
    away = scene.get(figure, Health).state == "gone" and not is_prisoner(scene, figure)
    return not (away or scene.in_play(figure))


def beaten_sides(scene: Scene) -> list[int]:
    forces = ((side, scene.figures(side)) for side in scene.setup.belligerents)
    return [side for side, force in forces if force and not any(map(scene.in_play, force))]


def _defeat(state: BattleState) -> Result | None:
    beaten = beaten_sides(state)
    state.may_be_beaten = bool(beaten)  # The ruleset may put the end off, so keep asking.
    return last_standing(state, beaten) if beaten else None


def last_standing(scene: Scene, beaten: Collection[int]) -> Result | None:
    """The result with these sides out of the battle, unless two that are left are enemies.

    In a race against the clock, the side without figures stands for the clock, and stays in.
    """
    setup = scene.setup
    fielded = [side for side in setup.belligerents if scene.figures(side)]
    sides = fielded if setup.relations.any_hostile(fielded) else setup.belligerents
    left = [side for side in sides if side not in beaten]
    if setup.relations.any_hostile(left):
        return None
    if not left:
        return Result(None, "Nobody is left standing.", scene.tick)
    losers = {s: nerve.why_beaten(scene, s) for s in beaten if scene.hostile(s, left[0])}
    reasons = list(filter(None, losers.values()))
    if fallen := [setup.sides[side] for side, why in losers.items() if why is None]:
        reasons.append(f"Nobody is left to fight for {listed(fallen)}.")
    return Result(left[0], " ".join(reasons), scene.tick)


def _verdict(state: BattleState, why: str) -> Result:
    setup, on_time = state.setup, objectives.winner_on_time(state)
    winner, verdict = None, "it is a draw"
    if isinstance(on_time, int):
        winner, verdict = on_time, f"the day goes to {setup.alliance_name(on_time)}"
        if setup.on_time == "strength":
            verdict = "the objective has not been gained"
    elif on_time == "strength":
        leaders = {setup.relations.alliance(side)[0] for side in setup.belligerents}
        strengths = [(round(100 * _strength(state, side)), side) for side in leaders]
        (most, strongest), (next_most, _), *_ = sorted(strengths, reverse=True)
        if most != next_most:
            winner, shares = strongest, f"{most}% of full strength against {next_most}%"
            verdict = f"the day goes to {setup.alliance_name(winner)}, with {shares}"
    return Result(winner, f"{why}, and {verdict}.", state.tick)


def _strength(state: BattleState, side: int) -> float:
    """Allies are counted together. Whoever has got away, unbroken, counts as on leaving."""
    force = state.allied_figures(side)
    kept = (f for f in force if state.in_play(f) or state.get(f, Health).state == "gone")
    kept = (f for f in kept if state_of(state, f) not in ("running", "fled", "surrendered"))
    return sum(state.rules.combat.health(state, figure) for figure in kept) / max(1, len(force))


def is_stalemate(scene: Scene) -> bool:
    setup = scene.setup
    if not scene.rules.has_positions or scene.tick < _GRACE * setup.time_limit:
        return False
    if any(each.kind != "leader" for each in scene.objectives) or scene.each(Attack):
        return False
    if blasts.bombs(scene):
        return False
    fighters = list(filter(scene.in_play, scene.figures()))
    opposed = setup.relations.any_hostile(map(scene.side_of, fighters))
    return opposed and not any(_can_harm(scene, figure) for figure in fighters)


def _can_harm(scene: Scene, figure: FigureId) -> bool:
    """In doubt, it can."""
    if any(not blasts.kinds(scene)[each].smoke for each in blasts.carried(scene, figure)):
        return True
    threat = scene.rules.combat.threat(scene, figure)
    if threat == "none":
        return False
    board = breakage.battered_down(scene)
    regions = walking_regions(board, drops=True) if threat == "melee" else firing_regions(board)
    here, *others = (scene.grid.index(scene.cell(f)) for f in (figure, *scene.enemies(figure)))
    return bool((regions[others] == regions[here]).any())
