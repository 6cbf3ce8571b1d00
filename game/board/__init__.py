"""Grids, terrain, sight, arcs and paths: pure geometry, with no pixels."""
