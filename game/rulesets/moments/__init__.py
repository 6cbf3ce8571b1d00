"""Blades and Effects, ten moments to the sequence, after Phoenix RPG."""

from game.rulesets.moments.ruleset import Moments

RULESET = Moments
