"""The options on the action bar."""
