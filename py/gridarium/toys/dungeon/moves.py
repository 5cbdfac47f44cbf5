"""The dungeon's moves. A `floor` is an index, from 0 at the top."""

from dataclasses import dataclass

from gridarium.core.search import Cell
from gridarium.dungeon.editing import Edit
from gridarium.dungeon.editing.words import Path
from gridarium.dungeon.play.tokens import TokenId
from gridarium.toys.common.actions import Move


@dataclass(frozen=True)
class UseTemplates(Move):
    """Build from a designer's rooms; with no text, from the built-in ones."""

    text: str
    method: str = "templates"
    label = "Digging"


@dataclass(frozen=True)
class UseFlow(Move):
    """Build from a flow. One that cannot be built is kept as it was written, with the reason."""

    text: str
    typed: bool = False
    label = "Digging"

    @property
    def group(self) -> str:
        return "flow" if self.typed else ""

    @property
    def outdates_its_group(self) -> bool:
        return self.typed


@dataclass(frozen=True)
class UseTables(Move):
    """Stock from a game master's CSV; with no text, from the built-in tables."""

    text: str
    label = "Stocking"


@dataclass(frozen=True)
class OpenDungeon(Move):
    content: bytes


@dataclass(frozen=True)
class Rewrite(Move):
    """Change the name or the text of a room, or of `WHOLE_DUNGEON`."""

    floor: int
    number: int
    name: str | None = None
    text: str | None = None

    @property
    def group(self) -> str:
        return f"{'text' if self.name is None else 'name'} {self.floor} {self.number}"


class Editing(Move):
    """A move after which the settings no longer make the dungeon."""


@dataclass(frozen=True)
class Build(Editing):
    floor: int
    edit: Edit


@dataclass(frozen=True)
class Reword(Editing):
    """Set the text or value that `path` leads to. A `value` of None removes an entry of a list.

    A room's own name and text are changed by `Rewrite` instead.
    """

    floor: int
    path: Path
    value: object

    @property
    def group(self) -> str:
        return f"{self.floor} {self.path}" if isinstance(self.value, str) else ""


@dataclass(frozen=True)
class Reroll(Editing):
    """New contents for one room or, with none, for all that are not pinned."""

    seed: int
    floor: int = 0
    number: int | None = None


@dataclass(frozen=True)
class Stock(Editing):
    """Stock a dungeon that was opened or edited."""

    level: int
    seed: int
    size: int | None = None
    system: str | None = None
    label = "Stocking"


@dataclass(frozen=True)
class AddFloor(Editing):
    seed: int
    label = "Digging"


@dataclass(frozen=True)
class Playing(Move):
    """A move in the game at the table, or in the one played `alone`."""

    alone: bool


@dataclass(frozen=True)
class StepParty(Playing):
    way: Cell


@dataclass(frozen=True)
class WalkTo(Playing):
    cell: Cell


@dataclass(frozen=True)
class Search(Playing):
    pass


@dataclass(frozen=True)
class Restart(Playing):
    pass


@dataclass(frozen=True)
class PlaceParty(Playing):
    floor: int
    cell: Cell


@dataclass(frozen=True)
class PointAt(Playing):
    floor: int
    cell: Cell


@dataclass(frozen=True)
class Brush(Playing):
    floor: int
    cells: tuple[Cell, ...]
    hiding: bool = False


@dataclass(frozen=True)
class Split(Playing):
    """Give each character a token or, if they have them, bring them together again."""


@dataclass(frozen=True)
class Wander(Playing):
    """Put down the creatures of a line of the wandering encounters, counted from 1."""

    roll: int
    seed: int  # For any dice that say how many come.


@dataclass(frozen=True)
class OnToken(Playing):
    token: TokenId


@dataclass(frozen=True)
class MoveToken(OnToken):
    cell: Cell


@dataclass(frozen=True)
class StepToken(OnToken):
    way: Cell


@dataclass(frozen=True)
class Wound(OnToken):
    """Take some hit points, or give some back if they are negative."""

    points: int


@dataclass(frozen=True)
class SetHitPoints(OnToken):
    points: int


@dataclass(frozen=True)
class HideToken(OnToken):
    hidden: bool


@dataclass(frozen=True)
class CalmToken(OnToken):
    peaceful: bool


@dataclass(frozen=True)
class NameToken(OnToken):
    name: str

    @property
    def group(self) -> str:
        return f"name {self.token}"


@dataclass(frozen=True)
class RemoveToken(OnToken):
    pass
