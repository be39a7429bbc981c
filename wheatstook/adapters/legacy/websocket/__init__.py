"""The WebSocket protocol of the Stardew MCP Bridge."""
