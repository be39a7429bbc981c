"""Keeps `python -m stardew_bridge.cli` working for setups made for the Stardew MCP Bridge."""
