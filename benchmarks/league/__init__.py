"""The tricks that the computer players are measured against, and the tuner of their weights."""
