"""People and beasts, drawn in layers from above and as portraits."""
