"""A running sandbox with the mod in it."""

import re
import tempfile
import time
import uuid
from collections.abc import Callable
from contextlib import ExitStack, nullcontext, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, Self, TypeVar
from urllib.parse import urlsplit

from filelock import FileLock

from wheatstook.client import Client, ClientError, Reply
from wheatstook.config import Config, load_config, save_config
from wheatstook.files import FileError
from wheatstook.release.mod_folder import lay_out_mod
from wheatstook.sandbox.options import Options
from wheatstook.sandbox.ports import claimed_ports
from wheatstook.sandbox.ports import free_ports as free_ports
from wheatstook.sandbox.process import DEADLINE_SECONDS, GameProcess, SandboxError
from wheatstook.toolchain.build import SANDBOX, build_loader

Result = TypeVar("Result")
PORTS = ("host_port", "farmhand_port", "websocket_port")
MOD_STARTED = r"build is ready|ERROR"
POLL_SECONDS = 0.005
REBINDING_SECONDS = 2


class Sandbox:
    """Starts when made, and stops at the end of a `with` block. Keywords change fields of `Options`.

    `act` goes through the mod's real socket. Everything else goes round the mod, to arrange the world or see the truth.
    """

    def __init__(self, options: Options | None = None, **changes: Any) -> None:
        self.options = replace(options or Options(), **changes)
        self._playing = self.options
        self._lines_checked = 0
        with ExitStack() as stack:
            home = self.options.home or Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="wheatstook-")))
            self.home = self._lay_out(home.resolve())
            # Another sandbox with this home must not change the ports before the mod has read them.
            with FileLock(self.home / ".sandbox-start") if self.options.free_ports else nullcontext():
                self._configure(stack)
                self._launch(stack)
            self.reset()
            self._cleanup = stack.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.stop()

    def stop(self) -> int:
        """Quit the game, and return its exit status."""
        self._cleanup.close()
        return self.process.wait()

    @property
    def urls(self) -> dict[str, str]:
        """`http`, `mcp` and `view` of this instance, and where it serves them, `websocket` and the `host` port."""
        config = self._config
        role = self._playing.role
        driven = role != "host" or config.host_control
        http = f"http://127.0.0.1:{config.farmhand_port if driven else config.host_port}"
        urls = {"http": http, "mcp": f"{http}/mcp", "view": f"{http}/view"}
        if driven:
            urls["websocket"] = f"ws://127.0.0.1:{config.websocket_port}/game"
        if role != "farmhand":
            urls["host"] = f"http://127.0.0.1:{config.host_port}"
        return urls

    @property
    def client(self) -> Client:
        return Client(self.urls["http"], name="sandbox", timeout=DEADLINE_SECONDS)

    def act(self, action: str, /, **arguments: Any) -> Reply:
        """Run an action to its end."""
        return self.client.call(action, **arguments)

    def control(self, command: str, /, **arguments: Any) -> Any:
        """Run one of the commands in sandbox/Host/Commands."""
        return self._game.request(command, arguments)

    def read(self, path: str) -> Any:
        """Evaluate a path such as `Game1.getFarm().objects[3, 4].Name`. It may call methods."""
        return self.control("read", path=path)

    def write(self, path: str, value: object) -> None:
        self.control("write", path=path, value=value)

    def step(self, ticks: int = 1) -> None:
        """Run some ticks now. Unless paused, the game then runs on by itself."""
        self.control("step", ticks=ticks)

    def step_until(self, path: str, value: object = True, *, ticks: int = 20_000) -> None:
        """Run ticks until a path has a value."""
        if not self.control("step_until", path=path, value=value, ticks=ticks):
            raise SandboxError(f"After {ticks} ticks, {path} is {self.read(path)!r}, not {value!r}.")

    def until(self, condition: Callable[[], Result], *, seconds: float = 30) -> Result:
        """Wait, in real time, for a condition's first true result."""
        deadline = time.monotonic() + seconds
        while not (result := condition()):
            if time.monotonic() > deadline or self.process.poll() is not None:
                raise SandboxError(f"What was awaited did not happen within {seconds} s. The log:\n{self.log}")
            time.sleep(POLL_SECONDS)
        return result

    def pause(self) -> None:
        """Tick only on `step`. The mod answers nothing that needs the game until then."""
        self.control("pace", paused=True)

    def resume(self) -> None:
        self.control("pace", paused=False)

    def press(self, *buttons: str, ticks: int = 2) -> None:
        """Hold SMAPI buttons such as "W" or "F9" together, then let go."""
        self.control("press", buttons=buttons, ticks=ticks)

    def console(self, line: str) -> str:
        """Type a line into SMAPI's console, and return what is logged until the command has finished."""
        start = self.sync_log()
        self.control("console", line=line)
        self.log.wait_for(r"wheatstook_\S+( \w+)? has finished|Unknown command", since=start)
        return "\n".join(self.log.lines[start : self.sync_log() - 1])

    def sync_log(self) -> int:
        """Wait until `log` holds all that has been logged, and return its length then."""
        since = len(self.log.lines)
        mark = f"Mark {uuid.uuid4()}"
        self.control("mark_log", text=mark)
        return self.log.lines.index(self.log.wait_for(mark, since=since), since) + 1

    def reset(self, **changes: Any) -> None:
        """Start a new game by way of the title screen.

        `save`, `content`, `maps`, `seed`, `empty`, `role` and `unfocused` may differ.
        """
        self._playing = playing = replace(self.options, **changes)
        maps = {path.stem: path for path in sorted((SANDBOX / "maps").glob("*.tmx"))}
        known = {name.lower(): name for name in maps}
        maps |= {known.get(name.lower(), name): Path(path).resolve() for name, path in playing.maps.items()}
        self.control("pace", paused=False, speed=playing.speed, idle=playing.idle)
        self.control(
            "new_game",
            maps=maps,
            data=SANDBOX / "data",
            save=playing.save and Path(playing.save).resolve(),
            content=playing.content and Path(playing.content).resolve(),
            seed=playing.seed,
            empty=playing.empty,
            role=playing.role,
            focused=not playing.unfocused,
        )
        if playing.wait_for_mod:
            try:
                self.until(self._is_serving)
            finally:
                # A port that was taken during this game may be free by the next.
                self._lines_checked = len(self.log.lines)

    def _is_serving(self) -> bool:
        """Whether each port is served, or the mod has said that it is taken. Asking it would reach the wrong game.

        A port of config.json's may be a co-op partner's. One that was claimed for this sandbox must be its own.
        """
        for url in (self.urls[name] for name in ("websocket", "http", "host") if name in self.urls):
            port = urlsplit(url).port
            news = next((line for line in reversed(self.log.lines) if re.search(rf"(:|\bPort ){port}\b", line)), "")
            if "WARN" in news and port not in self._own_ports:
                continue
            if "WARN" in news and news in self.log.lines[self._lines_checked :]:
                # The mod tries again, and whatever held the port may have been letting go.
                with suppress(SandboxError):
                    since = self.log.lines.index(news, self._lines_checked)
                    self.log.wait_for(rf":{port}\b", since=since, seconds=REBINDING_SECONDS)
                    return False
                raise SandboxError(f"The sandbox cannot serve its port {port} and might reach another game.\n{news}")
            if f":{port}" not in news or (url.startswith("http") and not _is_world_ready(url)):
                return False
        return True

    @staticmethod
    def _lay_out(home: Path) -> Path:
        loader = build_loader()
        try:
            return lay_out_mod(home, loader)
        except OSError as error:
            raise SandboxError(f"Cannot use {home} as the mod's folder: {error.strerror}.") from error

    def _configure(self, cleanup: ExitStack) -> None:
        for plugin in map(Path, self.options.plugins):
            (self.home / "plugins").mkdir(exist_ok=True)
            (self.home / "plugins" / plugin.name).write_bytes(plugin.read_bytes())
        if self.options.config:
            save_config(self.home, self.options.config)
        wanted = [name for name in PORTS if self.options.free_ports and name not in self.options.config]
        self._own_ports = cleanup.enter_context(claimed_ports(len(wanted)))
        if wanted:
            before = load_config(self.home)[0].model_dump(include=set(wanted))
            save_config(self.home, dict(zip(wanted, self._own_ports, strict=True)))
            cleanup.callback(_restore, self.home, before)
        self._config = load_config(self.home)[0] if (self.home / "config.json").exists() else Config()

    def _launch(self, cleanup: ExitStack) -> None:
        self._game = GameProcess(self.options, self.home)
        cleanup.callback(self._game.stop)
        self.process = self._game.process
        self.log = self._game.log
        if self.options.wait_for_mod and "ERROR" in self.log.wait_for(MOD_STARTED):
            self.sync_log()
            raise SandboxError(f"The mod did not start. The log:\n{self.log}")


def _is_world_ready(url: str) -> bool:
    try:
        return bool(Client(url, timeout=2).request("/status").get("worldReady"))
    except ClientError:
        return False


def _restore(home: Path, ports: dict[str, int]) -> None:
    # A file that has since become unreadable or read-only is best left as it is.
    with suppress(FileError, OSError):
        save_config(home, ports)
