"""The systems that a mod folder is built for, and what each keeps of conda-forge's CPython."""

from dataclasses import dataclass, replace

from wheatstook.errors import WheatStookError


@dataclass(frozen=True)
class Platform:
    """Paths are relative to Python's home. `kept` maps a pattern in the conda prefix to the folder it goes to."""

    name: str
    conda: str
    wheels: str
    library: str
    executable: str
    standard_library: str
    extensions: str
    kept: dict[str, str]


WINDOWS = Platform(
    name="windows",
    conda="win-64",
    wheels="x86_64-pc-windows-msvc",
    library="python312.dll",
    executable="python.exe",
    standard_library="Lib",
    extensions="DLLs",
    kept={
        **dict.fromkeys(["python.exe", "python3.dll", "python312.dll", "vcruntime140.dll", "vcruntime140_1.dll"], "."),
        "zlib.dll": ".",
        "DLLs/*.pyd": "DLLs",
        # An extension finds its libraries beside itself, with no help from PATH.
        **{
            f"Library/bin/{name}.dll": "DLLs"
            for name in ("ffi-*", "libbz2", "libcrypto-*", "libexpat", "liblzma", "libssl-*")
        },
    },
)
LINUX = Platform(
    name="linux",
    conda="linux-64",
    wheels="x86_64-manylinux_2_28",
    library="lib/libpython3.12.so.1.0",
    executable="bin/python3.12",
    standard_library="lib/python3.12",
    extensions="lib/python3.12/lib-dynload",
    kept={
        "bin/python3.12": "bin",
        "lib/libpython3.12.so.1.0": "lib",
        "lib/libbz2.so.1.0": "lib",
        **{f"lib/lib{name}.so.?": "lib" for name in ("crypto", "expat", "ffi", "lzma", "ssl", "z")},
    },
)
MACOS = Platform(
    name="macos",
    conda="osx-64",
    wheels="x86_64-apple-darwin",
    library="lib/libpython3.12.dylib",
    executable="bin/python3.12",
    standard_library="lib/python3.12",
    extensions="lib/python3.12/lib-dynload",
    kept={
        "bin/python3.12": "bin",
        "lib/libpython3.12.dylib": "lib",
        "lib/libbz2.dylib": "lib",
        **{f"lib/lib{name}.?.dylib": "lib" for name in ("crypto", "expat", "ffi", "lzma", "ssl", "z")},
    },
)
RELEASED = {platform.name: platform for platform in (WINDOWS, LINUX, MACOS)}

# The game is x86-64 everywhere, but the sandbox runs on whatever the developer has.
ARM = (
    replace(LINUX, conda="linux-aarch64", wheels="aarch64-manylinux_2_28"),
    replace(MACOS, conda="osx-arm64", wheels="aarch64-apple-darwin"),
)


def this_platform() -> Platform:
    """The platform of the running machine."""
    from rattler import Subdir  # A mod folder has no rattler, and imports this module too.

    current = str(Subdir.current())
    for platform in (*RELEASED.values(), *ARM):
        if platform.conda == current:
            return platform
    raise WheatStookError(f"There is no bundled Python for {current}. Use Windows, Linux or macOS on x86-64.")
