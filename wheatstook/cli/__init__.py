"""Commands that run outside the game."""
