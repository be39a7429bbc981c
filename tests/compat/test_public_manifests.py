import pyjson5

from wheatstook.compat.folders import lookup


def test_every_published_manifest_is_indexed_and_ten_profiles_activate(start_sandbox, public_data):
    mods = public_data / "manifests"
    sandbox = start_sandbox(mods=mods, config={"enable_auto_compat": True})
    manifests = [pyjson5.decode(path.read_text("utf-8-sig")) for path in mods.glob("*/manifest.json")]
    ids = {lookup(manifest, "UniqueID").strip() for manifest in manifests}
    assert len(ids) == 145
    # WheatStook itself is the 146th.
    sandbox.log.wait_for(r"Mod knowledge base built: 146 mods indexed\.")

    printed = sandbox.console("wheatstook_mods")
    assert [unique_id for unique_id in ids if f"({unique_id})" not in printed] == []
    everything = sandbox.client.request("/mods")
    assert (everything["count"], len(everything["mods"])) == (146, 60)
    (tractor,) = sandbox.client.request("/mods?q=pathoschild.tractor")["mods"]
    assert tractor["NexusUrl"] == "https://www.nexusmods.com/stardewvalley/mods/1401"

    state = sandbox.client.request("/state")
    assert len(state["compat"].split(", ")) == 10
    assert {"tool": "PickAxe", "enchant": "0", "meaning": "Default"} in state["forgeEnchantments"]
    assert len(state["forgeEnchantments"]) == 9
    assert sandbox.log.errors() == []
