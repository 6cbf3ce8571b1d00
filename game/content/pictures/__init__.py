"""Pictures as maps and on counters. Pillow is imported only when one is read."""
