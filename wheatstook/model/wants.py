"""What quests and bundles ask for, and which stacks would do."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from wheatstook.model.items import NORMAL_QUALITY, QUALITY_NAMES, Item

EGG_CATEGORY = -5
DINOSAUR_EGG = "(O)107"


class Want(NamedTuple):
    item_id: str
    """Qualified. Empty where anything of `category` will do."""
    name: str
    count: int  # type: ignore[assignment]
    quality: int = NORMAL_QUALITY
    """The least that is taken."""
    who: str = ""
    """Such as "the quest Jodi's Request" or "the Spring Crops bundle"."""
    category: int = 0

    def __str__(self) -> str:
        count = f"{self.count} " if self.count > 1 else ""
        quality = f" ({QUALITY_NAMES.get(self.quality, self.quality)})" if self.quality else ""
        return f"{count}{self.name}{quality}"

    def is_for(self, item_id: str, category: int) -> bool:
        """Whether it asks for this kind of item. Mirrors Bundle.IsValidItemForThisIngredientDescription."""
        if self.item_id:
            return item_id == self.item_id
        return category == self.category or (item_id, self.category) == (DINOSAUR_EGG, EGG_CATEGORY)

    def accepts(self, item: Item) -> bool:
        return item.quality >= self.quality and self.is_for(item.id, item.category)


class Share(NamedTuple):
    """The part of one stack that goes to one want."""

    want: Want
    position: int
    """Of the stack, in the list that was shared out."""
    amount: int


def shares_for(want: Want, stacks: Sequence[Item], left: Sequence[int]) -> list[Share]:
    """As much of a want as is `left` of the stacks, from the cheapest first."""
    fitting = [position for position, item in enumerate(stacks) if left[position] and want.accepts(item)]
    shares = []
    missing = want.count
    for position in sorted(fitting, key=lambda each: (stacks[each].quality, stacks[each].price)):
        if amount := min(missing, left[position]):
            shares.append(Share(want, position, amount))
            missing -= amount
    return shares


def set_aside(wants: Iterable[Want], stacks: Sequence[Item]) -> list[Share]:
    """What to keep of these stacks. A want that they meet only in part keeps that part."""
    left = [item.stack for item in stacks]
    kept = []
    # The choosiest first, or a gold parsnip would go where any parsnip does.
    for want in sorted(wants, key=lambda each: -each.quality):
        for share in shares_for(want, stacks, left):
            left[share.position] -= share.amount
            kept.append(share)
    return kept


def unmet(wants: Sequence[Want], stacks: Sequence[Item]) -> list[Want]:
    """Each want, less what these stacks can give it. One that they meet in full is left out."""
    shares = set_aside(wants, stacks)
    missing = [want.count - sum(share.amount for share in shares if share.want is want) for want in wants]
    return [want._replace(count=count) for want, count in zip(wants, missing, strict=True) if count > 0]


def remainder(stacks: Sequence[Item], shares: Iterable[Share]) -> list[Item]:
    """The same stacks without these shares. One that is used up stays, as a stack of none."""
    left = list(stacks)
    for share in shares:
        item = left[share.position]
        left[share.position] = item._replace(stack=item.stack - share.amount)
    return left
