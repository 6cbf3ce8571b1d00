"""Who can hit what from where: chances, aspects and the spread of a burst."""

from msgspec.structs import replace

from game.board.arcs import degrees_off
from game.board.field import passable_mask
from game.board.grid import Cell
from game.lab.overlays.base import Band, Mark, Overlay, Pattern, Query, target_of
from game.lab.probe import Probe
from game.lab.slices import LONG, Sliced
from game.protocol.decision import ArcInput, CellInput, Command, FigureInput, Option
from game.protocol.forecast import Forecast, percent
from game.protocol.view import FigureView, Pose

_GRADES = {"Under 25%": 0, "25% to 59%": 25, "60% to 89%": 60, "90% or more": 90}
_ASPECT_RADIUS = 4  # An aspect is an angle, so more cells would say no more.
_PATTERNS: tuple[Pattern, ...] = ("plain", "dots", "stripes", "cross")
# On a board of more cells than this, the nearest are shown first: so many, and then more.
_LARGE, _DRAFTS = 1500, (150, 1000, 4000, 12000)
_NO_ENEMY = "Add a figure on the other side."


def hitting(probe: Probe, query: Query) -> Sliced[Overlay]:
    me, target = probe.me, target_of(probe, query)
    title = f"{me.name}'s chance to hit"
    if target is None:
        return Overlay(title, _NO_ENEMY)
    marks: dict[Cell, Mark] = {}
    stance = target.pose.stance
    note = f"With the {me.look.weapon}'s usual attack, if {target.name} were {stance} in each cell."
    overlay = Overlay(title, note, "board.sight", _bands(harmful=False), marks)
    drafts = _DRAFTS if len(probe.view.board.ground) > _LARGE else ()
    for asked, _ in enumerate(_mark_chances(marks, probe, target)):
        yield replace(overlay, marks=dict(marks), hint="Filling in…") if asked in drafts else None
    return overlay


def threat(probe: Probe, query: Query) -> Sliced[Overlay]:
    me, stance = probe.me, probe.me.pose.stance
    title = f"The chance that {me.name} is hit"
    chosen = [each for each in probe.enemies if each.id == query.target] or probe.enemies
    if not chosen:
        return Overlay(title, _NO_ENEMY)
    marks: dict[Cell, Mark] = {}
    for enemy in chosen:
        yield from _mark_chances(marks, probe.of(enemy.id), me)
    who = chosen[0].name if len(chosen) == 1 else "the likeliest enemy"
    note = f"By the usual attack of {who}, if {me.name} were {stance} in each cell."
    return Overlay(title, note, "board.sight", _bands(harmful=True), marks)


def aspects(probe: Probe, query: Query) -> Sliced[Overlay]:
    me, board, attacker = probe.me, probe.view.board, target_of(probe, query)
    title = f"Where an attacker strikes {me.name}"
    if attacker is None:
        return Overlay(title, _NO_ENEMY)
    grid, here, seat = board.grid, me.pose.cell, probe.of(attacker.id).seat

    def aspect_from(cell: Cell) -> str:
        return seat.prospect(attacker.id, me.id, Pose(cell, grid.facing_towards(cell, here))).aspect

    found: dict[Cell, str] = {}
    for cell in grid.within(here, _ASPECT_RADIUS):
        if cell != here and board.passable(cell):
            found[cell] = aspect_from(cell)
            yield None
    front_first = sorted(found, key=lambda cell: degrees_off(grid, here, me.pose.facing, cell))
    names = list(dict.fromkeys(map(found.__getitem__, front_first)))
    bands = tuple(
        Band(f"{_initials(name)}: {name.capitalize()}", "series", 0.3, _PATTERNS[n % 4])
        for n, name in enumerate(names)
    )
    marks = {cell: Mark(names.index(name), _initials(name)) for cell, name in found.items()}
    rule = next((arc.rule for arc in me.look.arcs), "")
    return Overlay(title, "Each cell has the aspect that is struck from it.", rule, bands, marks)


def spread(probe: Probe, query: Query) -> Sliced[Overlay]:
    me, target = probe.me, target_of(probe, query)
    title = f"Whom {me.name} puts at risk"
    if target is None:
        return Overlay(title, _NO_ENEMY)
    yield LONG
    found = widest_attack(probe, query)
    if found is None:
        why = probe.attack(target.id).refusal
        return Overlay(title, why or f"The {me.look.weapon} does not spread. Try another weapon.")
    option, forecast = found
    marks = dict.fromkeys(forecast.area, Mark(0))
    for figure, chance in forecast.at_risk:
        if other := probe.view.figure(figure):
            marks[other.pose.cell] = Mark(1, percent(chance), chance)
    bands: tuple[Band, ...] = (Band(f"{option.label}: its area", "harm", 0.27, "stripes"),)
    bands += (Band("Also at risk", "harm", 0.7),) * bool(forecast.at_risk)
    odds = f": {percent(forecast.odds.chance)} {forecast.odds_of}".rstrip() if forecast.odds else ""
    note = " ".join((f"{forecast.summary}{odds}.", *forecast.notes))
    return Overlay(title, note, option.rule, bands, marks, sweep=_sweep(option, query))


def widest_attack(probe: Probe, query: Query) -> tuple[Option, Forecast] | None:
    """Of the attacks on the target that cover an area, a sweep or else the largest."""
    target, found = target_of(probe, query), []
    if target is None:
        return None
    at_figure = probe.options("attack", FigureInput)
    at_cell = [each for each in probe.options("attack", CellInput) if each not in at_figure]
    for options, figure, cell in ((at_figure, target.id, None), (at_cell, None, target.pose.cell)):
        for option in options:
            arc = _sweep(option, query)
            values: dict[str, int | str] = {arc.name: arc.default} if arc else {}
            forecast = probe.asked.forecast(Command(option.id, figure, cell, values=values))
            if forecast.area:
                found.append((option, forecast))
        if found:
            return max(found, key=lambda each: (bool(_sweep(each[0], query)), len(each[1].area)))
    return None


def _sweep(option: Option, query: Query) -> ArcInput | None:
    """With the width that is asked for as its default."""
    arc = next((each for each in option.inputs if isinstance(each, ArcInput)), None)
    if arc is None or query.width is None:
        return arc
    return replace(arc, default=min(arc.high, max(arc.low, query.width)))


def _mark_chances(marks: dict[Cell, Mark], attacker: Probe, target: FigureView) -> Sliced[None]:
    """In each cell that the target could stand in, unless a likelier hit is marked there."""
    board = attacker.view.board
    free = passable_mask(board)
    for other in attacker.view.figures:
        if other.state == "up" and other.id != target.id:
            free[board.grid.index(other.pose.cell)] = False
    for cells, chance in attacker.seat.chances(attacker.id, target.id, free):
        if chance:
            mark = _graded(chance)
            marks.update({c: mark for c in cells if c not in marks or marks[c].value < chance})
        yield None


def _graded(chance: float) -> Mark:
    grade = sum(round(100 * chance) >= least for least in _GRADES.values()) - 1
    return Mark(grade, percent(chance).removesuffix("%"), chance)


def _bands(harmful: bool) -> tuple[Band, ...]:
    step = 0.11 if harmful else 0.05
    graded = (
        Band(label, "harm" if harmful else "light", 0.04 + step * number, _PATTERNS[number])
        for number, label in enumerate(_GRADES)
    )
    return (*graded, Band("No number: no chance", "shade", 0, brief="None"))


def _initials(name: str) -> str:
    return "".join(word[0] for word in name.split()).upper()
