import random

from wheatstook.model.geometry import Area, Tile
from wheatstook.navigation.coverage import Coverage


def test_the_best_spot_serves_as_many_as_any_until_all_are_served():
    chance, ground = random.Random(1), list(Area(0, 0, 9, 9).tiles())
    for _ in range(10):
        # A lopsided reach, as a mod's sprinkler may have.
        reach = {Tile(0, 0), *chance.sample(list(Area.around(Tile(0, 0), 2).tiles()), 6)}
        coverage, wanted = Coverage(reach), set(chance.sample(ground, 30))
        for tile in wanted:
            coverage.want(tile)
        while wanted:
            served = {
                spot: wanted & {Tile(spot.x + x, spot.y + y) for x, y in reach} for spot in Area(-2, -2, 11, 11).tiles()
            }
            best = coverage.best()[0]
            assert len(served[best]) == max(map(len, served.values()))
            assert set(coverage.served_from(best)) == served[best]
            for tile in served[best]:
                coverage.satisfy(tile)
            wanted -= served[best]
        assert coverage.best() == []
