"""What one more cell would do to the selection: a card for each different end.

Open a still life from the library first, or select a small part of the board.

Try: take a cell away instead, with `selection - selection.with_cells([cell])`.
"""

from collections.abc import Iterator

from gridarium.life import Pattern, identify

MOST_CELLS = 100


def script(pattern: Pattern, selection: Pattern) -> Iterator[tuple[Pattern, str] | None]:
    cells, seen = set(selection.points()), set()
    if not 0 < len(cells) <= MOST_CELLS:
        raise ValueError(f"Select from 1 to {MOST_CELLS} live cells first.")
    beside = {(x + dx, y + dy) for x, y in cells for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
    for cell in sorted(beside - cells):
        changed = selection | selection.with_cells([cell])
        end = str(identify(changed))
        yield None if end in seen else (changed, end)
        seen.add(end)
