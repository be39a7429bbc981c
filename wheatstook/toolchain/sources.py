"""Where the files that are not Python lie, in a checkout and in a wheel alike."""

from pathlib import Path

import wheatstook

PACKAGE = Path(wheatstook.__file__).parent
SOURCES = PACKAGE / "_sources" if (PACKAGE / "_sources").is_dir() else PACKAGE.parent
