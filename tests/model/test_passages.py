import pytest

from wheatstook.model.geometry import Tile
from wheatstook.model.passages import Access, Lock, door_passage, edge_passages, inner_door_opens, touch_passage

DOOR = Tile(1, 2)
LEAH = "LockedDoorWarp 7 9 LeahHouse 1000 1800 Leah 500"
SHOP = "LockedDoorWarp 6 29 SeedShop 900 2100"


@pytest.mark.parametrize(
    ("action", "access", "lock"),
    [
        (LEAH, Access(friendship=lambda name: 500), Lock(1000, 1800)),
        (LEAH, Access(winter=True), Lock(1000, 1800)),
        (LEAH, Access(town_key=True), Lock(1000, 1800, "opens only to Leah's friends (0 of 500 points)")),
        (SHOP, Access(seed_shop_rests=True), Lock(900, 2100, "is closed on Wednesdays")),
        (SHOP, Access(seed_shop_rests=True, town_key=True), Lock()),
        (SHOP, Access(festival=True, town_key=True), Lock(900, 2100, "is locked for today's festival")),
        ("LockedDoorWarp 5 9 FishShop 900 1700", Access(has_mail="willyHours".__eq__), Lock(800, 1700)),
        ("WarpCommunityCenter", Access(), Lock(reason="is locked")),
        ("WarpCommunityCenter", Access(host_has_mail="ccDoorUnlock".__eq__), Lock()),
    ],
)
def test_locks(action, access, lock):
    assert door_passage(DOOR, action, access).lock == lock


def test_doors_and_touch_warps_order_their_words_differently():
    assert door_passage(DOOR, "Warp 3 4 Cave", Access())[2:4] == ("Cave", (3, 4))
    assert touch_passage(DOOR, "Warp Cave 3 4", Access())[2:4] == ("Cave", (3, 4))
    assert touch_passage(DOOR, "MagicWarp Cave 3 4 sawTheWitch", Access()).lock.reason


@pytest.mark.parametrize("action", ["", "Warp", "Warp a b c", "LockedDoorWarp 1 2 Shop nine five", "Message hello"])
def test_a_malformed_property_is_no_passage(action):
    assert door_passage(DOOR, action, Access()) is None
    assert touch_passage(DOOR, action, Access()) is None


def test_a_broken_group_of_the_warp_property_spoils_only_itself():
    assert [each.target for each in edge_passages("-1 2 A 3 4  x y B 1 1 5 6 C 7 8 9")] == ["A", "C"]


def test_a_bedroom_opens_to_a_friend_of_either_owner():
    assert inner_door_opens("Door", Access())
    assert not inner_door_opens("Door Pierre Caroline", Access(friendship=lambda name: 499))
    assert inner_door_opens("Door Pierre Caroline", Access(friendship=lambda name: 500 * (name == "Caroline")))


def test_the_touch_warp_of_the_expanded_valley_ends_in_a_facing_rather_than_a_flag():
    passage = touch_passage(DOOR, "LoadMap Custom_BlueMoonVineyard 1 51 1", Access())
    assert (passage.target, passage.arrival, passage.lock) == ("Custom_BlueMoonVineyard", Tile(1, 51), Lock())
