"""Keeping other mods' API keys and passwords from the AI. When in doubt, a value is hidden."""

import re
from collections.abc import Iterable
from functools import lru_cache

HIDDEN = "[hidden]"

_SECRET_WORDS = (
    r"token|secret|passw|passphrase|passcode|pwd|credential|bearer|cookie|webhook|authoriz|oauth|sessdata"
    r"|(?:api|access|private|app|license|subscription)[ _-]?key|密钥|秘钥|密码|令牌|口令"
)
_SECRET_NAME = re.compile(_SECRET_WORDS + r"|connection_?string|session_?id", re.IGNORECASE)
# As whole words of a camelCase or snake_case name, since "Author", "Passable" and "Monkey" are harmless.
_SECRET_WORD = re.compile(
    r"(?:(?<![A-Za-z])(?i:keys?|auth|pass|pin|pw|sk)|Keys?|KEYS?|Auth|Pass|Pin)(?![a-z])",
)
_SECRET_TEXT = re.compile(
    r"(?<![a-z])(?:sk|pk|ghp|gho|github_pat|hf|xox[a-z]|gsk|glpat)[-_][\w-]{8,}"
    r"|\b(?:bearer|oauth)[ :]+[\w.~+/=-]{6,}"
    r"|(?<=://)[^\s/@]{1,200}(?=@)"
    r"|(?<=[?&])\w{1,40}=[^\s&]+"
    rf"|(?:{_SECRET_WORDS})\w{{0,20}}[\"']?\s{{0,3}}[:=：]\s{{0,3}}\S+"
    r"|-----BEGIN.*",
    re.IGNORECASE,
)
# Most lines have none of the marks that the slow pattern needs.
_CLUE = re.compile(r"[-_:=：]|earer|EARER|[Oo][Aa][Uu][Tt][Hh]")
_LONG_RUN = re.compile(r"[A-Za-z0-9+_=-]{16,}")


@lru_cache(4096)
def names_a_secret(path: str) -> bool:
    """Whether a setting's dotted path suggests a secret. Callers let key bindings through first."""
    return bool(_SECRET_NAME.search(path) or _SECRET_WORD.search(path))


def scrub(text: str, known: Iterable[str] = ()) -> str:
    """Text without anything that looks like a secret, and without the `known` ones."""
    for secret in known:
        text = text.replace(secret, HIDDEN)
    if _CLUE.search(text):
        text = _SECRET_TEXT.sub(HIDDEN, text)
    return _LONG_RUN.sub(lambda run: HIDDEN if _looks_random(run[0]) else run[0], text)


def _looks_random(run: str) -> bool:
    """Names are made of words. Keys keep switching between digits, capitals and small letters."""
    pieces = re.findall(r"[A-Z]?[a-z]+|[A-Z]+|\d+", run)
    numbers = sum(piece.isdigit() for piece in pieces)
    length = sum(map(len, pieces))
    return length >= 16 and (
        length / len(pieces) < 3 or (numbers >= 3 and "__" not in run) or length / len(pieces) > 15
    )
