import pytest

from tests.adapters.rig import Rig
from wheatstook.adapters import network


@pytest.fixture
def unstarted(tmp_path, monkeypatch):
    monkeypatch.setattr(network, "POLL_SECONDS", 0.01)
    rig = Rig(tmp_path)
    yield rig
    rig.http.close()
    rig.quit()


@pytest.fixture
def rig(unstarted):
    unstarted.start()
    return unstarted
