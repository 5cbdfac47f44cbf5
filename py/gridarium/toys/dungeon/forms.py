"""Forms in which any text of a dungeon can be rewritten."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from gridarium.core.search import Cell
from gridarium.dungeon import Adventure, Dungeon, Room
from gridarium.dungeon.contents import Loot, Occupant, Rumour, Stats
from gridarium.dungeon.editing.notes import WHOLE_DUNGEON
from gridarium.dungeon.editing.words import NUMBERS, ONE_LINE, Path, is_in_the_story, value_at
from gridarium.dungeon.key.entries import ENCOUNTERS
from gridarium.toys.common.controls import icon_button
from gridarium.toys.common.widgets import Button, Field, More, Note, Row, Section, Widget
from gridarium.toys.dungeon.moves import Reword, Rewrite

_FIELDS = {
    "occupants": {"name": "Who", "count": "How many", "doing": "Doing", "wants": "Wants"},
    "loot": {"name": "Treasure", "value": "Gold pieces", "place": "Where"},
    "points": {"text": ""},  # Each has a label of its own.
    "clues": {"description": "Clue"},
    "traps": {"description": "Trap", "sign": "Sign", "trigger": "Trigger", "effect": "Effect"},
    "keys": {"name": "Key", "holder": "The key…"},
    "notes": {"text": "Note"},
    "markers": {"name": "Marker"},
}
"""For each list, the fields of an entry that can be rewritten, with their labels."""
_FIGHTING = (
    {"ac": "Armour class", "hp": "Hit points", "speed": "Speed"},
    {"attacks": "Attacks", "attack": "To hit", "damage": "Damage"},
)
_FIFTH_EDITION = {"cr": "Challenge", "xp": "XP"}, {"save": "Saves", "dc": "Its save DC"}
_OLD_SCHOOL = {"hd": "Hit dice", "xp": "XP"}, {"save": "Saves on", "morale": "Morale"}
"""A creature's figures, a row at a time."""


def room_form(dungeon: Dungeon, floor: int, room: Room) -> list[Widget]:
    form, here = _Form(dungeon, floor), ("rooms", dungeon.rooms.index(room))
    occupants = form.entries((*here, "occupants"), "Add occupants", Occupant("Guards", 2))
    loot = form.entries((*here, "loot"), "Add treasure", Loot("Coins", 10))
    others = [
        *form.entries((*here, "points")),
        *form.entries((*here, "clues")),
        *things_form(dungeon, floor, room.rect.holds),
    ]
    return [
        _name_field(floor, room.id, f"Room {room.id}", room.name),
        form.field((*here, "read_aloud"), "Read aloud"),
        _text_field(floor, room.id, "For the game master", room.description),
        Section("own-occupants", f"Occupants ({len(room.occupants)})", occupants),
        Section("own-loot", f"Treasure ({len(room.loot)})", loot),
        *([Section("own-others", "Plot, traps, keys and clues", others)] if others else []),
    ]


def story_form(adventure: Adventure, floor: int) -> list[Widget]:
    top, dungeon = adventure.top, adventure.floors[floor]
    rumours = _Form(top, 0).lines("rumours", "Rumour", Rumour(""), "description")
    encounters = _Form(dungeon, floor).lines("encounters", "Roll", "…")
    return [
        _name_field(0, WHOLE_DUNGEON, "Title", top.title),
        _text_field(floor, WHOLE_DUNGEON, "This floor" if floor else "Story", dungeon.story),
        *_Form(dungeon, floor).entries(("points",)),
        Section("own-rumours", "Rumours", rumours),
        Section("own-encounters", ENCOUNTERS, encounters),
    ]


def things_form(dungeon: Dungeon, floor: int, within: Callable[[Cell], bool]) -> list[Widget]:
    """The form for the traps, keys, notes and markers on some tiles."""
    form = _Form(dungeon, floor)
    return [
        form.field((name, place, field), label)
        for name in ("traps", "keys", "notes", "markers")
        for place, thing in enumerate(getattr(dungeon, name))
        if within(thing.cell)
        for field, label in _FIELDS[name].items()
    ]


def _name_field(floor: int, number: int, label: str, name: str) -> Field:
    return Field("own-name", label, name, partial(Rewrite, floor, number), live=True)


def _text_field(floor: int, number: int, label: str, text: str) -> Field:
    rewrite = partial(Rewrite, floor, number, None)
    return Field("own-text", label, text, rewrite, style="prose", live=True)


class _Form:
    """Makes the widgets for paths into one floor. Each is named after its path."""

    def __init__(self, dungeon: Dungeon, floor: int) -> None:
        self._dungeon, self._reword = dungeon, partial(Reword, floor)

    def field(self, path: Path, label: str) -> Field:
        value, is_short = str(value_at(self._dungeon, path)), path[-1] in (*ONE_LINE, *NUMBERS)
        owner = value_at(self._dungeon, path[:-1])
        # Half a name, on its way into every mention, would catch words that only look like it.
        is_mentioned = (
            path[-1] == "name" and isinstance(owner, Occupant | Loot) and is_in_the_story(owner)
        )
        act = partial(self._reword, path)
        # A figure may begin with a sign, which is no number yet.
        is_live = not (is_mentioned or isinstance(owner, Stats))
        field = Field(_name(path), label or owner.label, value, act, live=is_live)
        return field if is_short else replace(field, style="prose")

    def entries(self, path: Path, label: str = "", new: object = None) -> list[Widget]:
        """The fields of each entry of a list, and a button that adds the `new` one."""
        widgets: list[Widget] = []
        for at in self._places(path):
            first, *others = (
                self.field((*at, it), text) for it, text in _FIELDS[str(path[-1])].items()
            )
            widgets += [self._removable(at, first), *others]
            widgets += [self._figures(at)] if path[-1] == "occupants" else []
        return widgets + ([self._adding(path, label, new)] if label else [])

    def _figures(self, path: Path) -> Widget:
        """The form for a creature's figures, or a button that gives it some."""
        creature, stats = value_at(self._dungeon, path), (*path, "stats")
        if creature.figures:  # The key prints a game master's own columns in place of ours.
            own = [
                self.field((*path, "figures", n, 1), heading or "Figures")
                for n, (heading, _) in enumerate(creature.figures)
            ]
            return More(_name(stats), own, "Figures")
        if not creature.stats:
            return Button(
                _name(("add", *stats)),
                "Add figures",
                self._reword(stats, _plain_figures(self._dungeon)),
                icon="zoom-in",
            )
        rows = *_FIGHTING, *(_OLD_SCHOOL if creature.stats.hd else _FIFTH_EDITION)
        widgets: list[Widget] = [
            Row(_name((*stats, n)), [self.field((*stats, it), row[it]) for it in row], "columns")
            for n, row in enumerate(rows)
        ]
        about = Note(_name((*stats, "about")), "These hold for all of its kind.", "quiet")
        trick = self.field((*path, "trick"), "This group’s trick")
        return More(_name(stats), [*widgets, *[about] * bool(creature.kind), trick], "Figures")

    def lines(self, name: str, label: str, new: object, *field: str) -> list[Widget]:
        """Like `entries`, for a numbered list that has one text to an entry."""
        lines = [
            self._removable(at, self.field((*at, *field), f"{label} {number}"))
            for number, at in enumerate(self._places((name,)), 1)
        ]
        return [*lines, self._adding((name,), "Add another", new)]

    def _places(self, path: Path) -> Iterator[Path]:
        return ((*path, place) for place in range(len(value_at(self._dungeon, path))))

    def _removable(self, path: Path, field: Field) -> Widget:
        remove = icon_button(
            _name(("remove", *path)), "Remove", self._reword(path, None), icon="trash"
        )
        return Row(_name(("entry", *path)), [field, remove])

    def _adding(self, path: Path, label: str, new: object) -> Widget:
        end = *path, len(value_at(self._dungeon, path))
        return Button(_name(("add", *path)), label, self._reword(end, new), icon="zoom-in")


def _plain_figures(dungeon: Dungeon) -> Stats:
    """A guard's figures, as a start for the game master's own."""
    guard = Stats(ac=12, hp=9, attack=2, attacks=1, damage="1d6", speed=30)
    if dungeon.system == "old-school":
        return replace(guard, hd="2", xp=20, save=14, morale=7)
    return replace(guard, cr="1/8", xp=25)


def _name(path: Path) -> str:
    return "-".join(map(str, path))
