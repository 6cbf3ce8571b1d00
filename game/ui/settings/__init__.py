"""The pages on which the player changes settings and keys."""
