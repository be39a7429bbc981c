"""The tick queue, its jobs and the event log."""
