"""The text of a flow. Each line is a path, and a name that is used again is the same room.

start > fight*3 > guard[gold] > shop(safe) >gold> boss
fight2 ~ vault
"""

import re
import unicodedata
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from gridarium.core.errors import InputError, quoted
from gridarium.dungeon.flow.checks import checked, fault
from gridarium.dungeon.flow.graph import LONGEST_FLOW, MOST_NODES, Flow, Join, Node
from gridarium.dungeon.tags import FIGHTS, KNOWN, SAFE, meant_by
from gridarium.dungeon.text import UNPRINTABLE

LONGEST_WORD = 60  # In characters.
MOST_KEYS, MOST_TAGS = 30, 20
PLACEHOLDERS = ("", "start", "end", "goal", "exit", "finish", "room", "hub", "key", "secret")
"""Like a tag or a single letter, these names say what a room is for and not what it is called."""

_ARROW = re.compile(r"-+>|=>|→")
_SIGN = re.compile(r"([>~])")
_ROOM = re.compile(r"([^][()*,<]+)((?:\s*(?:\*\s*[0-9]+|\[[^][()]*\]|\([^][()]*\)))*)")
_EXTRA = re.compile(r"\*\s*([0-9]+)|\[(.*?)\]|\((.*?)\)")


@lru_cache(maxsize=8)
def read_flow(text: str) -> Flow:
    """The flow that a text describes. One that cannot be built or finished is refused by line."""
    if len(text) > LONGEST_FLOW:
        raise InputError(f"A flow may have at most {LONGEST_FLOW:,} characters.", "flow")
    lines = unicodedata.normalize("NFC", text).removeprefix("\ufeff").splitlines()
    lines = [_ARROW.sub(">", " ".join(line.partition("#")[0].split())) for line in lines]
    reader = _Reader(lines)
    paths = [reader.path(number, line) for number, line in enumerate(lines, 1) if line]
    if not paths:
        raise InputError("The flow has no rooms. Try “start > fight > boss”.", "flow")
    nodes = tuple(map(_with_what_its_name_says, reader.nodes.values()))
    if len(paths[0]) > 1 and paths[0][0] == paths[0][-1]:
        advice = "End it at the goal, and close the loop on another line."
        raise fault(nodes[0].line, f"the first line ends where it starts. {advice}")
    return checked(Flow(nodes, tuple(reader.joins.values()), tuple(paths[0])))


class _Reader:
    """Gathers the rooms and joins. Capitals make no difference, and the first spelling is kept."""

    def __init__(self, lines: list[str]) -> None:
        self.nodes: dict[str, Node] = {}
        self.joins: dict[frozenset[str], Join] = {}
        lists = (listed for line in lines for listed in re.findall(r"\[([^][]*)\]", line))
        self._keys = {key.casefold(): key for listed in lists for key in _listed(listed)}
        self._holders: dict[str, str] = {}
        self._line = 0

    def path(self, number: int, line: str) -> list[str]:
        """Take in one line, and return its rooms."""
        self._line = number
        if UNPRINTABLE.search(line):
            raise fault(number, "it has a character that cannot be printed.")
        first, *rest = _SIGN.split(line)
        path = self._rooms(first)
        before = first
        while rest:
            sign, key = rest.pop(0), ""
            if sign == ">" and rest[1:2] == [">"] and self._is_lock(before, rest[0], rest[2]):
                key, rest = self._keys.get(rest[0].strip().casefold(), rest[0]), rest[2:]
            rooms = self._rooms(before := rest.pop(0))
            self._join(Join(path[-1], rooms[0], key, sign == "~", number))
            path += rooms
        return path

    def _is_lock(self, before: str, word: str, after: str) -> bool:
        """In “a >gold> b” the word is a key. In “a>b>c” it is one only if a room holds it."""
        if not word.strip() or word == f" {word.strip()} ":
            return False
        spaced_as_a_lock = before.endswith(" ") and after.startswith(" ") and word == word.strip()
        return spaced_as_a_lock or word.strip().casefold() in self._keys

    def _rooms(self, text: str) -> list[str]:
        """The room that some text names, or the row of rooms if it has a count."""
        if not text.strip():
            raise fault(self._line, "“>” and “~” need a room on each side.")
        if not (found := _ROOM.fullmatch(text.strip())):
            example = "A room is written like guard[gold], shop(safe, large) or fight*3."
            raise fault(self._line, f"{quoted(text.strip())} is not a room. {example}")
        names, tags, keys = [found[1].strip()], list[str](), list[str]()
        for count, listed_keys, listed_tags in _EXTRA.findall(found[2]):
            if count and (len(count) > 3 or not int(count) or len(names) > 1):
                raise fault(self._line, f"a room may have one count, from 1 to {MOST_NODES}.")
            names = [f"{names[0]}{n + 1}" for n in range(int(count))] if count else names
            tags += [tag.casefold() for tag in _listed(listed_tags)]
            keys += [self._keys[key.casefold()] for key in _listed(listed_keys)]
        if len(longest := max(names + tags + keys, key=len)) > LONGEST_WORD:
            raise fault(self._line, f"{quoted(longest)} is over {LONGEST_WORD} characters long.")
        names = [self._room(name, tags, keys if name == names[-1] else []) for name in names]
        for first, second in pairwise(names):
            self._join(Join(first, second, line=self._line))
        return names

    def _room(self, name: str, tags: list[str], keys: list[str]) -> str:
        node = self.nodes.get(name.casefold(), Node(name, line=self._line))
        for key in keys:
            if (holder := self._holders.setdefault(key, node.name)) != node.name:
                raise fault(self._line, f"the key {quoted(key)} is in {quoted(holder)} already.")
        self.nodes[name.casefold()] = node = replace(
            node,
            tags=tuple(dict.fromkeys([*node.tags, *tags])),
            keys=tuple(dict.fromkeys([*node.keys, *keys])),
        )
        for count, most, what in (
            (len(self.nodes), MOST_NODES, "rooms"),
            (len(self._holders), MOST_KEYS, "keys"),
            (len(node.tags), MOST_TAGS, "tags on one room"),
        ):
            if count > most:
                raise fault(self._line, f"a flow may have at most {most} {what}.")
        return node.name

    def _join(self, join: Join) -> None:
        if join.first == join.second:
            raise fault(self._line, f"{quoted(join.first)} cannot be joined to itself.")
        known = self.joins.setdefault(frozenset((join.first, join.second)), join)
        if (known.key, known.secret) != (join.key, join.secret):
            pair = f"{quoted(join.first)} and {quoted(join.second)}"
            raise fault(self._line, f"line {known.line} joins {pair} by another kind of door.")


def _listed(text: str) -> list[str]:
    return [word.strip() for word in re.split("[,;]", text) if word.strip()]


def _with_what_its_name_says(node: Node) -> Node:
    """“fight2” is tagged for a fight, and “Moon shrine” keeps its name in the room key."""
    words = node.name.replace("_", " ").strip()
    stem = words.rstrip("0123456789 -").casefold()
    tags = node.tags
    if stem in KNOWN and not (stem in FIGHTS and SAFE in meant_by(tags)):
        tags = tuple(dict.fromkeys([*tags, stem]))
    says_its_use = (len(stem) < 2 and stem.isascii()) or stem in (*PLACEHOLDERS, *KNOWN)
    is_title = not says_its_use or (len(stem) > 1 and words[0].isupper())
    title = re.sub(r"(?<=[^\W\d]{2})(?=[0-9]+$)", " ", words[:1].upper() + words[1:])
    return replace(node, tags=tags, title=title if is_title else "")
