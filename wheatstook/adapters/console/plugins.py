"""`wheatstook_plugins`."""

import asyncio

from wheatstook.adapters.console.table import COMMANDS, command
from wheatstook.adapters.legacy import originals
from wheatstook.engine.session import Session
from wheatstook.model.outcome import Refusal
from wheatstook.services.plugin_files import Plugins


@command("wheatstook_plugins", "[reload]")
async def plugins(session: Session, words: list[str]) -> list[str]:
    """List the plugins with any errors, or load them again."""
    match [word.lower() for word in words]:
        case ["reload"]:
            await load_plugins(session)
        case [_, *_]:
            raise Refusal(f"Usage: {COMMANDS['wheatstook_plugins'].usage}")
    known = Plugins.of(session)
    return [str(plugin) for plugin in known.loaded.values()] or [f"There are no plugins in {known.folder}"]


async def load_plugins(session: Session) -> None:
    reserved = {*originals.WHEATSTOOK_TOOLS, *originals.BRIDGE_TOOLS, *originals.WEBSOCKET_ACTIONS}
    await asyncio.to_thread(Plugins.of(session).reload, reserved)
