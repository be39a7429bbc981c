"""One module of routes per area. Every module here is imported at start."""
