"""How the tags from CompatRules.json are spelt, in every view."""

from collections.abc import Iterable

from wheatstook.adapters.server.call import Json
from wheatstook.model.things import Thing


def tag_fields(things: Iterable[Thing]) -> Json:
    """For what stands on one tile. Only the fields that a rule has set appear."""
    fields: Json = {}
    for tags in (thing.tags for thing in things if thing.tags):
        named = tags._asdict() | {"label": None, "compatLabel": tags.label}
        fields |= {key: value for key, value in named.items() if value}
    return fields
