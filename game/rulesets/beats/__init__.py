"""Actions and reactions in a round of six beats, after Iconoclast."""
