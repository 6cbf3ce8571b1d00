import re

import pytest
from msgspec.structs import replace

from game.errors import Refused
from game.lab.lessons.course import Course
from game.lab.lessons.script import lesson_named, lessons
from game.lab.overlays import KINDS
from game.protocol.decision import OneOfInput
from game.rulesets import RULESET_IDS
from tests.lab.facts import facts_of


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.name)
def test_a_lesson_plays_to_its_end_and_what_it_says_is_on_screen(lesson):
    course = Course(lesson)
    for number, step in enumerate(course.steps):
        assert course.number == number
        assert bool(step.task) == course.has_task
        assert step.overlay in ("", *KINDS)
        if step.order:
            assert course.sandbox.decision.actor == course.figure(step.order.by)
        facts = list(facts_of(course))
        assert [claim for claim in step.shows if not any(claim in f for f in facts)] == []
        course.perform()
    assert course.is_last
    assert not course.has_task


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.name)
def test_a_task_names_the_key_and_the_choices_that_are_on_offer(lesson):
    course = Course(lesson)
    for step in course.steps:
        if step.order:
            option = course.sandbox.decision.option(step.order.option)
            assert re.findall(r"Press ([A-Z])\b", step.task) in ([], [option.key.upper()])
            words = {option.label, *(each.label for each in option.inputs)}
            lists = (each for each in option.inputs if isinstance(each, OneOfInput))
            words |= {choice.label for each in lists for choice in each.choices}
            named = r"\b(?:[Cc]hoose|set|leave|to|and) ([A-Z][a-z]+(?: me| prone| \d)?|\d+°)"
            assert set(re.findall(named, step.task)) <= words, step.task
        course.perform()


def test_the_lessons_begin_with_the_basics_and_every_ruleset_has_two():
    assert [each.name for each in lessons()[:4]] == ["movement", "facing", "arcs", "guard"]
    books = [each.script.scenario.ruleset for each in lessons()]
    assert all(books.count(each) >= 2 for each in RULESET_IDS)


def test_another_order_is_refused_with_the_task_and_changes_nothing():
    course = Course(lesson_named("movement"))
    before = course.sandbox.digest()
    with pytest.raises(Refused, match="Click the flagged cell"):
        course.give(replace(course.command(course.step.order), cell=(0, 0)))
    assert (course.number, course.sandbox.digest()) == (0, before)


def test_a_wrong_setting_is_named():
    course = Course(lesson_named("twelve_runs"))
    with pytest.raises(Refused, match="set Then to Ask me"):
        course.give(replace(course.command(course.step.order), values={}))


def test_a_step_back_is_the_same_position_again():
    course = Course(lesson_named("mace"))
    course.perform()
    then = course.sandbox.digest()
    course.perform()
    earlier = course.earlier()
    assert (earlier.number, earlier.sandbox.digest()) == (1, then)


def test_an_adepts_tree_has_two_runs_after_a_full_swing_and_five_after_anything_else():
    tree = Course(lesson_named("twelve_runs")).runs()
    assert {each.label: each.runs for each in tree} == {"Full swing": 2, "Half-swing": 5, "Miss": 5}
