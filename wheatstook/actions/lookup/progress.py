"""The farmer's skills, and how the bundles stand."""

from wheatstook.actions.lookup.subjects import Subject
from wheatstook.engine.session import Session
from wheatstook.model.answers import Answer, Fact
from wheatstook.model.bundles import NEXT_STEPS, Stage
from wheatstook.model.outcome import Task
from wheatstook.model.snapshot import SKILLS
from wheatstook.steps.wants import readable_bundles


def tell_skills(session: Session, subject: Subject, answer: Answer) -> Task[None]:
    game = session.game
    skills = {name: game.career.skill(name) for name in SKILLS}
    words = (f"{name} {level}" + (f" ({need} XP to go)" if need else "") for name, (level, need) in skills.items())
    answer.say(f"Skills: {', '.join(words)}.", skills={name: level for name, (level, _) in skills.items()})
    yield from session.budget.pause()
    facts = {
        "gold_earned": game.career.gold_earned(),
        "deepest_mine_level": game.mines.deepest_level(),
        "house_level": game.career.house_level(),
        "bag_slots": game.inventory.capacity(),
        "museum_pieces": game.museum.pieces(),
    }
    answer.say(" ".join(f"{key.replace('_', ' ').capitalize()}: {value}." for key, value in facts.items()), **facts)
    if bundles := (yield from readable_bundles(session)):
        finished = sum(not each.slots_left for each in bundles)
        answer.say(f"Bundles: {finished} of {len(bundles)}.", bundles_done=finished)
    answer.add("Tools", "tools", [item.name for item in game.inventory.items() if item.tool])
    yield from session.budget.pause()
    friends = [(each.name, each.hearts) for each in game.people.relationships() if each.hearts]
    answer.add_counts("Hearts", "hearts", friends, "{name} {count}")


def tell_bundles(session: Session, subject: Subject, answer: Answer) -> Task[None]:
    if (stage := session.game.bundles.stage()) is not Stage.READABLE:
        answer.say(NEXT_STEPS[stage], stage=stage.name.lower())
        return
    bundles = yield from readable_bundles(session)
    left = sorted((each for each in bundles if each.slots_left), key=lambda each: each.slots_left)
    answer.say(f"{len(bundles) - len(left)} of {len(bundles)} bundles are done.", bundles_left=len(left))
    for area in dict.fromkeys(each.area_name for each in left):
        counts = [(each.name, each.slots_left) for each in left if each.area_name == area]
        answer.add_counts(area, area, counts, "{name} lacks {count}")


def tell_bundle(session: Session, subject: Subject, answer: Answer) -> Task[None]:
    bundle = next(each for each in (yield from readable_bundles(session)) if str(each.number) == subject.key)
    state = f"lacks {bundle.slots_left}" if bundle.slots_left else "is done"
    answer.say(f"The {bundle.name} bundle, of the {bundle.area_name}, {state}.", slots_left=bundle.slots_left)
    wants = [
        Fact(str(each), {"item": each.name, "count": each.count, "quality": each.quality}) for each in bundle.wants
    ]
    answer.add("It takes", "needs", wants)
    if bundle.slots_left and not session.game.notes.is_due(bundle.area):
        answer.say("Its note appears once more bundles are done.")
