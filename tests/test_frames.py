import threading

from wheatstook import frames as module
from wheatstook.frames import Turns, Yielding


def test_another_thread_waits_for_the_end_of_the_tick(monkeypatch):
    monkeypatch.setattr(module, "LONGEST_PAUSE", 60)
    turns = Turns()
    network = threading.Thread(target=turns.give_way)
    with turns:
        turns.give_way()  # The game thread never waits for itself.
        network.start()
        network.join(0.05)
        assert network.is_alive()
    network.join(30)
    assert not network.is_alive()


def test_a_tick_that_never_ends_cannot_hang_the_network_thread():
    turns = Turns()
    network = threading.Thread(target=turns.give_way)
    with turns:
        network.start()
        network.join(30)
        assert not network.is_alive()


def test_a_yielding_tuple_holds_what_a_plain_one_does():
    for length in (0, 1, 32, 33, 100):
        assert list(Yielding(range(length))) == list(range(length))
