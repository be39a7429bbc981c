"""The agent, run by the mod itself on the network thread."""
