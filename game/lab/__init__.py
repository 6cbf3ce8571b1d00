"""The rules lab without its screens: a sandbox on the real engine, its overlays and its lessons."""
