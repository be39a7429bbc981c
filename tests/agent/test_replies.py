"""What providers send, and what they must be sent back."""

import asyncio
import json
from dataclasses import replace

import httpx2
import pytest

from wheatstook.agent import model as model_module
from wheatstook.agent.agent import CLAIM
from wheatstook.agent.endpoint import Endpoint
from wheatstook.agent.failures import Cause, ModelError, cause_of
from wheatstook.agent.model import Model, system_proxy


def ask(endpoint, method=Model.ask_once, **options):
    async def once():
        client = Model(endpoint, **options)
        try:
            return await method(client, [{"role": "user", "content": "hello"}], [])
        finally:
            await client.close()

    return asyncio.run(once())


@pytest.mark.parametrize(
    "content",
    [
        "<think>Should I\nwave?</think>Hello",
        "Should I wave?</think>\n\nHello",
        "Hello<think>cut off",
        [{"type": "thinking", "thinking": []}, {"type": "text", "text": "Hel"}, {"type": "text", "text": "lo"}],
    ],
)
def test_only_the_words_of_a_reply_are_kept(model, content):
    model.says(content)
    reply = ask(model.endpoint)
    assert (reply.text, reply.message) == ("Hello", {"role": "assistant", "content": "Hello"})


@pytest.mark.parametrize("content", [None, "", " ", []])
def test_calls_without_words_go_back_with_null_content_and_ids_of_their_own(model, content):
    model.sends({"content": content, "tool_calls": [model.call("water", ""), model.call("ship", "null")]})
    reply = ask(model.endpoint)
    assert reply.message["content"] is None
    assert len({call["id"] for call in reply.message["tool_calls"]}) == 2
    assert [(call.arguments, call.problem) for call in reply.calls] == [({}, None)] * 2


def test_a_stream_is_put_together(model):
    def piece(index, **function):
        return {"tool_calls": [{"index": index, "id": f"c{index}" if "name" in function else "", "function": function}]}

    words = [{"reasoning_content": "h"}, {"reasoning_content": "m", "content": "好"}, {"content": "的"}]
    calls = [piece(0, name="plant"), piece(1, name="water"), piece(0, arguments='{"seed"'), piece(0, arguments=": 1}")]
    model.streams(words + calls)
    reply = ask(replace(model.endpoint, stream=True, extra_body={"enable_thinking": True, "stream_options": None}))
    assert (reply.text, reply.message["reasoning_content"], reply.tokens) == ("好的", "hm", 100)
    assert [(call.id, call.name, call.arguments) for call in reply.calls] == [
        ("c0", "plant", {"seed": 1}),
        ("c1", "water", {}),
    ]
    (request,) = model.requests
    assert (request["stream"], request["enable_thinking"], "stream_options" in request) == (True, True, False)


def test_streamed_calls_that_share_an_index_stay_apart(model):
    model.streams([{"tool_calls": [model.call(name, {}) | {"id": name}]} for name in ("water", "ship")])
    assert [call.name for call in ask(model.endpoint).calls] == ["water", "ship"]


def test_a_reply_of_countless_parts_is_refused_unread(model):
    model.fails(200, {"choices": [{"message": {"content": "Hello"}}, *[{}] * 100_000]})
    with pytest.raises(ModelError, match="did not answer as a model does"):
        ask(model.endpoint)


def test_a_dropped_stream_is_no_reply(model):
    model.streams([{"tool_calls": [model.call("ship", "")]}], ending=())
    with pytest.raises(ModelError, match="broke before"):
        ask(model.endpoint)


@pytest.mark.parametrize(
    "body",
    ["[" * 5000, "x" * 600_000, "null", '{"choices": [{"message": {"content": "\\ud83d"}}]}', {"choices": [7]}],
    ids=["nested", "long", "null", "surrogate", "shape"],
)
def test_nonsense_points_to_the_address(model, body):
    model.fails(200, body)
    with pytest.raises(ModelError, match="ends in /v1"):
        ask(model.endpoint)


@pytest.mark.parametrize(
    ("status", "words", "cause"),
    [
        (400, "API key not valid. Please pass a valid API key.", Cause.KEY),
        (401, "Incorrect API key provided", Cause.KEY),
        (404, "The model `x` does not exist or you do not have access to it.", Cause.MODEL),
        (404, 'model "x" not found, try pulling it first', Cause.MODEL),
        (400, "Model Not Exist", Cause.MODEL),
        (400, "模型不存在，请检查模型代码。", Cause.MODEL),
        (404, "404 page not found", Cause.NOT_A_MODEL),
        (402, "Insufficient Balance", Cause.BALANCE),
        (429, "You exceeded your current quota. insufficient_quota", Cause.BALANCE),
        (429, "余额不足或无可用资源包,请充值。", Cause.BALANCE),
        (400, "Your credit balance is too low to access the API.", Cause.BALANCE),
        (400, "Arrearage", Cause.BALANCE),
        (429, "You exceeded your current quota, please check your plan and billing details.", Cause.RATE),
        (400, "request (4400 tokens) exceeds the available context size (4096 tokens)", Cause.CONTEXT),
        (400, "parameter.enable_thinking must be set to false for non-streaming calls", Cause.REFUSED),
        (503, "The load balancer has no upstream", Cause.SERVER),
    ],
)
def test_each_refusal_has_its_cause(status, words, cause):
    assert cause_of(status, json.dumps({"error": {"message": words}}, ensure_ascii=False)) is cause


def test_a_rate_limit_with_no_retry_after_is_outlasted(model, monkeypatch):
    pauses, sleep = [], asyncio.sleep
    monkeypatch.setattr(model_module.asyncio, "sleep", lambda seconds: sleep(0))
    for _ in range(7):
        model.fails(429, retry_after_ms=None)
    with pytest.raises(ModelError, match="rate"):
        ask(model.endpoint, Model.ask, on_retry=lambda error, seconds: pauses.append(seconds))
    assert sum(pauses) > 60


def test_the_systems_proxy_carries_requests_but_not_to_this_computer(model, monkeypatch):
    proxy = model.url.removesuffix("/v1")
    monkeypatch.setattr("urllib.request.getproxies", lambda: {"http": proxy, "all": "socks5://127.0.0.1:1"})
    model.says("hi")
    assert ask(Endpoint("far", "http://model.invalid/v1/chat/completions/?version=1")).text == "hi"
    assert model.requests[0]["path"] == "http://model.invalid/v1/chat/completions?version=1"
    assert [system_proxy(httpx2.URL(f"http://{host}")) for host in ("localhost", "[::1]", "192.168.1.5")] == [None] * 3


@pytest.mark.parametrize(
    ("text", "is_claim"),
    [
        ("GOAL COMPLETE", True),
        ("All 15 are watered. **Goal complete!**", True),
        ("Done\nGOAL COMPLETE: 15 planted", True),
        ("I cannot say GOAL COMPLETE yet", False),
        ("Goal complete? No.", False),
        ("Goal complete: not yet", False),
        ("When they are planted I will say: GOAL COMPLETE.", False),
    ],
)
def test_only_a_sentence_of_its_own_claims_the_goal(text, is_claim):
    assert bool(CLAIM.search(text)) is is_claim
