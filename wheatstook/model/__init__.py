"""Plain data that may cross threads. No .NET and no I/O."""
