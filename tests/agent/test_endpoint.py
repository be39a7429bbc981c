import argparse
import asyncio
from dataclasses import replace

import pytest

from wheatstook.agent.failures import ModelError
from wheatstook.agent.history import History
from wheatstook.agent.model import Model
from wheatstook.agent.options import add_model_options, endpoint_from
from wheatstook.errors import WheatStookError


def ask(endpoint):
    async def once():
        client = Model(endpoint)
        try:
            return await client.ask([{"role": "user", "content": "hello"}], [])
        finally:
            await client.close()

    return asyncio.run(once())


def test_rate_limits_and_server_errors_are_retried(model):
    for status in (429, 500, 503):
        model.fails(status)
    model.says("hi")
    assert ask(model.endpoint).text == "hi"
    assert [request["authorization"] for request in model.requests] == ["Bearer sk-secret"] * 4


def test_a_call_that_hangs_times_out_and_is_retried(model):
    model.hangs()
    model.says("hi")
    assert ask(replace(model.endpoint, timeout=1)).text == "hi"


@pytest.mark.parametrize(
    ("status", "body", "expected"),
    [
        (401, {"error": {"message": "Bad key sk-secret"}}, "refused the API key"),
        (400, {"error": {"message": "No tools for sk-secret"}}, "No tools for"),
        (200, "<html>Welcome</html>", "ends in /v1"),
        (200, {"choices": []}, "ends in /v1"),
    ],
)
def test_a_lasting_failure_is_explained_without_the_key(model, status, body, expected):
    model.fails(status, body)
    with pytest.raises(ModelError, match=expected) as caught:
        ask(model.endpoint)
    assert "sk-secret" not in str(caught.value)
    assert len(model.requests) == 1


def test_loose_replies_are_read_and_reasoning_is_sent_back(model):
    call = {"function": {"name": "move_to", "arguments": {"x": 1}}}
    model.fails(200, {"choices": [{"message": {"reasoning_content": "hm", "tool_calls": [call]}}]})
    reply = ask(model.endpoint)
    assert reply.calls[0].arguments == {"x": 1}
    assert reply.message["tool_calls"][0]["id"] == reply.calls[0].id != ""
    assert reply.message["reasoning_content"] == "hm"
    assert reply.tokens > 0


def test_history_stays_bounded_and_keeps_calls_with_their_results():
    conversation = History("rules", 2000)
    conversation.task = "Goal: farm"
    for number in range(500):
        pair = [{"role": "assistant", "content": str(number)}, {"role": "tool", "content": "x" * 200}]
        conversation.add(pair, [f"step {number}"])
        messages = conversation.messages()
        assert len(str(messages)) < 2500
        assert messages[2]["role"] == "assistant"
    assert messages[1]["content"].startswith("Goal: farm")
    assert messages[1]["content"].endswith(f"step {int(messages[2]['content']) - 1}")


def chosen(*words):
    parser = argparse.ArgumentParser()
    add_model_options(parser)
    return endpoint_from(parser.parse_args(words))


def test_flags_beat_variables(monkeypatch):
    for name in ("STARDEW_MODEL", "STARDEW_LLM_BASE_URL", "STARDEW_LLM_API_KEY", "OPENAI_API_KEY", "OPENAI_BASE_URL"):
        monkeypatch.delenv(name, raising=False)
    with pytest.raises(WheatStookError, match="No API key"):
        chosen()
    monkeypatch.setenv("OPENAI_API_KEY", "general")
    assert (chosen().model, chosen().api_key, chosen().timeout) == ("gpt-4.1", "general", 60)
    monkeypatch.setenv("STARDEW_LLM_API_KEY", "own")
    monkeypatch.setenv("STARDEW_MODEL", "small")
    monkeypatch.setenv("STARDEW_LLM_BASE_URL", "http://localhost:1/v1")
    assert (chosen().model, chosen().api_key, chosen().base_url) == ("small", "own", "http://localhost:1/v1")
    flagged = chosen("--model", "big", "--llm-api-key", "flag", "--llm-base-url", "http://localhost:2/v1")
    assert (flagged.model, flagged.api_key, flagged.base_url) == ("big", "flag", "http://localhost:2/v1")
