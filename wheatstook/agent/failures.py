"""Why a model could not be asked. Providers disagree on status codes, so their words are read too."""

import re
from enum import StrEnum
from http import HTTPStatus

from wheatstook.errors import WheatStookError
from wheatstook.languages import Phrase


class Cause(StrEnum):
    """Each has its wording in the `model` section of the language files."""

    KEY = "key"
    MODEL = "model"
    BALANCE = "balance"
    RATE = "rate"
    CONTEXT = "context"
    REFUSED = "refused"
    SERVER = "server"
    UNREACHABLE = "unreachable"
    PROXY = "proxy"
    NOT_A_MODEL = "not_a_model"
    TIMEOUT = "timeout"
    DROPPED = "dropped"
    ALLOWANCE = "allowance"


class ModelError(WheatStookError):
    """The model could not be asked. `retry_after` is the pause that the provider asked for, in seconds."""

    def __init__(self, cause: Cause, phrase: Phrase, retry_after: float | None = None) -> None:
        super().__init__(phrase.english)
        self.cause = cause
        self.phrase = phrase
        self.retry_after = retry_after


# Not "quota" alone: Gemini says that of its per-minute limit.
_BALANCE = re.compile(r"insufficient[ _](user_)?(quota|credit|fund)|balance|arrearage|overdue|余额|欠费|额度不足")
_KEY = re.compile(r"api[ _-]?key|authenticat|unauthorized|invalid token|令牌|密钥")
_CONTEXT = re.compile(r"context[ _](length|size|window)|prompt is too long|input length|model token limit")
_MODEL = re.compile(
    r"model.{0,100}(not[ _]?found|not exist|not a valid|unknown)|(invalid|unknown|unsupported|no such)[ _]model"
    r"|not found the model|supported api model|not_found_error.{0,40}model|模型不存在"
)


def cause_of(status: int, body: str) -> Cause:
    """What an error response means."""
    words = body[:4000].lower()
    if status == HTTPStatus.PAYMENT_REQUIRED or (status < 500 and _BALANCE.search(words) and "<html" not in words):
        return Cause.BALANCE
    if status == HTTPStatus.TOO_MANY_REQUESTS:
        return Cause.RATE
    if status == HTTPStatus.PROXY_AUTHENTICATION_REQUIRED:
        return Cause.PROXY
    if status == HTTPStatus.UNAUTHORIZED:
        return Cause.KEY
    if _MODEL.search(words):
        return Cause.MODEL
    if status >= 500 or status in (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.CONFLICT):
        return Cause.SERVER
    if _KEY.search(words):
        return Cause.KEY
    if status == HTTPStatus.REQUEST_ENTITY_TOO_LARGE or _CONTEXT.search(words):
        return Cause.CONTEXT
    if 300 <= status < 400 or status in (HTTPStatus.NOT_FOUND, HTTPStatus.METHOD_NOT_ALLOWED):
        return Cause.NOT_A_MODEL
    return Cause.REFUSED
