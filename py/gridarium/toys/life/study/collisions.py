"""Two objects' collisions, as a dialog with a grid of lanes and timings."""

from functools import partial
from itertools import groupby

from gridarium.core.errors import InputError
from gridarium.core.work import Work, done
from gridarium.exports.life_collisions import COLLISION_FORMATS
from gridarium.life import library
from gridarium.life.analysis.collisions import MOST_CELLS, Collision, colliding
from gridarium.life.analysis.search import searchable
from gridarium.life.formats import write_pattern
from gridarium.life.library.entry import Moves, Repeats
from gridarium.life.pattern import Pattern
from gridarium.life.rules import LIFE, Rule
from gridarium.toys.common.actions import Action, Command, Export, Task
from gridarium.toys.common.page import Page
from gridarium.toys.common.widgets import Button, Dialog, Field, Note, Row, Widget
from gridarium.toys.life.editor import Editor
from gridarium.toys.life.moves import OpenPattern

LARGEST_OFFERED = 30  # The most cells that a library object may have to be offered.
MOST_COLUMNS, MOST_SHOWN = 8, 600
_OWN = "own"  # Stands for the visitor's own object, in place of a name from the library.


class CollisionsDialog:
    formats = COLLISION_FORMATS

    def __init__(self, page: Page, editor: Editor) -> None:
        self._page, self._editor = page, editor
        self._showing, self._names, self._rule = False, ["glider", "glider"], LIFE
        self._own, self._own_title = Pattern(), ""
        self._found: list[Collision] | None = None
        self._asked: object = None
        self._refusal = self._outcome = ""
        self._opened: Collision | None = None

    def show(self) -> Action:
        """Open the dialog. The selection, if there is one, is the second object."""
        pattern, selection = self._editor.replayer.pattern, self._editor.selection
        self._rule, self._showing = searchable(pattern.rule), True
        self._own = Pattern(
            pattern.cropped(selection).cells if selection else pattern.cells, pattern.rule
        )
        self._own_title = "The selection" if selection else "The pattern on the board"
        if selection:
            self._names[1] = _OWN
        choices = dict(self._choices())
        self._names = [name if name in choices else next(iter(choices)) for name in self._names]
        return self._collide()

    def _choices(self) -> list[tuple[str, str]]:
        """The objects to choose from.

        Life's are offered under its relatives too, where many work.
        """
        entries = [
            entry
            for entry in library.ENTRIES
            if isinstance(entry.claim, Moves | Repeats)
            and entry.rule == (LIFE if self._rule.states == 2 else self._rule).name
            and entry.pattern.population <= LARGEST_OFFERED
        ]
        own = [(_OWN, self._own_title)] * (self._own.population <= MOST_CELLS or not entries)
        return [*((entry.name, entry.title) for entry in entries), *own]

    def _choose(self, which: int, name: str) -> Action:
        self._names[which] = name
        return self._collide()

    def _collide(self) -> Action:
        objects = [_object(name, self._own, self._rule) for name in self._names]
        if objects == self._asked:
            return Command.STOP

        def finding() -> Work[None]:
            try:
                self._found = yield from colliding(*objects)
            except InputError as refusal:
                self._refusal = str(refusal)
            self._asked = objects

        self._found = self._asked = None
        self._refusal = self._outcome = ""
        return Task("Colliding", finding())

    def _close(self) -> Action:
        self._showing = False
        return Command.STOP

    def _open(self, collision: Collision) -> Action:
        self._opened = collision
        return [self._close, OpenPattern(write_pattern(collision.pattern))]

    def exporting(self, form: str) -> Work[tuple[str, list[Collision]]]:
        return done(("collisions", self._found or []))

    def widgets(self) -> list[Widget]:
        if not self._showing:
            return []
        choices = self._choices()
        form: list[Widget] = [
            Field(
                f"collider-{n + 1}",
                label,
                name,
                partial(self._choose, n),
                style="select",
                choices=choices,
            )
            for n, (label, name) in enumerate(
                zip(("One object", "The other"), self._names, strict=True)
            )
        ]
        if self._found is None:
            results: list[Widget] = [
                Note("collisions-tally", self._refusal or "Trying every lane and timing…", "strong")
            ]
        else:
            form += self._filters(self._found)
            results = self._grids(self._found)
        return [Dialog("collisions", "Collisions", self._close, [Row("colliders", form), *results])]

    def _filters(self, found: list[Collision]) -> list[Widget]:
        outcomes = sorted(each.outcome for each in found)
        choices = [
            ("", "Anything"),
            *((it, f"{it} ({len(list(all_))})") for it, all_ in groupby(outcomes)),
        ]
        choose = partial(setattr, self, "_outcome")
        return [
            Field(
                "collision-outcome",
                "That leave",
                self._outcome,
                choose,
                style="select",
                choices=choices,
            ),
            Button("collisions-csv", "CSV", Export("csv", source=self), icon="download"),
        ]

    def _grids(self, found: list[Collision]) -> list[Widget]:
        """A row for each lane, and a column for each timing if they are few."""
        wanted = [(n, it) for n, it in enumerate(found) if self._outcome in ("", it.outcome)]
        words = f"They meet in {len(found):,} different ways. Choose one to open it."
        words += f" These are the first {MOST_SHOWN}." * (len(wanted) > MOST_SHOWN)
        widgets: list[Widget] = [Note("collisions-tally", words)]
        for grid, (approach, group) in enumerate(
            groupby(wanted[:MOST_SHOWN], lambda it: it[1].approach)
        ):
            members = list(group)
            timings = sorted({each.timing for _, each in members})
            columns = timings if len(timings) <= MOST_COLUMNS else []
            widgets.append(Note(f"approach-{grid}", approach, "strong"))
            if len(columns) > 1:
                titles = [Note(f"timing-{grid}-{it}", f"Timing {it}", "quiet") for it in columns]
                widgets.append(
                    Row(f"lanes-{grid}-heading", [Note(f"corner-{grid}", ""), *titles], "columns")
                )
            for lane, row in groupby(members, lambda it: it[1].lane):
                name = f"{grid}-{lane}"
                buttons = {each.timing: self._button(number, each) for number, each in row}
                cells = [
                    buttons.get(it) or Note(f"gap-{name}-{it}", "") for it in columns or buttons
                ]
                title = Note(f"lane-{name}", f"Lane {lane}".replace("-", "−"), "quiet")
                widgets.append(
                    Row(f"lanes-{name}", [title, *cells], "columns" if columns else "flow")
                )
        return widgets

    def _button(self, number: int, collision: Collision) -> Button:
        open_, last = partial(self._open, collision), collision is self._opened
        return Button(f"collision-{number}", collision.outcome, open_, pressed=last or None)


def _object(name: str, own: Pattern, rule: Rule) -> Pattern:
    entry = library.find(name)
    return entry.pattern.under(rule) if entry else own
