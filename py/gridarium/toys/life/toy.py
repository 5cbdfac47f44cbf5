"""What each move makes of a Life board."""

import re
from contextlib import suppress
from dataclasses import replace

from gridarium.core.errors import InputError
from gridarium.core.snapshot import LONGEST_LINK, Snapshot, packing
from gridarium.core.work import Stopped, Work
from gridarium.life.annotations import MOST_ANNOTATIONS, Annotation, shifted
from gridarium.life.editing import edits
from gridarium.life.editing.edits import Edit
from gridarium.life.editing.replayer import Replayer
from gridarium.life.editing.timeline import Timeline
from gridarium.life.families.rule_file import as_rule_file
from gridarium.life.families.tabled import TabledRule, shared_name
from gridarium.life.formats import reading, write_pattern, writing_compactly
from gridarium.life.formats.attached import split_off_rules
from gridarium.life.formats.heading import one_line
from gridarium.life.formats.source import text_of
from gridarium.life.formats.stored import to_store
from gridarium.life.numbers import abbreviated
from gridarium.life.pattern import Pattern
from gridarium.life.rules import MissingRuleError, Rule, in_text, parsing_rule
from gridarium.life.settings import LifeSettings
from gridarium.life.start import starting
from gridarium.toys.common.actions import Move, Set
from gridarium.toys.common.page import Page
from gridarium.toys.common.toy import Summary, Toy
from gridarium.toys.life.board import LifeBoard
from gridarium.toys.life.links import reading_board, write_board
from gridarium.toys.life.moves import (
    Annotate,
    At,
    Become,
    Carry,
    Change,
    GoTo,
    OpenPattern,
    Played,
    Reset,
    Select,
    Start,
    Waiting,
)
from gridarium.toys.life.rule_files import RuleFiles
from gridarium.workshop.user_code import UserCode

__all__ = ["LifeBoard", "LifeToy"]

# A small pattern with this many edits is saved as their result, which makes a shorter link.
MOST_EDITS_KEPT, SMALL_POPULATION = 8, 3_000
_SUFFIXES = re.compile(r"(\.[A-Za-z]{1,5})+$")


class RuleWantedError(MissingRuleError):
    """A pattern that cannot be opened until the file of its rule has been."""

    def __init__(self, name: str, move: OpenPattern) -> None:
        super().__init__(name)
        self.waiting = Waiting(name, OpenPattern(move.content, move.file_name))


class LifeToy(Toy[LifeBoard]):
    """Life's moves.

    `replayer` is a cache that the view shares, and no result depends on its state.
    """

    name, first_link = "life", "pattern=kaleidoscope"

    def __init__(self, page: Page, program: UserCode | None = None) -> None:
        super().__init__(page, program)
        self._blank = LifeBoard.at_start(LifeSettings("blank"), Pattern())
        self.replayer, self.rule_files = Replayer(self._blank.timeline), RuleFiles(page)

    def blank(self) -> LifeBoard:
        return self._blank

    def read(self, snapshot: Snapshot) -> Work[LifeBoard]:
        return reading_board(snapshot, self.rule_files.find)

    def write(self, board: LifeBoard) -> Snapshot:
        return write_board(board)

    def apply(self, board: LifeBoard, move: Move) -> Work[LifeBoard]:
        if isinstance(move, At):
            board, move = board.at(move.generation), move.move
        try:
            return (yield from self._applying(board, move))
        except (Exception, Stopped):
            self.replayer.move_near(board.timeline, board.generation)
            raise

    def _rule_of(self, board: LifeBoard) -> Work[Rule]:
        yield from self.replayer.reaching(board.timeline, board.generation)
        return self.replayer.universe.rule

    def _applying(self, board: LifeBoard, move: Move) -> Work[LifeBoard]:
        match move:
            case Played(generation):
                return board.at(generation)
            case Select(rect):
                selection = rect and (yield from self._rule_of(board)).grid.clip(rect)
                return replace(board, selection=selection, floating=False)
            case Set(texts):
                return replace(board, settings=board.settings.changed(texts))
            case Start(settings):
                find = in_text(board.timeline.rule_file_at(board.generation))
                return LifeBoard.at_start(settings, (yield from starting(settings, find)))
            case OpenPattern():
                return (yield from self._opening(board, move))
            case GoTo(generation):
                return (yield from self._going_to(board, generation))
            case Reset():
                return (yield from self._resetting(board))
            case Change(edit):
                return (yield from self._editing(board, edit))
            case Carry(step):
                return (yield from self._carrying(board, step))
            case Annotate(old, new):
                return _annotated(board, old, new)
            case Become(text):
                return (yield from self._opening(board, OpenPattern(text)))
        raise TypeError(move)

    def _opening(self, board: LifeBoard, move: OpenPattern) -> Work[LifeBoard]:
        text = as_rule_file(move.file_name, (yield from text_of(move.content)))
        cells_text, rules = split_off_rules(text)
        if rules and not cells_text.strip():
            return (yield from self._opening_rules(board, rules, move.waiting))
        find = self.rule_files.finder(board.timeline.rule_file_at(board.generation))
        try:
            pattern = yield from reading(text, find=find)
        except MissingRuleError as missing:
            raise RuleWantedError(missing.name, move) from None
        text = f"{cells_text}\n{pattern.rule.file}" if pattern.rule.file else cells_text
        if not pattern.name and (stem := one_line(_SUFFIXES.sub("", move.file_name)).strip()):
            pattern, text = replace(pattern, name=stem), f"#N {stem}\n{text}"
        settings = LifeSettings(engine=board.settings.engine)
        source = yield from packing((yield from to_store(pattern, text)))
        return LifeBoard.at_start(settings, pattern, source)

    def _opening_rules(
        self, board: LifeBoard, files: dict[str, str], waiting: Waiting | None
    ) -> Work[LifeBoard]:
        """Use rule files for the pattern that lacked one, the one on screen, or a blank board."""
        rules = []
        for name, text in files.items():
            rules.append((yield from self.rule_files.keeping(name, text)))
        if waiting and self.rule_files.find(waiting.rule):
            return (yield from self._opening(board, waiting.move))
        in_force = yield from self._rule_of(board)
        if (
            isinstance(in_force, TabledRule)
            and {in_force.title, shared_name(in_force.title)} & files.keys()
        ):
            renewed = yield from parsing_rule(in_force.name, self.rule_files.finder(in_force.file))
            return (yield from self._editing(board, edits.changing_rule(renewed)))
        blank = write_pattern(Pattern(rule=rules[0], name=f"{rules[0]}.rule"))
        return (yield from self._opening(board, OpenPattern(blank)))

    def _going_to(self, board: LifeBoard, generation: int) -> Work[LifeBoard]:
        if generation < (first := board.timeline.start.generation):
            raise InputError(
                f"This pattern starts at generation {abbreviated(first)}, and has no past."
            )
        with suppress(Stopped):
            yield from self.replayer.reaching(board.timeline, generation)
        return board.at(self.replayer.generation)

    def _resetting(self, board: LifeBoard) -> Work[LifeBoard]:
        rule, first = (yield from self._rule_of(board)), board.timeline.start.generation
        timeline = replace(
            board.timeline, edits=board.timeline.edits[: board.timeline.made_by(first)]
        )
        yield from self.replayer.reaching(timeline, first)
        board = replace(board.at(first), timeline=timeline, floating=False)
        if rule == self.replayer.universe.rule:
            return board
        return (yield from self._editing(board, edits.changing_rule(rule)))

    def _carrying(self, board: LifeBoard, step: edits.Step) -> Work[LifeBoard]:
        if not board.selection:
            return board
        made = board.timeline.made_by(board.generation)
        last = (
            board.timeline.edits[made - 1][1]
            if board.floating
            else ["carry", list(board.selection), []]
        )
        edit = edits.carried_on(last, edits.suited(step, last, (yield from self._rule_of(board))))
        return (yield from self._editing(board, edit, amending=board.floating))

    def _editing(self, board: LifeBoard, edit: Edit, *, amending: bool = False) -> Work[LifeBoard]:
        if not amending:
            board = yield from self._compacted(board)
        if edit[0] == "rule":
            return (yield from self._changing_rule(board, edit))
        timeline = board.timeline.edited(board.generation, edit, replacing_last=amending)
        yield from self.replayer.reaching(timeline, board.generation)
        landing = edits.landing(edit)
        selection = self.replayer.universe.rule.grid.clip(landing) if landing else board.selection
        return replace(
            board, timeline=timeline, selection=selection, floating=bool(landing and selection)
        )

    def _changing_rule(self, board: LifeBoard, edit: Edit) -> Work[LifeBoard]:
        """Change the rule. If that moves the cells into a new dish, their marks move with them."""
        yield from self.replayer.reaching(board.timeline, board.generation)
        before, timeline = self.replayer.pattern, board.timeline.edited(board.generation, edit)
        yield from self.replayer.reaching(timeline, board.generation)
        rule = self.replayer.universe.rule
        shift = before.shift_under(rule)
        return replace(
            board,
            timeline=timeline,
            selection=board.selection and rule.grid.clip(edits.shifted(board.selection, *shift)),
            floating=False,
            annotations=shifted(board.annotations, *shift),
        )

    def _compacted(self, board: LifeBoard) -> Work[LifeBoard]:
        timeline = board.timeline
        times = {board.generation, *(at for at, _ in timeline.edits)}
        if len(timeline.edits) < MOST_EDITS_KEPT or times != {timeline.start.generation}:
            return board
        yield from self.replayer.reaching(timeline, board.generation)
        if self.replayer.population > SMALL_POPULATION:
            return board
        pattern = replace(self.replayer.pattern, annotations=())
        source = yield from packing((yield from writing_compactly(pattern)))
        return replace(
            board,
            settings=LifeSettings(engine=board.settings.engine),
            timeline=Timeline(pattern, source),
        )

    def is_another(self, before: LifeBoard, move: Move, after: LifeBoard) -> bool:
        if isinstance(move, OpenPattern):  # A rule's file may only have changed the rule.
            return after.timeline.start is not before.timeline.start
        return isinstance(move, Start)

    def dropped(self, before: LifeBoard, move: Move, after: LifeBoard) -> str:
        if after.timeline is before.timeline:
            return ""
        if isinstance(move, Become) and not move.keeps_all and self.summary(before).made:
            return "The script has replaced your pattern."
        later = before.timeline.edits[before.timeline.made_by(after.generation) :]
        gone = [at for at, edit in later if not (isinstance(move, Reset) and edit[0] == "rule")]
        if not gone:
            return ""
        return f"What you changed at generation {abbreviated(gone[0])} no longer happens."

    def worth_keeping(self, move: Move, after: LifeBoard) -> bool:
        return not isinstance(move, Start | Select | Set | Reset)

    def summary(self, board: LifeBoard) -> Summary:
        timeline = board.timeline
        made = bool(timeline.source) or timeline.drawn_on or bool(board.annotations)
        return Summary(timeline.start.name or ("A drawing" if made else "A blank board"), made)

    def start(self, board: LifeBoard) -> Snapshot:
        """The board for a script's link: all of it if there is room, or else its settings."""
        whole = self.write(board)
        fits = sum(map(len, whole.attachments.values())) < LONGEST_LINK // 2
        return whole if fits else Snapshot(whole.settings)

    def size(self, board: LifeBoard) -> int:
        return board.timeline.start.cells.nbytes + len(board.timeline.source)


def _annotated(board: LifeBoard, old: Annotation | None, new: Annotation | None) -> LifeBoard:
    annotations = list(board.annotations)
    place = annotations.index(old) if old and old in annotations else len(annotations)
    annotations[place : place + 1] = [new] if new else []
    if len(annotations) > MOST_ANNOTATIONS:
        raise InputError(f"A board can have up to {MOST_ANNOTATIONS:,} labels and arrows.")
    return replace(board, annotations=tuple(annotations))
