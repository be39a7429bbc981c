from pathlib import Path

from wheatstook.compat.keybinds import is_keybind
from wheatstook.compat.profiles import profiles
from wheatstook.compat.table import with_current_table


def test_all_41_profiles_have_a_label_a_sentence_and_real_default_keys():
    assert len({profile.label for profile in profiles().values()}) == 41
    for profile in profiles().values():
        assert profile.effect.endswith(".")
        assert all(is_keybind("key", keybind.default) for keybind in profile.keybinds)


def test_the_documented_table_is_current():
    page = (Path(__file__).parents[2] / "COMPAT.md").read_text(encoding="utf-8")
    assert page == with_current_table(page), "Run: python -m wheatstook.compat.table"


def test_ids_and_keys_are_those_of_real_installs():
    assert "furyx639.custombush" in profiles()
    keys = {key for profile in profiles().values() for key, is_found in profile.config_keys.items() if is_found}
    assert {"ElevatorStep", "ElevatorCostPerStep", "GateDelay"} <= keys
