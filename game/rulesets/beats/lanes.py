"""The timeline: this round and the next, with each figure's open beats and the blows in flight."""

from collections.abc import Iterator

from game.engine.components import Health, Order
from game.engine.orders import action_for
from game.engine.scene import Scene
from game.protocol.decision import FigureId
from game.protocol.timeline import Bar, Column, Lane, Link
from game.rulesets.beats import fighter, risk
from game.rulesets.beats.clock import ROUND, beat_of, is_reaction, round_of
from game.rulesets.beats.components import Effort, LaunchedBlow

# A beat has room to list this many blows. Any more are added up.
_MOST_LISTED = 2
# The headings of the two rounds have room to say how the lanes are read.
_KEYS = "a dot is an action, a dash a closed beat", "blows wait for their target to react"


def _ticks(scene: Scene) -> range:
    first = (round_of(scene.tick) - 1) * ROUND + 1
    return range(first, first + 2 * ROUND)


def columns(scene: Scene) -> list[Column]:
    def heading(tick: int) -> str:
        return f"Round {round_of(tick)}: {_KEYS[round_of(tick) - round_of(scene.tick)]}"

    return [
        Column(t, str(beat_of(t)), heading(t), "react" if is_reaction(t) else "act")
        for t in _ticks(scene)
    ]


def lanes(scene: Scene) -> list[Lane]:
    return [_lane(scene, figure) for figure in fighter.acting_order(scene, round_of(scene.tick))]


def _lane(scene: Scene, figure: FigureId) -> Lane:
    ticks, state = _ticks(scene), scene.get(figure, Health).state
    if state != "up":
        label = "gone" if state == "gone" else "out"
        return Lane(figure, (Bar(figure, "down", scene.tick, ticks.stop, label, "beats.capacity"),))
    tempo, planned = fighter.tempo(scene, figure), tuple(_planned(scene, figure))
    closed = (_closed(figure, tick) for tick in ticks if not tempo.is_open(tick))
    taken = {bar.start for bar in planned if bar.kind != "move"}
    actions = {fighter.next_action(scene, figure, tick) for tick in ticks if tempo.actions}
    pips = tuple((tick, 1) for tick in sorted(actions - taken) if tick in ticks)
    return Lane(figure, (*closed, *_reactions(scene, figure), *planned), pips)


def _closed(figure: FigureId, tick: int) -> Bar:
    if beat_of(tick) == ROUND:
        return Bar(figure, "closed", tick, tick + 1, "open only to masters", "beats.mastery")
    return Bar(figure, "closed", tick, tick + 1, "too slow for this beat", "beats.agility")


def _reactions(scene: Scene, figure: FigureId) -> Iterator[Bar]:
    """Each reaction still to come, labelled with the blows that wait for it."""
    waiting, tempo = risk.waiting_for(scene, figure), fighter.tempo(scene, figure)
    first = scene.tick + (scene.get(figure, Effort).tick == scene.tick and not waiting)
    for tick in _ticks(scene):
        if tick >= first and beat_of(tick) in tempo.reactions:
            due = [blow.damage for _, blow in waiting if blow.lands == tick]
            label = "+".join(map(str, due)) if len(due) <= _MOST_LISTED else str(sum(due))
            rule = "beats.waiting" if due else "beats.reaction"
            yield Bar(figure, "guard", tick, tick + 1, label or "react", rule)


def _planned(scene: Scene, figure: FigureId) -> Iterator[Bar]:
    if order := scene.find(figure, Order):
        ahead = action_for(scene, order.command).remainder(scene, figure, order.command)
        yield from (bar for bar in ahead.bars if bar.figure == figure)


def links(scene: Scene) -> Iterator[Link]:
    """Blows that land together are spread along the end of their beat, so each can be told."""
    for _, blow in scene.each(LaunchedBlow):
        together = [each for _, each in risk.waiting_for(scene, blow.target)]
        place = together.index(blow) * min(0.11, 0.4 / len(together))
        weapon = fighter.armoury(scene).weapons[blow.weapon].name
        label = (
            f"{scene.name(blow.attacker)}'s {weapon}: {blow.damage} at "
            f"{scene.name(blow.target)}'s {blow.aim}, in {scene.when(blow.lands)}"
        )
        yield Link(blow.attacker, blow.struck + 0.5, blow.target, blow.lands + 0.9 - place, label)
