"""Opening the Community Center, and knowing what it still lacks."""

from benchmarks.year.day import Day, Step, step, store

FIRST_DAY_OF_THE_TOUR = 5
VAULT = 42_500
AIMS = (
    *("Spring Crops", "Summer Crops", "Fall Crops", "Quality Crops"),
    *("Spring Foraging", "Summer Foraging", "Fall Foraging", "Winter Foraging"),
    *("River Fish", "Lake Fish", "Ocean Fish", "Night Fishing", "Blacksmith's", "Fodder"),
)
DAYS_BETWEEN_VISITS = 7


class Bundles:
    def __init__(self) -> None:
        self.are_readable = False
        self.is_vault_paid = False
        self._has_seen_note = False
        self._lacking: set[str] = set()
        self._found: set[str] = set()
        """Since the last visit. `ship` holds these back, so they are in the bag or a chest."""
        self._days_since_visit = 0

    def lacks(self, day: Day, item: str) -> bool:
        is_wanted = item in self._lacking or not self.are_readable
        return is_wanted and item not in self._found and item not in day.gained

    def shipping(self) -> Step:
        """Once the bundles can be read, `ship` knows what to hold back."""
        return step("ship") if self.are_readable else step("ship", keep=1)

    def unlock(self, day: Day) -> None:
        if self.are_readable or day.is_festival or not day.can_spare(2):
            return
        if self._has_seen_note:
            _, look = day.do(step("travel", to="WizardHouse"), step("lookup", query="bundles"))
            self.are_readable = "bundles_left" in look
            if self.are_readable:
                self._read(day)
        elif day.number >= FIRST_DAY_OF_THE_TOUR and not day.is_wet and day.time <= 1100:
            tour = (step("travel", to="BusStop"), step("wait", until=800), step("travel", to="Town"))
            self._has_seen_note = day.do(*tour, step("donate"))[-1].get("stage") == "unreadable"

    def visit(self, day: Day) -> None:
        """Every few days, if there is something to bring."""
        self._found |= day.gained.keys()
        self._days_since_visit += 1
        is_due = self._found & self._lacking and self._days_since_visit >= DAYS_BETWEEN_VISITS
        if not is_due or day.is_festival or day.time > 2000 or not day.can_spare(2):
            return
        if day.do(step("ship"), store(), step("donate"))[-1]["status"] == "done":
            self._days_since_visit = 0
            self._found.clear()
            self._read(day)

    def pay_vault(self, day: Day) -> None:
        if not self.is_vault_paid and day.money >= VAULT and not day.is_festival and day.can_spare():
            self.is_vault_paid = day.does(step("donate", to="vault"))

    def _read(self, day: Day) -> None:
        answers = day.do(*(step("lookup", query=f"{name} Bundle") for name in AIMS))
        self._lacking = {want["item"] for answer in answers if answer["slots_left"] for want in answer["needs"]}
