"""Builds the download: a folder that plays without Python. Run `python -m bundle`."""
