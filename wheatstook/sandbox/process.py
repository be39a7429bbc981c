"""The sandbox's .NET process: its control channel and its log."""

import json
import re
import socket
import subprocess
import threading
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from wheatstook.errors import WheatStookError
from wheatstook.sandbox.options import Options
from wheatstook.toolchain.build import build_host
from wheatstook.toolchain.sdk import toolchain

DEADLINE_SECONDS = 120
QUIT_SECONDS = 10
ENTRY_START = re.compile(r"^(?=\[\d\d:\d\d:\d\d )", re.MULTILINE)


class SandboxError(WheatStookError):
    """The sandbox refused a command, stopped, or did not do something in time."""


class Log:
    """The lines that SMAPI's console shows."""

    def __init__(self) -> None:
        self.lines: list[str] = []
        self._changed = threading.Condition()
        self._ended = False
        self._echo: Callable[[str], None] | None = None

    def __str__(self) -> str:
        return "\n".join(self.lines)

    def errors(self, since: int = 0) -> list[str]:
        """Each error, with the lines that continue it."""
        return [entry for entry in ENTRY_START.split("\n".join(self.lines[since:])) if entry[10:15] == "ERROR"]

    def wait_for(self, pattern: str, *, since: int = 0, seconds: float = DEADLINE_SECONDS) -> str:
        """The first line from `since` on that matches a regular expression."""

        def found() -> str | None:
            return next((line for line in self.lines[since:] if re.search(pattern, line)), None)

        with self._changed:
            self._changed.wait_for(lambda: self._ended or found(), seconds)
        if (line := found()) is None:
            raise SandboxError(f"The sandbox did not log {pattern!r}. Its log:\n{self}")
        return line

    def hand_over(self, echo: Callable[[str], None]) -> None:
        """Pass on the lines so far and all later ones, and stop keeping them."""
        with self._changed:
            for line in self.lines:
                echo(line)
            self._echo = echo

    def add(self, line: str | None) -> None:
        with self._changed:
            if line is None:
                self._ended = True
            else:
                (self._echo or self.lines.append)(line)
            self._changed.notify_all()


class GameProcess:
    def __init__(self, options: Options, home: Path) -> None:
        self.log = Log()
        self._lock = threading.Lock()
        tools = toolchain()
        command = tools.command(build_host(options.commands))
        environment = tools.environment()
        if options.dotnet:
            command[0] = str(options.dotnet)
            environment["DOTNET_ROOT"] = str(options.dotnet.parent)
        with socket.create_server(("127.0.0.1", 0)) as listener:
            settings = {
                "home": str(home),
                "mods": options.mods and str(options.mods.resolve()),
                "controlPort": listener.getsockname()[1],
                "speed": options.speed,
                "idle": options.idle,
                "verbose": not options.interactive,
            }
            self.process = subprocess.Popen(
                [*command, json.dumps(settings)],
                env=environment | dict(options.environment),
                stdin=None if options.interactive else subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
                errors="replace",
            )
            self._reader = threading.Thread(target=self._read_log, daemon=True)
            self._reader.start()
            self._socket = self._accept(listener)
        self._replies = self._socket.makefile("rb")

    def request(self, command: str, arguments: Mapping[str, object]) -> Any:
        line = json.dumps({"command": command, "arguments": arguments}, default=str) + "\n"
        with self._lock:
            try:
                self._socket.sendall(line.encode())
                answer = self._replies.readline()
            except (OSError, ValueError) as error:
                raise SandboxError(f"The sandbox did not answer {command} ({error}). Its log:\n{self.log}") from error
        if not answer:
            raise self._stopped()
        reply = json.loads(answer)
        if "error" in reply:
            raise SandboxError(reply["error"])
        return reply["result"]

    def stop(self) -> int:
        """Quit as the player would, and return the exit status. Closing the channel is what asks for it."""
        self._replies.close()
        self._socket.close()
        try:
            self.process.wait(QUIT_SECONDS)
        except subprocess.TimeoutExpired:
            self.process.kill()
        self._reader.join(QUIT_SECONDS)
        return self.process.wait()

    def _accept(self, listener: socket.socket) -> socket.socket:
        listener.settimeout(0.1)
        while self.process.poll() is None:
            try:
                connection, _ = listener.accept()
            except TimeoutError:
                continue
            connection.settimeout(DEADLINE_SECONDS)
            return connection
        raise self._stopped()

    def _stopped(self) -> SandboxError:
        self._reader.join(QUIT_SECONDS)
        return SandboxError(f"The sandbox stopped with status {self.process.poll()}. Its log:\n{self.log}")

    def _read_log(self) -> None:
        assert self.process.stdout
        with self.process.stdout as output:
            for line in output:
                self.log.add(line.rstrip("\n"))
        self.log.add(None)
