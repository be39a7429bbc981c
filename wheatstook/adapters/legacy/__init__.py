"""The protocols of the two mods that this one replaces."""
