"""Menus, keys and choices."""

import random
from collections.abc import Mapping

from wheatstook.adapters.legacy.http.routes.economy import shop_stock
from wheatstook.adapters.legacy.http.table import RouteCall, get, post
from wheatstook.adapters.server.call import Json, in_time
from wheatstook.engine.arguments import Name, Text
from wheatstook.engine.reads import Reads
from wheatstook.model.outcome import BadRequest, NoWorld, Refusal
from wheatstook.model.screens import Screen, ScreenKind
from wheatstook.steps.night import Vigil

# Long enough for a key to be refused, so that the reply does not claim a press that never happened.
_PRESS_SECONDS = 1.0


@get("/menu")
async def menu(call: RouteCall) -> Json:
    """The open menu: its class, its dialogue and options, and a shop's stock."""
    screen = await _screen(call)
    if screen is None:
        return {"menu": None}
    shown: Json = {"type": screen.type, "dialogue": screen.text or None, "speaker": screen.speaker}
    shown["shop"] = await shop_stock(call)
    return {"menu": shown | {"options": [each.text for each in screen.options]}}


@post("/key")
async def key(call: RouteCall, key: Name = "confirm", count: int = 1) -> Json:
    """Press confirm or escape, or give the open menu any key."""
    count = max(1, count)
    if call.patience == 0 and call.session.jobs.current is None:
        call.patience = _PRESS_SECONDS
    return await call.queue("press_key", key=key, count=count) | {"key": key.lower(), "count": count}


@get("/profession")
async def pending_profession(call: RouteCall) -> Json:
    """The choice of professions that waits, if one does."""
    screen = await _screen(call)
    if screen is None or screen.kind is not ScreenKind.PROFESSION or screen.level is None:
        return {"pending": False}
    options = [
        {"index": index, "id": int(each.key), "name": each.text, "description": each.detail}
        for index, each in enumerate(screen.options)
    ]
    return _pending(call, screen) | {"skill": screen.level[0], "level": screen.level[1], "options": options}


@post("/profession")
async def profession(call: RouteCall, choice: Text = "") -> Json:
    """Take a profession: 0, 1, left, right or random. Without a choice, the same as GET."""
    pending = await pending_profession(call)
    if not choice.strip():
        return pending
    index = _index(call, choice, {"0": 0, "1": 1, "left": 0, "right": 1}, pending, "profession")
    return await call.queue("menu", option=index) | {"chose": index, "name": pending["options"][index]["name"]}


@get("/dialogue")
async def pending_dialogue(call: RouteCall) -> Json:
    """The question that waits, if one does."""
    screen = await _screen(call)
    if screen is None or screen.kind is not ScreenKind.QUESTION:
        return {"pending": False}
    options = [{"index": index, "text": each.text} for index, each in enumerate(screen.options)]
    return _pending(call, screen) | {"question": screen.line, "options": options}


@post("/dialogue")
async def dialogue(call: RouteCall, choice: Text = "") -> Json:
    """Answer a question: an index, first or random. Without a choice, the same as GET."""
    pending = await pending_dialogue(call)
    if not choice.strip():
        return pending
    index = _index(call, choice, {"first": 0} | {str(each): each for each in range(100)}, pending, "dialogue")
    return await call.queue("menu", option=index) | {"chose": index, "text": pending["options"][index]["text"]}


async def _screen(call: RouteCall) -> Screen | None:
    try:
        return await in_time(Reads.of(call.session).read(lambda session: session.game.menus.screen()))
    except NoWorld:
        return None


def _pending(call: RouteCall, screen: Screen) -> Json:
    """A choice that has only just appeared has its whole time left."""
    left = Vigil.of(call.session).seconds_left(screen)
    return {"pending": True, "secondsLeft": call.session.config.profession_timeout_seconds if left is None else left}


def _index(call: RouteCall, choice: str, known: Mapping[str, int], pending: Json, what: str) -> int:
    choice = choice.strip().casefold()
    if choice != "random" and choice not in known:
        words = ", ".join(word for word in known if not word.isdecimal())
        raise BadRequest(f"Invalid parameter choice: use an option's index, {words} or random.")
    if not call.session.status.world_ready:
        raise NoWorld
    if not pending["pending"]:
        raise Refusal(f"No {what} choice is pending.")
    count = len(pending["options"])
    index = known[choice] if choice in known else random.randrange(count)
    if index >= count:
        raise BadRequest(f"Invalid parameter choice: the options are 0 to {count - 1}.")
    return index
