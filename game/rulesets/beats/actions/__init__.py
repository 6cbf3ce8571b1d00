"""The orders that a figure can be given."""
