"""d12 encounters in turns of action points, with a point or two held back to react with."""
