"""Sandboxes for tests. Each position is read once, since reading is most of a test's time."""

from functools import cache

from game.lab.opening import open_lab

_first = cache(open_lab)


def fresh(target=None, rules=None):
    first = _first(target, rules)
    return first.at(first.now)
