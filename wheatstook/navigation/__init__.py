"""Paths within a location and routes between locations. Pure."""
