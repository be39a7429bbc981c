"""The one tool, which finds what a query means and tells of it."""

from wheatstook.actions.lookup import farm, items, places, progress, villagers
from wheatstook.actions.lookup.subjects import subjects_named
from wheatstook.engine.arguments import Name
from wheatstook.engine.registry import Lane, action
from wheatstook.engine.session import Session
from wheatstook.model.answers import Answer
from wheatstook.model.outcome import Job

TELLERS = {
    "animal": farm.tell_animal,
    "building": farm.tell_building,
    "bundle": progress.tell_bundle,
    "bundles": progress.tell_bundles,
    "item": items.tell_item,
    "monster": places.tell_monster,
    "place": places.tell_place,
    "seeds": farm.tell_seeds,
    "skills": progress.tell_skills,
    "villager": villagers.tell_villager,
}
SECONDS = 60


@action(Lane.INSTANT, read_only=True, seconds=SECONDS)
def lookup(session: Session, query: Name) -> Job:
    """Live facts by name: an item, fish or recipe (price, where to get it, who wants it, where ours are), villager
    (tastes, whereabouts), monster, animal, building, place or bundle. Also: skills, bundles, seeds.

    A translated name or a qualified id does too. Where a name means several things the answer lists the others, as
    queries such as `place:Coop`. Long lists are cut, so that the words and the data each stay under 1 KB.
    """
    subject, *others = yield from subjects_named(session, query)
    answer = Answer(subject.kind, subject.names[0])
    yield from TELLERS[subject.kind](session, subject, answer)
    answer.add("Of the same name", "also", [each.query for each in others])
    return (yield from answer.outcome(session.budget))
