"""Rule files that travel inside a pattern's file: as they are, or where that is no good, quoted."""

import re

from gridarium.life.families.rule_file import START
from gridarium.life.rules import Rule

_QUOTED = re.compile(r"^[#!]\| ?(.*)$", re.MULTILINE)
_STEPS = re.compile(r"^[^\S\n]{0,99}@(?:TABLE|TREE)", re.MULTILINE | re.IGNORECASE)
_PATTERN = re.compile(r"^[^\S\n]{0,99}(?:x *= *[0-9]+ *, *y *=|\[M2\])", re.MULTILINE)


def split_off_rules(text: str) -> tuple[str, dict[str, str]]:
    """The text with its rule files blanked out, and those files by their rules' names."""
    if "@" not in text:
        return text, {}
    quoted = "\n".join(_QUOTED.findall(text))
    if start := START.match(quoted):
        return _QUOTED.sub("", text), {start[1]: quoted}
    starts = list(START.finditer(text))
    kept, rules = [text[: starts[0].start()] if starts else text], dict[str, str]()
    for start, following in zip(starts, [*starts[1:], None], strict=False):
        end = following.start() if following else len(text)
        # A rule's description may show patterns. One below its table is the file's own.
        steps = _STEPS.search(text, start.start(), end)
        below = steps and _PATTERN.search(text, steps.end(), end)
        file = text[start.start() : below.start() if below else end]
        rules.setdefault(start[1], file)
        kept += ["\n" * file.count("\n"), text[start.start() + len(file) : end]]
    return "".join(kept), rules


def as_comments(rule: Rule, mark: str) -> list[str]:
    """A rule's file as comments, for a format in which Golly could not read past it otherwise."""
    return [f"{mark}| {line}".rstrip() for line in rule.file.splitlines()]
