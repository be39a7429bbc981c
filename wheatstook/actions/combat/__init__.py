"""Fighting, and the mines."""
