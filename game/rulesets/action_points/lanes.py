"""The timeline: each round is cut into a slot for every known figure's turn."""

from collections.abc import Iterator

from game.engine.components import Health
from game.engine.scene import Scene
from game.protocol.decision import FigureId
from game.protocol.timeline import Bar, Column, Lane
from game.rulesets.action_points import breach, figures, initiative
from game.rulesets.action_points.components import Points, Watch
from game.rulesets.action_points.numbers import card


def _rounds(scene: Scene) -> range:
    """This round and the next or, against the clock, as many as four up to the deadline."""
    first, shown = max(1, scene.tick), 4 if figures.is_special(scene) else 2
    return range(first, max(first, min(first + shown - 1, scene.setup.time_limit)) + 1)


def columns(scene: Scene) -> list[Column]:
    def note(round_: int) -> str:
        if round_ == scene.setup.time_limit:
            return "(the last)"
        if breach.cells(scene):
            return f"(then a pull of {breach.pull(scene, round_)})"
        return "(turns go from top to bottom)" if round_ == scene.tick else "(the same order again)"

    return [
        Column(round_, str(round_), f"Round {round_}", note(round_)) for round_ in _rounds(scene)
    ]


def _slot(scene: Scene, figure: FigureId, round_: int) -> tuple[float, float]:
    """Only figures that the side knows of have slots, so no gap gives a hidden one away."""
    order = [each for each in initiative.turn_order(scene) if scene.is_up(each)]
    start = round_ + order.index(figure) / len(order)
    return start, start + 1 / len(order)


def middle(scene: Scene, figure: FigureId) -> float:
    """How far through any round the figure's turn is drawn."""
    return sum(_slot(scene, figure, 0)) / 2


def present(scene: Scene) -> tuple[float, float]:
    """The slot of the last known figure to have begun its turn in this round."""
    round_, standing = max(1, scene.tick), filter(scene.is_up, initiative.turn_order(scene))
    begun = [each for each in standing if scene.get(each, Points).turn == round_]
    # A latecomer reshuffles the order in mid-round, so the last to have begun may not be acting.
    begun.sort(key=lambda each: scene.get(each, Points).acting)
    return _slot(scene, begun[-1], round_) if begun else (round_, round_)


def blow(scene: Scene, figure: FigureId) -> Bar:
    return Bar(figure, "attack", *_slot(scene, figure, scene.tick), "attack", card("attack"))


def holding(scene: Scene, figure: FigureId, held: int, watching: bool = False) -> Bar:
    """From the end of the figure's last turn to the start of its next."""
    last = scene.tick - (scene.get(figure, Points).turn < scene.tick)
    start, end = _slot(scene, figure, last)[1], _slot(scene, figure, last + 1)[0]
    label = f"{'watches with' if watching else 'holds'} {held} AP"
    return Bar(figure, "guard", start, end, label, card("holding"))


def lead(scene: Scene) -> float:
    return present(scene)[0] - scene.tick


def lanes(scene: Scene) -> list[Lane]:
    return [_lane(scene, figure) for figure in initiative.turn_order(scene)]


def _lane(scene: Scene, figure: FigureId) -> Lane:
    if not scene.is_up(figure):
        state, rounds = scene.get(figure, Health).state, _rounds(scene)
        out = Bar(figure, "down", rounds.start, rounds.stop, state, card("incapacitated"))
        return Lane(figure, (out,))
    points = scene.get(figure, Points)
    # Held points stand under the present turn too, since that is when they could be spent.
    pips = ((sum(present(scene)) / 2 - 0.5, points.ap),) if scene.in_sight(figure) else ()
    return Lane(figure, tuple(_bars(scene, figure, points)), pips, hollow=not points.acting)


def _bars(scene: Scene, figure: FigureId, points: Points) -> Iterator[Bar]:
    for round_ in _rounds(scene):
        now = points.acting and round_ == scene.tick
        label = "" if now else "done" if round_ == points.turn else "turn"
        slot = _slot(scene, figure, round_)
        yield Bar(figure, "prepare" if now else "recovery", *slot, label, card("turn"))
    if points.ap and not points.acting:
        yield holding(scene, figure, points.ap, scene.find(figure, Watch) is not None)
