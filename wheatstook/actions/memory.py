"""The AI's memory and its reaction rules. Both are files, so they work at the title screen too."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from wheatstook.companion.memory import ENTRY_LIMIT, Memory, search
from wheatstook.companion.reactions import DEFAULT_EMOTE, Reactions, match
from wheatstook.companion.text import shortened
from wheatstook.engine.arguments import Text
from wheatstook.engine.registry import Lane, action
from wheatstook.engine.save_files import off_thread
from wheatstook.engine.session import Session
from wheatstook.model.outcome import Outcome, Refusal, Status, done

PAGE_BYTES = 4500
"""A result holds each entry three times: in its text, its message and its data."""


@action(Lane.NETWORK, needs_world=False, destructive=True)
async def memory(
    session: Session,
    op: Literal["list", "search", "add", "journal", "del", "clear"] = "list",
    text: Text = "",
    skip: Annotated[int, Field(ge=0)] = 0,
) -> Outcome:
    """Notes that last between sessions. list and search (by words in text) give the newest;
    add stores text; journal also dates it; del needs the exact text; clear keeps a backup.
    """
    store = Memory(session.folder)

    def work() -> Outcome:
        match op:
            case "list" | "search":
                found = search(entries := store.entries(), text)
                if text.strip() and not found:
                    message = f"None of the {len(entries)} memories holds those words. To store them, pass op=add."
                    return replace(_page(found, skip), message=message)
                return _page(found, skip)
            case "add" | "journal":
                is_new = store.add(text) if op == "add" else store.journal(text)
                message = "Remembered." if is_new else "That was remembered already."
            case "del":
                if not store.delete(text):
                    raise Refusal("No memory has exactly that text.", "Search for it first.")
                message = "Forgotten."
            case "clear":
                backup = store.clear()
                message = f"Cleared. The backup is {backup.name}." if backup else "There was nothing to clear."
        return done(message, count=len(store.entries()))

    return await off_thread(work)


@action(Lane.NETWORK, needs_world=False, destructive=True)
async def react(
    session: Session,
    op: Literal["list", "set", "del", "match"] = "list",
    item: Text = "",
    emote: Annotated[int, Field(ge=0, le=255)] = DEFAULT_EMOTE,
    text: Text = "",
) -> Outcome:
    """Rules for what the farmer does on receiving an item: the emote to show and the line to say.

    They play while `giftReactionsEnabled` is on. `match` tells which rule an item would meet.
    """
    store = Reactions(session.folder)

    def work() -> Outcome:
        if op == "set":
            store.set(item, emote, text)
        elif op == "del" and not store.delete(item):
            raise Refusal("No rule is for exactly that item.", removed=False, count=len(store.load()[0]))
        rules, problems = store.load()
        match op:
            case "list":
                listed = [rule.model_dump() for rule in rules]
                lines = [f"{rule.item}: emote {rule.emote} {rule.text}".strip() for rule in rules]
                return done("\n".join([f"Rules: {len(rules)}.", *lines, *problems]), count=len(rules), rules=listed)
            case "match":
                rule = match(rules, item)
                message = f"The rule for {rule.item} matches." if rule else "No rule matches."
                return done(message, item=item, matched=rule is not None, rule=rule.model_dump() if rule else None)
            case "del":
                return done("Removed the rule.", removed=True, count=len(rules))
        hint = None if session.config.gift_reactions_enabled else "It plays once giftReactionsEnabled is on."
        return Outcome(Status.DONE, "Saved the rule.", {"count": len(rules)}, hint)

    return await off_thread(work)


def _page(entries: list[str], skip: int) -> Outcome:
    page: list[str] = []
    room = PAGE_BYTES
    for entry in reversed(entries[: max(0, len(entries) - skip)]):
        entry = shortened(entry, ENTRY_LIMIT + 20)
        room -= len(entry.encode()) + 4
        if room < 0 and page:
            break
        page.append(entry)
    older = max(0, len(entries) - skip - len(page))
    hint = f"{older} older ones follow with skip={skip + len(page)}." if older else None
    message = "\n".join([f"Memories: {len(entries)}.", *page[::-1]])
    return Outcome(Status.DONE, message, {"count": len(entries), "entries": page[::-1]}, hint)
