"""Draws the tiles of our own tilesets."""
