"""The chores of the field."""
