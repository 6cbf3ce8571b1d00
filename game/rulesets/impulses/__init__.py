"""A firefight in half seconds, after Phoenix Command."""

from game.rulesets.impulses.ruleset import Impulses

RULESET = Impulses
