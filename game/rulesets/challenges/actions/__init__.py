"""What a figure can do with its one action."""
