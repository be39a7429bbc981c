"""The enchantments chosen in Pick Forge Enchantment's config."""

import re

from wheatstook.compat.secrets import scrub


def forge_enchantments(config: object) -> list[dict[str, str]]:
    """Each tool's setting, and what it means.

    The mod lists the choices in the key and takes their number: `"Axe___0Default__1Efficient__": "1"`.
    """
    picks = []
    for key, value in config.items() if isinstance(config, dict) else ():
        if isinstance(value, str) and "__" in key[1:] and value not in ("", "Default"):
            choices = dict(re.findall(r"_(\d+)([A-Za-z]+)", key))
            shown = scrub(value)
            picks.append({"tool": key.partition("__")[0], "enchant": shown, "meaning": choices.get(shown, shown)})
    return picks
