"""WheatStook lets an AI play Stardew Valley."""

import sys

from wheatstook.aliases import AliasImporter

__version__ = "2.0.0"

sys.meta_path.append(AliasImporter())
