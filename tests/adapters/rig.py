"""The real servers, dispatcher and job queue on real sockets, over a game that a test can block, host or unload.

It runs in the test's process so that the limits of 10, 14 and 40 seconds can be shortened. What the actions do in a
game is tested in tests/wire, against the sandbox.
"""

import asyncio
import json
import socket
import threading
import time
from concurrent.futures import Future
from contextlib import ExitStack
from types import SimpleNamespace

import httpx
from websockets.sync.client import connect

from wheatstook.adapters import network
from wheatstook.client import Client
from wheatstook.companion.built_in import BuiltInModel
from wheatstook.config import Config
from wheatstook.engine.arguments import Text
from wheatstook.engine.dispatcher import Dispatcher
from wheatstook.engine.registry import Action, Lane
from wheatstook.engine.session import Session
from wheatstook.executor.jobs import Jobs
from wheatstook.frames import FrameBudget
from wheatstook.model.clock import Clock
from wheatstook.model.geometry import Area, Direction, Tile
from wheatstook.model.outcome import Progress, Started, done
from wheatstook.model.snapshot import Farmer, GameStatus, Ground, Location, Scene, Snapshot
from wheatstook.sandbox.ports import claimed_ports

PATIENCE = 20
HERE = Tile(40, 40)


def snapshot_of(things=(), characters=()):
    farmer = Farmer("Ann", HERE, Direction.DOWN, 270, 270, 100, 100, 500, 0, 12, True, False, None, False, (), {}, {})
    farm = Location("Farm", "Farm", "Farm", "Farm", 81, 81, True, True, False, True, False, "sunny", None)
    area = Area.around(HERE, 30)
    scene = Scene(area, bytes([Ground.DIGGABLE]) * area.width * area.height, tuple(things))
    return Snapshot(Clock(610), farmer, (), farm, None, None, tuple(characters), (), (), (), scene)


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, "the condition never held"
        time.sleep(0.005)
    return value


def is_listening(port, address="127.0.0.1"):
    try:
        socket.create_connection((address, port), timeout=PATIENCE).close()
    except (ConnectionRefusedError, ConnectionResetError):
        return False
    return True


def receive(websocket, kind):
    """The next message of one type."""
    while (message := json.loads(websocket.recv(PATIENCE)))["type"] != kind:
        pass
    return message


def send_command(websocket, action, request_id="1", **params):
    websocket.send(json.dumps({"id": request_id, "type": "command", "action": action, "params": params}))


class Rig:
    """`toil` holds the farmer until `release` is set, `tally` counts its calls, and `echo` is a read."""

    def __init__(self, folder):
        self._claims = ExitStack()
        self.port, self.host_port, self.websocket_port = self._claims.enter_context(claimed_ports(3))
        config = Config(farmhand_port=self.port, host_port=self.host_port, websocket_port=self.websocket_port)
        self.snapshot = snapshot_of()
        self.release = threading.Event()
        self.frame = threading.Lock()
        """Hold it to block the game."""
        self.tallied = 0
        self._woken = threading.Event()
        self._quitting = Future()
        budget = FrameBudget()
        game = SimpleNamespace(snapshots=SimpleNamespace(capture=lambda *_: lambda: self.snapshot))
        self.session = Session(game, config, folder, Jobs(self._woken.set, budget), budget)
        self.session.companion = SimpleNamespace(model=BuiltInModel(self.session))
        self.session.status = GameStatus(world_ready=True, clock=Clock(610))
        Dispatcher.of(self.session).actions = {**Dispatcher.of(self.session).actions, **self._actions()}
        self.url = f"http://127.0.0.1:{self.port}"
        self.http = httpx.Client(base_url=self.url, timeout=PATIENCE, trust_env=False, verify=False)
        self.client = Client(self.url, timeout=PATIENCE)
        self._threads = [
            threading.Thread(target=self._play, daemon=True),
            threading.Thread(target=lambda: asyncio.run(self._serve()), daemon=True),
        ]

    def start(self):
        for thread in self._threads:
            thread.start()
        until(lambda: is_listening(self.host_port))

    def quit(self):
        if not self._quitting.done():
            with self.frame:
                self.session.jobs.cancel_everything("The game is quitting.")
                self._quitting.set_result(None)
        for thread in self._threads:
            thread.join(PATIENCE)
            assert not thread.is_alive()
        self._claims.close()

    def configure(self, **changes):
        self.session.config = self.session.config.changed(changes)

    def become(self, **changes):
        self.session.status = self.session.status._replace(**changes)

    def websocket(self, **options):
        return connect(f"ws://127.0.0.1:{self.websocket_port}/game", proxy=None, close_timeout=0.2, **options)

    def holder(self):
        return until(lambda: self.session.jobs.current)

    def _play(self):
        while not self._quitting.done():
            self._woken.wait(0.002)
            self._woken.clear()
            with self.frame:
                if not self._quitting.done():
                    self.session.budget.renew()
                    self.session.jobs.tick()

    async def _serve(self):
        serving = asyncio.create_task(network.serve(self.session, Dispatcher.of(self.session)))
        await asyncio.wait([serving, asyncio.wrap_future(self._quitting)], return_when=asyncio.FIRST_COMPLETED)
        serving.cancel()
        await asyncio.wait([serving])

    def _actions(self):
        def toil(session):
            yield Started({"planned_rows": 9})
            yield Progress("rows")
            while not self.release.is_set():
                yield
            return done("Toiled.")

        def tally(session, step_size: int = 1):
            self.tallied += step_size
            return done(f"Tallied {self.tallied}.", new_total=self.tallied)

        def echo(session, text: Text = "", times: int = 1):
            return done(text * times, lines=[text] * times)

        def explode(session):
            raise RuntimeError("boom")

        def wrapped(function, moves):
            lane = Lane.BODY if moves else Lane.INSTANT
            return Action(function, lane, not moves, False, moves, False, True, False, False, 100_000)

        return {each.__name__: wrapped(each, each is not echo) for each in (toil, tally, echo, explode)}
