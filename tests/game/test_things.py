RECALLED = "__import__('sys').modules['wheatstook.game.thing_rows']._decode_line.cache_info().currsize"


def test_what_was_seen_of_a_field_is_not_kept_overnight(sandbox):
    sandbox.control("soil", x=10, y=20, width=20, height=10, seed="Parsnip Seeds")
    assert sandbox.act("briefing").data["fields"]["Farm"]["growing"] == 200
    assert int(sandbox.control("python", expression=RECALLED)) >= 200
    assert sandbox.act("sleep").ok
    assert int(sandbox.control("python", expression=RECALLED)) < 200
