"""Counts progress on objectives, and ends the battle."""

from collections.abc import Collection
from typing import ClassVar

from msgspec.structs import replace

from game.board.regions import firing_regions, walking_regions
from game.data import read_asset
from game.engine import blasts, breakage, dragging, goals, objective_status, objectives
from game.engine.cast_components import Defeated
from game.engine.components import (
    BATTLE,
    Advance,
    Attack,
    Dragging,
    Health,
    Outcome,
    Position,
    Progress,
    Turns,
)
from game.engine.nerve import sides as nerve
from game.engine.nerve.reading import state_of
from game.engine.objective_status import Decided
from game.engine.scene import Scene
from game.engine.script.conditions import next_to_fire
from game.engine.script.effects import scripted_result
from game.engine.script.outlook import ScriptOutlook, has_taken_the_field, is_awaited
from game.engine.state import BattleState
from game.engine.systems.base import System
from game.protocol.decision import FigureId
from game.protocol.events import Changed, Ended, Note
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
        if has_goals:
            objective_status.count_deeds(state)
        left = has_goals and state.rules.has_positions and _let_out(state)
        if tick_is_over:
            _count_holds(state)
        if has_goals and next_to_fire(state) is not None:  # It may yet change the objectives.
            return True
        result = scripted_result(state)
        decided = list(objective_status.decided(state)) if has_goals and not result else []
        if losses := [each for each in decided if each.lost]:
            result = _put_out(state, losses)
            left = left or result is None  # A ruleset may put the end off, which is no work done.
        elif decided:
            result = _objective_met(state, decided)
        # The last chance of a side that is still to come may pass with a tick.
        state.may_be_beaten |= tick_is_over and bool(state.setup.script)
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
        story = (
            *goals.story(state, result.winner),
            *state.rules.combat.story(state, result),
            *nerve.story(state),
        )
        result = replace(result, story=story)
        state.put(BATTLE, Outcome(result))
        state.tell(Ended(result, text=result.reason, rule="board.ending"))
        return True


def _let_out(state: BattleState) -> bool:
    """All at once, so that a dead heat is one. One who is named may be dragged there."""
    exits = [offer for offer in objectives.offered(state) if offer[1].kind == "exit"]
    leaving: dict[FigureId, list[tuple[int, int]]] = {}
    for number, objective, side in exits:
        cells = objectives.cells_of(state, objective)
        able = ("up", "down") if objective.figure else ("up",)
        for figure, position in state.each(Position):
            there = position.cell in cells and state.get(figure, Health).state in able
            if there and objective_status.leaves_by(state, figure, objective, side):
                leaving.setdefault(figure, []).append((number, side))
    for figure, counts in leaving.items():
        if state.get(figure, Health).state == "gone":
            continue
        dragged = state.find(figure, Dragging)
        state.set_state(figure, "gone", f"{state.name(figure)} gets away.", "board.objectives")
        if dragged:
            friend, zones = dragged.friend, {state.objectives[number].zone for number, _ in counts}
            text = f"{state.name(friend)} is dragged to safety."
            state.set_state(friend, "gone", text, dragging.RULE)
            counts += (
                (number, side)
                for number, each, side in exits
                if each.zone in zones and objective_status.leaves_by(state, friend, each, side)
            )
        for number, side in counts:
            objectives.advance(state, number, side)
    return bool(leaving)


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
            sides = {state.side_of(each) for each in inside if not state.is_civilian(each)}
            if side in sides and sides.isdisjoint(state.setup.hostile_to(side)):
                objectives.advance(state, number, side)


def _put_out(state: BattleState, losses: list[Decided]) -> Result | None:
    """Allies lose together. If others fight on, the losers leave the board."""
    losers = {ally for each in losses for ally in state.setup.relations.alliance(each.side)}
    reason = " ".join(dict.fromkeys(f"{each.text}." for each in losses))
    # One who has won by leaving the board is not beaten for that.
    if result := last_standing(state, losers) or last_standing(
        state, {*beaten_sides(state), *losers}
    ):
        return replace(result, reason=reason)
    state.put(BATTLE, Defeated(tuple(sorted({*state.get(BATTLE, Defeated).sides, *losers}))))
    state.tell(Note(text=reason, rule="board.objectives"))
    for figure in filter(state.in_play, state.figures()):
        if state.side_of(figure) in losers:
            state.set_state(figure, "gone", f"{state.name(figure)} withdraws.", "board.objectives")
    return None


def _objective_met(state: BattleState, wins: list[Decided]) -> Result:
    met = {each.side: each.text for each in wins}
    if state.setup.relations.any_hostile(met):
        pair = len(state.setup.belligerents) == 2
        who = "Both sides" if pair else listed([state.setup.sides[side] for side in sorted(met)])
        return Result(None, f"{who} gain their objective at once.", state.tick)
    side, text = next(iter(met.items()))
    return Result(side, f"Objective gained by {state.setup.sides[side]}: {text}.", state.tick)


def beaten_sides(scene: Scene) -> list[int]:
    """Civilians keep no side in the fight, unless they are all that its alliance ever had.

    A side that is to come is beaten once it no longer can, unless it stands for the clock.
    """
    beaten, script = list(scene.get(BATTLE, Defeated).sides), scene.setup.script
    for side in scene.setup.belligerents:
        figures = scene.figures(side)
        force = figures and (
            _armed(scene, figures) or _armed(scene, scene.allied_figures(side)) or figures
        )
        if side in beaten or any(map(scene.in_play, force)) or is_awaited(scene, side):
            continue
        expected = not scene.objectives and any(event.brings(side) for event in script)
        beaten += [side] * (expected or has_taken_the_field(scene, side))
    return beaten


def _armed(scene: Scene, figures: list[FigureId]) -> list[FigureId]:
    return [each for each in figures if not scene.is_civilian(each)]


def _defeat(state: BattleState) -> Result | None:
    beaten = beaten_sides(state)
    state.may_be_beaten = bool(beaten)  # The ruleset may put the end off, so keep asking.
    return last_standing(state, beaten) if beaten else None


def last_standing(scene: Scene, beaten: Collection[int]) -> Result | None:
    """The result with these sides out of the battle, unless two that are left are enemies.

    In a race against the clock, the side without figures stands for the clock, and stays in.
    """
    setup = scene.setup
    fielded = [
        side
        for side in setup.belligerents
        if has_taken_the_field(scene, side) or is_awaited(scene, side)
    ]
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
    if side in state.get(BATTLE, Defeated).sides:
        return 0.0
    figures = state.allied_figures(side)
    force = _armed(state, figures) or figures
    kept = (f for f in force if state.in_play(f) or state.get(f, Health).state == "gone")
    kept = (f for f in kept if state_of(state, f) not in ("running", "fled", "surrendered"))
    return sum(state.rules.combat.health(state, figure) for figure in kept) / max(1, len(force))


def is_stalemate(scene: Scene) -> bool:
    setup = scene.setup
    if not scene.rules.has_positions or scene.tick < _GRACE * setup.time_limit:
        return False
    if any(each.kind not in ("leader", "protect") for each in scene.objectives) or scene.each(
        Attack
    ):
        return False
    if blasts.bombs(scene):
        return False
    fighters = list(filter(scene.in_play, scene.figures()))
    opposed = setup.relations.any_hostile(map(scene.side_of, fighters))
    stuck = opposed and not any(_can_harm(scene, figure) for figure in fighters)
    return stuck and not any(
        event.can_break_stalemate for _, event in ScriptOutlook(scene).coming()
    )


def _can_harm(scene: Scene, figure: FigureId) -> bool:
    """In doubt, it can."""
    if scene.is_civilian(figure):
        return False
    if any(not blasts.kinds(scene)[each].smoke for each in blasts.carried(scene, figure)):
        return True
    threat = scene.rules.combat.threat(scene, figure)
    if threat == "none":
        return False
    board = breakage.battered_down(scene)
    regions = walking_regions(board, drops=True) if threat == "melee" else firing_regions(board)
    here, *others = (scene.grid.index(scene.cell(f)) for f in (figure, *scene.enemies(figure)))
    return bool((regions[others] == regions[here]).any())
