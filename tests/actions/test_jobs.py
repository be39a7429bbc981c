from wheatstook.client import Client


def steps(*calls):
    return [{"tool": tool, "arguments": arguments} for tool, arguments in calls]


def test_a_queue_stops_at_the_first_refusal(sandbox):
    reply = sandbox.act("queue", steps=steps(("till", {"count": 2}), ("plant", {"seed": "Melon"}), ("sleep", {})))
    assert [step["status"] for step in reply.data["steps"]] == ["done", "refused"]
    assert (reply.status, sandbox.control("farmer")["day"]) == ("partial", 1)


def test_a_queue_checks_every_step_before_the_first(sandbox):
    reply = sandbox.act("queue", steps=steps(("till", {"count": 2}), ("water", {"radius": 3})))
    assert reply.status == "refused" and "Step 2" in reply.message and "radius" in reply.message
    assert sandbox.control("things") == []


def test_waiting_lets_the_clock_run_to_a_time(sandbox):
    assert sandbox.act("wait", until=700).status == "done"
    assert sandbox.control("farmer")["time"] == 700


def test_the_hosts_port_cannot_let_time_pass(sandbox):
    assert Client(sandbox.urls["host"]).call("wait", until=700).status == "refused"


def test_waiting_for_a_job_gives_its_progress_and_then_its_outcome(sandbox):
    sandbox.control("pace", speed=1)
    job = sandbox.client.start("move_to", x=5, y=40).job
    waited = sandbox.act("wait", job=job, seconds=0)
    assert (waited.status, waited.job) == ("running", job)
    assert Client(sandbox.urls["http"], name="second").call("till", count=1).data["holder"] == "sandbox"
    sandbox.control("pace", speed=0)
    assert sandbox.act("wait", job=job).data["arrived"] is True


def test_waiting_for_a_time_gives_way_to_the_next_job(sandbox):
    sandbox.control("pace", speed=1)
    waiting = sandbox.act("wait", until=2000, seconds=0).data["job"]
    assert sandbox.act("face_direction", direction="up").status == "done"
    assert sandbox.client.wait(waiting).status == "cancelled"


def test_a_queue_that_runs_out_of_day_still_goes_to_bed(sandbox):
    sandbox.control("soil", x=10, y=20, width=5, height=3, seed="Parsnip Seeds")
    sandbox.control("time", time=2520)
    reply = sandbox.act("queue", steps=["water", "till", "sleep"])
    assert [(step["tool"], step["status"]) for step in reply.data["steps"]] == [("water", "refused"), ("sleep", "done")]
    assert (sandbox.control("farmer")["day"], sandbox.control("farmer")["money"]) == (2, 500)


def test_steps_are_understood_as_models_write_them(sandbox):
    written = [
        {"tool": "mcp__wheatstook__till", "arguments": '{"count": 1}'},
        {"tool": "functions.water", "arguments": None},
        '{"tool": "wait", "arguments": {"seconds": 3}}',
    ]
    before = sandbox.read("Game1.ticks")
    reply = sandbox.act("queue", steps=written)
    assert (reply.status, [step["tool"] for step in reply.data["steps"]]) == ("done", ["till", "water", "pass_time"])
    assert sandbox.read("Game1.ticks") - before >= 180


def test_a_queue_goes_on_past_a_chore_with_nothing_to_do(sandbox):
    sandbox.control("soil", x=45, y=16, seed="Parsnip Seeds", ripe=True)
    reply = sandbox.act(
        "queue", steps=["tend_animals", "tend_machines", "water", "clear", "ship", "read_mail", "harvest"]
    )
    assert [step["status"] for step in reply.data["steps"]] == ["done"] * 7, reply
    assert sandbox.control("inventory")["Parsnip"] == 1
