"""Which place and which plot an adventure has, and the facts that fill the plot's slots."""

from typing import Any, NamedTuple

from gridarium.core.chance import Chance
from gridarium.dungeon.lore.book import Creature, Person, common, filled, place_called, plot_called
from gridarium.dungeon.lore.themes import CAVE_THEMES, PLAINEST_PLOT, PLOTS, THEMES
from gridarium.dungeon.stocking.party import Party
from gridarium.dungeon.stocking.tables import Tables, draw

FEWEST_ROOMS = 5  # For a plot other than the plainest, unless one is asked for.
_FULL_PLOTS = [name for name in PLOTS if name != PLAINEST_PLOT]


class Request(NamedTuple):
    """What the writer is asked for."""

    seed: int
    party: Party
    theme: str = "any"
    plot: str = "any"
    tables: Tables | None = None

    def plot_for(self, rooms: int) -> str:
        """The plot for a request. Seeds in a row take the plots in turn."""
        if self.plot in PLOTS:
            return self.plot
        if rooms < FEWEST_ROOMS or "villain" in (self.tables or {}):
            return PLAINEST_PLOT
        return _FULL_PLOTS[self.seed % len(_FULL_PLOTS)]

    def themes_for(self, floors: int, *, natural: bool) -> list[str]:
        """A place for each floor. Seeds in a row take the places in turn, and meet every plot."""
        suitable = list(CAVE_THEMES if natural else THEMES)
        turn = self.seed + self.seed // (len(_FULL_PLOTS) if natural else 24)
        top = self.theme if self.theme in THEMES else suitable[turn % len(suitable)]
        others = Chance(f"places {self.seed}").shuffled(name for name in THEMES if name != top)
        order = [top, *sorted(others, key=lambda name: name not in suitable)]
        return [order[index % len(order)] for index in range(floors)]


class Premise:
    """A plot as one place tells it."""

    def __init__(self, theme: str, plot: str, request: Request, chance: Chance) -> None:
        tables, villages = request.tables or {}, common().villages
        self.place, self.plot = place_called(theme), plot_called(plot)
        told: dict[str, Any] = {"title": chance.choice(self.place.titles), "hook": self.plot.hook}
        told |= self.place.plot.get(plot, {})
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

        names = {part: person.name for part, person in self.people.items()}
        names |= {"village": villages[request.seed % len(villages)]}
        deputy = self.people["deputy"]
        self.facts = names | {"grudge": deputy.grudge, "he": deputy.pronoun}
        self.facts |= {name: filled(it, names) for name, it in told.items() if isinstance(it, str)}
        # When its turn brings a plot round again, it has its next complication.
        self.complications = self.plot.complications[
            request.seed // len(_FULL_PLOTS) % (len(self.plot.complications) or 1) :
        ][:1]
        # A beat that happens several times shows another of these things each time.
        self.things = [
            {"seen": seen, "known": filled(known, names)} for seen, known in told.get("things", ())
        ]

    @property
    def background(self) -> str:
        """What the place was, what happened, and who is there now."""
        now = "Now {villain} holds the place." if self.own_villain else self.place.now
        return f"{self.place.past} {filled(now, self.facts)}"
