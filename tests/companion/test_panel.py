import pytest

from tests.companion.helpers import configure, drawn, heard, is_typing, say, sees

TYPING_LIMIT = 1000

CHINESE = "今天天气很好，我先去浇水，然后到皮埃尔的店里买种子，傍晚再去海边钓鱼。" * 2
ENGLISH = "I will water the parsnips first, then buy seeds at Pierre's, and go fishing at the beach in the evening."


def test_a_closed_panel_draws_nothing_and_leaves_the_keys_alone(game):
    game.press("OemTilde")
    assert "WheatStook" in drawn(game)
    game.press("Escape")
    before = game.read("Game1.player.Position")
    game.press("S", ticks=10)
    assert game.control("frame") == []
    assert game.read("Game1.player.Position") != before


@pytest.mark.parametrize("role", ["solo", "host"])
def test_typed_keys_do_not_reach_the_game(game, role):
    game.reset(role=role)
    before = game.read("Game1.player.Position"), game.read("Game1.player.Stamina")
    say(game, "sss test cx")
    game.press("MouseLeft")
    game.step(40)
    assert (game.read("Game1.player.Position"), game.read("Game1.player.Stamina")) == before
    assert not game.read("Game1.IsChatting")
    assert [text for _, text in heard(game)] == ["sss test cx"]


def test_other_mods_never_see_a_typed_key(game):
    game.press("OemTilde")
    game.pause()
    game.control("hold", buttons=["J"])
    game.step(1)
    assert game.read('ModInput.Instance.GetState("J")') == "None"


def test_paste_backspace_and_a_tilde_arrive(game):
    game.press("OemTilde")
    game.control("paste", text="第一行\r\nsecond")
    game.control("hold", buttons=["LeftShift"])
    game.step(2)
    game.control("type", text="~")
    game.control("release", buttons=["LeftShift"])
    game.control("type", text="😀\b!\r")
    assert [text for _, text in heard(game)] == ["第一行 second~!"]


def test_a_line_at_the_limit_arrives_whole(game):
    game.press("OemTilde")
    game.control("paste", text="a" * (TYPING_LIMIT - 1))
    game.control("type", text="😀\r")
    assert [text for _, text in heard(game)] == ["a" * (TYPING_LIMIT - 1) + "😀"]


def test_an_overlong_paste_is_refused(game):
    game.press("OemTilde")
    game.control("paste", text="a" * (TYPING_LIMIT + 1))
    game.control("type", text="\r")
    sees(game, f"may have {TYPING_LIMIT} characters")
    assert heard(game) == []


def test_the_panel_key_closes_it_and_the_draft_is_kept(game):
    game.press("OemTilde")
    game.control("type", text="hal`")
    assert not is_typing(game)
    say(game, "f")
    assert [text for _, text in heard(game)] == ["half"]


def test_a_reply_shows_without_taking_the_keys(game):
    say(game, "earlier")
    game.press("Escape")
    game.act("send_ingame", message="On my way.")
    sees(game, "Nagi: On my way.")
    assert drawn(game)[2:] == ["Nagi: On my way."]
    assert not is_typing(game)


@pytest.mark.parametrize("size", [(1280, 720), (640, 400), (3413, 1920)])
def test_both_languages_wrap_inside_the_frame_at_any_ui_scale(game, size):
    game.press("OemTilde")
    game.control("screen_size", width=size[0], height=size[1])
    for text in (ENGLISH, CHINESE):
        game.act("send_ingame", message=text)
        sees(game, text[-30:])
    game.control("paste", text=CHINESE)
    frame, *inside = game.control("frame")
    assert frame["X"] + frame["Width"] <= size[0]
    assert 0 <= frame["Y"] < frame["Y"] + frame["Height"] <= size[1]
    for call in inside:
        assert frame["X"] < call["X"] < call["X"] + call["Width"] < frame["X"] + frame["Width"]
        assert frame["Y"] < call["Y"] < call["Y"] + call["Height"] < frame["Y"] + frame["Height"]


def test_it_scrolls_by_page_and_by_wheel_and_stops_at_the_ends(game):
    for number in range(20):
        game.act("send_ingame", message=f"line {number}")
    game.press("OemTilde")
    assert "Nagi: line 19" in drawn(game)
    for _ in range(4):
        game.press("PageUp")
    assert drawn(game)[2] == "Nagi: line 0"
    kept_from_game = game.read("ModInput.Instance.SuppressedScrolls")
    game.control("mouse", scroll=-120)
    assert drawn(game)[2] == "Nagi: line 1"
    assert game.read("ModInput.Instance.SuppressedScrolls") == kept_from_game + 1


def test_help_follows_the_language_and_the_bindings(game):
    configure(game, keybindStop="LeftShift + F3")
    game.press("F1")
    sees(game, "LeftShift + F3: stop the AI")
    game.write("LocalizedContentManager.CurrentLanguageCode", "zh")
    sees(game, "LeftShift + F3：停止 AI")
    assert "麦垛" in drawn(game)


def test_a_letter_as_the_panel_key_can_still_be_typed(game):
    configure(game, keybindChatPanel="Y")
    game.press("Y")
    say(game, "yes")
    assert [text for _, text in heard(game)] == ["yes"]


def test_a_menu_gets_the_keys_back(game):
    game.press("OemTilde")
    game.read('Game1.drawObjectDialogue("Hello")')
    game.step(2)
    game.press("OemTilde")
    assert not is_typing(game)


def test_the_farmer_works_on_while_the_player_types(game):
    game.press("OemTilde")
    x, y = game.read("Game1.player.TilePoint")
    assert game.act("move_to", x=x, y=y + 3).ok
    assert is_typing(game)


def test_leaving_the_save_closes_it(game):
    say(game, "hi")
    game.control("return_to_title")
    game.reset()
    assert game.control("frame") == []
    assert not is_typing(game)


def test_a_second_screen_does_not_draw_it_again(game):
    game.press("OemTilde")
    game.control("split_screen", on=True)
    game.step(2)
    assert drawn(game).count("WheatStook") == 1


def test_a_fault_in_drawing_is_logged_once_by_the_mod_and_the_game_goes_on(start_sandbox):
    game = start_sandbox()
    game.write("Game1.staminaRect", None)
    game.press("OemTilde")
    game.log.wait_for("ERROR")
    game.step(10)
    game.press("Escape")
    assert game.act("face_direction", direction="left").ok
    game.sync_log()
    (error,) = game.log.errors()
    assert "Drawing the chat panel failed" in error
    assert "NullReferenceException" in error
    assert game.control("frame") == []
