import shutil

import pytest

from tests.companion.helpers import configure, heard, install_config_menu
from tests.companion.mock_operit import MockOperit
from wheatstook.engine.save_files import FOLDER
from wheatstook.sandbox import Sandbox


@pytest.fixture
def phone():
    with MockOperit() as server:
        yield server


@pytest.fixture(scope="session")
def configurable_sandbox(tmp_path_factory):
    """One sandbox whose settings tests may change, and those settings as they first were."""
    with Sandbox(empty=True, mods=install_config_menu(tmp_path_factory.mktemp("mods"))) as sandbox:
        yield sandbox, {row["key"]: row["value"] for row in sandbox.control("config_menu") if row["key"]}


@pytest.fixture
def game(configurable_sandbox):
    """A fresh solo game, with the default settings, no memories and no unread chat."""
    sandbox, settings = configurable_sandbox
    configure(sandbox, **settings)
    sandbox.control("screen_size", width=1280, height=720)
    shutil.rmtree(sandbox.home / FOLDER, ignore_errors=True)
    sandbox.reset()
    for path in sandbox.home.glob("wheatstook_[mr]e*"):
        path.unlink()
    heard(sandbox)
    start = sandbox.sync_log()
    yield sandbox
    print(*sandbox.log.lines[start : sandbox.sync_log()], sep="\n")
    assert sandbox.log.errors(start) == []
