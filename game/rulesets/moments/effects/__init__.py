"""Effects: shaping one, concentrating on it, its happening, and what it leaves behind."""
