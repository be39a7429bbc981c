"""The C# project files, through `dotnet build`."""

import shutil
import subprocess

import pytest

from wheatstook.toolchain.build import SANDBOX, SHIM, build_stand_ins
from wheatstook.toolchain.python import python_runtime_dll
from wheatstook.toolchain.sdk import toolchain


def dotnet_build(project, output, *properties):
    quiet = {"DOTNET_CLI_TELEMETRY_OPTOUT": "1", "DOTNET_NOLOGO": "1", "DOTNET_GENERATE_ASPNET_CERTIFICATE": "0"}
    options = [f"-p:{each}" for each in (f"BuildFolder={output}", "UseSharedCompilation=false", *properties)]
    return subprocess.run(
        [toolchain().dotnet, "build", project, "-nodeReuse:false", "-maxCpuCount:1", *options],
        env=toolchain().environment() | quiet,
        capture_output=True,
        encoding="utf-8",
    )


def test_the_loader_builds_against_a_games_folder_and_leaves_the_sources_alone(tmp_path):
    game = tmp_path / "Stardew Valley"
    (game / "smapi-internal").mkdir(parents=True)
    for assembly in build_stand_ins():
        shutil.copy(assembly, game / "smapi-internal" if assembly.name.startswith("SMAPI.") else game)
    python_runtime_dll()
    before = set(SHIM.rglob("*"))

    for project in ("Entry", "Bridge"):
        result = dotnet_build(SHIM / project, tmp_path / "out", f"GamePath={game}")
        assert result.returncode == 0, result.stdout

    built = {path.name for path in (tmp_path / "out" / "bin").rglob("*.dll")}
    assert built == {"WheatStook.dll", "WheatStook.Bridge.dll", "Python.Runtime.dll"}
    assert set(SHIM.rglob("*")) == before


@pytest.mark.parametrize("root", [SANDBOX, SHIM])
def test_every_folder_of_sources_has_a_project_in_the_solution(root):
    solution = (root.parent / "WheatStook.sln").read_text(encoding="utf-8")
    for folder in {source.relative_to(root).parts[0] for source in root.rglob("*.cs")}:
        (project,) = (root / folder).glob("*.csproj")
        assert f"{root.name}\\{folder}\\{project.name}" in solution
