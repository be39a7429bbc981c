from tests.companion.helpers import configure, sees


def start_long_walk(game):
    """A walk that is under way, in a game that now only ticks when told to."""
    game.control("pace", speed=1)
    x, y = game.read("Game1.player.TilePoint")
    job = game.client.start("move_to", x=x - 40, y=y + 10)
    game.until(lambda: game.read("Game1.player.TilePoint") != [x, y])
    return job


def finish(game, started):
    return game.client.wait(started.job)


def test_the_stop_key_stops_the_ai_and_holds_it_until_pressed_again(game):
    walk = start_long_walk(game)
    game.press("F9")
    stopped_at = game.read("Game1.player.Position")
    outcome = finish(game, walk)
    assert (outcome.status, "pressed the stop key" in outcome.message) == ("cancelled", True)
    sees(game, "AI stopped")
    assert game.act("face_direction", direction="up").status == "refused"
    assert game.act("chat", message="Why?").ok
    game.step(30)
    assert game.read("Game1.player.Position") == stopped_at
    game.press("F9")
    assert game.act("face_direction", direction="up").ok


def test_the_players_own_movement_key_cancels_a_job(game):
    game.write("Game1.options.moveUpButton", [])
    walk = start_long_walk(game)
    game.press("W")
    game.press("K")
    assert game.client.request(f"/jobs/{walk.job}")["status"] == "running"
    game.press("S")
    outcome = finish(game, walk)
    assert (outcome.status, "movement key" in outcome.message) == ("cancelled", True)


def test_a_chord_needs_all_its_keys_and_counts_once(game):
    configure(game, keybindStop="LeftShift + F3")
    for keys, status in ((["F9"], "done"), (["F3"], "done"), (["LeftShift", "F3"], "refused")):
        game.press(*keys)
        assert game.act("face_direction", direction="up").status == status


def test_the_stop_key_works_while_typing_and_in_a_menu(game):
    game.press("OemTilde")
    game.press("F9")
    assert "stop key" in game.act("face_direction", direction="up").message
    game.read('Game1.drawObjectDialogue("Hello")')
    game.step(2)
    game.press("F9")
    assert "stop key" not in game.act("face_direction", direction="up").message


def test_any_input_gives_the_clock_back_to_the_player(game):
    game.act("face_direction", direction="up")
    game.step(1000)
    assert game.read("Game1.timeOfDay") == 600
    game.press("K")
    game.step(1000)
    assert game.read("Game1.timeOfDay") > 600
