"""The same as the `stardew-bridge` command."""

from wheatstook.cli.bridge import main

if __name__ == "__main__":
    raise SystemExit(main())
