import logging

import pytest

from wheatstook.executor.jobs import MAXIMUM_QUEUED, MOST_TICKS_WITHOUT_READS, Jobs
from wheatstook.executor.run import Run
from wheatstook.executor.ticket import Ticket
from wheatstook.frames import FrameBudget
from wheatstook.model.outcome import Progress, Refusal, done


class Bench:
    def __init__(self):
        self.budget = FrameBudget()
        self.jobs = Jobs(lambda: None, self.budget)
        self.released = []

    def submit(self, begin, name="chore", client="first", seconds=10, body=True, replaceable=False):
        ticket = Ticket(name, client)
        self.jobs.submit(Run(ticket, begin, seconds, body, replaceable))
        return ticket

    def tick(self, count=1):
        for _ in range(count):
            self.budget.renew()
            self.jobs.tick()

    def forever(self):
        try:
            while True:
                yield Progress("steps")
                yield None
        finally:
            self.released.append(True)


@pytest.fixture
def bench():
    return Bench()


def test_one_command_starts_per_tick(bench):
    tickets = [bench.submit(lambda: done("")) for _ in range(3)]
    bench.tick(2)
    assert [ticket.state for ticket in tickets] == ["done", "done", "queued"]


def test_a_read_never_waits_behind_a_job(bench):
    job, read = bench.submit(bench.forever), bench.submit(lambda: done(""), body=False)
    bench.tick()
    assert (job.state, read.state) == ("running", "done")


def test_cancelling_runs_finally_and_answers_everyone_once(bench):
    running, queued = bench.submit(bench.forever), bench.submit(bench.forever)
    bench.tick(3)
    bench.jobs.cancel("Stopped.")
    bench.tick()
    assert (running.state, queued.state, bench.released) == ("cancelled", "cancelled", [True])
    assert running.outcome.result().data == {"steps": 3}
    assert not bench.jobs.busy


def test_a_job_fails_at_its_deadline(bench):
    ticket = bench.submit(bench.forever, seconds=1)
    bench.tick(60)
    assert ticket.state == "running"
    bench.tick()
    assert (ticket.state, bench.released) == ("failed", [True])


def test_a_second_client_is_told_who_holds_the_farmer(bench):
    held, refused = bench.submit(bench.forever), bench.submit(bench.forever, client="second")
    bench.tick()
    assert refused.state == "refused"
    assert refused.outcome.result().data == {"holder": "first", "job": held.id}


def test_a_walk_gives_way_to_a_walk_but_not_to_a_swing(bench):
    first = bench.submit(bench.forever, "walk", replaceable=True)
    bench.tick()
    second = bench.submit(bench.forever, "walk", replaceable=True)
    swing = bench.submit(bench.forever, "swing")
    bench.tick()
    assert (first.state, second.state, swing.state) == ("cancelled", "running", "queued")


def test_the_queue_has_a_limit(bench):
    tickets = [bench.submit(bench.forever) for _ in range(MAXIMUM_QUEUED + 1)]
    bench.tick()
    assert f"limit is {MAXIMUM_QUEUED}" in tickets[-1].outcome.result().message


@pytest.mark.parametrize(("progress", "state"), [(0, "refused"), (2, "partial")])
def test_a_refusal_after_progress_is_partial(bench, progress, state):
    def job():
        yield Progress("watered", progress)
        raise Refusal("No.")

    ticket = bench.submit(job)
    bench.tick()
    assert ticket.state == state


def test_an_exception_fails_one_action_and_is_logged_once(bench, caplog):
    def dividing():
        return 1 / 0

    tickets = [bench.submit(begin, "dividing") for begin in (dividing, lambda: done(""), dividing)]
    with caplog.at_level(logging.ERROR):
        bench.tick(4)
    assert [ticket.state for ticket in tickets] == ["failed", "done", "failed"]
    assert len(caplog.records) == 1


def test_a_job_that_overruns_every_tick_does_not_starve_the_reads(bench):
    def greedy():
        while True:
            bench.budget.allow(-1)
            yield None

    bench.submit(greedy)
    read = bench.submit(lambda: done(""), body=False)
    bench.tick(MOST_TICKS_WITHOUT_READS)
    assert read.state == "queued"
    bench.tick()
    assert read.state == "done"
