import string

import pytest

from wheatstook.companion.layout import Tone
from wheatstook.companion.peers import Shown
from wheatstook.languages import LANGUAGES, phrase


def places(code):
    return {(section, name) for section, texts in LANGUAGES[code].items() for name in texts}


def values_in(text):
    return {name for _, name, _, _ in string.Formatter().parse(text) if name}


def test_chinese_has_every_text():
    assert places("zh") == places("en")


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_translation_takes_the_values_that_english_does(code):
    for section, name in places(code):
        # The hint is English, so a translation gives its own.
        texts = phrase(section, name)
        assert values_in(texts.pick(code)) - {"hint"} == values_in(texts.english) - {"hint"}, name


def test_a_third_language_may_be_partial_and_reaches_other_players(monkeypatch):
    monkeypatch.setitem(LANGUAGES, "de", {"panel": {"me": "Ich: {text}"}})
    line = phrase("panel", "me").fill(text=phrase("panel", "spring"))
    assert [line.pick(code) for code in ("de", "zh", "fr")] == ["Ich: Spring", "我: 春", "Me: Spring"]
    assert Shown.model_validate_json(Shown.of(line, Tone.AI).model_dump_json()).phrase == line
