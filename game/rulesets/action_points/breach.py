"""The hazard of a special encounter: air that rushes out through a breach."""

from game.board.grid import Cell
from game.engine import draught
from game.engine.components import Harm
from game.engine.scene import Scene
from game.engine.state import BattleState
from game.errors import unknown
from game.protocol.decision import FigureId
from game.rulesets.action_points import figures, resolution
from game.rulesets.action_points.numbers import card
from game.wording import plural


def check(scene: Scene) -> None:
    name, board = figures.options(scene).breach, scene.setup.board
    if name and board.zone(name) is None:
        raise unknown("zone on the map", name, {zone.name for zone in board.zones} - {""})


def cells(scene: Scene) -> tuple[Cell, ...]:
    name = figures.options(scene).breach
    zone = scene.setup.board.zone(name) if name else None
    return zone.cells if zone else ()


def pull(scene: Scene, round_: int) -> int:
    chosen = figures.options(scene)
    return chosen.pull + chosen.pull_growth * (round_ - 1)


def dragged(scene: Scene, figure: FigureId, held: int) -> list[Cell]:
    """The cells that this round's pull takes a figure through, if it holds so many AP."""
    grip = held * figures.traits(scene, figure).strength
    return draught.path(scene, figure, cells(scene), pull(scene, scene.tick) - grip)


def blow(state: BattleState) -> None:
    """At the end of a round. Those nearest the breach go first, so a friend can be a backstop."""
    distances = draught.distances(state, cells(state))
    standing = filter(state.is_up, state.figures())
    for figure in sorted(standing, key=lambda each: distances.get(state.cell(each), 0)):
        _drag(state, figure)
        name, damage = state.name(figure), figures.options(state).thin_air * state.tick
        if state.cell(figure) in cells(state):
            resolution.put_out(state, figure, "dead", f"{name} is swept out into space.", "breach")
        elif state.tick >= state.setup.time_limit:
            resolution.put_out(state, figure, "down", f"{name} is left in the vacuum.", "special")
        elif damage and figures.traits(state, figure).breathes:
            text = f"{name} takes {damage} from the thin air."
            state.spawn(Harm(figure, damage, text, card("breach")))
    draught.vent(state, cells(state))


def _drag(state: BattleState, figure: FigureId) -> None:
    held = figures.ap(state, figure)
    path = dragged(state, figure, held)
    figures.spend(state, figure, ap=held)
    fate = f"is dragged {plural(len(path), 'cell')}" if path else "does not budge"
    figures.say(state, figure, f"hangs on with {held} held AP and {fate}", "breach")
    draught.drag(state, figure, path, card("breach"))
