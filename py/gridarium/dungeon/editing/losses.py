"""What an edit has taken away besides what it was asked to, in words."""

from collections import Counter

from gridarium.dungeon.editing.revision import Edit
from gridarium.dungeon.editing.rooms import AddRoom, DeleteRoom, Dig, Fill, MoveRoom, ResizeRoom
from gridarium.dungeon.editing.things import PlaceStairs
from gridarium.dungeon.model import Adventure


def losses(before: Adventure, edit: Edit, after: Adventure) -> str:
    """A sentence on the secret or locked doors, traps and stairs that an edit has cost.

    A game depends on those, so their loss is reported. The text is empty if none were lost.
    """
    if not isinstance(
        edit, AddRoom | DeleteRoom | Dig | Fill | MoveRoom | ResizeRoom | PlaceStairs
    ):
        return ""
    lost = _counted(before) - _counted(after)
    if isinstance(edit, DeleteRoom | Fill):  # What was on that floor was meant to go with it.
        lost = Counter({name: count for name, count in lost.items() if name.endswith("door")})
    names = [f"{count} {name}s" if count > 1 else f"a {name}" for name, count in lost.items()]
    return f"That left no place for {' and '.join(names)}." if names else ""


def _counted(adventure: Adventure) -> Counter[str]:
    found = Counter[str]()
    for floor in adventure.floors:
        found.update(f"{it.kind} door" for it in floor.doors if it.kind in ("secret", "locked"))
        found.update({"trap": len(floor.traps), "staircase": len(floor.stairs)})
    return found
