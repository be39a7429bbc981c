"""The model as the mod's settings describe it, held to the day's allowance."""

import asyncio
from collections.abc import Callable

from wheatstook.agent import prompt
from wheatstook.agent.endpoint import Endpoint
from wheatstook.agent.failures import Cause, ModelError
from wheatstook.agent.model import Meter, Model
from wheatstook.config import KEYS
from wheatstook.engine.session import Session
from wheatstook.languages import phrase

SETTINGS = {
    "url_setting": KEYS["llm_base_url"],
    "key_setting": KEYS["llm_api_key"],
    "model_setting": KEYS["llm_model"],
    "timeout_setting": KEYS["llm_timeout_seconds"],
}
PROBE_SECONDS = 15


class DailyMeter(Meter):
    def __init__(self, session: Session) -> None:
        self._companion = session.companion

    async def check(self) -> None:
        status = self._companion.model
        # Another game may share the folder.
        await status.spending.settle()
        if 0 < status.tokens_allowed <= status.tokens_today:
            raise ModelError(Cause.ALLOWANCE, phrase("model", "allowance").fill(tokens=f"{status.tokens_allowed:,}"))

    def add(self, tokens: int) -> None:
        spending = self._companion.model.spending
        spending.add(tokens)
        self._companion.threads.to_network(spending.settle)


def model_for(session: Session, on_retry: Callable[[ModelError, float], None] = lambda error, seconds: None) -> Model:
    config = session.config
    endpoint = Endpoint(
        config.llm_model,
        config.llm_base_url,
        config.llm_api_key,
        config.llm_timeout_seconds,
        config.llm_stream,
        config.llm_extra_body,
    )
    return Model(endpoint, on_retry, DailyMeter(session), SETTINGS)


async def probe(session: Session) -> str | None:
    """Ask for one word, since only a real request meets the balance and the rate limit. Returns what is wrong."""
    model = model_for(session)
    try:
        async with asyncio.timeout(PROBE_SECONDS):
            if not session.config.llm_model:
                names = ", ".join(await model.offered())
                return f"Fill in llmModel. The endpoint offers: {names}." if names else "Fill in llmModel."
            await model.ask_once([{"role": "user", "content": "Reply with OK."}], [prompt.FINISH])
    except ModelError as error:
        return str(error)
    except TimeoutError:
        return f"The model did not answer within {PROBE_SECONDS} s. Check llmBaseUrl, or let a local model load first."
    finally:
        await model.close()
    return None
