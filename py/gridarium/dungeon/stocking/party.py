"""Who an adventure is for, and so how hard its fights, locks and traps may be."""

from typing import NamedTuple

from gridarium.dungeon.model import Dungeon

USUAL_LEVEL, USUAL_SIZE, USUAL_SYSTEM = 3, 4, "5e"
HIGHEST_LEVEL = 20

# The experience points that a low, a moderate and a high fight may hold for each character, by
# level. They are fifth edition's (see NOTICES.md), and size the fights of every system.
_BUDGETS = (
    (50, 75, 100), (100, 150, 200), (150, 225, 400), (250, 375, 500), (500, 750, 1100),
    (600, 1000, 1400), (750, 1300, 1700), (1000, 1700, 2100), (1300, 2000, 2600),
    (1600, 2300, 3100), (1900, 2900, 4100), (2200, 3700, 4700), (2600, 4200, 5400),
    (2900, 4900, 6200), (3300, 5400, 7800), (3800, 6100, 9800), (4500, 7200, 11700),
    (5000, 8700, 14200), (5500, 10700, 17200), (6400, 13200, 22000),
)  # fmt: skip


class Party(NamedTuple):
    """A party of level 0 is nobody, and its dungeon is left unstocked."""

    level: int
    size: int = USUAL_SIZE
    system: str = USUAL_SYSTEM

    @classmethod
    def on(cls, dungeon: Dungeon) -> "Party":
        """The party that a floor is a fair test for: one level higher for each floor down."""
        level = dungeon.party_level and dungeon.party_level + max(0, dungeon.floor - 1)
        return cls(level, dungeon.party_size or USUAL_SIZE, dungeon.system or "none")

    @property
    def low(self) -> int:
        return self._budget(0)

    @property
    def moderate(self) -> int:
        return self._budget(1)

    @property
    def high(self) -> int:
        return self._budget(2)

    def _budget(self, grade: int) -> int:
        return self.size * _BUDGETS[min(max(1, self.level), HIGHEST_LEVEL) - 1][grade]

    def budget(self, progress: float) -> float:
        """An ordinary fight's budget: easy by the way in, and moderate at the far end."""
        easy = 0.75 * self.low
        return easy + (self.moderate - easy) * progress

    def difficulty(self, progress: float) -> int:
        """The DC of a lock, a secret door or a trap, or its old-school chance in six."""
        if self.system == "old-school":
            return 2 if progress < 0.7 else 1
        return self.save_difficulty(progress)

    def save_difficulty(self, progress: float) -> int:
        """A save's DC, in fifth edition alone. Old-school saves go by class and level."""
        return 11 + self.level // 3 + round(2 * progress) if self.system == "5e" else 0

    @property
    def damage(self) -> str:
        """The damage that a trap or a hazard does."""
        levels_to_a_die = {"5e": 2, "old-school": 4}.get(self.system)
        return f"{1 + self.level // levels_to_a_die}d6" if levels_to_a_die else ""
