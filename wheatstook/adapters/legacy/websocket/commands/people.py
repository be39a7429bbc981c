"""Travel, and the state's quests and relationships."""

from wheatstook.adapters.legacy.state_parts import state_part
from wheatstook.adapters.legacy.websocket.table import command
from wheatstook.adapters.server.call import Call, Json
from wheatstook.engine.reads import Reads
from wheatstook.engine.session import Session
from wheatstook.model.people import Quest, Relationship
from wheatstook.model.snapshot import Snapshot

command(
    "warp_to_location",
    action="travel",
    spellings={"location": "to"},
    shape=lambda data: data | {"suggestion": "The farmer has walked there."},
)


@state_part("websocket")
async def journal(call: Call, snapshot: Snapshot, state: Json) -> None:
    quests, relationships = await Reads.of(call.session).read(_read)
    state["quests"] = [
        {
            "id": each.id,
            "name": each.name,
            "description": each.description,
            "objective": each.objective,
            "isComplete": each.is_complete,
            "daysLeft": each.days_left,
            "reward": each.reward,
        }
        for each in quests
    ]
    state["relationships"] = [
        {
            "npcName": each.name,
            "friendshipPoints": each.points,
            "hearts": each.hearts,
            "giftsToday": each.gifts_today,
            "giftsThisWeek": each.gifts_this_week,
            "talkedToToday": each.talked_today,
            "status": each.status,
        }
        for each in relationships
    ]


def _read(session: Session) -> tuple[list[Quest], list[Relationship]]:
    return session.game.quests.journal(), session.game.people.relationships()
