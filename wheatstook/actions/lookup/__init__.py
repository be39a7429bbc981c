"""Looking things up in the game's live data."""
