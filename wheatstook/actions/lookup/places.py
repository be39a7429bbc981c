"""A place, and where a monster lives."""

from wheatstook.actions.lookup.subjects import Subject
from wheatstook.engine.session import Session
from wheatstook.model import finds
from wheatstook.model.answers import Answer, Fact
from wheatstook.model.outcome import Task
from wheatstook.model.passages import Lock
from wheatstook.model.sources import Spawn
from wheatstook.model.things import CharacterKind

NEIGHBOURS_SEARCHED = 3
"""For the door that leads in. A place with more is outdoors."""


def tell_place(session: Session, subject: Subject, answer: Answer) -> Task[None]:
    game = session.game
    name = subject.key
    place = game.world.location(name)
    shown = f" ({place.display_name})" if place.display_name not in (name, "", None) else ""
    answer.say(f"{name}{shown}: {'outdoors' if place.is_outdoors else 'indoors'}.", location=name)
    if name == finds.MINE:
        answer.say(f"Deepest level reached: {game.mines.deepest_level()}.")
    neighbours = list(dict.fromkeys(way.target for way in (yield from game.passages.out_of(name))))
    if len(neighbours) <= NEIGHBOURS_SEARCHED:
        yield from _door(session, name, neighbours, answer)
    answer.add("Leads to", "exits", neighbours)
    answer.add("Shops", "shops", [Fact(str(shop), shop.id) for shop in game.shops.built_in() if shop.location == name])
    yield from session.budget.pause()
    answer.add("Forage this season", "forage", (yield from _in_season(session, (yield from game.sources.forage(name)))))
    answer.add("Fish this season", "fish", (yield from _in_season(session, (yield from game.sources.fish(name)))))
    if game.world.is_live(name):
        people = [each.name for each in game.surroundings.characters(name) if each.kind is CharacterKind.VILLAGER]
        answer.add("There now", "people", people)


def _door(session: Session, name: str, neighbours: list[str], answer: Answer) -> Task[None]:
    for neighbour in filter(session.game.world.exists, neighbours):
        for way in (yield from session.game.passages.out_of(neighbour)):
            if way.target == name and way.lock != Lock():
                lock = way.lock
                if lock.reason:
                    answer.say(f"The door in {neighbour} {lock.reason}.", is_shut_today=True)
                else:
                    answer.say(f"The door in {neighbour} opens {lock.hours}.", hours=[lock.opens, lock.closes])
                return


def _in_season(session: Session, spawns: list[Spawn]) -> Task[list[str]]:
    game = session.game
    found = []
    for spawn in spawns:
        if not spawn.is_conditional and game.crops.season(spawn.location) in spawn.seasons:
            found.append(game.catalogue.name(spawn.item_id))
        yield from session.budget.pause()
    return [name for name in found if name]


def tell_monster(session: Session, subject: Subject, answer: Answer) -> Task[None]:
    game = session.game
    monster = next(each for each in (yield from game.sources.monsters()) if each.name == subject.key)
    kills = game.career.kills(monster.name)
    answer.say(f"{monster.name}: {monster.health} health, hits for {monster.damage}. Slain: {kills}.", slain=kills)
    if levels := finds.MONSTER_LEVELS.get(monster.name):
        where = " and ".join(map(finds.spoken_levels, levels))
        answer.say(f"Lives on {where}.", levels=list(map(list, levels)), location=finds.entrance(levels[0]))
    else:
        answer.say("The game's tables do not say where it lives.")
    answer.add("Drops", "drops", filter(None, map(game.catalogue.name, monster.drops)))
