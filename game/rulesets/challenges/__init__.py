"""Declare, count down, tell the story: a live-action system with no positions."""

from game.rulesets.challenges.ruleset import Challenges

RULESET = Challenges
