"""Example scripts. Each has a function `script`, which is handed the board."""

EXAMPLES = (
    "glider_stream",
    "glider_text",
    "methuselah_hunt",
    "kaleidoscope",
    "remove_gliders",
    "one_cell_more",
)
