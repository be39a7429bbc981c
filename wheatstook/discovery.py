"""Finding what registers itself on import: actions, routes and commands."""

import importlib
import pkgutil


def import_modules(package_name: str) -> None:
    """Import every module under a package."""
    for module in pkgutil.walk_packages(importlib.import_module(package_name).__path__, f"{package_name}."):
        importlib.import_module(module.name)
