PAUSES = "Game1.options.pauseWhenOutOfFocus"


def minutes_passing(sandbox):
    before = sandbox.read("Game1.timeOfDay")
    sandbox.step(900)
    return sandbox.read("Game1.timeOfDay") - before


def test_the_clock_is_held_from_the_first_action_until_the_players_input(sandbox):
    sandbox.act("get_surroundings")
    assert minutes_passing(sandbox) > 0
    sandbox.act("face_direction", direction="up")
    assert minutes_passing(sandbox) == 0
    sandbox.press("W")
    assert minutes_passing(sandbox) > 0


def test_the_clock_runs_for_a_player_whose_key_was_down_before_the_action(sandbox):
    sandbox.control("hold", buttons=["A"])
    try:
        sandbox.step(2)
        sandbox.act("select_item", name="Hoe")
        assert minutes_passing(sandbox) > 0
    finally:
        sandbox.control("release", buttons=["A"])
    sandbox.step(2)
    sandbox.act("select_item", name="Axe")
    assert minutes_passing(sandbox) == 0


def test_a_farmhand_never_holds_the_clock(sandbox):
    sandbox.reset(role="farmhand")
    sandbox.act("face_direction", direction="up")
    assert minutes_passing(sandbox) > 0


def test_the_pause_option_is_overridden_only_while_unfocused_and_driven(sandbox):
    sandbox.reset(unfocused=True)
    sandbox.step(30)
    assert sandbox.read(PAUSES) is True
    assert sandbox.act("move_to", x=48, y=12).status == "done"
    assert sandbox.read(PAUSES) is False
    sandbox.control("focus", focused=True)
    sandbox.step(30)
    assert sandbox.read(PAUSES) is True


def test_an_unfocused_night_saves_and_the_next_load_restores_the_option(sandbox):
    sandbox.reset(unfocused=True)
    saves = sandbox.read("Simulation.Saves")
    assert sandbox.act("sleep").status == "done"
    assert (sandbox.read("Simulation.Saves"), sandbox.read(PAUSES)) == (saves + 1, False)
    sandbox.control("reload")
    sandbox.step(60)
    assert sandbox.read(PAUSES) is True


def test_a_player_who_turned_the_option_off_keeps_it_off(sandbox):
    sandbox.write(PAUSES, False)
    sandbox.control("focus", focused=False)
    sandbox.act("move_to", x=48, y=12)
    sandbox.control("focus", focused=True)
    sandbox.step(30)
    assert sandbox.read(PAUSES) is False
