"""Life needs no toy here. A visitor's rule becomes a rule's name, and a script's results become
the texts of files, which the real toy then takes.
"""

import json
from time import perf_counter
from typing import Any

from gridarium.core.errors import InputError
from gridarium.core.work import finish
from gridarium.life.formats import read_pattern, writing_compactly
from gridarium.life.pattern import Pattern
from gridarium.life.rules import NAMED_RULES, parse_rule
from gridarium.workshop.life import rule_in
from gridarium.workshop.life_script import MOST_FINDS, scripting
from gridarium.workshop.user_code import UserCode
from gridarium.workshop.verdict import Verdict

SLICE = 0.1  # Seconds, after which the page is shown what has been printed.


class ScriptRun:
    """A script at work on the `board` of an order. It has a `verdict` once it has ended."""

    def __init__(self, program: UserCode, order: dict[str, Any]) -> None:
        self._board, selection = read_pattern(order["board"]), order["selection"]
        self._steps = scripting(program, self._board, tuple(selection) if selection else None)
        self._finds = 0
        self.verdict: Verdict | None = None

    def frame(self) -> dict[str, Any]:
        """Run on until the next find, or for a slice of time."""
        working, deadline = {"working": True, "pace": "now"}, perf_counter() + SLICE
        try:
            while not (found := next(self._steps)):
                if perf_counter() > deadline:
                    return working
        except StopIteration as end:
            return self._ending(end.value)
        self._finds += 1
        if self._finds > MOST_FINDS:
            raise InputError(f"A script can yield up to {MOST_FINDS:,} patterns in the page.")
        return working | _report(find=_text(found), first=self._finds == 1)

    def _ending(self, result: Pattern | None) -> dict[str, Any]:
        if not result or result == self._board:
            words = f"The script found {self._finds:,}." if self._finds else ""
            self.verdict = Verdict(words or "The script left the board as it was.", good=True)
            return {}
        words = f"The board now has {result.population:,} cells. Undo takes that back."
        self.verdict = Verdict(" ".join([*result.notices, words]), good=True)
        return _report(board=_text(result), keeps_all=not self._board.cells - result.cells)


def _text(pattern: Pattern) -> str:
    return finish(writing_compactly(pattern))


def _report(**facts: object) -> dict[str, Any]:
    return {"result": json.dumps(facts)}


def result_of(program: UserCode) -> tuple[str, Verdict]:
    rule = rule_in(program)
    known = [name for name, text in NAMED_RULES.items() if parse_rule(text) == rule]
    words = f"Your rule is {rule}, known as {known[0]}." if known else f"Your rule is {rule}."
    if rule.name.startswith("MAP"):
        words = "Your rule changes when it is turned or mirrored, so it has no B/S name."
    if rule.table & 1:
        words += " Empty space comes alive under it, so such generations are shown inverted."
    return rule.name, Verdict(f"{words} It now runs on the fast kernel.", good=True)
