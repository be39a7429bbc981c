"""The routes for chat, emotes, memory, reactions and the self-test."""

from wheatstook.adapters.diagnostics.selftest import run_checks
from wheatstook.adapters.legacy.http.table import RouteCall, get, post
from wheatstook.adapters.server.call import Json, in_time
from wheatstook.companion.memory import Memory, search
from wheatstook.companion.reactions import DEFAULT_EMOTE
from wheatstook.config import KEYS
from wheatstook.engine.reads import Reads
from wheatstook.engine.save_files import off_thread
from wheatstook.model.outcome import Refusal

LISTED_MODS = 30
ECHOED_SETTINGS = (
    *("mode", "host_port", "farmhand_port", "operit_bridge_url", "forward_to_operit_chat", "operit_web_url"),
    *("enable_auto_compat", "state_output", "chunk_size", "read_window"),
)


@post("/chat")
async def chat(call: RouteCall, message: str) -> Json:
    """Say a line to every player in the game's chat."""
    return {**await call.run("chat", message=message), "note": "Said in the game's chat, and shown in the panel."}


@post("/chat/push")
async def push_chat(call: RouteCall, message: str, sender: str = "Nagi") -> Json:
    """Show a line in the players' chat panels."""
    return await call.run("send_ingame", message=message, sender=sender or None)


@post("/emote")
async def emote(call: RouteCall, id: int) -> Json:
    """Show an emote over the farmer."""
    return await call.queue("emote", id=id)


@get("/memory")
async def read_memory(call: RouteCall, q: str = "") -> Json:
    """Every memory, oldest first, or those that hold all the words of q."""
    store = Memory(call.session.folder)
    entries = await off_thread(lambda: search(store.entries(), q))
    return {"count": len(entries), "entries": entries}


@post("/memory")
async def change_memory(call: RouteCall, op: str = "add", text: str = "") -> Json:
    """Change the memory: op is add, journal, del, clear or reload."""
    operation = _operation(op, "add", "journal", "del", "clear", "reload")
    if operation == "reload":
        return {"op": op.lower(), "count": (await read_memory(call))["count"]}
    return {"op": op.lower(), **await call.run("memory", op=operation, text=text)}


@post("/react")
async def react(call: RouteCall, op: str = "list", item: str = "", emote: int = DEFAULT_EMOTE, text: str = "") -> Json:
    """Read or change the gift reactions: op is list, set, del, match or reload."""
    operation = _operation(op, "list", "set", "del", "match", "reload").replace("reload", "list")
    return {"op": op.lower(), **await call.run("react", op=operation, item=item, emote=emote, text=text)}


@get("/selftest")
async def selftest(call: RouteCall) -> Json:
    """The server, its settings, compat and mods, and the checks of wheatstook_selftest, each with its fix."""
    session = call.session
    costs = await in_time(Reads.of(call.session).read(lambda session: session.game.vitals.costs(), needs_world=False))
    settings = dict(session.config)
    installed = session.compat.installed
    return {
        "server": {
            "role": "HOST" if call.on_host_port else "FARMHAND",
            "port": settings["host_port" if call.on_host_port else "farmhand_port"],
            "boundPort": call.port,
            "started": True,
            "worldReady": session.status.world_ready,
            "multiplayer": session.status.is_multiplayer,
        },
        "config": {KEYS[name][0].lower() + KEYS[name][1:]: settings[name] for name in ECHOED_SETTINGS},
        "compat": {"active": session.compat.summary(), "rules": len(session.compat.tagger.rules)},
        "mods": {"count": len(installed), "loaded": [mod.unique_id for mod in installed.values()][:LISTED_MODS]},
        "memory": {"mb": costs.managed_megabytes},
        # The C# WheatStook's server.py added this. With no tunnel between, a caller who is answered is connected.
        "bridge": {"tunnel_connected": True},
        "tickMilliseconds": {"p50": costs.median_tick, "p99": costs.slow_tick, "max": costs.worst_tick},
        "checks": [check._asdict() for check in await run_checks(session)],
    }


def _operation(op: str, *known: str) -> str:
    """An unknown op is a refusal and not a bad request, as in the C# WheatStook."""
    operation = "del" if op.lower() == "remove" else op.lower()
    if operation not in known:
        raise Refusal(f"Unknown op: {op[:60]!a}", f"Use one of {', '.join(known)}.")
    return operation
