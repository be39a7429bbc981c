"""Which of the farmer's stacks go to which bundle."""

from collections.abc import Sequence
from typing import NamedTuple

from wheatstook.model.bundles import BUNDLES_BEFORE_NOTE, Bundle
from wheatstook.model.items import Item
from wheatstook.model.wants import Share, Want, shares_for


class Offering(NamedTuple):
    """One whole ingredient, which may come from several stacks."""

    bundle: Bundle
    want: Want
    shares: list[Share]


def plan(bundles: Sequence[Bundle], stacks: Sequence[Item]) -> list[Offering]:
    """Every ingredient that the stacks can make up, for areas that have a note or not.

    A bundle with no choice is served first, and one with a choice gets the cheapest things.
    """
    left = [item.stack for item in stacks]
    offerings: list[Offering] = []

    def worth(shares: list[Share]) -> int:
        return sum(stacks[share.position].price * share.amount for share in shares)

    def urgency(bundle: Bundle) -> tuple[bool, int]:
        return len(bundle.wants) > bundle.slots_left, -max(want.quality for want in bundle.wants)

    for bundle in sorted((each for each in bundles if each.wants and not each.price), key=urgency):
        missing = list(bundle.wants)
        for _ in range(bundle.slots_left):
            options = [Offering(bundle, want, shares_for(want, stacks, left)) for want in missing]
            whole = [each for each in options if _is_taken(each, missing, stacks)]
            if not whole:
                break
            chosen = min(whole, key=lambda each: worth(each.shares))
            for share in chosen.shares:
                left[share.position] -= share.amount
            missing.remove(chosen.want)
            offerings.append(chosen)
    return offerings


def _is_taken(offering: Offering, missing: list[Want], stacks: Sequence[Item]) -> bool:
    """The game puts a stack towards the first ingredient that it fits, whichever was meant."""
    if sum(share.amount for share in offering.shares) < offering.want.count or not offering.shares:
        return False
    item = stacks[offering.shares[0].position]
    return next(want for want in missing if want.accepts(item)) == offering.want


def within_reach(bundles: Sequence[Bundle], offerings: Sequence[Offering]) -> list[Offering]:
    """Those for areas that have a note, or gain one as these finish bundles, in the order that the notes come."""
    finished = sum(not each.slots_left and each.is_counted for each in bundles)
    reachable: list[Offering] = []
    for bundle in sorted(bundles, key=lambda each: BUNDLES_BEFORE_NOTE[each.area]):
        own = [each for each in offerings if each.bundle.number == bundle.number]
        if own and finished >= BUNDLES_BEFORE_NOTE[bundle.area]:
            reachable += own
            finished += len(own) == bundle.slots_left
    return reachable
