"""The orders that a soldier can be given."""
