"""`wheatstook_connect`."""

import asyncio

from wheatstook.adapters.console.table import command
from wheatstook.connecting import CLIENTS, instructions
from wheatstook.engine.session import Session


@command("wheatstook_connect", f"[{'|'.join(CLIENTS)}] [relay]")
async def connect(session: Session, words: list[str]) -> list[str]:
    """Show what to paste into an MCP client."""
    relay = "relay" in words
    if client := "-".join(word for word in words if word != "relay"):
        return [await asyncio.to_thread(instructions, client, session.config, session.folder, relay=relay)]
    # Operit's instructions open the game to the network, so they come only when asked for.
    local = [client for client in CLIENTS if client != "operit"]
    return [
        *(f"--- {client} ---\n{instructions(client, session.config, session.folder, relay=relay)}" for client in local),
        "--- operit ---\nType wheatstook_connect operit to let a phone on this network in, with a token.",
    ]
