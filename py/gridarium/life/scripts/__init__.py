"""Example scripts. Each has a function `script`, which is handed the board."""

import re

EXAMPLES = (
    "glider_stream",
    "glider_text",
    "methuselah_hunt",
    "kaleidoscope",
    "remove_gliders",
    "one_cell_more",
)


def is_script(source: str) -> bool:
    """Whether some code is a script, and not a rule."""
    return bool(re.search(r"^(?:def\s+script\b|script\s*=)", source, re.MULTILINE))
