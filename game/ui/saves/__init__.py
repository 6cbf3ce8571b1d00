"""Saving and loading from the window, and what is kept when something goes wrong."""
