import re
import signal
import subprocess
import sys

import pytest

from wheatstook.companion.memory import ENTRY_LIMIT, RECALL_LIMIT, EntryError, Memory, recall, search
from wheatstook.files import FileError

PREAMBLE = """
import os, resource, signal, sys, pathlib
from wheatstook.companion.memory import Memory
memory = Memory(pathlib.Path(sys.argv[1]))
"""


def start(script, *arguments, **options):
    return subprocess.Popen([sys.executable, "-B", "-c", PREAMBLE + script, *arguments], text=True, **options)


def test_an_existing_file_opens_whole(tmp_path):
    long = "长" * (ENTRY_LIMIT + 1)
    memory = Memory(tmp_path)
    memory.path.write_bytes(f"\ufeff 喜欢草莓 \r\n\r\na\u2028b\r\n{long}".encode())
    assert memory.add("new")
    assert memory.path.read_bytes() == f"喜欢草莓\na\u2028b\n{long}\nnew\n".encode()


def test_an_entry_stays_one_entry_and_is_stored_once(tmp_path):
    memory = Memory(tmp_path)
    assert memory.add("one\r\ntwo\x00")
    assert not memory.add(" one two ")
    assert memory.entries() == ["one two"]
    assert not memory.delete("one")
    assert memory.delete("one two")
    assert memory.entries() == []


@pytest.mark.parametrize(("text", "cause"), [(" \n", "blank"), ("x" * (ENTRY_LIMIT + 1), str(ENTRY_LIMIT))])
def test_blank_and_overlong_texts_are_refused(tmp_path, text, cause):
    with pytest.raises(EntryError, match=cause):
        Memory(tmp_path).journal(text)


def test_journal_entries_are_stamped(tmp_path):
    Memory(tmp_path).journal("下雨了")
    assert re.fullmatch(r"\[\d{4}-\d\d-\d\d \d\d:\d\d\] 下雨了", Memory(tmp_path).entries()[0])


def test_each_clear_keeps_its_own_backup(tmp_path):
    memory = Memory(tmp_path)
    backups = []
    for text in ("first", "second"):
        memory.add(text)
        backups.append(memory.clear())
    assert memory.clear() is None
    assert [backup.read_text("utf-8") for backup in backups] == ["first\n", "second\n"]


def test_a_file_that_cannot_be_read_is_left_alone(tmp_path):
    memory = Memory(tmp_path)
    memory.path.write_bytes("喜欢草莓".encode("gbk"))
    for change in (lambda: memory.add("x"), lambda: memory.delete("x"), memory.clear):
        with pytest.raises(FileError, match="UTF-8"):
            change()
    assert memory.path.read_bytes() == "喜欢草莓".encode("gbk")


def test_two_processes_add_500_each_and_none_is_lost(tmp_path):
    script = "print(flush=True); input()\nfor number in range(500): memory.add(f'{sys.argv[2]} {number}')"
    writers = [start(script, tmp_path, name, stdin=subprocess.PIPE, stdout=subprocess.PIPE) for name in "ab"]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        print(file=writer.stdin, flush=True)
    for writer in writers:
        writer.communicate()
    assert sorted(Memory(tmp_path).entries()) == sorted(f"{name} {number}" for name in "ab" for number in range(500))


def test_a_kill_in_mid_write_leaves_a_whole_file_and_no_lock(tmp_path):
    memory = Memory(tmp_path)
    entries = [f"memory {number}" for number in range(1000)]
    memory.path.write_text("\n".join(entries), "utf-8")
    # The kernel kills the writer on the byte that passes the limit, which is halfway through the file.
    script = """
signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
resource.setrlimit(resource.RLIMIT_FSIZE, (5000, 5000))
memory.add('lost')"""
    assert start(script, tmp_path).wait() == -signal.SIGXFSZ
    assert memory.entries() == entries
    assert memory.add("after")
    assert not list(tmp_path.glob("*.tmp"))


def test_search_needs_every_word():
    assert search(["Ann likes Melons", "Ann hates clay", "她喜欢草莓"], "melon ANN") == ["Ann likes Melons"]
    assert search(["Ann hates clay", "她喜欢草莓"], "草莓") == ["她喜欢草莓"]


def test_words_are_found_however_they_were_typed():
    entries = ["不买Ｊｏｊａ的东西", "She likes cafe\u0301", "Water the beans"]
    assert (search(entries, "joja"), search(entries, "Café")) == (entries[:1], entries[1:2])
    assert recall(entries, "Joja?", limit=20) == entries[:1]


def test_recall_is_everything_while_memory_is_small():
    assert recall(["b", "[2025-01-01 10:00] a", "c"], "hi") == ["b", "[2025-01-01 10:00] a", "c"]


def test_recall_stays_bounded_and_keeps_what_matters():
    days = [f"[2025-01-01 10:00] day {number}" for number in range(5000)]
    chosen = recall(["Her name is Ann", "[2024-01-01 10:00] 送了草莓", *days], "还记得草莓吗")
    assert len("\n".join(chosen)) <= RECALL_LIMIT
    assert chosen[:2] == ["Her name is Ann", "[2024-01-01 10:00] 送了草莓"]
    assert chosen[-1] == days[-1]
