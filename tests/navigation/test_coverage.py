import random

from tests.navigation.test_charts import finish
from wheatstook.model.geometry import Area, Tile
from wheatstook.navigation.coverage import Coverage


def test_the_best_spots_serve_the_most_from_the_nearest_until_all_are_served():
    chance, ground = random.Random(1), list(Area(0, 0, 9, 9).tiles())
    for _ in range(10):
        # A lopsided reach, as a mod's sprinkler may have.
        reach = {Tile(0, 0), *chance.sample(list(Area.around(Tile(0, 0), 4).tiles()), 9)}
        wanted = set(chance.sample(ground, 30))
        taken = set(chance.sample(ground, 20)) - wanted
        coverage = Coverage(reach, wanted)
        coverage.rule_out(taken)
        spots = [spot for spot in Area(0, 0, 15, 15).tiles() if spot not in taken]
        while wanted:
            served = {spot: wanted & {Tile(spot.x + x, spot.y + y) for x, y in reach} for spot in spots}
            merits = {spot: (len(tiles), -sum(map(spot.distance, tiles))) for spot, tiles in served.items()}
            most = max(merits.values())
            best = finish(coverage.best())
            assert best == [spot for spot in spots if merits[spot] == most]
            coverage.serve_from(best[0])
            wanted -= served[best[0]]
            assert coverage.wanted == wanted
        assert finish(coverage.best()) == []
