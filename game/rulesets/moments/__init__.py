"""Blades and Effects, ten moments to the sequence, after Phoenix RPG."""
