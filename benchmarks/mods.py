"""What indexing other mods costs as their number grows tenfold, and what the cheats cost a frame."""

import json
import statistics
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.common import DATA, Result, at_most, percentile, start
from benchmarks.scenes import HEAVY_MAPS
from wheatstook.compat.folders import find_mod_folders
from wheatstook.compat.knowledge import Knowledge
from wheatstook.config import Config
from wheatstook.files import read_json
from wheatstook.model.mods import Manifest

SETTINGS = {"source_read_depth": "source", "cache_mod_usage": False}
CHEATS = ("clear_debris", "cut_trees", "mine_rocks", "hoe_all", "plant_seeds", "water_all", "grow_crops", "harvest_all")


def measure(length: float) -> Iterator[Result]:
    with tempfile.TemporaryDirectory() as few, tempfile.TemporaryDirectory() as many:
        small = indexing(install(Path(few), 1))
        large = indexing(install(Path(many), 10))
        yield Result("Indexing 145 / 1,450 mods to `source`: processor time", f"{small:.2f} / {large:.2f} s")
        yield at_most("The same: tenfold mods", large / small, 13, "×")
        yield reindexing(Path(many))
    yield from cheating()


def install(mods: Path, copies: int) -> Path:
    """The public manifests under new ids, each with an invented config, translation and README."""
    for source in sorted((DATA / "manifests").glob("*/manifest.json")):
        manifest = read_json(source)
        assert isinstance(manifest, dict)
        for copy in range(copies):
            folder = mods / f"Group {copy}" / source.parent.name
            (folder / "i18n").mkdir(parents=True)
            renamed = {
                key: f"{value}.{copy}" if key.lower() == "uniqueid" else value for key, value in manifest.items()
            }
            (folder / "manifest.json").write_text(json.dumps(renamed))
            (folder / "config.json").write_text(json.dumps({"MenuKey": "F7", **{f"Setting{n}": n for n in range(20)}}))
            (folder / "i18n" / "default.json").write_text(
                json.dumps({f"line.{n}": "Some words. " * 5 for n in range(40)})
            )
            (folder / "README.md").write_text("What this mod does, in a line of ordinary length.\n" * 40)
    return mods


def indexing(mods: Path) -> float:
    seconds = []
    for _ in range(3):
        began = time.process_time()
        folders = find_mod_folders(mods)
        Knowledge([Manifest(key, key) for key in folders], folders, mods).refresh(Config().changed(SETTINGS))
        seconds.append(time.process_time() - began)
    return statistics.median(seconds)


def reindexing(mods: Path) -> Result:
    """The index built at launch is over before ticks can be recorded, so every mod is changed and read again."""
    with start(mods=mods, config=SETTINGS) as sandbox:
        sandbox.act("mods")
        for config in mods.rglob("config.json"):
            config.touch()
        sandbox.control("timings")
        assert sandbox.act("mods").data["count"] > 1400
        return at_most("Indexing 1,450 mods in the game: worst tick", max(sandbox.control("timings")), 4, " ms")


def cheating() -> Iterator[Result]:
    with start(maps=HEAVY_MAPS, empty=False) as sandbox:
        sandbox.act("cheat_mode_enable")
        for name in CHEATS:
            sandbox.control("timings")
            reply = sandbox.act(f"cheat_{name}", **{"seed_id": "472"} if name == "plant_seeds" else {})
            timings = sandbox.control("timings", record=False)
            assert reply.ok, reply
            note = f" ({next(iter(reply.data.values()))} tiles in {len(timings)} ticks)"
            yield at_most(f"`cheat_{name}`: p99 per tick", percentile(timings, 0.99), 4, " ms", note)
