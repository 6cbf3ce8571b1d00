"""The game's own tilesets, and how their tiles are chosen so that they join up."""
