"""Look-ups, bundles and quests."""

from tests.wire.case import case


@case("lookup")
def tells_a_price(sandbox, send):
    assert "sells for 35g" in send(query="Parsnip")["message"]


@case("donate")
def gives_a_leek(sandbox, send):
    sandbox.control("unlock_bundles")
    sandbox.control("give", item="Leek")
    sandbox.control("warp", location="CommunityCenter", x=14, y=25)
    assert "1 Leek" in send(to="bundles")["message"]
    assert "Leek" not in sandbox.control("inventory")


@case("quests")
def reads_the_journal(sandbox, send):
    sandbox.control("quest", id="greetings")
    assert "Greetings" in send()["message"]
