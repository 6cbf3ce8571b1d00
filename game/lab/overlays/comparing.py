"""The engine's answers set side by side: the three stances, and the odds as curves."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from game.board.grid import Cell
from game.board.sight import POSTURES, Posture, height_of
from game.engine.checks import total
from game.lab.overlays.base import Overlay, Query, target_of
from game.lab.overlays.seeing import fields
from game.lab.probe import Probe, facing_target
from game.lab.slices import Sliced
from game.protocol.decision import ArcInput, FigureInput, NumberInput
from game.protocol.forecast import Forecast, Odds
from game.protocol.view import FigureView, Pose

_MOST_RANGES = 16


class StanceColumn(Struct, frozen=True):
    stance: Posture
    height: float
    step: float  # What one cell straight ahead costs on open ground.
    hits: float | None  # Its chance against the target. None with no enemy.
    is_hit: float | None


class Chart(Struct, frozen=True):
    title: str
    axis: str
    rule: str
    points: tuple[tuple[int, float], ...]


def stances(probe: Probe, query: Query) -> Sliced[tuple[StanceColumn, ...]]:
    """The figure and its target each turn to face the other, so that only the stance differs."""
    if not probe.view.facing:
        return ()
    enemy = target_of(probe, query)
    hits = yield from _by_stance(probe, enemy, attacking=True)
    is_hit = yield from _by_stance(probe, enemy, attacking=False)
    return tuple(
        StanceColumn(stance, height_of(stance), probe.step(stance), *odds)
        for stance, *odds in zip(POSTURES, hits, is_hit, strict=True)
    )


def stance_fields(probe: Probe, query: Query) -> Sliced[Overlay]:
    overlay, enemy = (yield from fields(probe, query)), target_of(probe, query)
    if enemy is None:
        return overlay
    note = f"The odds are against {enemy.name} or, with no attack from here, at arm's length."
    return replace(overlay, note=note)


def _by_stance(
    probe: Probe,
    enemy: FigureView | None,
    attacking: bool,
) -> Sliced[Sequence[float | None]]:
    if enemy is None:
        return [None] * len(POSTURES)
    me, grid = probe.me, probe.view.board.grid
    attacker, target = (me.id, enemy.id) if attacking else (enemy.id, me.id)
    own = facing_target(probe, enemy.pose.cell)

    def odds_with_enemy_at(cell: Cell) -> Sliced[list[float]]:
        theirs = Pose(cell, grid.facing_towards(cell, own.cell), enemy.pose.stance)
        odds = []
        for stance in POSTURES:
            yield None
            tried = probe.of(attacker, {me.id: replace(own, stance=stance), enemy.id: theirs})
            odds.append(tried.seat.prospect(attacker, target).chance)
        return odds

    found = yield from odds_with_enemy_at(enemy.pose.cell)
    ahead = grid.neighbour(own.cell, own.facing)
    return found if any(found) or ahead not in grid else (yield from odds_with_enemy_at(ahead))


def charts(probe: Probe, query: Query) -> Sliced[tuple[Chart, ...]]:
    """The odds of its usual attack against its number, the range, and the modifiers' total."""
    me, target = probe.me, target_of(probe, query)
    attacks = probe.options("attack", FigureInput) if target else []
    if target is None or not attacks:
        return ()
    inputs = (each for each in attacks[0].inputs if not isinstance(each, ArcInput))
    number = next((each for each in inputs if isinstance(each, NumberInput)), None)
    found, now = [], probe.attack(target.id)
    if number and now.curve:
        title = f"Odds against {number.label.lower()}, at {target.name}"
        found.append(Chart(title, number.label, attacks[0].rule, now.curve))
    by_range: dict[int, float] = {}
    rolls: list[Odds] = []
    settings = [{number.name: n} for n in range(number.low, number.high + 1)] if number else []
    for pose in _places_ahead(probe, target.pose) if probe.has_positions else ():
        there = probe.of(me.id, {target.id: pose})
        for values in ({}, *settings):
            yield None
            if odds := _odds_without_moving(there.attack(target.id, values, brief=True), me.pose):
                rolls.append(odds)
                by_range.setdefault(
                    there.view.board.grid.range(me.pose.cell, pose.cell), odds.chance
                )
    if len(by_range) > 1:
        found.append(Chart("Odds against range", "Cells", rolls[0].rule, tuple(by_range.items())))
    by_total = {total(odds.modifiers): odds.chance for odds in rolls}
    # Where the target's figures count too, one total has several chances, so there is no curve.
    if len(by_total) > 1 and all(by_total[total(o.modifiers)] == o.chance for o in rolls):
        points, axis = tuple(sorted(by_total.items())), rolls[0].title.rstrip("0123456789−- ")
        found.append(Chart("Odds against the modifiers' total", axis, rolls[0].rule, points))
    return tuple(found)


def _odds_without_moving(forecast: Forecast, at: Pose) -> Odds | None:
    stays = all(stride.leg.cell == at.cell for stride in forecast.route)
    return forecast.odds if stays else None


def _places_ahead(probe: Probe, like: Pose) -> list[Pose]:
    """Straight ahead of the figure, closer together where they are near."""
    board, (cell, facing) = probe.view.board, (probe.me.pose.cell, probe.me.pose.facing)
    taken = {each.pose.cell for each in probe.view.figures} - {like.cell}
    cells = []
    while board.passable(cell := board.grid.neighbour(cell, facing)):
        cells += [cell] * (cell not in taken)
    shares = (n / (_MOST_RANGES - 1) for n in range(_MOST_RANGES))
    picked = sorted({round(share**2 * (len(cells) - 1)) for share in shares}) if cells else []
    return [replace(like, cell=cells[index]) for index in picked]
