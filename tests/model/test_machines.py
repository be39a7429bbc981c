import pytest

from wheatstook.model.geometry import Tile
from wheatstook.model.items import Variety
from wheatstook.model.machines import Machine

KEG = Machine("Farm", Tile(1, 1), "Keg", "Keg", False, "Beer", Variety("", "", ""))


@pytest.mark.parametrize(
    ("now", "minutes", "due"),
    [
        (600, 30, "today 6:30 AM"),
        (2300, 115, "today 1:00 AM"),
        (2300, 180, "tomorrow 6:00 AM"),
        (2300, 580, "tomorrow 6:00 AM"),
        (1200, 1750, "tomorrow 2:30 PM"),
        (600, 10_000, "in 6 days"),
    ],
)
def test_a_night_counts_as_400_minutes(now, minutes, due):
    assert str(KEG._replace(minutes_left=minutes).due(now)) == due


def test_an_empty_or_ready_machine_is_not_due():
    assert KEG._replace(product=None).due(600) is None
    assert KEG._replace(ready=True).due(600) is None
