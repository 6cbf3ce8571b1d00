"""A campaign in the window: choosing one, the camp, and what follows each battle."""
