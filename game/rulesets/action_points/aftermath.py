"""What the result screen adds: experience, loot and who is lost."""

from collections import Counter
from collections.abc import Iterator

from game.engine.components import Health, Weapon
from game.engine.nerve.reading import is_prisoner
from game.engine.scene import Scene
from game.protocol.decision import FigureId
from game.protocol.view import FigureState, Result
from game.rulesets.action_points import figures, restart
from game.rulesets.action_points.armoury import UNARMED
from game.rulesets.action_points.components import Pack
from game.rulesets.action_points.numbers import NUMBERS
from game.wording import listed


def story(scene: Scene, result: Result) -> Iterator[str]:
    winners = () if result.winner is None else scene.setup.relations.alliance(result.winner)
    # Of allies, the first with anybody standing searches the fallen.
    searcher = next((side for side in winners if _in_state(scene, side, "up")), None)
    for side in winners:
        yield from _experience(scene, side)
        yield from _loot(scene, side, searches=side == searcher)
    party = restart.party(scene)
    if restart.is_wiped_out(scene):
        yield f"Total party kill. Lost for good: {_names(scene, party)}."
        return
    for state, fate in (("down", "Will recover"), ("dead", "Dead for good")):
        if fallen := [figure for figure in party if scene.get(figure, Health).state == state]:
            yield f"{fate}: {_names(scene, fallen)}."
    for figure in _in_state(scene, None, "gone"):
        free = scene.side_of(figure) not in winners and not is_prisoner(scene, figure)
        if free and (kept := _taken(scene, figure)):
            yield f"{scene.name(figure)} gets away with loot: {tally(kept)}."


def award(scene: Scene, side: int) -> int:
    """What each survivor would earn if the side won now."""
    chosen, force = figures.options(scene), scene.figures(side)
    if chosen.experience != "suffering":
        return chosen.difficulty if chosen.experience == "difficulty" else 0
    whole = sum(figures.traits(scene, figure).hp for figure in force)
    wounds = (sum(w.amount for w in scene.get(figure, Health).wounds) for figure in force)
    suffered = min(1.0, sum(wounds) / whole)
    return round(chosen.difficulty * (1 + (NUMBERS.experience.suffering - 1) * suffered))


def spoils(scene: Scene, figure: FigureId) -> list[str]:
    """What searching a figure would turn up."""
    pack, kinds = scene.get(figure, Pack), figures.armoury(scene).weapons
    held = (scene.get(figure, Weapon), *pack.weapons)
    found = [kinds[each.id].name for each in held if each.id != UNARMED]
    return [*pack.loot, *found, *["speed-loader"] * pack.speed_loaders]


def tally(things: list[str]) -> str:
    counts = Counter(things).items()
    return listed([thing if count == 1 else f"{thing} ×{count}" for thing, count in counts])


def _experience(scene: Scene, side: int) -> Iterator[str]:
    survivors = _in_state(scene, side, "up", "down", "gone")
    if survivors and (points := award(scene, side)):
        suffering = figures.options(scene).experience == "suffering"
        reason = "what they suffered" if suffering else "the difficulty"
        earlier = {scene.name(each): figures.traits(scene, each).experience for each in survivors}
        totals = [f"{name} {had + points}" for name, had in earlier.items() if had]
        sums = f" That makes {listed(totals)}." if totals else ""
        yield f"Experience for {scene.setup.sides[side]}: {points} each, for {reason}.{sums}"


def _loot(scene: Scene, side: int, searches: bool) -> Iterator[str]:
    found = [thing for figure in scene.figures(side) for thing in _taken(scene, figure)]
    if searches:
        enemies = scene.setup.hostile_to(side)
        fallen = [figure for enemy in enemies for figure in _in_state(scene, enemy, "down", "dead")]
        fallen += [f for enemy in enemies for f in scene.figures(enemy) if is_prisoner(scene, f)]
        found += [thing for figure in fallen for thing in spoils(scene, figure)]
    if found:
        yield f"Loot for {scene.setup.sides[side]}: {tally(found)}."


def _taken(scene: Scene, figure: FigureId) -> list[str]:
    """The valuables that it has picked up in this battle."""
    return list(scene.get(figure, Pack).loot[len(figures.traits(scene, figure).loot) :])


def _in_state(scene: Scene, side: int | None, *states: FigureState) -> list[FigureId]:
    return [figure for figure in scene.figures(side) if scene.get(figure, Health).state in states]


def _names(scene: Scene, those: list[FigureId]) -> str:
    return listed([scene.name(figure) for figure in those])
