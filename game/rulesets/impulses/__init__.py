"""A firefight in half seconds, after Phoenix Command."""
