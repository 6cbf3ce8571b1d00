"""The `halfsecond` command. Each of its commands has a file, and a line in `app.py`."""

from game.cli.app import main

__all__ = ["main"]
