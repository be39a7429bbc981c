"""The HTTP routes of the C# WheatStook, and the OpenAI-style tool routes."""
