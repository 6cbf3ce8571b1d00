"""The window: screens, board drawing, HUD and animation."""
