"""Holds the sandbox to the real game's API, and the mod to the sandbox's."""
