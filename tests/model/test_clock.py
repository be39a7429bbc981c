import pytest

from wheatstook.model.clock import Clock, spoken
from wheatstook.model.items import CropFacts


@pytest.mark.parametrize(
    ("time", "words"), [(610, "6:10 AM"), (1200, "12:00 PM"), (2400, "12:00 AM"), (2550, "1:50 AM")]
)
def test_times_are_spoken(time, words):
    assert spoken(time) == words


def test_minutes_left_are_right_off_the_hour():
    assert Clock(2510).minutes_left == 50


@pytest.mark.parametrize(
    ("seasons", "day", "ripens"),
    [(("summer",), 24, True), (("summer",), 25, False), (("summer", "fall"), 28, True), (("fall",), 28, False)],
)
def test_a_seed_ripens_only_if_every_day_is_in_season(seasons, day, ripens):
    facts = CropFacts("(O)1", "Seeds", "Crop", 4, -1, seasons, False, 10)
    assert facts.ripens_in_time(Clock(600, day, "summer")) is ripens
