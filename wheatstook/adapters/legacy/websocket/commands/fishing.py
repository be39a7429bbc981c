"""The Stardew MCP Bridge clamps the power of a cast."""

from wheatstook.adapters.legacy.websocket.table import command

command("cast_fishing_rod", clamps={"power": (10, 100)})
