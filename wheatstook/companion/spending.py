"""The tokens that the mod's model has used today, kept in a file so that restarting the game does not forget them."""

import asyncio
import datetime
import logging
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, NonNegativeInt, ValidationError

from wheatstook.files import FileError, locked, read_json, write_json

logger = logging.getLogger(__name__)
FILE_NAME = "wheatstook_usage.json"


class TokenCount(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    version: Literal[1] = 1
    date: datetime.date
    tokens: NonNegativeInt

    @property
    def today(self) -> int:
        return self.tokens if self.date == datetime.date.today() else 0


class Spending:
    """Methods are for the network thread. While the file cannot be used, the count goes on in memory."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self.problem: str | None = None
        self._saved: TokenCount | None = None
        self._unsaved: TokenCount | None = None
        self._turn = asyncio.Lock()

    @property
    def today(self) -> int:
        """By this computer's calendar, not the game's."""
        return _today(self._saved) + _today(self._unsaved)

    def add(self, tokens: int) -> None:
        self._unsaved = _usage(_today(self._unsaved) + tokens)

    async def settle(self) -> None:
        """Write what was added, and read what another game has."""
        # Cancelled halfway, it would count the same tokens twice.
        await asyncio.shield(self._settle())

    async def _settle(self) -> None:
        async with self._turn:
            tokens = _today(self._unsaved)
            try:
                self._saved = await asyncio.to_thread(self._merge, tokens)
            except FileError as error:
                if self.problem != str(error):
                    logger.warning("%s Tokens are counted only until you quit.", error)
                self.problem = str(error)
            else:
                self._unsaved = _usage(max(0, _today(self._unsaved) - tokens))
                self.problem = None

    def _merge(self, tokens: int) -> TokenCount | None:
        if not tokens:
            return self._read()
        with locked(self.path):
            usage = _usage(_today(self._read()) + tokens)
            write_json(self.path, usage.model_dump(mode="json"))
        return usage

    def _read(self) -> TokenCount | None:
        try:
            return TokenCount.model_validate(read_json(self.path))
        except FileNotFoundError:
            return None
        except ValidationError:
            raise FileError(f"{FILE_NAME} is damaged, or from a later version. Delete it.") from None


def _today(usage: TokenCount | None) -> int:
    return usage.today if usage else 0


def _usage(tokens: int) -> TokenCount:
    return TokenCount(date=datetime.date.today(), tokens=tokens)
