"""What to paste into each MCP client, for `wheatstook connect` and the console's `wheatstook_connect`."""

import base64
import ipaddress
import json
import re
import secrets
import sys
from pathlib import Path
from urllib.parse import quote, urlencode

import ifaddr

from wheatstook.config import Config, save_config
from wheatstook.errors import WheatStookError
from wheatstook.files import read_json, write_text

CLIENTS = (
    *("claude-desktop", "claude-code", "cursor", "vscode", "codex"),
    *("gemini-cli", "lm-studio", "cline", "opencode", "other", "operit"),
)
OPERIT_FILE = "operit-connection.txt"
SERVER = "wheatstook"
Entry = dict[str, object]


def instructions(
    client: str, config: Config, folder: Path | None, address: str | None = None, *, relay: bool = False
) -> str:
    """The text to show for one client. `folder` is the installed mod, and `address` this machine's on the network.

    With `relay` the client runs the relay rather than taking the URL, and so outlasts a restart of the game.
    Operit needs a token, so its text goes to a file in the mod folder, and what is returned only says where.
    """
    client = client.lower()
    url = _url("127.0.0.1", config)
    if client not in CLIENTS:
        raise WheatStookError(f"There are instructions for {', '.join(CLIENTS)}. Any other MCP client takes {url}")
    if client != "operit":
        return _local(client, url, _relay_command(folder, config) if relay or client == "claude-desktop" else None)
    if relay:
        raise WheatStookError("The relay runs on this computer, so Operit cannot use it.")
    if folder is None:
        raise WheatStookError("Operit needs a token in the mod's config.json. Name the game with --game DIR.")
    return _connect_operit(folder, address)


def _local(client: str, url: str, command: list[str] | None) -> str:
    entry: Entry = {"command": command[0], "args": command[1:]} if command else {"url": url}
    match client:
        case "claude-desktop":
            where = "In Settings > Developer > Edit Config, add this to claude_desktop_config.json and restart"
        case "claude-code":
            words = [SERVER, "--", *command] if command else ["--transport", "http", SERVER, url]
            return _in_a_terminal(["claude", "mcp", "add", "--scope", "user", *words])
        case "cursor":
            link = _install_link("cursor://anysphere.cursor-deeplink/mcp/install", entry)
            where = f"Open {link}\nOr add this to .cursor/mcp.json in your home folder"
        case "vscode":
            entry = {"type": "stdio" if command else "http", **entry}
            link = "vscode:mcp/install?" + quote(json.dumps({"name": SERVER, **entry}), safe="")
            where = f'Open {link}\nOr run the command "MCP: Open User Configuration" and add this'
            return f"{where}:\n{_json('servers', entry)}"
        case "codex":
            lines = [f"{key} = {json.dumps(value, ensure_ascii=False)}" for key, value in entry.items()]
            return "\n".join(["Add this to .codex/config.toml in your home folder:", f"[mcp_servers.{SERVER}]", *lines])
        case "gemini-cli":
            # To Gemini CLI, a plain `url` means SSE.
            entry = entry if command else {"httpUrl": url}
            where = "Add this to .gemini/settings.json in your home folder"
        case "lm-studio":
            link = _install_link("lmstudio://add_mcp", entry)
            where = f"Open {link}\nOr, under Program > Install > Edit mcp.json, add this"
        case "cline":
            entry = entry if command else {"type": "streamableHttp", **entry}
            where = "Under MCP Servers > Configure > Configure MCP Servers, add this"
        case "opencode":
            entry = {"type": "local", "command": command} if command else {"type": "remote", **entry}
            return f"Add this to .config/opencode/opencode.json in your home folder:\n{_json('mcp', entry)}"
        case _:
            where = f"Most clients take this, as {'stdio' if command else 'Streamable HTTP'}"
    return f"{where}:\n{_json('mcpServers', entry)}"


def _tool_set(config: Config) -> str | None:
    """The shorter list, unless the player has set another."""
    return "chores" if config.tool_set == "default" else None


def _url(host: str, config: Config) -> str:
    query = f"?tools={tool_set}" if (tool_set := _tool_set(config)) else ""
    return f"http://{f'[{host}]' if ':' in host else host}:{config.farmhand_port}/mcp{query}"


def _relay_command(folder: Path | None, config: Config) -> list[str]:
    words = ["mcp", "--tools", tool_set] if (tool_set := _tool_set(config)) else ["mcp"]
    runtime = read_json(folder / "runtime.json") if folder and (folder / "runtime.json").exists() else None
    if folder and isinstance(runtime, dict):
        return [str(folder / runtime["executable"]), "-I", "-X", "utf8", str(folder / "launch.py"), *words]
    return [sys.executable, "-m", "wheatstook", *words]


def _in_a_terminal(words: list[str]) -> str:
    # Double quotes are the ones that cmd, PowerShell and the Unix shells all take.
    line = " ".join(word if re.fullmatch(r"[\w-]+", word) else f'"{word}"' for word in words)
    return f"Run this in a terminal:\n{line}"


def _install_link(start: str, entry: Entry) -> str:
    return f"{start}?{urlencode({'name': SERVER, 'config': base64.b64encode(json.dumps(entry).encode())})}"


def _json(section: str, entry: Entry) -> str:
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
    url, *others = (_url(one, config) for one in addresses)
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
