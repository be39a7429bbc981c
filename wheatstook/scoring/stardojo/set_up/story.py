"""Friendships, quests, mail and the Community Center."""

from wheatstook.sandbox import Sandbox
from wheatstook.scoring.stardojo.set_up.commands import FARMER, call, command, full_name

CENTER = 'Game1.RequireLocation("CommunityCenter")'
ROOMS = ("Pantry", "CraftsRoom", "FishTank", "BoilerRoom", "Vault", "Bulletin")
NOTICES = {"collect": "gathering", "delivery": "delivery", "slay": "slaying"}
SCENE_FLAGS = {"112": "canReadJunimoText", "611439": "ccDoorUnlock"}
"""What the game's cutscenes that the sandbox knows leave behind."""


def _friendship(sandbox: Sandbox, npc: str) -> str:
    name = full_name(sandbox, "villager", npc)
    if not sandbox.read(f'{FARMER}.friendshipData.ContainsKey("{name}")'):
        sandbox.control("friendship", name=name, points=0)
    return f'{FARMER}.friendshipData["{name}"]'


@command
def npc_friendship(sandbox: Sandbox, npc: str, value: int) -> None:
    sandbox.write(f"{_friendship(sandbox, npc)}.Points", int(value))


@command
def all_npc_friendship(sandbox: Sandbox, value: int) -> None:
    for index in range(sandbox.read("Utility.getAllVillagers().Count")):
        villager = f"Utility.getAllVillagers()[{index}]"
        if sandbox.read(f"{villager}.CanSocialize"):
            _friendship(sandbox, sandbox.read(f"{villager}.Name"))
            sandbox.read(f"{FARMER}.changeFriendship({int(value)}, {villager})")


@command
def dating(sandbox: Sandbox, npc: str) -> None:
    sandbox.write(f"{_friendship(sandbox, npc)}.Status", "Dating")


@command
def start_quest(sandbox: Sandbox, id: str) -> None:
    sandbox.control("quest", id=str(id))


@command
def complete_quest(sandbox: Sandbox, id: str) -> None:
    call(sandbox, f"{FARMER}.completeQuest", str(id))


@command
def start_help_quest(sandbox: Sandbox, type: str) -> None:
    sandbox.control("errand", kind=NOTICES[type])


@command
def receive_mail(sandbox: Sandbox, mail: str) -> None:
    sandbox.control("mail", id=mail)


@command
def seen_event(sandbox: Sandbox, id: str, see_or_forget: bool = True) -> None:
    call(sandbox, f"{FARMER}.eventsSeen.{'Remove' if str(see_or_forget) == 'False' else 'Add'}", str(id))


@command
def trigger_event(sandbox: Sandbox, id: str) -> None:
    """The sandbox has none of the game's scripts, so the scene counts as watched."""
    seen_event(sandbox, id)
    if flag := SCENE_FLAGS.get(str(id)):
        call(sandbox, f"{FARMER}.mailReceived.Add", flag)


@command
def spawn_junimo_note(sandbox: Sandbox, id: int | None = None) -> None:
    for area in range(len(ROOMS)) if id is None else [int(id)]:
        call(sandbox, f"{CENTER}.addJunimoNote", area)


@command
def mark_bundle(sandbox: Sandbox, id: int) -> None:
    for slot in range(sandbox.read(f"{CENTER}.bundles[{int(id)}].Length")):
        sandbox.write(f"{CENTER}.bundles[{int(id)}][{slot}]", True)


@command
def complete_room_bundle(sandbox: Sandbox, id: int | None = None) -> None:
    for area in range(len(ROOMS)) if id is None else [int(id)]:
        call(sandbox, f"{FARMER}.mailReceived.Add", f"cc{ROOMS[area]}")
        sandbox.write(f"{CENTER}.areasComplete[{area}]", True)


@command
def joja_membership(sandbox: Sandbox) -> None:
    call(sandbox, f"{FARMER}.mailReceived.Add", "JojaMember")


@command
def community_development(sandbox: Sandbox, id: int | None = None) -> None:
    for room in ROOMS[:-1] if id is None else [ROOMS[int(id)]]:
        for maker in ("joja", "cc"):
            call(sandbox, f"{FARMER}.mailReceived.Add", f"{maker}{room}")
