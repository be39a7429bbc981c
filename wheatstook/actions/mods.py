"""Questions about the player's other mods."""

import asyncio
from collections.abc import Callable
from typing import Annotated, TypeVar

from pydantic import AfterValidator, Field

from wheatstook.compat import search
from wheatstook.compat.keybinds import Keybind
from wheatstook.compat.knowledge import KnownMod
from wheatstook.engine.arguments import printable
from wheatstook.engine.registry import Lane, action
from wheatstook.engine.session import Session
from wheatstook.files import FileError
from wheatstook.model.outcome import BadRequest, Outcome, Refusal, done

Answer = TypeVar("Answer")
Query = Annotated[str, Field(max_length=200), AfterValidator(printable)]
Note = Annotated[str, Field(max_length=500), AfterValidator(printable)]

DETAILED_MODS = 5
LISTED_MODS = 300
LISTED_KEYS = 100
EXCERPTS = 8


async def ask(session: Session, question: Callable[[list[KnownMod]], Answer]) -> Answer:
    """Answer from the index, on its own thread."""
    if not session.config.enable_mod_knowledge:
        raise Refusal("Mod knowledge is turned off.", "The player can set enableModKnowledge in config.json.")
    try:
        return await asyncio.wrap_future(session.compat.ask(question))
    except FileError as error:
        raise Refusal(str(error)) from None


@action(Lane.NETWORK, needs_world=False)
async def mods(session: Session, query: Query = "", note: Note = "") -> Outcome:
    """List the installed mods and how they change play, or look one up by keyword or question, such as "which key
    opens Joja Express?". With `note`, remember what worked for the mod that `query` names."""
    if note.strip():
        return await ask(session, lambda known: _keep_note(session, known, query, " ".join(note.split())))
    if query.strip():
        return await ask(session, lambda known: _answer(session, known, query))
    return await ask(session, lambda known: _overview(session, known))


@action(Lane.NETWORK, read_only=True, needs_world=False)
async def keybind(session: Session, mod: Query = "", query: Query = "") -> Outcome:
    """Find the keys of other mods, as the player has bound them. `mod` is a name or id, `query` a feature or a key."""
    return await ask(session, lambda known: _keys(search.keybinds_for(search.by_name(known, mod), query)))


def _overview(session: Session, known: list[KnownMod]) -> Outcome:
    active = session.compat.active_profiles()
    lines = [f"{len(known)} mods are installed{': ' if known else ''}{_names(known)}."]
    lines += [f"{profile.label}: {profile.effect}" for profile in active]
    return done("\n".join(lines), count=len(known), profiles=[profile.label for profile in active])


def _answer(session: Session, known: list[KnownMod], query: str) -> Outcome:
    if search.asks_about_keys(query) and (found := search.keybinds_for(known, query)):
        return _keys(found)
    hits = search.by_question(known, query)
    if not hits:
        return done(f"None of the {len(known)} installed mods matches {query!r}.", count=0, mods=[])
    # "Automate" names one mod, however many others mention it.
    named = {mod.manifest.key for mod in search.by_name(hits, query)}
    hits.sort(key=lambda mod: mod.manifest.key not in named)
    lines = [f"{len(hits)} of {len(known)} mods match."]
    try:
        notes = session.compat.notes.read(session.config.cache_mod_usage)
    except FileError as error:
        notes = {}
        lines.append(str(error))
    for mod in hits[:DETAILED_MODS]:
        lines += _describe(session, mod, query, notes.get(mod.manifest.key, []))
    if rest := hits[DETAILED_MODS:]:
        lines.append(f"Also: {_names(rest)}.")
    return done("\n".join(lines), count=len(hits), mods=[mod.manifest.unique_id for mod in hits[:LISTED_MODS]])


def _describe(session: Session, mod: KnownMod, query: str, notes: list[str]) -> list[str]:
    manifest = mod.manifest
    contents = mod.contents
    details = [mod.profile.effect] if mod.profile and session.compat.is_active(mod.profile.id) else []
    details += [f"Key: {_spoken(each)}" for each in contents.keybinds[:EXCERPTS] if each.keychain]
    details += [f"Note: {note}" for note in notes]
    # Asked for by name, a mod shows the start of its settings and README instead of lines that repeat its name.
    details += search.excerpts(mod, "" if search.by_name([mod], query) else query, EXCERPTS)
    details += [f"Not read: {problem}" for problem in contents.skipped[:EXCERPTS]]
    heading = f"{manifest.name} {manifest.version} ({manifest.unique_id}) by {manifest.author}: {manifest.description}"
    return [heading[:600], *(f"  {detail}" for detail in details)]


def _keep_note(session: Session, known: list[KnownMod], name: str, note: str) -> Outcome:
    if not name.strip():
        raise BadRequest("Missing parameter: query", "Name the mod that the note is about.")
    hits = search.by_name(known, name)
    if len(hits) != 1:
        choices = ", ".join(mod.manifest.unique_id for mod in hits[:10])
        raise Refusal(f"{name!r} names {len(hits)} mods, and a note needs one.", choices and f"Use one of: {choices}.")
    manifest = hits[0].manifest
    saved = session.config.cache_mod_usage
    notes = session.compat.notes.add(manifest.key, note, saved)
    lasting = "" if saved else " until the game closes, since cacheModUsage is off"
    return done(f"Noted for {manifest.name}{lasting}.", mod=manifest.unique_id, notes=notes)


def _keys(found: list[tuple[KnownMod, Keybind]]) -> Outcome:
    shown = found[:LISTED_KEYS]
    rows = [
        {
            "mod": mod.manifest.name,
            "feature": each.feature,
            "path": each.path,
            "keys": each.keys,
            "keychain": each.keychain,
            "source": "default" if each.is_default else "config",
        }
        for mod, each in shown
    ]
    lines = [f"{mod.manifest.name}: {_spoken(each)}" for mod, each in shown]
    if len(found) > len(shown):
        lines.append(f"{len(found) - len(shown)} more: name a mod to see them.")
    return done("\n".join(lines) or "No key of any mod matches.", count=len(found), data=rows)


def _spoken(each: Keybind) -> str:
    keys = each.keys if each.keychain else "not bound"
    return f"{each.feature}: {keys}" + (" (the mod's default)" if each.is_default else "")


def _names(known: list[KnownMod]) -> str:
    more = f" and {len(known) - LISTED_MODS} more" if len(known) > LISTED_MODS else ""
    return "; ".join(mod.manifest.name for mod in known[:LISTED_MODS]) + more
