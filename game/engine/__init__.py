"""The battle: its world, systems, dice, pending steps, and what each side knows."""
