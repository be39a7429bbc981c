from wheatstook.adapters.console.live_test import REPORT_FILE

FARMER = ("Game1.player.TilePoint", "Game1.player.FacingDirection", "Game1.player.CurrentToolIndex")


def report(sandbox):
    assert REPORT_FILE in sandbox.console("wheatstook_selftest live")
    return (sandbox.home / REPORT_FILE).read_text(encoding="utf-8")


def test_a_healthy_game_passes_and_the_farmer_ends_as_it_began(sandbox):
    sandbox.reset(empty=False)
    before = [sandbox.read(path) for path in FARMER]
    text = report(sandbox)
    assert [line for line in text.splitlines() if line.startswith(("DIFFERS", "skipped"))] == []
    assert "and back to" in text
    assert [sandbox.read(path) for path in FARMER] == before


def test_it_says_what_differed(sandbox):
    sandbox.write("Game1.dayOfMonth", 31)
    (line,) = [line for line in report(sandbox).splitlines() if line.startswith("DIFFERS clock")]
    assert "day=31" in line
