"""Actions and reactions in a round of six beats, after Iconoclast."""

from game.rulesets.beats.ruleset import Beats

RULESET = Beats
