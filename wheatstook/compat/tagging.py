"""Applying the rules in force to what the game shows."""

from collections.abc import Mapping

from wheatstook.compat.rules import Rule, tags_of
from wheatstook.model.things import Kind, Layer, Tags, Thing

Identity = tuple[str, str, str]


def identity_of(thing: Thing) -> Identity | None:
    """The id, name and display name that rules are matched against. Only objects, crops and bushes have one."""
    if thing.crop:
        return thing.crop.id, thing.crop.name, thing.crop.display_name
    if thing.kind is Kind.BUSH or (thing.layer is Layer.OBJECT and thing.kind is not Kind.UNKNOWN):
        return thing.id, thing.name, thing.display_name
    return None


class Tagger:
    """One set of rules, which never changes, so any thread may use it."""

    def __init__(self, rules: Mapping[str, Rule]) -> None:
        self.rules = rules
        self._known: dict[Identity, Tags | None] = {}

    def tag(self, thing: Thing) -> Thing:
        if not self.rules or (identity := identity_of(thing)) is None:
            return thing
        if identity not in self._known:
            self._known[identity] = tags_of(
                [each for each in self.rules.values() if each.matches(identity[0], identity[1:])]
            )
        tags = self._known[identity]
        if tags and thing.crop and not thing.crop.ripe:
            tags = tags._replace(harvestable=False, collectible=False)
        return thing._replace(tags=tags) if tags else thing
