"""An agent that plays through any OpenAI-compatible model, as an MCP client of the mod."""
