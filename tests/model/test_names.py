import pytest

from wheatstook.model import names
from wheatstook.model.outcome import Refusal

BAG = [
    ("Pickaxe", "十字镐"),
    ("Axe", "斧头"),
    ("Parsnip Seeds", "防风草种子"),
    ("Parsnip", "防风草"),
    ("Blueberry", "蓝莓"),
    ("Potato", "土豆"),
]


def find(wanted, **options):
    return names.find(wanted, BAG, lambda item: item, "item", **options)[0]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("axe", "Axe"),
        ("ＡＸＥ", "Axe"),
        ("parsnip_seed", "Parsnip Seeds"),
        ("PARSNIPS", "Parsnip"),
        ("blueberries", "Blueberry"),
        ("potatoes", "Potato"),
        ("防风草", "Parsnip"),
        ("pick", "Pickaxe"),
        ("the axe", "Axe"),
    ],
)
def test_names_match_as_they_are_typed(typed, meant):
    assert find(typed) == meant


@pytest.mark.parametrize(
    ("typed", "options", "closest"),
    [("pars", {}, "Parsnip"), ("Potaot", {}, "Potato"), ("pick", {"by_part": False}, "Pickaxe")],
)
def test_a_miss_or_a_guess_lists_the_closest(typed, options, closest):
    with pytest.raises(Refusal) as refusal:
        find(typed, **options)
    assert closest in refusal.value.data["closest"]


def test_punctuation_alone_matches_nothing():
    with pytest.raises(Refusal):
        find("?")


@pytest.mark.parametrize(
    ("typed", "other"), [("Clay", "Clam"), ("hay", "Hardwood"), ("Rice", "Apricot"), ("Hoe", "Honey")]
)
def test_a_short_name_is_not_taken_for_another(typed, other):
    with pytest.raises(Refusal):
        names.find(typed, [other], lambda name: [name], "item")


@pytest.mark.parametrize(
    "seeds", [("potatoes", "Potato Seeds"), ("strawberries", "Strawberry Seeds"), ("beans", "Bean Starter")]
)
def test_a_plural_is_part_of_a_longer_name(seeds):
    assert names.is_part(*seeds)


def test_a_name_that_resembles_none_of_a_few_lists_them():
    with pytest.raises(Refusal) as refused:
        names.find("防风草种子", ["Parsnip Seeds", "Bean Starter"], lambda name: [name], "carried seed")
    assert refused.value.hint == "Choose from: Parsnip Seeds, Bean Starter."
