"""A short run of the random player in benchmarks/."""

from benchmarks.random_play import RandomPlayer


def test_a_random_player_does_no_harm(sandbox):
    player = RandomPlayer(sandbox, seed=1)
    player.play(60)
    assert player.harms == []
    assert player.statuses["done"] > 10
    assert player.statuses["met a limit"] > 0
