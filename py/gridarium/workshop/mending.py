"""Characters that only look like Python's own, from a word processor or a CJK keyboard."""

import ast
import re
import unicodedata
from contextlib import suppress
from functools import partial

_LOOKALIKES = str.maketrans("“”„‘’「」。、【】−–—×÷", '"""\'\'"".,[]---*/', "\u200b\ufeff")
_WIDE_SPACE = "\u3000"
_CURLY = {'"': '"“”„＂「」', "'": "'‘’＇"}
# A comment and a sound string may hold anything. Outside them, each odd character is looked at.
_PIECE = re.compile(
    r"(?P<sound>#.*|(?P<long>'''|\"\"\")[\s\S]*?(?P=long)|(?P<short>['\"])(?:\\.|[^\\\n])*?(?P=short))"
    + "".join(f"|[{marks}](?P<in{n}>.*?)[{marks}]" for n, marks in enumerate(_CURLY.values()))
    + r"|＃(?P<remark>.*)|[^\0-\x7f]"
)


def mended(source: str) -> str:
    """The code with Python's own characters. A wide space is as wide as makes the code readable."""
    versions = [_PIECE.sub(partial(_plain, width=width), source) for width in (1, 2, 4)]
    for version in versions:
        with suppress(SyntaxError, ValueError, RecursionError, MemoryError):
            ast.parse(version)
            return version
    return versions[0]


def is_unreadable(error: str) -> bool:
    """Whether an error, as it is told, says that Python could not read the code at all."""
    return error.startswith(("SyntaxError", "IndentationError", "TabError"))


def odd_character(source: str) -> tuple[str, int] | None:
    """The first character that only looks like Python's: what is wrong with it, and its line."""
    for piece in _PIECE.finditer(source):
        plain = _plain(piece, 1)
        if plain != piece[0]:
            pairs = zip(piece[0], plain or " ", strict=False)
            odd, wanted = next((it for it in pairs if it[0] != it[1]), (piece[0][-1], plain[-1:]))
            return _explained(odd, wanted), source.count("\n", 0, piece.start()) + 1
    return None


def _plain(piece: re.Match[str], width: int) -> str:
    if piece["sound"]:
        return piece[0]
    for number, quote in enumerate(_CURLY):
        if (inside := piece[f"in{number}"]) is not None:
            return quote + inside + quote
    if piece["remark"] is not None:
        return "#" + piece["remark"]
    if piece[0] == _WIDE_SPACE:
        return " " * width
    plain = unicodedata.normalize("NFKC", piece[0].translate(_LOOKALIKES))
    return plain if plain.isascii() and unicodedata.category(piece[0]) != "No" else piece[0]


def _explained(odd: str, wanted: str) -> str:
    if wanted == " ":
        return "This line has a special space, which Python cannot read. It needs plain ones."
    if wanted in _CURLY:
        return f"Python cannot read the curly quote {odd}. It needs the straight one, {wanted}."
    if unicodedata.east_asian_width(odd) in "WF":
        return (
            f"Python cannot read the full-width {odd}, and needs the narrow {wanted} in its place. "
            "Switch the keyboard to English letters while you write code."
        )
    return f"Python cannot read the character {odd}. It needs {wanted} in its place."
