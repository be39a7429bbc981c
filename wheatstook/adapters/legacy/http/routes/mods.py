"""The routes and state fields about other mods."""

from wheatstook.actions.horse import tractor_state
from wheatstook.actions.mods import Query, ask
from wheatstook.adapters.legacy.http.table import RouteCall, get, post
from wheatstook.adapters.legacy.spelling import camel_keys
from wheatstook.adapters.legacy.state_parts import state_part
from wheatstook.adapters.server.call import Call, Json
from wheatstook.compat import search
from wheatstook.engine.reads import Reads
from wheatstook.model.mods import Manifest
from wheatstook.model.outcome import Refusal
from wheatstook.model.snapshot import Snapshot
from wheatstook.model.things import Kind

LISTED_MODS = 60


@get("/mods")
async def mods(call: RouteCall, q: Query = "") -> Json:
    """The installed mods whose name, id, author or description holds q: their number, and the first 60."""
    hits = await ask(call.session, lambda known: search.by_keyword(known, q))
    return {"query": q, "count": len(hits), "mods": [_record(mod.manifest) for mod in hits[:LISTED_MODS]]}


@get("/keybinds")
async def keybinds(call: RouteCall, mod: str = "", query: str = "") -> Json:
    """The keys of other mods, as the player has bound them, by mod and by feature."""
    return await call.run("keybind", mod=mod, query=query)


@post("/tractor", no_world_status=200)
async def tractor(call: RouteCall, op: str = "state") -> Json:
    """Tractor Mod: op is state, dismiss or summon."""
    op = op.strip().lower()
    # A read must not wait behind the job that is driving the tractor.
    if op == "state":
        return camel_keys(tractor_state((await call.snapshot()).farmer, op).data)
    if op not in ("dismiss", "summon"):
        raise Refusal(f"Unknown op: {op[:60]!a}", "Use state, dismiss or summon.")
    return await call.run("tractor", op=op)


@state_part("/state")
async def compat_fields(call: Call, _: Snapshot, state: Json) -> None:
    state["compat"] = call.session.compat.summary()
    state["forgeEnchantments"] = call.session.compat.forge_enchantments()


@state_part("/state?full=1")
async def mod_readouts(call: Call, _: Snapshot, state: Json) -> None:
    state["mods"] = call.session.compat.readouts()
    placed = await Reads.of(call.session).read(lambda session: session.game.things.scan((Kind.CRAFTED, Kind.MACHINE)))
    state["teleports"] = [{**each.tile._asdict(), "name": each.name} for each in placed if "Obelisk" in each.name]


@state_part("websocket")
async def active_mods(call: Call, _: Snapshot, state: Json) -> None:
    state["activeMods"] = call.session.compat.active_mods()


def _record(manifest: Manifest) -> Json:
    return {
        "Name": manifest.name,
        "UniqueID": manifest.unique_id,
        "Author": manifest.author,
        "Version": manifest.version,
        "IsContentPack": manifest.is_content_pack,
        "NexusId": manifest.nexus_id,
        "NexusUrl": manifest.nexus_url,
        "Links": manifest.links,
        "UpdateKeys": manifest.update_keys,
        "Description": manifest.description,
    }
