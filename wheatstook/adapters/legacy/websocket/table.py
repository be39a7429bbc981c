"""The table of commands.

Every action is a command under its own name without a row: camelCase params become snake_case arguments, and the
data's keys go back the other way. A row, in any module of `commands/`, is for what differs:

    command("cheat_add_item", spellings={"amount": "count"}, clamps={"count": (1, 999)})
    command("warp_to_location", action="travel", spellings={"location": "to"})
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from wheatstook.adapters.legacy.originals import WEBSOCKET_ACTIONS
from wheatstook.adapters.legacy.spelling import camel_keys, snake
from wheatstook.adapters.server.call import Call, Json
from wheatstook.engine.registry import Action
from wheatstook.executor.ticket import Ticket
from wheatstook.registry import Registry


@dataclass(frozen=True)
class Command:
    name: str
    action: str
    spellings: Mapping[str, str] = field(default_factory=dict)
    clamps: Mapping[str, tuple[int, int]] = field(default_factory=dict)
    prepare: Callable[[Json], Json] | None = None
    shape: Callable[[Json], Json] | None = None
    redirects: Mapping[str, str] = field(default_factory=dict)
    whole: bool = False

    def submit(self, call: Call, params: Mapping[str, object]) -> Ticket:
        given = [key for key, value in params.items() if value is not None]
        if len(given) == 1 and given[0] in self.redirects:
            return find_command(self.redirects[given[0]]).submit(call, params)
        return call.submit(self.action, self.arguments(call.dispatcher.lookup(self.action), params))

    def arguments(self, action: Action, params: Mapping[str, object]) -> Json:
        arguments: Json = {snake(key): value for key, value in params.items() if value is not None}
        for other, own in self.spellings.items():
            if snake(other) in arguments:
                arguments.setdefault(own, arguments.pop(snake(other)))
        for name, (lowest, highest) in self.clamps.items():
            if type(arguments.get(name)) is int:
                arguments[name] = min(max(arguments[name], lowest), highest)
        if self.prepare:
            arguments = self.prepare(arguments)
        # The Stardew MCP Bridge ignores unknown params. A chore must not: a misspelt area would mean the whole farm.
        if self.name in WEBSOCKET_ACTIONS:
            return {name: value for name, value in arguments.items() if name in action.model.model_fields}
        return arguments

    def data(self, data: Mapping[str, object], *, succeeded: bool) -> Json:
        return self.shape(camel_keys(data)) if self.shape and succeeded else camel_keys(data)


COMMANDS = Registry[str, Command]("commands", "wheatstook.adapters.legacy.websocket.commands")
"""Those that have a row."""


def command(
    name: str,
    *,
    action: str | None = None,
    spellings: Mapping[str, str] | None = None,
    clamps: Mapping[str, tuple[int, int]] | None = None,
    prepare: Callable[[Json], Json] | None = None,
    shape: Callable[[Json], Json] | None = None,
    redirects: Mapping[str, str] | None = None,
    whole: bool = False,
) -> None:
    """Add a row. These apply in order:

    - `redirects`: a param that, sent alone, means another command.
    - `spellings`: a param that clients send, to the argument that it means. The argument's own name wins.
    - `clamps`: an argument's range, where the Stardew MCP Bridge clamps rather than refuses.
    - `prepare`: any other change to the snake_case arguments, which are not validated yet. It may raise `BadRequest`.
    - `shape`: a change to the camelCase data of a command that has succeeded.
    - `whole`: a partial outcome counts as a failure.
    """
    row = Command(name, action or name, spellings or {}, clamps or {}, prepare, shape, redirects or {}, whole)
    COMMANDS.add(name, row)


def find_command(name: str) -> Command:
    return COMMANDS.get(name) or Command(name, name)
