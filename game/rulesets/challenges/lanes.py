"""The timeline: the three phases, with this turn's count from 15 to 1 in the middle."""

from collections.abc import Iterator

from game.engine.components import BATTLE, Health, Order, Outcome
from game.engine.scene import Scene
from game.protocol.decision import FigureId
from game.protocol.timeline import Bar, BarKind, Column, Lane, Link
from game.rulesets.challenges import character, clock, count
from game.rulesets.challenges.actions.casting import casting_bar
from game.rulesets.challenges.armoury import KINDS, Kind
from game.rulesets.challenges.components import Acted, Call, Casting, Involvement

_MARGIN = 2  # Columns for each of the other two phases, which is room for their names.
_KEY = "Act once, on your Physical (P), Mental (M) or Social (S) count"
_PARTS = {"in": "In", "out": "Stays out"}


def _turn(scene: Scene) -> int:
    return max(1, clock.turn_of(scene.tick))


def _span(scene: Scene) -> tuple[int, int]:
    """The first tick of the turn, and the first of the next."""
    first = clock.tick_of(_turn(scene), clock.TURN)
    return first, first + clock.TURN


def columns(scene: Scene) -> list[Column]:
    first, end = _span(scene)
    turns = clock.turn_of(scene.setup.time_limit)
    group = f"Challenges: turn {_turn(scene)} of {turns}. {_KEY}"
    return [
        *(Column(tick, "", "Declaration") for tick in range(first - _MARGIN, first)),
        *(Column(tick, str(clock.count_of(tick)), group) for tick in range(first, end)),
        *(Column(tick, "", "Resolution") for tick in range(end, end + _MARGIN)),
    ]


def lead(scene: Scene) -> int:
    """Before the count and after it, the line stands at the start of that phase."""
    first, end = _span(scene)
    if scene.find(BATTLE, Outcome):
        return end - scene.tick
    return first - _MARGIN - scene.tick if scene.tick == clock.DECLARATION else 0


def lanes(scene: Scene) -> list[Lane]:
    order = sorted(scene.figures(), key=lambda figure: -max(count.initiatives(scene, figure)))
    return [Lane(figure, tuple(_bars(scene, figure))) for figure in order]


def links(scene: Scene) -> list[Link]:
    """From each Rote that lands this turn to its target."""
    return [
        Link(caster, casting.lands + 0.1, casting.target, casting.lands + 0.5, "A Rote lands")
        for caster, casting in scene.each(Casting)
        if casting.lands < _span(scene)[1]
    ]


def _bars(scene: Scene, figure: FigureId) -> Iterator[Bar]:
    (first, end), acted = _span(scene), scene.get(figure, Acted)
    if label := _PARTS.get(scene.get(figure, Involvement).taken):
        yield Bar(figure, "busy", first - _MARGIN, first, label, "challenges.declaration")
    if casting := scene.find(figure, Casting):
        yield casting_bar(scene, figure, casting)
    elif acted.tick >= first:
        at_enemy = acted.target is not None and scene.are_enemies(acted.target, figure)
        kind: BarKind = "attack" if at_enemy else "busy"
        yield Bar(figure, kind, acted.tick, acted.tick + 1, acted.label, acted.rule)
    elif scene.is_up(figure) and not scene.find(BATTLE, Outcome):
        yield from _chances(scene, figure)
    if scene.get(figure, Health).state in ("down", "dead"):
        yield Bar(figure, "down", max(first, acted.tick + 1), end, "", "board.ending")


def _chances(scene: Scene, figure: FigureId) -> Iterator[Bar]:
    """The initiatives still to come. That of the figure's order, if it is known, stands out."""
    order = scene.find(figure, Order)
    chosen = count.act_of(scene, order).kind if order else None
    called = scene.get(BATTLE, Call).initiative
    to_come: dict[int, dict[Kind, float]] = {}
    for kind in KINDS:
        initiative = character.initiative(scene, figure, kind)
        tick = clock.tick_of(_turn(scene), initiative)
        if tick > scene.tick or (tick == scene.tick and initiative <= called):
            to_come.setdefault(tick, {})[kind] = initiative
    for tick, kinds in to_come.items():
        # A column has room for one whole initiative, or for the letters of several.
        figures = f" {max(kinds.values())}" if len(kinds) == 1 else ""
        label = " ".join(kind[0].upper() for kind in kinds) + figures
        if chosen in kinds:
            yield Bar(figure, "prepare", tick, tick + 1, label, "challenges.choosing")
        else:
            yield Bar(figure, "guard", tick, tick + 1, label, "challenges.initiative")
