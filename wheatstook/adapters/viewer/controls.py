"""What the player does from the page. None of it is a tool or a route, since only the player may lift a limit."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter, ValidationError
from starlette.responses import Response

from wheatstook.adapters.server.call import Call, in_time
from wheatstook.adapters.server.decoding import decode_object
from wheatstook.adapters.server.responses import json_response
from wheatstook.companion.text import one_line
from wheatstook.engine.arguments import Arguments, Name, Text, Time
from wheatstook.engine.limits import Gold, Limits, ProtectedArea, Protection
from wheatstook.engine.queues import Steps
from wheatstook.engine.reads import Reads
from wheatstook.engine.routines import WAKING, Routines
from wheatstook.engine.save_files import off_thread
from wheatstook.engine.session import Session
from wheatstook.model.outcome import BadRequest, Refusal
from wheatstook.steps.protecting import limits_meant

PATH = "/view/control"


class Hold(Arguments):
    do: Literal["hold", "resume"]

    async def apply(self, session: Session) -> None:
        def switch(session: Session) -> None:
            if bool(session.jobs.held) != (self.do == "hold"):
                session.companion.conversation.toggle_stop()

        await in_time(Reads.of(session).read(switch))


class Say(Arguments):
    do: Literal["say"]
    text: Text

    async def apply(self, session: Session) -> None:
        if not (line := one_line(self.text)):
            raise BadRequest("There is nothing to say.")
        await in_time(Reads.of(session).read(lambda session: session.companion.conversation.typed(line)))


class ChangeArea(Arguments):
    do: Literal["protect_area", "lift_area"]
    area: ProtectedArea

    async def apply(self, session: Session) -> None:
        protection = Protection.of(session)
        if self.do == "protect_area":
            await off_thread(lambda: protection.tighten(Limits(areas=(self.area,))))
        else:
            await off_thread(lambda: protection.lift_area(self.area))


class ChangeItem(Arguments):
    do: Literal["protect_item", "lift_item"]
    name: Name

    async def apply(self, session: Session) -> None:
        protection = Protection.of(session)
        if self.do == "protect_item":
            more = await in_time(Reads.of(session).read(lambda _: limits_meant(session, items=[self.name])))
            await off_thread(lambda: protection.tighten(more))
        else:
            await off_thread(lambda: protection.lift_item(self.name))


class SetGold(Arguments):
    do: Literal["set_gold"]
    gold: Gold

    async def apply(self, session: Session) -> None:
        await off_thread(lambda: Protection.of(session).set_gold(self.gold))


class SetRoutine(Arguments):
    do: Literal["set_routine"]
    name: Name
    steps: Steps
    at: Time = WAKING

    async def apply(self, session: Session) -> None:
        await Routines.of(session).set(self.name, self.steps, self.at)


class RemoveRoutine(Arguments):
    do: Literal["remove_routine"]
    name: Name

    async def apply(self, session: Session) -> None:
        await Routines.of(session).remove(self.name)


Control = Hold | Say | ChangeArea | ChangeItem | SetGold | SetRoutine | RemoveRoutine
CONTROLS: TypeAdapter[Control] = TypeAdapter(Annotated[Control, Field(discriminator="do")])


async def response(call: Call, body: bytes) -> Response:
    try:
        await CONTROLS.validate_python(decode_object(body)).apply(call.session)
    except ValidationError as error:
        problem = error.errors()[0]
        return json_response({"error": f"{'.'.join(map(str, problem['loc'][1:]))}: {problem['msg']}"[:300]}, 400)
    except Refusal as refusal:
        return json_response({"error": refusal.outcome().text}, 400 if isinstance(refusal, BadRequest) else 409)
    return json_response({})
