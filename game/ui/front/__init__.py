"""What the title screen shows and leads to: its scene, the lists of scenarios, and the lessons."""
