"""What runs on every tick."""
