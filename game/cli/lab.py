"""`halfsecond lab`, and the overlays of `halfsecond render`."""

import re
from pathlib import Path
from typing import Annotated

import typer

from game import api
from game.board.grid import Cell, Grid
from game.cli.arguments import Rules, check_output
from game.cli.png import write_png
from game.content.catalogue import find
from game.content.ground import check_on_map
from game.content.map_file import MapFile, is_picture
from game.content.places import at
from game.content.spelling import spelt
from game.errors import BadInput
from game.storage.files import write_whole
from game.storage.saves import is_save

Overlay = Annotated[
    str | None,
    typer.Option(
        metavar="NAME[:FIGURE[:COLUMN,ROW]]",
        help="One of the lab's overlays, for a figure and a cell that is pointed at: arcs, reach, "
        "sight, hit, threat, aspect, spread, stances or curves.",
    ),
]


def lab(
    target: Annotated[
        str | None,
        typer.Argument(metavar="[TARGET|SAVE]", help="With none, the practice ground."),
    ] = None,
    rules: Rules = None,
    lesson: Annotated[str | None, typer.Option(metavar="NAME", help="Open a lesson.")] = None,
    film: Annotated[
        Path | None,
        typer.Option(metavar="FILE.gif", help="Write the lesson's play as a GIF, with no window."),
    ] = None,
) -> None:
    """Open the rules lab: a sandbox with overlays and lessons."""
    from game.generation.targets import coded
    from game.lab.kept_work import KeptWork
    from game.lab.lessons.course import Course
    from game.lab.lessons.script import lesson_named
    from game.lab.opening import open_lab, open_save

    if lesson is not None and (target or rules):
        raise BadInput("A lesson brings its own position and rules. Drop the rest, or --lesson.")
    if film is not None:
        _film(lesson, film)
        return
    start: Course | KeptWork | MapFile | None = None
    if lesson is not None:
        start = Course(lesson_named(lesson))
    elif target is not None and coded(target):
        start = KeptWork(open_lab(target, rules))
    elif target is not None and is_save(path := find(target)):
        start = open_save(path, rules)
    elif target is not None and is_picture(path):
        start = MapFile(path)
        open_lab(path, rules)  # Whatever is wrong is said before a window opens.
    elif target is not None or rules:
        start = KeptWork(open_lab(target, rules))
    from game.ui.launch import running

    with running() as app:
        if isinstance(start, Course):
            app.lab.take(start)
        elif isinstance(start, MapFile):
            app.show_title()
            app.lab.line_up(start, rules)
        elif start:
            app.lab.resume(start)
        else:
            app.lab.open()


def render_overlay(battle: api.Battle, written: str, saved: bool, output: Path) -> None:
    """A scenario's fog hides nothing that its file does not tell, but a save's does."""
    from game.lab.opening import from_battle, refuse_under_fog
    from game.lab.overlays import KINDS
    from game.lab.overlays.base import Query
    from game.ui.lab.lens import Subject
    from game.ui.lab.picture import render_view

    if saved:
        refuse_under_fog(battle)
    sandbox, (name, who, where) = from_battle(battle), [*written.split(":", 2), "", ""][:3]
    ids = {each.name: each.id for each in sandbox.view.figures}
    with at("--overlay"):
        kind = KINDS[spelt("overlay", name, KINDS)]
        figure = ids[spelt("figure", who, ids)] if who else sandbox.view.figures[0].id
        cell = _cell(where, sandbox.view.board.grid) if where else None
    write_png(output, render_view(sandbox, Subject(kind, figure, Query(cell=cell))))


def _cell(written: str, grid: Grid) -> Cell:
    if not (found := re.fullmatch(r"\s*([0-9]{1,6})\s*,\s*([0-9]{1,6})\s*", written)):
        raise BadInput(f"A cell is a column and a row, such as 3,5, not {written!r}.")
    cell = int(found[1]), int(found[2])
    check_on_map(cell, grid)
    return cell


def _film(lesson: str | None, path: Path) -> None:
    from game.lab.lessons.course import Course
    from game.lab.lessons.script import lesson_named
    from game.lab.overlays import KINDS
    from game.lab.slices import finish
    from game.ui.lab.lens import Subject
    from game.ui.lab.picture import as_gif

    if lesson is None:
        raise BadInput("--film plays a lesson. Name one with --lesson.")
    if path.suffix.lower() != ".gif":
        raise BadInput(f"{path}: Animations are written as GIF. Give a name that ends in .gif.")
    course = Course(lesson_named(lesson))
    check_output(path)
    kind = KINDS.get(course.step.overlay)
    subject = Subject(kind, course.subject) if kind else None
    while not course.is_last:
        course.perform()
    write_whole(path, finish(as_gif(course.sandbox.past, subject)))
