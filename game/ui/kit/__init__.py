"""The drawing kit that every screen shares: theme, canvas, widgets and the window."""
