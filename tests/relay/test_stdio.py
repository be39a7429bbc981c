import asyncio
import subprocess
import sys

from mcp import Client, StdioServerParameters

from wheatstook.sandbox.ports import free_ports
from wheatstook.toolchain.sources import PACKAGE


def relay_command(sandbox, *flags):
    return [sys.executable, "-m", "wheatstook", "mcp", "--url", sandbox.urls["mcp"], *flags]


def test_it_lists_the_chosen_set_and_passes_on_pictures_and_cancellation(sandbox):
    program, *words = relay_command(sandbox, "--tools", "cheats")

    async def drive():
        async with (
            Client(StdioServerParameters(command=program, args=words, cwd=PACKAGE.parent)) as relay,
            Client(f"{sandbox.urls['mcp']}?tools=cheats") as direct,
        ):
            assert (await relay.list_tools()).tools == (await direct.list_tools()).tools
            assert (await relay.get_prompt("play_a_day")).messages == (await direct.get_prompt("play_a_day")).messages
            look = await relay.call_tool("get_surroundings", {"image": True})
            assert [block.type for block in look.content] == ["text", "image"]

            sandbox.control("pace", speed=0.25)
            walk = asyncio.create_task(relay.call_tool("move_to", {"x": 3, "y": 44}))
            await asyncio.to_thread(sandbox.until, lambda: sandbox.client.request("/view/state")["job"])
            walk.cancel()
            await asyncio.to_thread(sandbox.until, lambda: not sandbox.client.request("/view/state")["job"])
            assert sandbox.client.request("/view/state")["outcomes"][0]["status"] == "cancelled"

    asyncio.run(drive())


def test_it_forwards_http_from_another_port(sandbox):
    (port,) = free_ports(1)

    async def turn():
        async with Client(f"http://127.0.0.1:{port}/mcp") as client:
            await client.call_tool("face_direction", {"direction": "left"})

    command = relay_command(sandbox, "--http-port", str(port))
    with subprocess.Popen(command, cwd=PACKAGE.parent, stderr=subprocess.PIPE, text=True) as relay:
        try:
            assert f":{port}" in relay.stderr.readline()
            asyncio.run(turn())
        finally:
            relay.terminate()
    assert sandbox.read("Game1.player.FacingDirection") == 3
