"""People's own words, tidied so that every format can hold them."""

import re

from gridarium.core.errors import InputError

LONGEST_NAME, LONGEST_TEXT = 100, 4000
UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def one_line(text: str, longest: int, what: str) -> str:
    """Printable text, with single spaces for any run of blanks."""
    words = " ".join(text.split())
    if len(text) > longest or UNPRINTABLE.search(words):
        raise InputError(f"{what} must be printable text of at most {longest:,} characters.")
    return words


def prose(text: str, longest: int, what: str) -> str:
    """Printable text that keeps its line breaks, with at most one blank line in a row."""
    one_line(text, longest, what)
    lines = "\n".join(" ".join(line.split()) for line in text.splitlines())
    return re.sub("\n{3,}", "\n\n", lines).strip()


def paragraphs(text: str) -> list[str]:
    """Each line that has words in it."""
    return [line for line in text.splitlines() if line.strip()]


def capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


def sentence(words: str) -> str:
    """The text with a capital letter and a full stop."""
    ended = words.rstrip("”’\"')").endswith((".", "!", "?", "…"))
    return capitalised(words) + ("" if ended or not words else ".")
