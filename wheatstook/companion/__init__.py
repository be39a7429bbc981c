"""Chat, memory, reactions and Operit."""
