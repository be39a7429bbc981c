"""The order of a day. Each errand decides for itself whether today suits it."""

from benchmarks.year.bundles import Bundles
from benchmarks.year.day import Day, step, store
from benchmarks.year.field import Field
from benchmarks.year.homestead import Homestead
from benchmarks.year.outings import Outings
from wheatstook.agent.player import Player


class Farmer:
    def __init__(self, player: Player) -> None:
        self._player = player
        self._field = Field()
        self._homestead = Homestead()
        self._bundles = Bundles()
        self._outings = Outings(self._bundles)

    def live_a_day(self) -> None:
        day = Day(self._player)
        if day.briefing.get("letters"):
            day.do(step("read_mail"))
        self._homestead.settle_in(day)
        self._field.tend(day, self._bundles.shipping())
        self._homestead.tend_animals(day)
        self._bundles.unlock(day)
        self._outings.buy_rod(day)
        self._homestead.improve(day)
        self._field.sow(day)
        self._outings.ride_the_bus(day)
        self._outings.fish_for_bundles(day)
        self._outings.forage(day)
        self._outings.dig_in_the_snow(day)
        self._outings.fish_for_gold(day)
        self._bundles.visit(day)
        if self._homestead.is_finished:
            self._bundles.pay_vault(day)
        day.do(self._bundles.shipping(), store())
        day.sleep()
