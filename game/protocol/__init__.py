"""The frozen data that crosses between a battle and whoever sits at it."""
