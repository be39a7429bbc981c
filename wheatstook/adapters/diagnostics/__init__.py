"""The self-tests."""
