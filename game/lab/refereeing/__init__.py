"""A live battle that a game master runs, with its fog, and the rulings that he makes in it."""
