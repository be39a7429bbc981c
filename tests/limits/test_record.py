"""What did it do today?"""

from wheatstook.client import Client
from wheatstook.engine.record import MAXIMUM_LINES, Day, RecordLine


def test_a_long_day_keeps_its_totals_within_the_limit_of_lines():
    day = Day()
    for number in range(2 * MAXIMUM_LINES):
        day = day.adding(
            RecordLine(time=600, who="a", action="ship", kind="item", deed="shipped", what=f"{number}", amount=2)
        )
    assert (len(day.entries), day.total("item")) == (MAXIMUM_LINES + 1, 4 * MAXIMUM_LINES)


def test_it_holds_what_went_and_who_asked_and_not_what_was_only_tried(sandbox):
    sandbox.control("warp", location="Farm", x=10, y=20, facing=2)
    sandbox.control("tree", x=10, y=21)
    sandbox.control("soil", x=12, y=20, width=2, seed="Parsnip Seeds", ripe=True)
    sandbox.act("use_tool", name="Axe")
    assert sandbox.act("record").data == {"gold": 0, "items": 0, "things": 0}
    Client(sandbox.urls["http"], name="Ann").call("queue", steps=["harvest"])
    sandbox.act("plant", seed="Parsnip Seeds")
    sandbox.act("clear", kinds=["trees"])
    lines = [line.split(", ", 1)[1] for line in sandbox.act("record").message.splitlines()]
    assert lines == [
        "year 1: spent 0g, parted with 2 items, removed 3 things.",
        "Ann (harvest): harvested 2 Parsnip in Farm",
        "sandbox (plant): planted 2 Parsnip Seeds",
        "sandbox (clear): felled 1 Tree in Farm",
    ]


def test_an_earlier_day_is_read_from_its_file_and_an_unsaved_one_is_forgotten(real_save):
    sandbox = real_save("save_new", content=None)
    sandbox.act("cheat_mode_enable")
    for day, price in ((3, 120), (5, 7)):
        sandbox.control("time", day=day)
        sandbox.act("cheat_set_money", amount=sandbox.control("farmer")["money"] - price)
    sandbox.until(lambda: len(list(sandbox.home.glob("wheatstook_saves/*/record/0[35].json"))) == 2)
    real_save("save_new", content=None)
    assert sandbox.act("record").message.startswith("Fri spring 5, year 1: spent 0g")
    assert "sandbox (cheat_set_money): spent 120g on a cheat" in sandbox.console("wheatstook_record 2")


def test_it_holds_what_a_placed_bomb_destroys_after_the_call_and_after_a_pause(sandbox):
    sandbox.control("warp", location="Farm", x=10, y=20, facing=2)
    # The last lies beyond the blast, though within its square.
    for x, y in ((11, 20), (9, 21), (10, 22), (13, 24)):
        sandbox.control("put", item="(O)343", x=x, y=y)
    sandbox.control("give", item="Cherry Bomb")
    sandbox.act("select_item", name="Cherry Bomb")
    sandbox.write("Game1.isTimePaused", True)
    assert Client(sandbox.urls["http"], name="Ann").call("place_item").ok
    sandbox.act("face_direction", direction="right")
    sandbox.act("use_tool", name="Pickaxe")
    sandbox.step(400)
    assert len(sandbox.control("things")) == 3
    sandbox.write("Game1.isTimePaused", False)
    sandbox.step(300)
    assert len(sandbox.control("things")) == 1
    lines = [line.split(", ", 1)[1] for line in sandbox.act("record").message.splitlines()]
    assert lines[2:] == ["sandbox (use_tool): removed 1 Stone in Farm", "Ann (place_item): removed 2 Stone in Farm"]
