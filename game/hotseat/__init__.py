"""Playing a hotseat battle in sittings, without its pictures."""
