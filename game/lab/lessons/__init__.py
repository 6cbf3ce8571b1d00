"""Guided lessons: data files under `assets/lessons/<ruleset>/`, performed in a sandbox."""
