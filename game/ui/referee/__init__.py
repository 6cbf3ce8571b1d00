"""The referee's screen, and the players' window."""
