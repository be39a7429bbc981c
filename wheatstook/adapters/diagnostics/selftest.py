"""The checks behind `wheatstook_selftest` and GET /selftest. Each failure names its fix."""

import asyncio
import tempfile
from collections.abc import Iterator
from typing import NamedTuple

from wheatstook.adapters.server.ports import Ports
from wheatstook.companion.channels import ChannelError, model_gaps, operit_gaps
from wheatstook.companion.memory import Memory
from wheatstook.companion.operit import Operit
from wheatstook.companion.reactions import Reactions
from wheatstook.config import KEYS, load_config
from wheatstook.engine.reads import Reads
from wheatstook.engine.session import Session
from wheatstook.files import FileError
from wheatstook.model.outcome import Refusal

PATIENCE_SECONDS = 5
FRAME_MILLISECONDS = 16.7


class Check(NamedTuple):
    area: str
    passed: bool
    text: str


async def run_checks(session: Session) -> list[Check]:
    """Look at everything that a new install can get wrong, sending no chat. A model is asked for one word."""
    config = await asyncio.to_thread(lambda: list(_config(session)))
    stores = await asyncio.to_thread(lambda: list(_stores(session)))
    return [
        *config,
        await _model(session),
        await _operit(session),
        *_forwarding(session),
        await _knowledge(session),
        *_compat(session),
        *stores,
        *_servers(session),
        await _speed(session),
    ]


def _config(session: Session) -> Iterator[Check]:
    saved, problems = load_config(session.folder)
    problems += session.companion.controls.problems
    for problem in problems:
        yield Check("config", False, f"{problem} Correct the file and restart the game.")
    unapplied = [KEYS[name] for name, value in saved if value != dict(session.config)[name]]
    if unapplied and not problems:
        keys = ", ".join(unapplied)
        yield Check("config", False, f"config.json differs from what is in use: {keys}. Restart the game to use it.")
    elif not problems:
        yield Check("config", True, f"config.json is valid, in {session.folder}")


async def _model(session: Session) -> Check:
    config = session.config
    status = session.companion.model
    if not config.llm_base_url:
        gaps = ", ".join(model_gaps(config))
        unset = "Not set up. To let the mod answer by itself, fill in llmBaseUrl, llmModel and llmApiKey."
        return Check("model", not gaps, f"Fill in {gaps}." if gaps else unset)
    # Only now, so that a game with no model never loads the agent.
    from wheatstook.agent.configured import probe

    if problem := await probe(session) or status.spending.problem:
        return Check("model", False, problem)
    if status.trouble:
        return Check("model", False, f"It answers a short request, but the last one failed: {status.trouble.english}")
    allowed = f" of {status.tokens_allowed:,}" if status.tokens_allowed else ""
    return Check("model", True, f"The model answers. Tokens used today: {status.tokens_today:,}{allowed}.")


async def _operit(session: Session) -> Check:
    config = session.config
    if gaps := ", ".join(operit_gaps(config)):
        return Check("operit", not config.forward_to_operit_chat, f"Not set up. To use Operit, fill in {gaps}.")
    try:
        await asyncio.wait_for(Operit(session.companion.conversation.outbox.client, config).check(), PATIENCE_SECONDS)
    except ChannelError as error:
        return Check("operit", False, str(error))
    except TimeoutError:
        return Check("operit", False, f"No answer in {PATIENCE_SECONDS} s. Wake the phone and check operitWebUrl.")
    return Check("operit", True, "Operit accepts the token and the chat id. Try: wheatstook_operit hello")


def _forwarding(session: Session) -> Iterator[Check]:
    config = session.config
    conversation = session.companion.conversation
    keys = conversation.key_names
    if conversation.switches.stopped_by is not None:
        yield Check("forward", False, f"The AI is stopped. Press {keys['stop']} in the game.")
    if not conversation.switches.forwarding:
        yield Check("forward", False, f"Forwarding is off. Press {keys['toggle']} in the game.")
    elif conversation.is_heard:
        replies = "shown" if config.forward_read_operit_reply else "not shown (forwardReadOperitReply)"
        operit = f" Operit's replies are {replies}." if config.forward_to_operit_chat else ""
        yield Check("forward", True, f"Chat reaches an AI.{operit}")
    else:
        yield Check("forward", True, "No AI is listening yet. Set a model, run wheatstook_connect, or set up Operit.")


async def _knowledge(session: Session) -> Check:
    if not session.config.enable_mod_knowledge:
        return Check("knowledge", True, "Off. Set enableModKnowledge to let the AI look up your mods.")
    count = await asyncio.wrap_future(session.compat.ask(len))
    installed = len(session.compat.installed)
    fix = "" if count == installed else " Look for a warning about mod knowledge in the log."
    return Check("knowledge", not fix, f"{count} of {installed} mods are indexed.{fix}")


def _compat(session: Session) -> Iterator[Check]:
    compat = session.compat
    counts = f"Active profiles: {len(compat.active_profiles())}. Rules in force: {len(compat.tagger.rules)}."
    fix = "" if session.config.enable_auto_compat else " Set enableAutoCompat to use the profiles of installed mods."
    yield Check("compat", True, counts + fix)
    for problem in compat.rule_file.problems:
        yield Check("compat", False, problem)


def _stores(session: Session) -> Iterator[Check]:
    try:
        rules, problems = Reactions(session.folder).load()
        yield from (Check("memory", False, problem) for problem in problems)
        yield Check("memory", True, f"Memories: {len(Memory(session.folder).entries())}. Reaction rules: {len(rules)}.")
        with tempfile.TemporaryFile(dir=session.folder, buffering=0) as probe:
            probe.write(b"probe")
    except FileError as error:
        yield Check("memory", False, str(error))
    except OSError as error:
        yield Check(
            "memory", False, f"Nothing can be saved: {error.strerror}. Make the mod folder writable, with room."
        )


def _servers(session: Session) -> Iterator[Check]:
    settings = dict(session.config)
    for name in ("farmhand_port", "websocket_port", "host_port"):
        if name in Ports.of(session).problems:
            complaint = Ports.of(session).problems[name]
            yield Check("server", complaint is None, complaint or f"{KEYS[name]} {settings[name]} is listening.")
        elif name == "host_port":
            yield Check("server", True, "HostPort opens once this game has loaded its own save.")
        else:
            yield Check("server", True, f"{KEYS[name]} is left to a farmhand. hostControl would keep it.")


async def _speed(session: Session) -> Check:
    try:
        reading = Reads.of(session).read(lambda session: session.game.vitals.costs(), needs_world=False)
        costs = await asyncio.wait_for(reading, PATIENCE_SECONDS)
    except (Refusal, TimeoutError):
        return Check("speed", False, "The game is not answering. Try again once it has finished loading or saving.")
    figures = (
        f"median {costs.median_tick:.3f} ms, 99th percentile {costs.slow_tick:.2f} ms, worst {costs.worst_tick:.1f} ms"
    )
    fix = "" if costs.slow_tick < FRAME_MILLISECONDS else " That costs frames: please report it with this output."
    return Check("speed", not fix, f"The mod's time per tick over the last minute: {figures}.{fix}")
