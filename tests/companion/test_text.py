from hypothesis import given, settings
from hypothesis import strategies as st

from wheatstook.companion.text import has_chinese, tail, wrap


def advance(character):
    return 2 if has_chinese(character) else 1


def test_english_breaks_between_words():
    assert wrap("water the parsnips, please", 13, advance) == ["water the", "parsnips,", "please"]


def test_chinese_breaks_anywhere_but_before_closing_punctuation():
    assert wrap("今天下雨，不用浇水。", 8, advance) == ["今天下", "雨，不用", "浇水。"]
    assert wrap("去Pierre那里", 8, advance) == ["去Pierre", "那里"]


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.text("ab ,.\n你好，。「」“…😀"), st.integers(2, 30))
def test_rows_fit_and_lose_nothing(text, width):
    rows = wrap(text, width, advance)
    assert all(0 < sum(map(advance, row)) <= width for row in rows)
    assert "".join("".join(rows).split()) == "".join(text.split())


def test_the_end_of_a_long_input_stays_visible():
    assert tail("hello 你好", 5, advance) == " 你好"
    assert tail("hi", 5, advance) == "hi"
