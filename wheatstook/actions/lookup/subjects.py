"""From a query to the things that it names."""

import difflib
from collections.abc import Callable, Iterator
from typing import NamedTuple

from wheatstook.engine.session import Session
from wheatstook.model import names
from wheatstook.model.items import Item
from wheatstook.model.outcome import Refusal, Task
from wheatstook.model.snapshot import SKILLS
from wheatstook.steps.chests import read_chests
from wheatstook.steps.locations import EVERYDAY_NAMES, HOME_NAMES, chosen_places
from wheatstook.steps.wants import readable_bundles

NAMES_PER_SLICE = 8
LIKENESS = 0.7
KINDS = ("animal", "building", "bundle", "item", "monster", "place", "recipe", "villager")


class Subject(NamedTuple):
    kind: str
    key: str
    names: tuple[str, ...]
    stack: Item | None = None
    """For what no table names, such as Blueberry Wine."""

    @property
    def query(self) -> str:
        return self.key if self.kind == "item" else f"{self.kind}:{self.names[0]}"


TOPICS = [
    Subject("skills", "", ("skills", "progress", "me", "farmer", "levels", *SKILLS, "技能", "进度")),
    Subject("bundles", "", ("bundles", "收集包", "献祭")),
    Subject("seeds", "", ("seeds", "crops", "种子")),
]


def subjects_named(session: Session, query: str) -> Task[list[Subject]]:
    """At least one. A whole name wins over a part of one, and a part must fit only one name."""
    prefix, _, rest = query.partition(":")
    kind, wanted = (prefix.strip().lower(), rest) if rest and prefix.strip().lower() in KINDS else ("", query)
    wanted = wanted.strip()
    if wanted.startswith("(") and (name := session.game.catalogue.name(wanted)):
        return [Subject("item", wanted, (name,))]
    may_be_item = kind in ("", "item", "recipe")
    known = [] if kind and may_be_item else (yield from _other_than_items(session))
    known += (
        (yield from _items(session, lambda name: names.folded(name) == names.folded(wanted))) if may_be_item else []
    )
    # After the items, since a Crab Pot is more often meant than its bundle.
    known += (yield from _bundles(session)) if kind in ("", "bundle") else []
    known = known if may_be_item else [each for each in known if each.kind == kind]
    if found := (yield from _matching(session, wanted, known)):
        return found
    further = (yield from _recipes_and_stacks(session)) if may_be_item else []
    if found := (yield from _matching(session, wanted.removesuffix(" Recipe").removesuffix(" recipe"), further)):
        return found
    matcher = difflib.SequenceMatcher(b=wanted.casefold())

    def likeness(name: str) -> float:
        matcher.set_seq1(name.casefold())
        return matcher.ratio() if matcher.real_quick_ratio() > LIKENESS and matcher.quick_ratio() > LIKENESS else 0

    if may_be_item:
        known += yield from _items(session, lambda name: names.is_part(wanted, name) or likeness(name) > LIKENESS)
    return (yield from _by_part(session, wanted, known, likeness))


def _other_than_items(session: Session) -> Task[list[Subject]]:
    game = session.game
    known = list(TOPICS)
    known += [Subject("villager", each.name, each.names) for each in game.people.everyone() if each.player_id is None]
    yield from session.budget.pause()
    known += [Subject("building", key, (key, shown)) for key, shown in (yield from game.catalogue.building_names())]
    for animal in (yield from game.catalogue.animals()):
        known.append(Subject("animal", animal.name, (animal.name, animal.display_name, animal.shop_name)))
    for monster in (yield from game.sources.monsters()):
        known.append(Subject("monster", monster.name, (monster.name, monster.display_name)))
    shops = game.shops.built_in()
    home = game.locations.home()
    yield from session.budget.pause()
    for place in game.locations.all():
        others = [*EVERYDAY_NAMES.get(place.name, ()), *(shop.id for shop in shops if shop.location == place.name)]
        known.append(Subject("place", place.name, (place.name, place.display_name, *others)))
        yield from session.budget.pause()
    known.append(Subject("place", home, HOME_NAMES))
    return known


def _bundles(session: Session) -> Task[list[Subject]]:
    known = []
    for bundle in (yield from readable_bundles(session)):
        titles = (f"{bundle.name} Bundle", bundle.name, bundle.display_name, f"{bundle.display_name}收集包")
        known.append(Subject("bundle", str(bundle.number), titles))
    return known


def _items(session: Session, is_wanted: Callable[[str], bool]) -> Task[list[Subject]]:
    """Litter comes last, since it shares names such as Stone with real items."""
    things: list[Subject] = []
    litter: list[Subject] = []
    for kind in (yield from session.game.catalogue.items(is_wanted)):
        (litter if kind.is_litter else things).append(Subject("item", kind.id, (kind.name, kind.display_name)))
        yield from session.budget.pause()
    return things + litter


def _recipes_and_stacks(session: Session) -> Task[list[Subject]]:
    """A recipe such as Transmute (Fe) has another name than what it makes."""
    game = session.game
    found: list[Subject] = []
    for name, is_cooking in game.crafting.everything():
        recipe = game.crafting.recipe(name, is_cooking)
        found.append(Subject("item", game.crafting.product_id(recipe), recipe.names))
        yield from session.budget.pause()
    chests = yield from read_chests(session, (yield from chosen_places(session, None, at_home=True)))
    for stacks in (game.inventory.items(), *(chest.items for chest in chests)):
        found += [Subject("item", each.id, (each.name, each.display_name), each) for each in stacks if each.flavour]
        yield from session.budget.pause()
    return found


def _slices(known: list[Subject]) -> Iterator[list[Subject]]:
    return (known[start : start + NAMES_PER_SLICE] for start in range(0, len(known), NAMES_PER_SLICE))


def _matching(session: Session, wanted: str, known: list[Subject]) -> Task[list[Subject]]:
    found = []
    for part in _slices(known):
        found += names.matching(wanted, part, lambda each: each.names)
        yield from session.budget.pause()
    return names.matching(wanted, found, lambda each: each.names)


def _by_part(
    session: Session, wanted: str, known: list[Subject], likeness: Callable[[str], float]
) -> Task[list[Subject]]:
    partly: list[Subject] = []
    alike: dict[str, float] = {}
    for subject in known:
        if any(names.is_part(wanted, name) for name in subject.names):
            partly.append(subject)
        alike |= {} if partly else {name: likeness(name) for name in subject.names}
        yield from session.budget.pause()
    labels = sorted(dict.fromkeys(each.names[0] for each in partly), key=len)
    if len(labels) == 1:
        return partly
    near = sorted((name for name in alike if alike[name] > LIKENESS), key=lambda name: -alike[name])
    closest = (labels or near)[: names.SUGGESTIONS]
    hint = f"Closest: {', '.join(closest)}." if closest else "Give one name, such as Parsnip, Leah or Coop."
    raise Refusal(f"Nothing is called {wanted!r}.", hint, closest=closest)
