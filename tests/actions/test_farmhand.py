"""What differs for a farmhand: its cabin, and locations that the host must first send."""

import pytest


@pytest.fixture
def farmhand(sandbox):
    sandbox.reset(role="farmhand")
    return sandbox


def where(game):
    return game.read("Game1.player.currentLocation.NameOrUniqueName")


def test_home_bed_and_mailbox_are_the_cabins(farmhand):
    cabin = farmhand.control("cabin", x=30, y=18)
    farmhand.read('Game1.player.mailbox.Add("a flag")')
    assert farmhand.act("read_mail").status == "done"
    farmer = farmhand.control("farmer")
    assert abs(farmer["x"] - 34) + abs(farmer["y"] - 20) == 1
    assert (farmhand.act("travel", to="home").status, where(farmhand)) == ("done", cabin)
    assert (farmhand.act("travel", to="FarmHouse").status, where(farmhand)) == ("done", "FarmHouse")
    assert (farmhand.act("sleep").status, where(farmhand)) == ("done", cabin)


def test_jobs_and_reads_outlast_the_wait_for_each_location(farmhand):
    start = len(farmhand.log.lines)
    farmhand.control("repair", what="minecarts")
    farmhand.control("give", item="Galaxy Sword")
    farmhand.control("give", item="Staircase", count=2)
    job = farmhand.client.start("descend_mines", to_level=2, staircases=1).job
    looks = [farmhand.act("get_surroundings").status for _ in range(5)]
    reply = farmhand.client.wait(job)
    assert (reply.status, where(farmhand), set(looks)) == ("done", "Mine", {"done"}), reply.message
    assert not [line for line in farmhand.log.lines[start : farmhand.sync_log()] if "ERROR" in line]


def test_a_client_hears_once_that_the_others_wait_in_bed(farmhand):
    def heard():
        farmhand.step(30)
        return [event["text"] for event in farmhand.act("face_direction", direction="up").events]

    heard()
    farmhand.control("other_ready", check="sleep")
    assert farmhand.until(heard) == ["Another player is waiting in bed. The night begins only when all sleep."]
    assert not [text for _ in range(20) for text in heard()]
