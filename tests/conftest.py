"""Fixtures that run the real loader and the mod in the sandbox."""

import os
import shutil
from contextlib import ExitStack

import pytest

from tests.scripted_model import scripted_model
from wheatstook.engine.save_files import FOLDER
from wheatstook.sandbox import Sandbox
from wheatstook.toolchain.sources import SOURCES

SHARED = SOURCES.parent / "shared"
# These hold assertions but are not named as tests.
pytest.register_assert_rewrite(*(f"tests.wire.{path.stem}" for path in (SOURCES / "tests/wire").glob("[cs]*.py")))


def pytest_sessionstart():
    """What is skipped elsewhere for want of data or a browser must not go untested in CI."""
    if os.environ.get("CI") == "true" and not ((SHARED / "game-api").is_dir() and shutil.which("chromium")):
        raise pytest.UsageError(f"With CI=true, the tests need {SHARED} and chromium.")


@pytest.fixture(scope="session")
def public_data():
    """The public maps, manifests and path-finding scenarios, which are not part of the project."""
    if not (SHARED / "data").is_dir():
        pytest.skip(f"The public test data is not in {SHARED}.")
    return SHARED / "data"


@pytest.fixture(scope="session")
def shared_sandbox():
    """Gives the one shared sandbox, which is started again if a test has ended it."""
    with ExitStack() as stack:
        started = []

        def running():
            if started and started[-1].process.poll() is None:
                shutil.rmtree(started[-1].home / FOLDER, ignore_errors=True)
                started[-1].reset()
            else:
                started.append(stack.enter_context(Sandbox(empty=True)))
            return started[-1]

        yield running


@pytest.fixture
def sandbox(shared_sandbox):
    """The shared sandbox on a fresh, empty farm. It runs flat out while the mod works, and in real time otherwise."""
    shared = shared_sandbox()
    start = len(shared.log.lines)
    yield shared
    print(*shared.log.lines[start:], sep="\n")


@pytest.fixture
def real_save(sandbox, public_data):
    """Resets the shared sandbox to a public save, such as "save_new", with the public content, and gives it."""

    def load(name, **changes):
        world = {"save": public_data / "saves" / f"{name}.gz", "content": public_data / "content", "empty": False}
        sandbox.reset(**world | changes)
        return sandbox

    return load


@pytest.fixture
def start_sandbox():
    """Starts private sandboxes, with any fields of `Options`, and stops them after the test."""
    with ExitStack() as stack:

        def start(**options):
            private = stack.enter_context(Sandbox(**{"empty": True} | options))
            stack.callback(lambda: print(private.log))
            return private

        yield start


@pytest.fixture
def coop(start_sandbox):
    """A host and a farmhand that share one home and have joined."""
    host = start_sandbox(role="host")
    farmhand = start_sandbox(role="farmhand", home=host.home, free_ports=False)
    host.until(lambda: host.control("is_joined") and farmhand.control("is_joined"))
    return host, farmhand


@pytest.fixture
def model():
    with scripted_model() as server:
        yield server
