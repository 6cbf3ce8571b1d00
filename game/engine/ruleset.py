"""The class that a ruleset subclasses. `rules.py` has what it must fill in."""

from game.engine.rules import Rules
from game.engine.scene import Scene
from game.engine.table import Table

Ruleset = Rules[Scene, Table]
