"""On the shared sandbox, which has no other mod. tests/compat has the modded ones."""

from tests.wire.case import case


@case("GET /mods")
def finds_wheatstook_itself(sandbox, send):
    (record,) = send(q="beadytooth")["mods"]
    assert (record["UniqueID"], record["IsContentPack"]) == ("BeadyTooth57254.WheatStook", False)
    assert send(q="no such mod")["count"] == 0


@case("mods")
def lists_and_keeps_notes(sandbox, send):
    assert "WheatStook" in send()["message"]
    send(query="wheatstook", note="Travel before\nshopping.")
    assert "Note: Travel before shopping." in send(query="WheatStook")["message"]
    send.refused(query="no such mod", note="Lost.")


@case("keybind", "GET /keybinds")
def reads_a_mods_keys(sandbox, send):
    assert send(mod="no such mod")["data"] == []
    assert [row["keychain"] for row in send(mod="wheatstook", query="chat panel")["data"]] == [["OemTilde"]]


@case("POST /tractor", "tractor")
def reports_and_dismisses_only_a_tractor(sandbox, send):
    assert "not installed" in str(send.refused(op="summon"))
    send.refused(op="dismiss")
    send.refused(op="fly")
    sandbox.control("tractor", x=10, y=20, ridden=True)
    assert (send()["ridingTractor"], send(op="state")["mountName"]) == (True, "tractor/1")
    assert send(op="dismiss")["ridingTractor"] is sandbox.control("farmer")["riding"] is False
    sandbox.control("horse", x=14, y=20, ridden=True)
    assert send.refused(op="dismiss")["mountName"] == "Horse"
    assert sandbox.control("farmer")["riding"] is True
