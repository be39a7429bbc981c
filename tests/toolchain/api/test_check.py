"""The sandbox may hold nothing that the real game lacks."""

import pytest

from wheatstook.toolchain import build
from wheatstook.toolchain.api.check import mismatches
from wheatstook.toolchain.api.overloads import calls_in, misbound
from wheatstook.toolchain.api.rows import describe, read_index
from wheatstook.toolchain.compiler import CompileError, compile_assembly
from wheatstook.toolchain.sources import PACKAGE

pytestmark = pytest.mark.skipif(not build.REAL_API.is_dir(), reason="The index of the real API is absent.")


@pytest.fixture(scope="module")
def real():
    return read_index(build.REAL_API)


@pytest.fixture(scope="module")
def ours():
    return describe(build.build_stand_ins())


def stand_in(folder, source):
    (folder / "Sample.cs").write_text(source)
    generator = build.overload_generator()
    return compile_assembly("Stardew Valley", [folder / "Sample.cs"], version="1.6.15.24356", generator=generator)


def test_the_sandbox_is_a_subset_of_the_real_game(ours, real):
    assert mismatches(ours, real) == []


def test_no_real_subclass_changes_the_overload_that_the_mod_calls(ours, real):
    assert misbound(calls_in((PACKAGE / "game").rglob("*.py")), ours, real) == []


def test_a_call_that_a_real_subclass_would_take_is_reported(tmp_path, ours, real):
    source = tmp_path / "doors.py"
    source.write_text(
        "place.performAction(text, who, tile)\n"
        "place.performAction.Overloads[String, Farmer, Location](text, who, tile)\n"
        "place.getTileIndexAt(x, y, layer)\n"
    )
    (problem,) = misbound(calls_in([source]), ours, real)
    assert problem.startswith("doors.py:1 ")
    assert "performAction(string[] action" in problem


def test_builds_without_the_index_generate_the_same_members(ours):
    excerpt = set(build.REAL_API_EXCERPT.read_text("utf-8").splitlines())
    assert excerpt == ours.used_rows, "Run `python -m wheatstook build --fix`."


def test_each_kind_of_invention_is_reported_with_the_real_declaration(tmp_path, real):
    source = """
    namespace StardewValley;
    public partial class Invented { }
    public partial class Farm { }
    public partial class InstanceGame { }
    public partial class Game1 : InstanceGame, IComparable
    {
        int IComparable.CompareTo(object? other) => 0;
        public static int dayOfMonth;
        public static int timeOfDai;
        public static long year;
        public int ticks;
        public const int tileSize = 32;
        public static bool IsServer { get; set; }
        public static bool shouldTimePass(bool ignore_multiplayer = true) => true;
        public static void drawObjectDialogue(string text) { }
    }
    """
    problems = mismatches(describe([stand_in(tmp_path, source)]), real)
    report = "\n".join(problems)
    for invention in ("Invented", "Farm should", "IComparable", "timeOfDai", "long year", "public int ticks", "= 32"):
        assert invention in report
    for correction in ("int timeOfDay", "IsServer { get; }", "ignore_multiplayer = false", "(string dialogue)"):
        assert correction in report
    assert len(problems) == 10


def test_missing_overloads_and_hiding_members_are_generated(tmp_path, real):
    source = """
    namespace StardewValley;
    public partial class Game1 { public static void warpFarmer(string name, int x, int y, bool flip) { } }
    public partial class Object { public float health; }
    public partial class Fence : Object { }
    """
    types = describe([stand_in(tmp_path, source)]).types

    def overloads(rows):
        return sorted(len(row.parameters) for row in rows["StardewValley.Game1"].members if row.name == "warpFarmer")

    assert overloads(types) == overloads(real.types)
    assert "health" in [row.name for row in types["StardewValley.Fence"].members if row.has("generated")]


def test_csharp_cannot_call_a_generated_overload(tmp_path):
    source = """
    namespace StardewValley;
    public partial class Game1
    {
        public static void warpFarmer(string locationName, int tileX, int tileY, bool flip) => warpFarmer("", 1, 1, 2);
    }
    """
    with pytest.raises(CompileError, match="does not model it"):
        stand_in(tmp_path, source)
