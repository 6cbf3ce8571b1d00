"""What the force builder, the lab and saves need of a ruleset and of the files that it ships."""

import pytest

import game
from game import api
from game.content.catalogue import survey
from game.engine.components import Component
from game.engine.state import Step
from game.lab.lessons.course import Course
from game.lab.lessons.script import lesson_problems, lessons
from game.lab.opening import practice_ground
from game.muster.points import price
from game.muster.ruleset_info import info
from game.rulesets import ruleset


def test_every_type_of_figure_has_a_price(rules):
    book = info(rules)
    assert all(price(book, traits) >= 1 for traits in book.types.values())


def test_the_lab_opens_with_its_standard_figures(rules):
    assert len(practice_ground(rules).state.figures()) == 2


def test_its_scenarios_start_and_its_lessons_can_be_finished(rules):
    folder = ruleset(rules).folder
    assert [problem for problem in lesson_problems() if str(folder) in problem] == []
    assert [problem for problem in survey()[1] if str(folder) in problem] == []
    for scenario in (each for each in api.scenarios() if each.path.is_relative_to(folder)):
        assert game.start(scenario.path, seed=1).decision
    for lesson in (each for each in lessons() if each.path.is_relative_to(folder)):
        course = Course(lesson)
        for _ in lesson.script.steps:
            course.perform()
        assert course.is_last


def kinds_of(base):
    for kind in base.__subclasses__():
        yield kind
        yield from kinds_of(kind)


@pytest.mark.parametrize("base", [Component, Step])
def test_its_tags_begin_with_its_id_so_that_no_save_takes_them_for_another_s(rules, base):
    package = ruleset(rules).__module__.rpartition(".")[0] or ruleset(rules).__module__
    own = [kind for kind in kinds_of(base) if f"{kind.__module__}.".startswith(f"{package}.")]
    tags = [kind.__struct_config__.tag for kind in own if not kind.__subclasses__()]
    assert [tag for tag in tags if not tag.startswith(f"{rules}.")] == []
