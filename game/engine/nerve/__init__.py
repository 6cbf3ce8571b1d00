"""The house rule of nerve. `systems/nerve.py` sets it going."""
