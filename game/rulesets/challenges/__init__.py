"""Declare, count down, tell the story: a live-action system with no positions."""
