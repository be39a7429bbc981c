"""Cheats: direct changes to the game, behind `cheat_mode_enable`."""
