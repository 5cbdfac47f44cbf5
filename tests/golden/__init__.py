"""Each module's `results()` digests seeded results, and the JSON beside it is what they must be."""

from pathlib import Path

GOLDEN = Path(__file__).parent
NAMES = ("cat", "life", "maze", "dungeon")
