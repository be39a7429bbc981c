"""The profile table that ends COMPAT.md. `python -m wheatstook.compat.table` rewrites it, from the checkout's root."""

from pathlib import Path

from wheatstook.compat.profiles import Profile, profiles

HEADER = "| UniqueID | Label | Reader | What the AI is told | Fields under `mods` | Config keys read |\n"


def with_current_table(page: str) -> str:
    return page.partition(HEADER)[0] + HEADER + "|---" * 6 + "|\n" + "".join(map(_row, profiles().values()))


def _row(profile: Profile) -> str:
    fields = ", ".join(f"`{name}`" for name in (*profile.flags, profile.report) if name)
    keys = ", ".join(f"`{key}`" + ("" if found else " (unverified)") for key, found in profile.config_keys.items())
    source = f". Checked against {profile.checked_against}" if profile.checked_against else ""
    return f"| `{profile.id}` | {profile.label} | {profile.group} | {profile.effect} | {fields} | {keys}{source} |\n"


if __name__ == "__main__":
    path = Path("COMPAT.md")
    path.write_text(with_current_table(path.read_text(encoding="utf-8")), encoding="utf-8", newline="\n")
