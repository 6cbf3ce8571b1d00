"""The screens for hosting a battle and joining one, and what lies over a battle that is shared."""
