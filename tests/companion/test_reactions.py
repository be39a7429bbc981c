import json

import pytest

from wheatstook.companion.memory import EntryError
from wheatstook.companion.reactions import Reaction, Reactions, match
from wheatstook.files import FileError


def test_an_existing_file_opens_whole(tmp_path):
    reactions = Reactions(tmp_path)
    text = '\ufeff[\r\n{"Item": "钻石", "Emote": "20", "Text": "谢谢"}, // mine\r\n{"item": "Clay", "text": null},]'
    reactions.path.write_bytes(text.encode())
    assert reactions.load() == ([Reaction(item="钻石", emote=20, text="谢谢"), Reaction(item="Clay")], [])


def test_a_bad_rule_is_named_skipped_and_kept(tmp_path):
    reactions = Reactions(tmp_path)
    reactions.path.write_text('[{"item": "Clay", "emote": "sad"}, {"item": "Melon", "_why": "hers", "txt": "a"}]')
    reactions.set("MELON", 20, "Mine?")
    rules, problems = reactions.load()
    assert rules == [Reaction(item="MELON", emote=20, text="Mine?")]
    assert ["rule 1" in problems[0], "emote" in problems[0], "'txt'" in problems[1]] == [True] * 3
    saved = json.loads(reactions.path.read_text())
    assert (saved[0], saved[1]["_why"]) == ({"item": "Clay", "emote": "sad"}, "hers")


def test_deleting_needs_the_whole_name(tmp_path):
    reactions = Reactions(tmp_path)
    reactions.set("Melon Seeds", 4, "")
    assert not reactions.delete("Melon")
    assert reactions.delete("melon seeds")
    assert reactions.load() == ([], [])


def test_a_blank_item_is_refused(tmp_path):
    with pytest.raises(EntryError, match="item"):
        Reactions(tmp_path).set(" ", 4, "")


@pytest.mark.parametrize("text", ['[{"item": "Clay"', '{"item": "Clay"}'])
def test_a_broken_file_is_never_overwritten(tmp_path, text):
    reactions = Reactions(tmp_path)
    reactions.path.write_text(text)
    with pytest.raises(FileError):
        reactions.set("Melon", 4, "")
    assert reactions.path.read_text() == text


def test_the_first_rule_matches_in_either_direction():
    rules = [Reaction(item="melon"), Reaction(item="Melon Seeds"), Reaction(item="Golden Pumpkin")]
    assert match(rules, "甜瓜种子", "Melon Seeds") is rules[0]
    assert match(rules, "pumpkin") is rules[2]
    assert match(rules, "Clay", "") is None


@pytest.mark.parametrize(
    ("typed", "name"), [("Sweet\xa0Pea", "Sweet Pea"), ("Ｊｏｊａ可乐", "Joja可乐"), ("Cafe\u0301", "Café")]
)
def test_an_item_that_was_pasted_or_typed_full_width_matches_and_is_deleted(tmp_path, typed, name):
    reactions = Reactions(tmp_path)
    rule = reactions.set(typed, 4, "")
    assert match([rule], name) is rule
    assert reactions.delete(name)
