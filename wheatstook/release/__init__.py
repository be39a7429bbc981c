"""Building the mod folder, and putting it into a game."""
