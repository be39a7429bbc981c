"""The inbox of the C# WheatStook's `server.py`, which the settings call the Operit bridge. Network thread only."""

import httpx2

from wheatstook.companion import phrases
from wheatstook.companion.channels import ChannelError
from wheatstook.config import Config


async def post_line(client: httpx2.AsyncClient, config: Config, sender: str, message: str) -> None:
    """Leave a line for its `read_ingame` tool. Raises ChannelError."""
    try:
        response = await client.post(
            f"{config.operit_bridge_url.rstrip('/')}/ingame-in",
            json={"sender": sender, "message": message},
            headers={"x-token": config.operit_bridge_token},
            timeout=15,
        )
    except (httpx2.HTTPError, httpx2.InvalidURL):
        raise ChannelError(phrases.BRIDGE_UNREACHABLE) from None
    if not response.is_success:
        raise ChannelError(phrases.BRIDGE_STATUS.fill(status=response.status_code))
