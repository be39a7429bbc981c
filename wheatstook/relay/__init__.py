"""Passes MCP and tool calls on to the game, for clients that cannot reach it themselves."""
