"""The editor's check. On a large map it waits for a pause, so that each edit shows at once."""

from gridarium.dungeon import Adventure, editing

MOST_TILES_CHECKED_AT_ONCE = 10_000
PAUSE = 0.35  # Seconds without an edit.


class LiveCheck:
    def __init__(self) -> None:
        self._adventure: Adventure | None = None
        self._problems: list[editing.Problem] | None = None
        self._waited: float | None = None

    def problems(self, adventure: Adventure) -> list[editing.Problem] | None:
        """The problems that the check found, or None while it is waiting."""
        if adventure is not self._adventure:
            self._adventure, self._problems, self._waited = adventure, None, None
        tiles = sum(floor.rows * floor.columns for floor in adventure.floors)
        is_due = tiles <= MOST_TILES_CHECKED_AT_ONCE or (self._waited or 0) >= PAUSE
        if self._problems is None and is_due:
            self._problems = editing.problems(adventure)
        return self._problems

    def wait(self, adventure: Adventure, elapsed: float) -> bool:
        """Let time pass, and say whether the check is still waiting."""
        if self.problems(adventure) is None:
            # The time that had passed by an edit's own frame was before the edit.
            self._waited = 0 if self._waited is None else self._waited + elapsed
        return self.problems(adventure) is None
