"""The fields of /machines that describe Automate."""

from wheatstook.adapters.server.call import Call, Json, in_time
from wheatstook.compat.automate import automated_things
from wheatstook.compat.layer import AUTOMATE
from wheatstook.engine.reads import Reads
from wheatstook.model.geometry import Tile


async def automation_fields(call: Call) -> dict[Tile, Json]:
    """By the tile of each automated machine. A group can reach far beyond the view, so the whole location is read."""
    if not call.session.compat.is_installed(AUTOMATE):
        return {}
    things = await in_time(Reads.of(call.session).read(lambda session: session.game.things.scan()))
    settings = call.session.compat.settings(AUTOMATE)
    return {
        Tile(*tile): {"automated": True, "connectedChests": link.chests, "viaConnector": link.via_connector}
        for tile, link in automated_things(things, settings).items()
    }
