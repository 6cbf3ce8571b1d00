"""Reading a figure's nerve, and the tests that it takes. Previews and the dice share these."""

from collections.abc import Iterable, Sequence

from game.board.adjacency import cells_next_to
from game.board.grid import Cell
from game.board.sight import sight
from game.engine.checks import AtOrUnder, Check, total
from game.engine.nerve.components import Composure, Nerve
from game.engine.nerve.numbers import FULL, LEADER, NERVE, NUMBERS, SUPPRESSION, TEST
from game.engine.options import Temper
from game.engine.rules import NerveRules
from game.engine.scene import Scene, remembered
from game.engine.state import BattleState
from game.protocol.decision import FigureId
from game.protocol.forecast import Modifier
from game.protocol.view import NerveState

_STEADY = Composure()


def plays_nerve(scene: Scene) -> bool:
    """Not in a race against the clock, where there is nobody to run from or give up to."""
    return scene.rules.nerve is not None and scene.rules.plays("nerve") and scene.setup.contested


def rules_of(scene: Scene) -> NerveRules[Scene, BattleState]:
    assert scene.rules.nerve is not None
    return scene.rules.nerve


def temper_of(scene: Scene, figure: FigureId) -> Temper:
    rules = rules_of(scene)
    temper = rules.traits(scene, figure).nerve
    return "fearless" if temper == "usual" and rules.is_beast(scene, figure) else temper


def has_nerve(scene: Scene, figure: FigureId) -> bool:
    """Whether anything can wear it down now."""
    fighting = plays_nerve(scene) and scene.is_up(figure) and not scene.is_civilian(figure)
    return fighting and temper_of(scene, figure) != "fearless"


def is_leader(scene: Scene, figure: FigureId) -> bool:
    """By its traits, or by being the one whom an objective sets its enemies to bring down."""
    if scene.is_civilian(figure):
        return False
    name, side = scene.name(figure), scene.side_of(figure)
    sought = (
        each.side
        for each in scene.objectives
        if each.figure == name and each.kind in ("leader", "capture") and not each.lose
    )
    hunted = any(hunter is not None and scene.hostile(hunter, side) for hunter in sought)
    return hunted or rules_of(scene).traits(scene, figure).leader


def state_of(scene: Scene, figure: FigureId) -> NerveState:
    return (scene.find(figure, Composure) or _STEADY).state


def is_cowed(scene: Scene, figure: FigureId) -> bool:
    """Pinned down or running: it takes no orders, and makes no attack."""
    return state_of(scene, figure) in ("pinned", "running")


def is_prisoner(scene: Scene, figure: FigureId) -> bool:
    return state_of(scene, figure) == "surrendered"


def level_of(scene: Scene, figure: FigureId) -> int:
    """As far as the scene knows."""
    return (scene.find(figure, Nerve) or scene.get(figure, Composure)).level


def shaken_term(scene: Scene, figure: FigureId) -> Modifier:
    """For the figure's attacks. It is 0 for one that is steady."""
    steady = state_of(scene, figure) == "steady"
    return Modifier("Shaken", 0 if steady else rules_of(scene).shaken, NERVE)


def fighters(scene: Scene, figures: Iterable[FigureId]) -> list[FigureId]:
    able = (f for f in figures if scene.in_play(f) and not scene.is_civilian(f))
    return [f for f in able if state_of(scene, f) != "running"]


@remembered
def leaders(scene: Scene, side: int) -> list[FigureId]:
    """Those who can steady others now."""
    able = (f for f in scene.allied_figures(side) if scene.is_up(f) and scene.in_sight(f))
    return [f for f in able if is_leader(scene, f) and state_of(scene, f) != "running"]


def leader_near(scene: Scene, figure: FigureId) -> FigureId | None:
    here, reach = scene.cell(figure), NUMBERS.reach.leader
    others = (each for each in leaders(scene, scene.side_of(figure)) if each != figure)
    return next(
        (each for each in others if scene.grid.range(here, scene.cell(each)) <= reach), None
    )


def in_line(scene: Scene, figure: FigureId, other: FigureId) -> bool:
    at, there = scene.pose(figure), scene.cell(other)
    return sight(scene.board, at.cell, there, at.stance, "standing").clear


@remembered
def is_outnumbered(scene: Scene, side: int) -> bool:
    seen = (f for f in scene.hostile_figures(side) if scene.in_sight(f) and scene.is_up(f))
    own = fighters(scene, scene.allied_figures(side))
    return len(fighters(scene, seen)) >= NUMBERS.reach.outnumbered * max(1, len(own))


def as_check(scene: Scene, title: str, rule: str, terms: Iterable[Modifier]) -> Check:
    """Terms in 100, on the ruleset's die. The best face always passes."""
    low, high = die = rules_of(scene).die
    faces = high - low + 1
    scaled = (Modifier(each.name, round(each.value * faces / FULL), each.rule) for each in terms)
    kept = tuple(each for each in scaled if each.value)
    return Check(title, rule, kept, AtOrUnder(min(high, low - 1 + total(kept)), die, always=low))


def nerve_check(
    scene: Scene, figure: FigureId, suppressed: bool = False, level: int | None = None
) -> Check:
    terms, temper = NUMBERS.test, temper_of(scene, figure)
    side, leader = scene.side_of(figure), leader_near(scene, figure)
    modifiers = (
        Modifier("Nerve", level_of(scene, figure) if level is None else level, NERVE),
        Modifier("Not suppressed", terms.usual * (not suppressed), SUPPRESSION),
        Modifier(temper.capitalize(), terms.tempers.get(temper, 0), NERVE),
        rules_of(scene).grit(scene, figure),
        Modifier("Leader near", terms.leader * (leader is not None), LEADER),
        # Fire on the spot tells whatever the odds, and its preview cannot know what he has seen.
        Modifier(
            "Outnumbered",
            terms.outnumbered * (not suppressed and is_outnumbered(scene, side)),
            TEST,
        ),
    )
    return as_check(scene, "Nerve", TEST, modifiers)


def after_fire(level: int, loss: int) -> int:
    """Fire that hits nothing pins a figure down, but never breaks it."""
    return max(level - loss, min(level, NUMBERS.floor))


def beaten_zone(scene: Scene, cell: Cell) -> tuple[Cell, ...]:
    """The cells in which fire at this one is felt."""
    return cell, *cells_next_to(scene.board, cell)


def chance_to_pin(scene: Scene, figure: FigureId, volleys: Sequence[int]) -> float:
    """Each volley is the nerve that it takes, and calls a test."""
    if not has_nerve(scene, figure):
        return 0.0
    if is_cowed(scene, figure):
        return 1.0
    level, holds = level_of(scene, figure), 1.0
    for loss in volleys:
        level = after_fire(level, loss)
        holds *= nerve_check(scene, figure, True, level).chance
    return 1 - holds
