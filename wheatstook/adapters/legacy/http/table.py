"""The table of routes. A row is a typed function in any module of `routes/`:

    @post("/move")
    async def move(call: RouteCall, x: int, y: int) -> Json:
        '''Walk to a tile.'''
        return {"x": x, "y": y, "steps": 0} | await call.queue("move_to", x=x, y=y)

Its parameters are read from the query (GET) or the body (POST), typed as loosely as in the C# WheatStook.
The OpenAPI description comes from them and the docstring. `ok` and the clock are added to the reply. Raise `Refusal`
for a 200 with `ok: false`, and `BadRequest` for a 400. A Starlette `Response` is sent as it is.
"""

import inspect
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError, create_model
from starlette.responses import Response

from wheatstook.adapters.legacy.spelling import camel_keys
from wheatstook.adapters.server import limits
from wheatstook.adapters.server.call import Call, Json, in_time, outcome_json, progress_text
from wheatstook.engine.reads import Reads
from wheatstook.engine.schemas import compact_schema
from wheatstook.engine.session import Session
from wheatstook.executor.ticket import Ticket
from wheatstook.model.outcome import BadRequest, NoWorld, Refusal, Task
from wheatstook.registry import Registry

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[Json | Response]])


@dataclass
class RouteCall(Call):
    """A call with the conveniences of the C# WheatStook's routes."""

    @classmethod
    def of(cls, call: Call) -> Self:
        return cls(**vars(call))

    async def queue(self, action: str, /, **arguments: object) -> Json:
        """Start an action, and answer once it has passed its checks, or at its end with `?wait=1`.

        The reply holds its `Started` data and, if it has ended, its outcome's data, with camelCase keys.
        A refusal is raised. An argument that is None is left out.
        """
        ticket = self.submit(action, arguments)
        await self.follow(ticket)
        return _reply(ticket)

    async def foresee(self, check: Callable[[Session], Task[Json] | Json]) -> Json:
        """Make a job's checks now if it must wait its turn, since the C# WheatStook refused or answered at once."""
        jobs = self.session.jobs
        if self.patience != 0 or jobs.farmer_is_idle:
            return {}
        return await in_time(Reads.of(self.session).read(check))

    async def run(self, action: str, /, **arguments: object) -> Json:
        """The same, for routes that finish before they answer."""
        ticket = self.submit(action, arguments)
        await ticket.wait(None if self.patience is None else max(self.patience, limits.READ_SECONDS))
        return _reply(ticket)


def _reply(ticket: Ticket) -> Json:
    started = camel_keys(ticket.accepted.result()) if ticket.accepted.done() else {}
    if not ticket.outcome.done():
        return {**started, "job": ticket.id, "summary": progress_text(ticket)}
    outcome = ticket.outcome.result()
    if outcome.cause is NoWorld:
        raise NoWorld
    reply = {**started, **camel_keys(outcome.data), "job": ticket.id, "outcome": outcome_json(ticket)}
    if not outcome.succeeded:
        raise Refusal(outcome.message, outcome.hint, **reply)
    return {**reply, "summary": outcome.text}


class _Parameters(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True, allow_inf_nan=False)


@dataclass(frozen=True)
class HttpRoute:
    method: str
    path: str
    handler: Callable[..., Awaitable[Json | Response]]
    no_world_status: int

    @property
    def description(self) -> str:
        return " ".join((inspect.getdoc(self.handler) or "").split())

    @cached_property
    def model(self) -> type[BaseModel]:
        parameters = list(inspect.signature(self.handler, eval_str=True).parameters.values())[1:]
        fields: dict[str, Any] = {
            each.name: (each.annotation, ... if each.default is each.empty else each.default) for each in parameters
        }
        return create_model(self.handler.__name__, __base__=_Parameters, **fields)

    @cached_property
    def schema(self) -> Json:
        return compact_schema(self.model)

    async def answer(self, call: RouteCall, given: Mapping[str, object]) -> Json | Response:
        types = {name: member.get("type") for name, member in self.schema["properties"].items()}
        values = {name: _loosened(given[name], types[name]) for name in types if given.get(name) is not None}
        try:
            parameters = self.model.model_validate(values)
        except ValidationError as error:
            problem = error.errors()[0]
            name = problem["loc"][0]
            if problem["type"] == "missing":
                raise BadRequest(f"Missing parameter: {name}") from None
            raise BadRequest(f"Invalid parameter {name}: {problem['msg']}") from None
        return await self.handler(call, **dict(parameters))


def _loosened(value: object, wanted: str | None) -> object:
    """What the C# WheatStook's conversions accept and pydantic's do not."""
    if wanted == "integer" and isinstance(value, float):
        return round(value)
    if wanted == "boolean" and isinstance(value, int | float):
        return bool(value)
    return value


ROUTES = Registry[tuple[str, str], HttpRoute]("routes", "wheatstook.adapters.legacy.http.routes")
"""By method and path."""


def get(path: str) -> Callable[[Handler], Handler]:
    return _registering("GET", path, 200)


def post(path: str, *, no_world_status: int = 400) -> Callable[[Handler], Handler]:
    """`no_world_status` goes with the error "World not ready"."""
    return _registering("POST", path, no_world_status)


def _registering(method: str, path: str, no_world_status: int) -> Callable[[Handler], Handler]:
    def register(handler: Handler) -> Handler:
        ROUTES.add((method, path), HttpRoute(method, path, handler, no_world_status))
        return handler

    return register
