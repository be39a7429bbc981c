"""The console commands about other mods."""

from wheatstook.actions.mods import ask
from wheatstook.adapters.console.table import command
from wheatstook.compat import search
from wheatstook.compat.profiles import profiles
from wheatstook.compat.rules import FILE_NAME
from wheatstook.compat.tagging import identity_of
from wheatstook.engine.reads import Reads
from wheatstook.engine.session import Session
from wheatstook.model.mods import Manifest


@command("wheatstook_mods", "[keyword]")
async def mods(session: Session, words: list[str]) -> list[str]:
    """List the installed mods, or those that match a keyword."""
    hits = await ask(session, lambda known: search.by_keyword(known, " ".join(words)))
    return [f"{len(hits)} mods.", *(_line(mod.manifest) for mod in hits)]


@command("wheatstook_compat")
async def compat(session: Session, _: list[str]) -> list[str]:
    """Show the active compat profiles and rules."""
    layer = session.compat
    await Reads.of(session).read(lambda _: layer.refresh_rules(), needs_world=False)
    active = layer.active_profiles()
    idle = [each.label for each in profiles().values() if layer.is_installed(each.id) and each not in active]
    lines = [f"{len(active)} of {len(profiles())} profiles are active."]
    lines += [f"  {profile.label}: {profile.effect}" for profile in active]
    if idle:
        lines.append(f"Installed but off (see enableAutoCompat and compatOverrides): {', '.join(idle)}.")
    lines.append(f"{len(layer.tagger.rules)} of the {len(layer.rule_file.rules)} rules in {FILE_NAME} are in force.")
    covered = "Custom crops, bushes, machines, maps, shops and villagers are read without a profile or a rule."
    return [*lines, *layer.rule_file.problems, covered]


@command("wheatstook_compat here")
async def here(session: Session, _: list[str]) -> list[str]:
    """Show the id and name of what the farmer faces, and which rules match it."""
    return await Reads.of(session).read(_ahead)


def _ahead(session: Session) -> list[str]:
    layer = session.compat
    farmer = session.game.farmer
    layer.refresh_rules()
    tile = farmer.tile().step(farmer.facing())
    lines = []
    for thing in session.game.things.at(tile):
        identity = identity_of(thing)
        if identity is None:
            lines.append(f"{tile}: {thing.label}. Rules apply only to objects, crops and bushes.")
            continue
        item_id, name, display_name = identity
        lines.append(f'{tile}: id "{item_id}", name "{name}", shown as "{display_name}".')
        matching = [(at, rule) for at, rule in layer.rule_file.rules.items() if rule.matches(item_id, identity[1:])]
        for position, rule in matching:
            why = "not active" if layer.is_installed(rule.mod) else "not installed"
            state = "." if position in layer.tagger.rules else f", but is not in force: {rule.mod} is {why}."
            lines.append(f"  {position} matches{state}")
        if not matching:
            lines.append("  No rule matches.")
    return [*(lines or [f"{tile}: nothing is there."]), *layer.rule_file.problems]


def _line(manifest: Manifest) -> str:
    kind = " [content pack]" if manifest.is_content_pack else ""
    return (
        f"  {manifest.name} {manifest.version}{kind} ({manifest.unique_id}) by {manifest.author} {manifest.nexus_url}"
    )
