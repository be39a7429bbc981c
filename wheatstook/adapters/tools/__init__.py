"""Tools: what MCP and the OpenAI-style routes list and call."""
