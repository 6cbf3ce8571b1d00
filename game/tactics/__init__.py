"""What figures do under any rules. Each order asks its ruleset only for its cost and its time."""
