"""Shops, chests, crafting, machines and animals."""
