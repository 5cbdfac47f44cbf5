"""The dungeon's board."""

from collections import Counter
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import NamedTuple

from gridarium.core.search import Cell
from gridarium.core.snapshot import pack
from gridarium.dungeon import Adventure, Dungeon, DungeonSettings, FlowSettings
from gridarium.dungeon.editing.notes import Notes, with_all_notes
from gridarium.dungeon.formats.to_document import Saver
from gridarium.dungeon.play.fighting import following_rooms
from gridarium.dungeon.play.game import Game, carried_over, new_game
from gridarium.toys.dungeon.digging import Digging

NOT_YET_MADE = Adventure((Dungeon(0, ("#",), (0, 0), (0, 0)),))
_SAVER = Saver()


class Failure(NamedTuple):
    """A visitor's method that went wrong, and its work up to there."""

    error: Exception
    digging: Digging


class Unbuilt(NamedTuple):
    """A flow as it was last written, and why the map on show is an earlier one."""

    text: str
    reason: str


@dataclass(frozen=True)
class DungeonBoard:
    """`original` is the dungeon without the `notes`, and `packed` is its JSON as it is stored.

    `settings` are what New asks for. They made this dungeon too, unless it came `by_hand`: from a
    file, or through an edit.
    """

    settings: DungeonSettings
    original: Adventure = NOT_YET_MADE
    templates: str = ""  # A designer's own templates, as typed.
    tables: str = ""  # A game master's own tables, as packed CSV.
    notes: Notes = field(default_factory=dict)
    packed: str = field(default="", compare=False)
    by_hand: bool = False
    games: tuple[Game, ...] = ()  # One at a table and one alone, with the latest played last.
    # The steps in each phase, known only if the dungeon was just dug.
    phases: Counter[str] = field(default_factory=Counter, compare=False)
    failure: Failure | None = None
    shift: Cell = field(default=(0, 0), compare=False)  # What edits have added at the top and left.
    unbuilt: Unbuilt | None = None

    @property
    def built_flow(self) -> str | None:
        return self.settings.flow if isinstance(self.settings, FlowSettings) else None

    @property
    def flow(self) -> str | None:
        """The visitor's flow, whether or not it has been built."""
        return self.unbuilt.text if self.unbuilt else self.built_flow

    @cached_property
    def adventure(self) -> Adventure:
        """The adventure with the game master's notes in it."""
        return with_all_notes(self.original, self.notes)

    @property
    def dungeon(self) -> Dungeon:
        """The top floor."""
        return self.adventure.top

    def begun(self, *, alone: bool) -> Game | None:
        return next((game for game in self.games if game.alone == alone), None)

    def game(self, *, alone: bool) -> Game:
        return self.begun(alone=alone) or new_game(self.original, alone=alone)

    def with_game(self, game: Game) -> "DungeonBoard":
        games = [each for each in self.games if each.alone != game.alone]
        if game != new_game(self.original, alone=game.alone):
            games.append(game)
        board = replace(self, games=tuple(games))
        vars(board).update(adventure=self.adventure)  # A game does not change the adventure.
        return board

    def with_edits(self, adventure: Adventure, shift: Cell = (0, 0)) -> "DungeonBoard":
        """The board after an edit. The notes become part of the adventure, and the games go on."""
        if adventure == self.adventure:
            return self
        games = (following_rooms(self.original, adventure, game, shift) for game in self.games)
        return replace(
            self,
            original=adventure,
            notes={},
            packed=packed(adventure),
            by_hand=True,
            games=tuple(carried_over(adventure, game, shift) for game in games),
            shift=(self.shift[0] + shift[0], self.shift[1] + shift[1]),
        )

    def drop_caches(self, successor: "DungeonBoard") -> None:
        """Forget what was worked out about floors that have been replaced, and can be again.

        Undo keeps a board for every edit, and these take far more memory than the map itself.
        """
        for floor in (*self.original.floors, *self.adventure.floors):
            if not any(floor is each for each in successor.original.floors):
                for name in vars(floor).keys() - {each.name for each in fields(floor)}:
                    del vars(floor)[name]


def packed(adventure: Adventure) -> str:
    return pack(_SAVER.to_json(adventure))
