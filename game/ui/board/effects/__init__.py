"""What an event looks like as it happens. Each is drawn from its age alone, and keeps no state."""
