"""Any figure can be changed, within limits, for one battle and for no other."""

import ast
import gc
import sys
from functools import cache
from itertools import islice
from pathlib import Path
from types import ModuleType

import msgspec
import pytest

import game
from game.engine.house_rules import leaves
from game.rulesets import ruleset
from game.rulesets.house import under_house_rules
from tests.support.house_rules import at_the_limits
from tests.support.play import decisions
from tests.support.sketch import YARD, sketch
from tests.support.wire import Wire


@pytest.fixture
def book(rules):
    if ruleset(rules).numbers is None:
        pytest.skip("It offers no figures to house rules.")
    return ruleset(rules)


@cache
def extreme_rules(book, flipped):
    return under_house_rules(book, at_the_limits(book, 1, flipped))


def numbers_of(kind):
    return dict(leaves(msgspec.to_builtins(kind.numbers)))


def test_every_number_has_limits_that_admit_it_and_a_card(book):
    figures = book.rule_figures()
    numbers = [key for key, value in numbers_of(book).items() if not isinstance(value, str | None)]
    assert not set(numbers) - set(figures), "Give these their limits in limits.toml."
    for figure in figures.values():
        assert figure.card in book.cards()
        assert figure.book is None or figure.checked(figure.book) == figure.book


def test_every_figure_reaches_the_rules_and_nothing_of_the_books_does(book):
    usual = numbers_of(book)
    for flipped in (False, True):
        kind = extreme_rules(book, flipped)
        own = {key: value for key, value in kind.house_rules.items() if key in usual}
        assert numbers_of(kind) == usual | own != usual
    originals = [sys.modules[name] for name in kind.modules]
    theirs = {id(each) for each in (book, book.numbers, *originals, *map(vars, originals))}
    assert not theirs & _held_by(kind.modules)


def _held_by(modules):
    """The ids of all that they hold, short of what belongs to other modules."""
    others = {id(vars(each)) for each in sys.modules.values() if isinstance(each, ModuleType)}
    seen, waiting = set(), list(modules.values())
    while waiting:
        each = waiting.pop()
        named = isinstance(each, type) or hasattr(type(each), "cache_info")
        foreign = named and each.__module__ not in modules
        if id(each) not in seen and not foreign:
            seen.add(id(each))
            waiting += gc.get_referents(each) if id(each) not in others else ()
    return seen


def test_each_figure_is_used_and_no_function_imports_the_books(book):
    kind = extreme_rules(book, False)
    trees = [ast.parse(Path(each.__file__).read_text("utf-8")) for each in kind.modules.values()]
    nodes = [node for tree in trees for node in ast.walk(tree)]
    late = [
        ast.unparse(inner)
        for node in nodes
        if isinstance(node, ast.FunctionDef)
        for inner in ast.walk(node)
        if isinstance(inner, ast.ImportFrom) and (inner.level or inner.module in kind.modules)
    ]
    assert not late, "These would get the book's figures. Import at the top of the module."
    read = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    assert not set(_fields(kind.numbers, kind.modules)) - read


def _fields(value, modules):
    if isinstance(value, dict):
        for each in value.values():
            yield from _fields(each, modules)
    elif isinstance(value, msgspec.Struct) and type(value).__module__ in modules:
        yield from value.__struct_fields__
        yield from _fields(msgspec.structs.asdict(value), modules)


@pytest.mark.parametrize("flipped", [False, True])
def test_at_its_limits_it_plays_previews_and_saves(book, flipped, tmp_path):
    battle = sketch(book.id, YARD, house_rules=extreme_rules(book, flipped).house_rules)
    for traits in battle.state.setup.armoury["figures"].values():
        assert battle.state.rules.enlist(traits)
    wires = [Wire(battle, side) for side in (0, 1)]
    for decision, command in islice(decisions(battle, ("charger", "random")), 8):
        here, there = battle.seat(decision.side), wires[decision.side].seat()
        assert there.forecast(command) == here.forecast(command)
    battle.save(tmp_path / "battle.save")
    loaded = game.load(tmp_path / "battle.save")
    assert loaded.digest() == battle.digest()
    assert loaded.state.snapshot().stack == battle.state.snapshot().stack
