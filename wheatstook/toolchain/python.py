"""The CPython that a mod folder carries: fetched from conda-forge, trimmed, filled and cached."""

import asyncio
import hashlib
import json
import shutil
import struct
import subprocess
import sys
import tempfile
from pathlib import Path

import rattler
from filelock import FileLock
from uv import find_uv_bin

from wheatstook.errors import WheatStookError
from wheatstook.toolchain.platforms import Platform, this_platform
from wheatstook.toolchain.sdk import cache_folder, progress

HERE = Path(__file__).parent
REQUIREMENTS = HERE / "requirements.txt"
# The loader configures Python through globals that later versions remove.
PYTHON = "python 3.12.* *_cpython"
PACKAGES = "packages"
CHECKSUMS = "checksums.json"
# Written into the binaries in place of the folder that they were unpacked in.
NEUTRAL_PREFIX = "/opt/wheatstook"

UNUSED_STANDARD = shutil.ignore_patterns(
    *("__pycache__", "site-packages", "config-3.12*", "test", "idlelib", "ensurepip", "venv", "lib2to3", "pydoc_data"),
    *("tkinter", "turtle*", "curses", "sqlite3", "dbm", "msilib", "xmlrpc", "*.orig", "_sysconfigdata_*conda*"),
)
UNUSED_EXTENSIONS = (
    *("_test*", "*_test.*", "xx*", "_xx*", "_tkinter*", "_curses*", "readline*", "_sqlite3*", "_crypt.*", "nis.*"),
    *("_uuid.cpython*", "_msi*", "winsound*"),
    # `platform` does without it, and under Wine, as on a Steam Deck with Proton, it can abort the process.
    "_wmi.*",
)
UNUSED_PACKAGES = (
    *("bin", "Scripts", ".lock", "*.dist-info/RECORD", "*.dist-info/direct_url.json", "*.dist-info/sboms"),
    *("*/tests", "*/benchmarks", "pythonnet/runtime/*.xml", "clr.py"),
    *("*.chm", "adodbapi", "isapi", "pythonwin", "win32com", "win32comext", "win32/Demos", "win32/test"),
    *("win32/include", "win32/libs", "win32/scripts", "win32/*.exe"),
)


def ensure_runtime(platform: Platform) -> Path:
    """Python's home for a platform, built on first use."""
    recipe = b"".join(path.read_bytes() for path in (REQUIREMENTS, HERE / "platforms.py", Path(__file__)))
    cache = cache_folder()
    home = cache / f"python-{platform.conda}-{hashlib.sha256(recipe).hexdigest()[:12]}"
    if home.is_dir():
        return home
    # Bytecode is the same on every system, so this machine's copy compiles it for the others.
    native = this_platform()
    compiler = None if platform == native else ensure_runtime(native) / native.executable
    cache.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{home}.lock"):
        if not home.is_dir():
            progress(f"Fetching Python 3.12 for {platform.name} and the mod's libraries (first use only)...")
            with tempfile.TemporaryDirectory(dir=cache) as scratch:
                built = Path(scratch, "python")
                _build(platform, Path(scratch, "prefix"), built, compiler or built / platform.executable)
                built.rename(home)
    return home


def python_runtime_dll() -> Path:
    """pythonnet's assembly, which is the same on every platform."""
    return ensure_runtime(this_platform()) / PACKAGES / "pythonnet" / "runtime" / "Python.Runtime.dll"


def compile_bytecode(python: Path, folder: Path, *, editable: bool) -> None:
    """Compile by hash, since unzipping changes timestamps, and without the folder's own path."""
    mode = "checked-hash" if editable else "unchecked-hash"
    _run(python, "-I", "-B", "-m", "compileall", "-q", "-f", "-j0", "--invalidation-mode", mode, "-s", folder, folder)


def _build(platform: Platform, prefix: Path, home: Path, python: Path) -> None:
    try:
        asyncio.run(_fetch(platform, prefix))
    except Exception as error:  # rattler's errors share no base class.
        raise WheatStookError(f"Could not fetch Python from conda-forge: {error}. Check the network.") from error
    _copy_trimmed(platform, prefix, home)
    _copy_licences(prefix, home / "licences")
    if platform.name == "linux":
        _make_sonames_private(platform, home)
        for path in [home / platform.executable, home / platform.library, *(home / platform.extensions).glob("*.so")]:
            _strip(path)
    _run(
        *(find_uv_bin(), "pip", "install", "--quiet", "--python", sys.executable, "--target", home / PACKAGES),
        *("--python-version", "3.12", "--python-platform", platform.wheels, "--only-binary", ":all:", "--no-deps"),
        *("--link-mode", "copy", "--requirements", REQUIREMENTS),
    )
    _remove(home / PACKAGES, UNUSED_PACKAGES)
    compile_bytecode(python, home, editable=False)
    (home / CHECKSUMS).write_text(json.dumps(_checksums(platform, home), indent=1), encoding="utf-8")


async def _fetch(platform: Platform, prefix: Path) -> None:
    system = {"linux": [("__glibc", "2.28"), ("__unix", "0")], "macos": [("__osx", "11.0"), ("__unix", "0")]}
    oldest_system = [
        rattler.GenericVirtualPackage(rattler.PackageName(name), rattler.Version(version), rattler.BuildString("0"))
        for name, version in system.get(platform.name, [("__win", "10")])
    ]
    subdir = rattler.Subdir(platform.conda)
    records = await rattler.solve(
        ["conda-forge"], [PYTHON], platforms=[subdir, "noarch"], virtual_packages=oldest_system
    )
    await rattler.install(
        records, prefix, platform=subdir, show_progress=False, alternative_target_prefix=NEUTRAL_PREFIX
    )


def _copy_trimmed(platform: Platform, prefix: Path, home: Path) -> None:
    """Copy through links: not every unzip tool can make one."""
    shutil.copytree(prefix / platform.standard_library, home / platform.standard_library, ignore=UNUSED_STANDARD)
    for pattern, folder in platform.kept.items():
        (home / folder).mkdir(parents=True, exist_ok=True)
        found = list(prefix.glob(pattern))
        if not found:
            raise WheatStookError(f"conda-forge's Python for {platform.name} no longer has {pattern}.")
        for path in found:
            shutil.copy(path, home / folder)
    _remove(home / platform.extensions, UNUSED_EXTENSIONS)


def _copy_licences(prefix: Path, licences: Path) -> None:
    for path in (prefix / "conda-meta").glob("*.json"):
        record = json.loads(path.read_bytes())
        texts = Path(record["extracted_package_dir"], "info", "licenses")
        if texts.is_dir():
            shutil.copytree(texts, licences / record["name"])


def _make_sonames_private(platform: Platform, home: Path) -> None:
    """Rename the bundled libraries, or Python binds to the system's OpenSSL, which SMAPI has already loaded.

    The new names are as long as the old, so no table in the binaries moves.
    """
    libraries = [path for path in (home / "lib").glob("*.so.*") if path != home / platform.library]
    names = {path.name: path.name.replace(".so.", ".ws.") for path in libraries}
    for path in [*libraries, *(home / platform.extensions).glob("*.so")]:
        content = path.read_bytes()
        for old, new in names.items():
            content = content.replace(f"{old}\0".encode(), f"{new}\0".encode())
        path.write_bytes(content)
        path.rename(path.with_name(names.get(path.name, path.name)))


def _strip(path: Path) -> None:
    """Cut an ELF file after its last segment, as sstrip does. What follows is for debuggers, and a third of the zip."""
    image = bytearray(path.read_bytes())
    start, entry_size, count = struct.unpack_from("<32xQ14xHH", image)
    segments = (struct.unpack_from("<8xQ16xQ", image, start + index * entry_size) for index in range(count))
    end = max(offset + size for offset, size in segments)
    image[40:48], image[60:64] = bytes(8), bytes(4)  # The section table is gone.
    path.write_bytes(image[:end])


def _checksums(platform: Platform, home: Path) -> dict[str, str]:
    """Cover each file whose damage would end the game's process rather than raise an exception."""
    native = {".so", ".ws", ".dll", ".pyd", ".dylib"}
    files = [path for path in home.rglob("*") if path.is_file() and native.intersection(path.suffixes)]
    encodings = home / platform.standard_library / "encodings"
    for name in ("__init__", "aliases", "utf_8"):
        files += [encodings / f"{name}.py", encodings / "__pycache__" / f"{name}.cpython-312.pyc"]
    return {path.relative_to(home).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest() for path in sorted(files)}


def _remove(folder: Path, patterns: tuple[str, ...]) -> None:
    for pattern in patterns:
        for path in list(folder.glob(pattern)):
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink()


def _run(*command: str | Path) -> None:
    result = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", check=False)
    if result.returncode:
        raise WheatStookError(f"{Path(command[0]).name} failed:\n{result.stdout}{result.stderr}")
