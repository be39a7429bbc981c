"""The shapes of each transport. No game rules."""
