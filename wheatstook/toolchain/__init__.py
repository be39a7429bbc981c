"""Fetches the compilers, and builds the loader and the sandbox."""
