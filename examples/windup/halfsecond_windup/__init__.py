"""Windup: a ruleset for Halfsecond in which every blow is shown before it falls."""
