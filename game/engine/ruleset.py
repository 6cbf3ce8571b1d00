"""The class that a ruleset subclasses. `rules.py` has what it must fill in."""

from game.engine.rules import Rules
from game.engine.scene import Scene
from game.engine.state import BattleState

Ruleset = Rules[Scene, BattleState]
