"""What can be chosen about a game."""

from dataclasses import dataclass
from datetime import date

from gridarium.cat.cats import CATS
from gridarium.cat.puzzles import PUZZLE_COUNT
from gridarium.core.errors import InputError, quoted
from gridarium.core.settings import Settings, seed_setting, setting

USUAL_BARRIERS = {
    "fair": {5: 10, 7: 9, 9: 6, 11: 8},
    "easy": {5: 12, 7: 17, 9: 24, 11: 32},
    "medium": {5: 10, 7: 11, 9: 9, 11: 8},
    "hard": {5: 9, 7: 8, 9: 6, 11: 5},
    "random": {5: 10, 7: 9, 9: 6, 11: 8},
}


@dataclass(frozen=True)
class CatSettings(Settings):
    cat: str = setting(
        "classic", "Which cat you play against.", choices={name: name.title() for name in CATS}
    )
    difficulty: str = setting(
        "fair",
        "Every board but a random one is proved winnable against the perfect cat.",
        label="Board",
        choices={name: name.title() for name in USUAL_BARRIERS},
    )
    size: int = setting(
        9, "Cells along a side.", choices={str(n): f"{n}×{n}" for n in USUAL_BARRIERS["fair"]}
    )
    barriers: int | None = setting(
        None,
        "Cells that start blocked. Left out, it suits the size and difficulty: 6 on a fair 9×9.",
        low=0,
        high=80,
    )
    puzzle: int | None = setting(
        None, "A “trap it in N” puzzle, with its own board and cat.", low=1, high=PUZZLE_COUNT
    )
    daily: str | None = setting(
        None, "The daily board of a date, as 2030-01-31, with its own cat.", high=10
    )
    seed: int = seed_setting()

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.barrier_count > (most := self.size**2 * 2 // 3):
            raise InputError(
                f"Barriers must be at most {most} on {self.size}×{self.size}, not {self.barriers}.",
                "barriers",
            )
        if self.daily is not None and not _is_date(self.daily):
            message = f"Daily must be a date such as 2030-01-31, not {quoted(self.daily)}."
            raise InputError(message, "daily")
        if self.daily and self.puzzle:
            raise InputError("Choose a puzzle or a daily board, not both.", "daily")

    @property
    def usual_barriers(self) -> int:
        return USUAL_BARRIERS[self.difficulty][self.size]

    @property
    def barrier_count(self) -> int:
        return self.usual_barriers if self.barriers is None else self.barriers

    def in_effect(self) -> "CatSettings":
        """The settings that the game is played with.

        A puzzle or a daily board replaces the visitor's choices with its own, so that it is the
        same for everyone.
        """
        if self.puzzle:
            return CatSettings(cat="perfect", puzzle=self.puzzle)
        if self.daily:
            seed = int(self.daily.replace("-", ""))
            return CatSettings(cat="sly", difficulty="medium", daily=self.daily, seed=seed)
        return self


def _is_date(text: str) -> bool:
    try:
        return date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False
