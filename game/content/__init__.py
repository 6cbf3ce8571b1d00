"""Tiled maps, scenarios and armouries, read into validated data."""
