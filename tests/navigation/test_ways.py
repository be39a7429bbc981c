"""Each answer from a window of a guessed map must equal that of a flood over the whole true one."""

import random

import pytest

from tests.navigation.test_astar import breadth_first, drawn
from tests.navigation.test_charts import finish
from wheatstook.model.geometry import Area, Tile
from wheatstook.navigation import regions
from wheatstook.navigation.charts import Chart
from wheatstook.navigation.grid import Grid
from wheatstook.navigation.ways import Ways, landmarks_beyond, landmarks_parted, walls_in

SEEDS = range(25)


class Farm:
    """Scattered obstacles, and long fences with a gap or none, so that the way round is often far."""

    def __init__(self, seed):
        self.chance = chance = random.Random(seed)
        width, height, density = chance.randint(8, 45), chance.randint(8, 45), chance.choice([0, 0.1, 0.3])
        self.tiles = list(Area(0, 0, width - 1, height - 1).tiles())
        fences, self.gaps = [], []
        for _ in range(chance.randint(1, 4)):
            pen = Area.between(*chance.sample(self.tiles, 2))
            fence = [tile for tile in pen.grown(1).tiles() if not pen.holds(tile)]
            fences += fence
            self.gaps += chance.sample(fence, chance.randint(0, 2))
        rows = bytes(chance.random() >= density for _ in self.tiles)
        self.truth = Grid.from_rows(width, height, rows).changed(closed=fences, opened=self.gaps)
        self.open = self.truth.tiles(self.truth.bits)

    def ways(self, mistakes=30):
        guess = self.truth.changed(
            opened=self.chance.sample(self.tiles, mistakes), closed=self.chance.sample(self.tiles, mistakes)
        )
        return ways_over(self.truth, guess)[0]

    def obstacle(self, largest):
        corner = self.chance.choice(self.chance.choice([self.open, self.gaps or self.open]))
        return set(Area.sized(corner, self.chance.randint(1, largest), self.chance.randint(1, largest)).tiles())

    def landmarks(self, blocked):
        spots = [*self.chance.sample(self.tiles, 4), self.chance.choice(sorted(blocked))]
        return {str(spot): list(spot.neighbours()) for spot in spots if self.chance.random() < 0.7}

    def reach(self, start, blocked=()):
        grid = self.truth.changed(closed=blocked)
        return set(grid.tiles(regions.reachable(grid, start).mask))


def ways_over(truth, guess):
    asked, windows = [], []

    def ask(tiles):
        asked.extend(tiles)
        yield
        return list(filter(truth.is_open, tiles))

    def chart_of(area):
        windows.append(area)
        yield
        return Chart(guess.open_at(guess.bits & guess.rectangle(area)), ask)

    return Ways(chart_of), asked, windows


@pytest.mark.parametrize("seed", SEEDS)
def test_tiles_are_joined_just_when_breadth_first_search_says_so(seed):
    farm = Farm(seed)
    ways, start = farm.ways(), farm.chance.choice(farm.tiles)
    for closed in (farm.obstacle(3), (), farm.obstacle(1), ()):
        steps = breadth_first(farm.truth.changed(closed=closed), start)
        for _ in range(8):
            goals = farm.chance.sample(farm.tiles, farm.chance.choice([1, 1, 6]))
            assert finish(ways.joins(start, goals, closed)) == any(goal in steps for goal in goals)
            assert finish(ways.are_open(goals)) == all(map(farm.truth.is_open, goals))


@pytest.mark.parametrize("seed", SEEDS)
def test_what_is_cut_off_is_all_that_the_whole_map_would_lose(seed):
    farm = Farm(seed)
    for _ in range(8):
        blocked = farm.obstacle(4)
        start = farm.chance.choice([tile for tile in farm.open if tile not in blocked])
        parts = finish(farm.ways().cut_off(start, blocked))
        lost = {tile for part in parts for tile in farm.reach(part[0], blocked)}
        assert lost == farm.reach(start) - blocked - farm.reach(start, blocked)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_largest_part_has_the_most_room_on_the_whole_map(seed):
    farm = Farm(seed)
    for _ in range(8):
        blocked, ways = farm.obstacle(2), farm.ways(mistakes=0)
        if parts := finish(ways.parts(blocked)):
            largest = finish(ways.largest(parts, blocked))
            assert len(farm.reach(largest[0], blocked)) == max(len(farm.reach(part[0], blocked)) for part in parts)


@pytest.mark.parametrize("seed", SEEDS)
def test_as_few_landmarks_are_parted_as_in_any_region_of_the_whole_map(seed):
    farm = Farm(seed)
    for _ in range(8):
        blocked, standing = farm.obstacle(3), farm.chance.choice(farm.open)
        landmarks, before = farm.landmarks(blocked), farm.reach(standing)
        joined = [name for name, tiles in landmarks.items() if not before.isdisjoint(tiles)]
        losses, unseen = [joined], before - blocked
        while unseen:
            region = farm.reach(min(unseen), blocked)
            unseen -= region
            losses.append([name for name in joined if region.isdisjoint(landmarks[name])])
        parted = finish(landmarks_parted(farm.ways(), standing, blocked, landmarks))
        assert parted in losses
        assert len(parted) == min(map(len, losses))


@pytest.mark.parametrize("seed", SEEDS)
def test_a_building_loses_just_the_landmarks_that_the_whole_map_shows(seed):
    farm = Farm(seed)
    for _ in range(8):
        blocked, doorstep = farm.obstacle(4), farm.chance.choice(farm.open)
        # The house itself may be what moves.
        start = farm.chance.choice([doorstep, farm.chance.choice(farm.open)])
        landmarks, before, after = farm.landmarks(blocked), farm.reach(doorstep), farm.reach(start, blocked)
        joined = {name for name, tiles in landmarks.items() if not before.isdisjoint(tiles)}
        beyond = finish(landmarks_beyond(farm.ways(), doorstep, start, blocked, landmarks))
        assert joined.intersection(beyond) == {name for name in joined if after.isdisjoint(landmarks[name])}


def test_a_trellis_may_not_close_a_corridor_or_the_last_side_of_another():
    corridor = drawn("...#")
    ways, _, _ = ways_over(corridor, corridor)
    assert finish(walls_in(ways, Tile(0, 0), Tile(1, 0), []))
    assert not finish(walls_in(ways, Tile(1, 0), Tile(2, 0), []))
    assert finish(walls_in(ways, Tile(1, 0), Tile(2, 0), [Tile(3, 0)]))


@pytest.mark.parametrize(("pocket", "lost"), [([], []), ([Tile(81, 79), Tile(82, 80), Tile(81, 81)], [[Tile(81, 80)]])])
def test_a_way_round_or_a_small_pocket_is_settled_nearby(pocket, lost):
    field = Grid.from_rows(160, 160, b"\1" * 160 * 160).changed(closed=pocket)
    ways, asked, windows = ways_over(field, field)
    assert finish(ways.cut_off(Tile(79, 80), [Tile(80, 80)])) == lost
    assert windows == [Area.around(Tile(80, 80), 7)]
    assert len(asked) < 15
