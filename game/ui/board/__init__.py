"""Draws a board and what stands on it, for any screen."""
