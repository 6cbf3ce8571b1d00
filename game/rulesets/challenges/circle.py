"""Where a figure is shown in the circle, and whom it faces."""

from game.engine.components import Order
from game.engine.scene import Scene
from game.protocol.decision import FigureId
from game.protocol.view import CirclePlace
from game.rulesets.challenges import character, count, flight
from game.rulesets.challenges.components import Acted, Casting, Commitment, Flight, Involvement
from game.wording import plural


def place_of(scene: Scene, figure: FigureId) -> CirclePlace:
    initiative = max(count.initiatives(scene, figure))
    if not scene.is_up(figure):
        return CirclePlace(initiative)
    if scene.get(figure, Involvement).taken == "out":
        return CirclePlace(initiative, stands="out", note="Stayed out")
    if running := scene.find(figure, Flight):
        chasers = flight.pursuit(scene, figure, running).against
        note = "Broke out" if running.passed else "Running"
        note += f", {len(chasers)} in pursuit" if chasers else ", and clear"
        return CirclePlace(initiative, None, "running", chasers, note)
    faces = _dealing_with(scene, figure)
    if turns := character.distance(scene, figure):
        return CirclePlace(initiative, faces, "far", note=f"{plural(turns, 'turn')} away")
    return CirclePlace(initiative, faces, note=_note(scene, figure))


def _dealing_with(scene: Scene, figure: FigureId) -> FigureId | None:
    """An enemy's order is secret until it has been carried out."""
    casting, order = scene.find(figure, Casting), scene.find(figure, Order)
    last = order.command.figure if order else scene.get(figure, Acted).target
    other = casting.target if casting else last
    return other if other not in (None, figure) and scene.is_up(other) else None


def _note(scene: Scene, figure: FigureId) -> str:
    if casting := scene.find(figure, Casting):
        return f"Casting {character.rules_of(scene).armoury.rotes[casting.rote].name}"
    return "Blocks the exit" if scene.get(figure, Commitment).manner == "block" else ""
