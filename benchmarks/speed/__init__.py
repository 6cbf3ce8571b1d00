"""The speed figures in the manual. Times are the process's own, so other work barely moves them."""
