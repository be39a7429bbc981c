"""Help, the self-test, memory, reactions and Operit."""

import asyncio
import logging

from wheatstook.adapters.console.table import COMMANDS, command
from wheatstook.adapters.diagnostics.acting import act
from wheatstook.adapters.diagnostics.selftest import run_checks
from wheatstook.companion import phrases
from wheatstook.companion.channels import ChannelError, operit_gaps, operit_text
from wheatstook.companion.memory import Memory, search
from wheatstook.companion.operit import Operit
from wheatstook.companion.reactions import DEFAULT_EMOTE, Reaction, Reactions, match
from wheatstook.engine.reads import Reads
from wheatstook.engine.session import Session
from wheatstook.model.outcome import Refusal

logger = logging.getLogger(__name__)
DELETING = ("del", "delete", "remove")


@command("wheatstook_help")
async def show_help(session: Session, words: list[str]) -> list[str]:
    """List the keys and these commands."""
    language = await Reads.of(session).read(lambda session: session.game.chat.language(), needs_world=False)
    keys = [line.fill(**session.companion.conversation.key_names).pick(language) for line in phrases.HELP[:-1]]
    return [*keys, *(f"{each.usage}\n    {each.summary}" for _, each in sorted(COMMANDS.items()))]


@command("wheatstook_selftest")
async def selftest(session: Session, words: list[str]) -> list[str]:
    """Check the config, Operit, forwarding, mod knowledge, compat, memory, the ports and the mod's speed."""
    checks = await run_checks(session)
    failed = sum(not check.passed for check in checks)
    verdict = f"To fix: {failed}. Each FIX line says how." if failed else "Nothing needs fixing."
    return [*(f"[{check.area}] {'ok ' if check.passed else 'FIX'} {check.text}" for check in checks), verdict]


@command("wheatstook_mem", "[list | search WORDS | add TEXT | del TEXT | clear]")
async def memory(session: Session, words: list[str]) -> list[str]:
    """Read or change the AI's memory. clear keeps a backup."""
    operation = _operation(words)
    text = " ".join(words[1:])
    if operation in ("list", "search"):
        entries = search(await asyncio.to_thread(Memory(session.folder).entries), text)
        return [f"Memories: {len(entries)}.", *entries]
    if operation not in ("add", "journal", "del", "clear"):
        raise _usage("wheatstook_mem")
    outcome = await act(session, "memory", op=operation, text=text)
    return [f"{outcome.text} Memories: {outcome.data['count']}."]


@command("wheatstook_react", "[list | set ITEM [EMOTE] [TEXT] | del ITEM | match ITEM]")
async def react(session: Session, words: list[str]) -> list[str]:
    """Read or change what the farmer does on receiving an item. Put a name with spaces in quotes."""
    operation = _operation(words)
    item = " ".join(words[1:])
    if operation in ("list", "match"):
        rules, problems = await asyncio.to_thread(Reactions(session.folder).load)
        if operation == "list":
            return [f"Rules: {len(rules)}.", *map(_described, rules), *problems]
        rule = match(rules, item)
        return [_described(rule) if rule else "No rule matches."]
    if operation == "del":
        return [(await act(session, "react", op="del", item=item)).text]
    if operation != "set" or not item:
        raise _usage("wheatstook_react")
    item, *rest = words[1:]
    emote = rest.pop(0) if rest and rest[0].lstrip("-").isdecimal() else DEFAULT_EMOTE
    return [(await act(session, "react", op="set", item=item, emote=emote, text=" ".join(rest))).text]


@command("wheatstook_operit", "TEXT")
async def operit(session: Session, words: list[str]) -> list[str]:
    """Send a line to Operit and print its reply, whatever the forwarding switches say."""
    config = session.config
    if gaps := operit_gaps(config):
        raise ChannelError(phrases.OPERIT_UNSET.fill(keys=", ".join(gaps)))
    if not words:
        raise _usage("wheatstook_operit")
    sender = await Reads.of(session).read(_own_name) if session.status.world_ready else ""
    phone = Operit(session.companion.conversation.outbox.client, config)
    reply = asyncio.create_task(phone.send(operit_text(config, sender, " ".join(words), []), read_reply=True))
    seconds = config.operit_reply_timeout_seconds
    await asyncio.wait([reply], timeout=seconds or None)
    if not reply.done():
        logger.warning("%s", phrases.OPERIT_SLOW.fill(seconds=seconds).english)
    return [f"Operit: {await reply}"]


def _own_name(session: Session) -> str:
    return session.game.chat.own_name()


def _operation(words: list[str]) -> str:
    word = words[0].lower() if words else "list"
    return "del" if word in DELETING else word


def _usage(name: str) -> Refusal:
    return Refusal(f"Usage: {COMMANDS[name].usage}")


def _described(rule: Reaction) -> str:
    return f"{rule.item}: emote {rule.emote} {rule.text}".rstrip()
