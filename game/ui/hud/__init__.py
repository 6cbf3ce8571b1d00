"""Panels that each draw one piece of the protocol into a rectangle."""
