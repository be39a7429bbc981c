"""The task suite of `wheatstook score`."""
