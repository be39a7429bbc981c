"""Other mods, as SMAPI describes them."""

from dataclasses import dataclass

_SITES = {
    "nexus": "https://www.nexusmods.com/stardewvalley/mods/",
    "github": "https://github.com/",
    "curseforge": "https://www.curseforge.com/stardewvalley/mods/",
    "moddrop": "https://www.moddrop.com/stardew-valley/mods/",
}


@dataclass(frozen=True, slots=True)
class Manifest:
    """A mod or content pack that SMAPI has loaded."""

    unique_id: str
    name: str
    author: str = ""
    version: str = ""
    description: str = ""
    is_content_pack: bool = False
    update_keys: tuple[str, ...] = ()

    @property
    def key(self) -> str:
        """The id as SMAPI compares it."""
        return mod_key(self.unique_id)

    @property
    def links(self) -> list[str]:
        return [_SITES[site] + page for site, page in self._pages()]

    @property
    def nexus_id(self) -> str:
        return next((page for site, page in self._pages() if site == "nexus"), "")

    @property
    def nexus_url(self) -> str:
        return self.nexus_id and _SITES["nexus"] + self.nexus_id

    def _pages(self) -> list[tuple[str, str]]:
        # UpdateKey.Parse: "site:id@subkey". Authors write "Nexus:-1" or "Nexus:???" for a mod with no page.
        keys = (key.partition("@")[0].partition(":") for key in self.update_keys)
        pages = ((site.strip().lower(), page.strip()) for site, _, page in keys)
        return [(site, page) for site, page in pages if site in _SITES and page[:1].isalnum() and page != "0"]


def mod_key(unique_id: str) -> str:
    """SMAPI trims ids and ignores their letter case."""
    return unique_id.strip().casefold()
