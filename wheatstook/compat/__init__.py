"""What other mods change: profiles, rules and mod knowledge."""
