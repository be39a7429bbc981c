"""One module of commands per area. Every module here is imported at start."""
