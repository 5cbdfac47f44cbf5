"""Which place and which plot an adventure has, and the facts that fill the plot's slots."""

import math
from typing import Any, NamedTuple

from gridarium.core.chance import Chance, fresh_seed
from gridarium.dungeon.lore.book import (
    Creature,
    Person,
    common,
    filled,
    place_called,
    plot_called,
    tales_of,
)
from gridarium.dungeon.lore.themes import (
    CAVE_THEMES,
    DEEP_PLOTS,
    FULL_PLOTS,
    PLAINEST_PLOT,
    PLOTS,
    THEMES,
)
from gridarium.dungeon.stocking import treasure
from gridarium.dungeon.stocking.party import Party
from gridarium.dungeon.stocking.tables import Tables, draw

FEWEST_ROOMS = 6  # For a plot other than the plainest, unless one is asked for.
REWARD = 12  # What a hook offers in gold, compared with an ordinary room's loot.


def seed_after(seed: int) -> int:
    """An unpredictable seed that has the next plot and the next place, as `seed + 1` does."""
    cycle = math.lcm(*map(len, (FULL_PLOTS, DEEP_PLOTS, THEMES, CAVE_THEMES)))
    fresh = fresh_seed()
    return fresh + (seed + 1 - fresh) % cycle


class Request(NamedTuple):
    """What the writer is asked for."""

    seed: int
    party: Party
    theme: str = "any"
    plot: str = "any"
    tables: Tables | None = None

    def plot_for(self, rooms: int, floors: int = 1) -> str:
        """The plot for a request. Seeds in a row take the plots in turn."""
        if self.plot in PLOTS:
            return self.plot
        if rooms < FEWEST_ROOMS or "villain" in (self.tables or {}):
            return PLAINEST_PLOT
        plots = DEEP_PLOTS if floors > 1 else FULL_PLOTS
        return plots[self.seed % len(plots)]

    def themes_for(self, floors: int, *, natural: bool) -> list[str]:
        """A place for each floor. Seeds in a row take the places in turn.

        Every place meets every plot, because their numbers have no common factor.
        """
        suitable = list(CAVE_THEMES if natural else THEMES)
        top = self.theme if self.theme in THEMES else suitable[self.seed % len(suitable)]
        others = Chance(f"places {self.seed}").shuffled(name for name in THEMES if name != top)
        order = [top, *sorted(others, key=lambda name: name not in suitable)]
        return [order[index % len(order)] for index in range(floors)]


def floors_in(plot: str, floors: int) -> int:
    """How many of an adventure's floors its plot is spread over."""
    return floors if plot in (*DEEP_PLOTS, PLAINEST_PLOT) else 1


class Premise:
    """A plot as one place tells it."""

    def __init__(
        self, theme: str, plot: str, request: Request, chance: Chance, floors: int = 1
    ) -> None:
        tables, villages = request.tables or {}, common().villages
        tale = {} if plot == PLAINEST_PLOT else tales_of(theme)[plot]
        self.place, self.plot = place_called(theme), plot_called(plot, tale.get("way", ""))
        if floors_in(plot, floors) > 1 and not self.plot.descent:
            self.plot = plot_called(plot)
        told: dict[str, Any] = {"title": chance.choice(self.place.titles), "hook": self.plot.hook}
        told |= tale
        self.rooms: dict[str, str] = told.pop("rooms", {})  # By beat, the room that suits it.
        self.people = {
            "villain": chance.choice(self.place.villain),
            "deputy": chance.choice(self.place.deputy),
        }
        self.own_villain = draw(tables["villain"], chance) if "villain" in tables else None
        if self.own_villain:
            self.people["villain"] = Person(self.own_villain.name, "")
        self.creatures = dict(self.place.creatures)
        for name, fact in told.items():
            if isinstance(fact, dict) and "many" in fact:
                self.creatures[name] = Creature(**fact)
            elif isinstance(fact, dict):
                self.people[name] = Person(**fact)

        deputy = self.people["deputy"]
        self._names = {part: person.name for part, person in self.people.items()}
        self._names |= {"village": villages[request.seed % len(villages)]}
        self._names |= {"grudge": deputy.grudge, "he": deputy.pronoun}
        strays = "wild creatures" if "occupant" in tables else self.place.creatures["stray"].many
        self._names |= {"strays": strays}
        share = treasure.gold(request.party.level, REWARD / 3, chance)
        self._names |= {"share": f"{share:,} gold", "fee": f"{3 * share:,} gold"}
        self._words = {name: it for name, it in told.items() if isinstance(it, str)}
        self._words |= {f"{part}_story": person.story for part, person in self.people.items()}
        self.complications = chance.shuffled(self.plot.complications)[:1]
        # A beat that happens several times shows another of these things each time.
        self.things = [
            {"seen": seen, "known": filled(known, self._names)}
            for seen, known in told.get("things", ())
        ]

    def facts(self, of_the_map: dict[str, str]) -> dict[str, str]:
        """All that fills the plot's slots, once the rooms of its beats and its clock are known."""
        known = self._names | of_the_map | {"counting": common().counting}
        return known | {name: filled(words, known) for name, words in self._words.items()}

    @property
    def background(self) -> str:
        """What the place was, what happened, and who is there now."""
        now = "Now {villain} holds the place." if self.own_villain else self.place.now
        return f"{self.place.past} {filled(now, self._names)}"
