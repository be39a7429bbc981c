"""Which stacks are kept for a want."""

from wheatstook.model.items import Item
from wheatstook.model.wants import Want, set_aside


def parsnips(stack, quality):
    return Item(0, "(O)24", "Parsnip", "Parsnip", stack, quality, category=-75)


def kept(wants, stacks):
    return [(share.want.who, share.position, share.amount) for share in set_aside(wants, stacks)]


def test_the_lowest_quality_that_will_do_is_kept_and_the_choosiest_want_comes_first():
    wants = [Want("(O)24", "Parsnip", 2, who="any"), Want("(O)24", "Parsnip", 5, quality=2, who="gold")]
    stacks = [parsnips(9, 4), parsnips(3, 2), parsnips(1, 0)]
    assert kept(wants, stacks) == [("gold", 1, 3), ("gold", 0, 2), ("any", 2, 1), ("any", 0, 1)]


def test_a_want_that_is_met_in_part_keeps_that_part():
    assert kept([Want("(O)24", "Parsnip", 5, who="five")], [parsnips(2, 0)]) == [("five", 0, 2)]


def test_a_category_takes_any_of_its_items_and_a_dinosaur_egg_counts_as_an_egg():
    stacks = [parsnips(1, 0), Item(1, "(O)107", "Dinosaur Egg", "Dinosaur Egg")]
    wants = [Want("", "any Egg", 1, who="egg", category=-5), Want("", "any Vegetable", 1, who="greens", category=-75)]
    assert kept(wants, stacks) == [("egg", 1, 1), ("greens", 0, 1)]
