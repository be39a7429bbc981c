import pytest

from tests.adapters.rig import Rig
from wheatstook.adapters import network
from wheatstook.adapters.legacy import state_parts
from wheatstook.registry import Registry


@pytest.fixture
def unstarted(tmp_path, monkeypatch):
    monkeypatch.setattr(network, "POLL_SECONDS", 0.01)
    # The other areas' parts of the state need a whole game.
    network.ROUTES.load()
    network.COMMANDS.load()
    monkeypatch.setattr(state_parts, "PARTS", Registry("parts"))
    rig = Rig(tmp_path)
    yield rig
    rig.http.close()
    rig.quit()


@pytest.fixture
def rig(unstarted):
    unstarted.start()
    return unstarted
