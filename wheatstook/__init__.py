"""WheatStook lets an AI play Stardew Valley."""

__version__ = "2.0.0"
