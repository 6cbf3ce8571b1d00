"""All that a lesson's screen says at one step, as lines of text."""

from game.lab.overlays import KINDS, movement, seeing
from game.lab.overlays.base import Query
from game.lab.probe import Probe
from game.lab.slices import finish
from game.protocol.forecast import percent


def facts_of(course):
    sandbox, step = course.sandbox, course.step
    seat, decision = sandbox.seat(0), sandbox.decision
    yield from (event.text for event in seat.log if event.text)
    yield seat.view.clock
    yield decision.why if decision else "The battle is over"
    for figure in seat.view.figures:
        yield from (f"{figure.name} {m.name} {m.value:g}" for m in figure.look.meters)
    probe = Probe(sandbox, course.subject, holds_facing=step.hold_facing)
    if step.order:
        command = course.command(step.order)
        yield decision.option(command.option).cost
        yield from _forecast(probe, sandbox.seat(decision.side).forecast(command))
    if step.overlay:
        yield from _overlay(probe, step.overlay, course.goal if step.point else course.pointed)
    if runs := list(_runs(course.runs())):
        yield f"{len(runs)} runs"
        yield from (f"Run {number}: {', '.join(run)}" for number, run in enumerate(runs, 1))


def _forecast(probe, forecast):
    yield from (forecast.summary, forecast.cost, *forecast.notes)
    for odds in filter(None, (forecast.odds, forecast.answer)):
        yield f"{odds.title} {percent(odds.chance)}"
        yield from (f"{each.name} {each.value:+}".replace("-", "−") for each in odds.modifiers)
    yield from (step.reasons for step in movement.path_of(probe, forecast).steps)
    yield from (f"{probe.view.figure(figure).name} at risk" for figure, _ in forecast.at_risk)


def _overlay(probe, kind, cell):
    overlay = finish(KINDS[kind].overlay(probe, Query(cell=cell if kind == "blast" else None)))
    yield overlay.note
    yield from (band.label for band in overlay.bands)
    for figure in probe.view.figures if kind in ("spread", "blast") else ():
        if overlay.marks.get(figure.pose.cell) and overlay.marks[figure.pose.cell].value:
            yield f"{figure.name} at risk"
    if cell and kind == "reach":
        yield from _forecast(probe, probe.journey(cell))
    if cell and kind == "sight":
        yield seeing.line_of(probe, Query(cell=cell)).verdict


def _runs(branches):
    for branch in branches:
        for rest in list(_runs(branch.then)) or [()]:
            yield branch.label, *rest
