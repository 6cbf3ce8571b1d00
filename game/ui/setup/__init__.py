"""The screens before a battle: its choices, its forces, its briefing and deployment."""
