import asyncio
import socket

import httpx2
import pytest

from tests.companion.mock_operit import BRIDGE_TOKEN, TOKEN
from wheatstook.companion.bridge import post_line
from wheatstook.companion.channels import ChannelError, operit_channel, operit_gaps, operit_text
from wheatstook.companion.operit import Operit, strip_markup
from wheatstook.config import Config


def with_client(use):
    async def run():
        async with httpx2.AsyncClient(trust_env=False) as client:
            return await use(client)

    return asyncio.run(run())


def send(phone, read_reply=True, **settings):
    config = Config.model_validate(phone.settings() | settings)
    return with_client(lambda client: Operit(client, config, history_interval=0.01).send("你好", read_reply))


def test_a_line_is_sent_and_its_reply_read(phone):
    assert send(phone) == "你好呀！"
    assert phone.heard == ["你好"]


def test_the_stream_is_drained_when_the_reply_is_not_wanted(phone):
    assert send(phone, read_reply=False) == ""
    assert (phone.finished, phone.cancelled) == (["你好"], [])


def test_the_mock_cancels_when_its_stream_is_closed_early(phone):
    phone.gate.clear()

    async def hang_up(client):
        sending = asyncio.create_task(Operit(client, Config.model_validate(phone.settings())).send("你好", False))
        await asyncio.to_thread(phone.wait_for, lambda: phone.heard)
        sending.cancel()

    with_client(hang_up)
    phone.wait_for(lambda: phone.cancelled == ["你好"])


def test_after_a_slow_start_the_reply_comes_from_history(phone):
    phone.ending = "slow start"
    assert send(phone) == "你好呀！"


def test_an_old_answer_in_history_is_not_taken_for_the_reply(phone):
    phone.ending = "error"
    with pytest.raises(ChannelError, match=r"No response for \*\*\*"):
        send(phone, operitReplyTimeoutSeconds=1)


@pytest.mark.parametrize(
    ("ending", "settings", "cause"),
    [
        ("done", {"operitWebToken": "wrong"}, "operitWebToken"),
        ("done", {"operitWebToken": "wrong", "operitHistoryFallback": False}, "operitWebToken"),
        ("done", {"operitWebChatId": "other"}, "operitWebChatId"),
        ("cut", {"operitHistoryFallback": False}, "broke"),
        ("slow start", {"operitHistoryFallback": False}, "reported an error"),
    ],
)
def test_trouble_is_explained(phone, ending, settings, cause):
    phone.ending = ending
    with pytest.raises(ChannelError, match=cause) as caught:
        send(phone, **settings)
    assert TOKEN not in "".join(caught.value.phrase.texts.values())


def test_a_sleeping_phone_is_explained(phone):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(ChannelError, match="Wake the phone"):
            send(phone, operitWebUrl=f"http://127.0.0.1:{deaf.getsockname()[1]}")


@pytest.mark.parametrize(
    "text",
    [
        "<think>a\nb</think>Hi <3",
        '<tool name="x"><param name="y">1</param></tool>Hi <3',
        '<tool_ab12 name="x">1</tool_ab12><tool_result_ab12 status="ok">2</tool_result_ab12> Hi <3',
        'Hi <3<status type="complete"/>',
        "<operit_thinking>a</operit_thinking><search>b</search><meta a='1'>c</meta>Hi <3<thinking>never closed",
    ],
)
def test_markup_is_stripped(text):
    assert strip_markup(text) == "Hi <3"


def test_the_forward_format_treats_names_and_text_as_text():
    assert operit_text(Config(), "{message}", "{sender}", []) == "【星露谷·{message}】{sender}"
    assert operit_text(Config(), "", "你好", ["a", "b"]) == "【星露谷·宿主】[回忆]\na\nb\n\n你好"


def test_the_placeholder_address_counts_as_unset():
    config = Config(forward_to_operit_chat=True, operit_web_token="t")
    assert operit_gaps(config) == ["operitWebUrl", "operitWebChatId"]
    assert operit_channel(config) == ""


def test_the_older_bridge_gets_the_line_with_its_token(phone):
    config = Config(operit_bridge_url=phone.url, operit_bridge_token=BRIDGE_TOKEN)
    with_client(lambda client: post_line(client, config, "Ann", "你好"))
    assert phone.inbox == [{"sender": "Ann", "message": "你好"}]
    with pytest.raises(ChannelError, match="401"):
        with_client(lambda client: post_line(client, config.changed({"operit_bridge_token": "x"}), "Ann", "hi"))
