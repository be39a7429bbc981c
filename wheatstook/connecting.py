"""What to paste into each MCP client, for `wheatstook connect` and the console's `wheatstook_connect`."""

import ipaddress
import json
import secrets
import sys
from pathlib import Path

import ifaddr

from wheatstook.config import Config, save_config
from wheatstook.errors import WheatStookError
from wheatstook.files import read_json, write_text

CLIENTS = ("claude-desktop", "claude-code", "cursor", "vscode", "codex", "operit")
OPERIT_FILE = "operit-connection.txt"
SERVER = "wheatstook"


def instructions(client: str, config: Config, folder: Path | None, address: str | None = None) -> str:
    """The text to show for one client. `folder` is the installed mod, and `address` this machine's on the network.

    Operit needs a token, so its text goes to a file in the mod folder, and what is returned only says where.
    """
    url = f"http://127.0.0.1:{config.farmhand_port}/mcp"
    match client.lower():
        case "claude-desktop":
            command, *arguments = _relay_command(folder)
            entry = _json("mcpServers", {"command": command, "args": arguments})
            return (
                f"In Settings > Developer > Edit Config, add this to claude_desktop_config.json and restart:\n{entry}"
            )
        case "claude-code":
            return f"Run this in a terminal:\nclaude mcp add --transport http --scope user {SERVER} {url}"
        case "cursor":
            return f"Add this to .cursor/mcp.json in your home folder:\n{_json('mcpServers', {'url': url})}"
        case "vscode":
            entry = _json("servers", {"type": "http", "url": url})
            return f'Run the command "MCP: Open User Configuration" and add this:\n{entry}'
        case "codex":
            return f'Add this to .codex/config.toml in your home folder:\n[mcp_servers.{SERVER}]\nurl = "{url}"'
        case "operit":
            if folder is None:
                raise WheatStookError("Operit needs a token in the mod's config.json. Name the game with --game DIR.")
            return _connect_operit(folder, address)
    raise WheatStookError(f"There are instructions for {', '.join(CLIENTS)}. Any other MCP client takes {url}")


def _relay_command(folder: Path | None) -> list[str]:
    runtime = read_json(folder / "runtime.json") if folder and (folder / "runtime.json").exists() else None
    if folder and isinstance(runtime, dict):
        return [str(folder / runtime["executable"]), "-I", "-X", "utf8", str(folder / "launch.py"), "mcp"]
    return [sys.executable, "-m", "wheatstook", "mcp"]


def _json(section: str, entry: dict[str, object]) -> str:
    # Escapes survive a console that cannot show Chinese folder names.
    return json.dumps({section: {SERVER: entry}}, indent=2)


def _connect_operit(folder: Path, address: str | None) -> str:
    # Saving nothing reads the file strictly, so that a broken one is not mistaken for one without a token.
    config = save_config(folder, {})
    local = config.bind_address == "localhost" or ipaddress.ip_address(config.bind_address).is_loopback
    bound = [] if local or config.bind_address in ("0.0.0.0", "::") else [config.bind_address]
    addresses = [address] if address else bound or _network_addresses()
    if not addresses:
        raise WheatStookError("This computer is on no network. Connect it to the phone's Wi-Fi and try again.")

    changes = {} if config.access_token else {"access_token": secrets.token_urlsafe(24)}
    if local:
        changes["bind_address"] = "0.0.0.0"
    config = save_config(folder, changes)
    url, *others = (f"http://{f'[{one}]' if ':' in one else one}:{config.farmhand_port}/mcp" for one in addresses)
    headers = {"Authorization": f"Bearer {config.access_token}"}
    entry = _json("mcpServers", {"type": "streamable_http", "url": url, "headers": headers})
    path = folder / OPERIT_FILE
    path.touch(mode=0o600)
    write_text(
        path,
        "Whoever has this token can drive your farmer. Keep it private.\n\n"
        "In Operit, add a remote MCP service of type httpStream:\n"
        f"  URL: {url}\n  Bearer token: {config.access_token}\n\n"
        f"Or import this configuration:\n{entry}\n",
    )
    lines = [f"Operit's URL is {url}", f"The token and a configuration to import are in {path}"]
    if others:
        lines.append(f"If the phone cannot reach it, this computer is also at {', '.join(others)}")
    if changes:
        lines.append("config.json now lets in devices that have the token. Restart the game if it is running.")
    return "\n".join([*lines, "If Windows Firewall asks, allow the game on private networks."])


def _network_addresses() -> list[str]:
    """Likeliest first: home routers hand out 192.168.x.x, and virtual adapters tend to end in .1."""
    found = {entry.ip for adapter in ifaddr.get_adapters() for entry in adapter.ips if isinstance(entry.ip, str)}
    usable = [address for address in found if not address.startswith(("127.", "169.254."))]
    return sorted(usable, key=lambda address: (address.endswith(".1"), not address.startswith("192.168."), address))
