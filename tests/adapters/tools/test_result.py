import base64
import json
import random

from hypothesis import given, settings
from hypothesis import strategies as st

from wheatstook.adapters.server import encoding, images, limits
from wheatstook.adapters.tools import pictures
from wheatstook.adapters.tools.result import Result

TEXTS = st.builds(lambda text, times: text * times, st.sampled_from(["a", "麦", '"\n', "\x01"]), st.integers(0, 9000))
RECORDS = st.integers(0, 900).map(lambda count: [{"x": x, "name": "Parsnip"} for x in range(count)])
COUNTS = st.integers(0, 2000).map(lambda count: {f"item {number}": number for number in range(count)})
DATA = st.dictionaries(st.sampled_from("abcd"), TEXTS | RECORDS | COUNTS | st.lists(TEXTS, max_size=2))


@settings(derandomize=True, deadline=None, database=None, max_examples=60)
@given(TEXTS, DATA, st.lists(TEXTS, max_size=3), st.booleans())
def test_any_result_fits_and_says_when_it_was_cut(message, data, lines, is_json):
    whole = Result("done", message, data, events=[{"kind": "chat", "text": line} for line in lines], is_json=is_json)
    fitted = whole.fitted()
    assert encoding.size([fitted.text, fitted.structured]) <= limits.RESULT_BYTES
    assert ("truncated" in fitted.data) == (fitted != whole)
    if is_json:
        assert isinstance(json.loads(fitted.text), dict)


def test_the_newest_events_are_the_ones_kept():
    events = [{"kind": "chat", "text": f"{number} " + "x" * 200} for number in range(500)]
    kept = Result("done", "Said.", events=events).fitted().events
    assert 10 < len(kept) < 500
    assert list(kept) == events[-len(kept) :]


def test_the_busiest_picture_leaves_room_for_the_text():
    chance, side = random.Random(0), 2 * pictures.RADIUS + 1
    palette = {symbol: colour for symbol, (colour, _) in pictures.COLOURS.items()}
    rows = ["".join(chance.choices(list(palette), k=side)) for _ in range(side)]
    assert len(base64.b64encode(images.png(rows, palette))) < limits.RESULT_BYTES / 2
