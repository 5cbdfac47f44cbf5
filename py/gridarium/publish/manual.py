"""The README and the docs, as pages of the site."""

import json
import re
from collections.abc import Iterator
from html import escape
from itertools import pairwise
from pathlib import PurePosixPath
from string import Template

from markdown_it import MarkdownIt
from markdown_it.token import Token

from gridarium.publish.sources import ROOT, Files, read_tree

_PAGE = Template("""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'self'; \
img-src 'self'; script-src 'self'; connect-src 'self'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>$title · Gridarium</title>
<link rel="icon" href="../$app/icon.svg">
<link rel="stylesheet" href="../$app/css/palette.css">
<link rel="stylesheet" href="../$app/css/page.css">
<link rel="stylesheet" href="../$app/css/manual.css">
<header>
<a class="brand" href="../"><img src="../$app/icon.svg" alt="" width="26" height="26">\
<span>Gridarium</span></a>
<nav aria-label="Pages"><a href="../">Toys</a><a href="contents.html">Contents</a></nav>
</header>
<script type="module" src="../$app/js/manual-search.js"></script>
<form id="search" role="search">
<input type="search" aria-label="Search the manual" placeholder="Search the manual">
<div role="status"></div><ul></ul>
</form>
<main id="page">
$body</main>
""")
_MARKDOWN = MarkdownIt("js-default")
_RENAMED = {"README.md": "index.html", "LICENSE": "../NOTICES.txt", "NOTICES.md": "../NOTICES.txt"}


def manual_files(app: str) -> Files:
    """The manual's files by path. `app` is the folder that holds the site's styles."""
    sources = read_tree(ROOT / "docs")
    sources |= {name: (ROOT / name).read_bytes() for name in ("README.md", "CHANGELOG.md")}
    files = {_address(name): content for name, content in sources.items()}
    pages = {name: _parsed(text.decode()) for name, text in files.items() if name.endswith(".html")}
    sections = [section for name, tokens in pages.items() for section in _sections(name, tokens)]
    files |= {name: _page(tokens, app) for name, tokens in pages.items()}
    files["sections.json"] = json.dumps(sections, ensure_ascii=False).encode()
    return {f"manual/{name}": content for name, content in files.items()}


def _address(link: str) -> str:
    """Where a link between the docs leads in the manual, whose files are all in one folder."""
    if "://" in link:
        return link
    path, mark, anchor = link.partition("#")
    name = PurePosixPath(path).name
    return _RENAMED.get(name, re.sub(r"\.md$", ".html", name)) + mark + anchor


def _parsed(text: str) -> list[Token]:
    tokens = _MARKDOWN.parse(text)
    for token, following in pairwise(tokens):
        if token.type == "heading_open":
            token.attrSet("id", _anchor(following.content))
        _relink(following)
    return tokens


def _sections(name: str, tokens: list[Token]) -> Iterator[dict[str, str]]:
    """What the search looks through: each heading of a page, with the text below it."""
    starts = [at for at, token in enumerate(tokens) if token.type == "heading_open"]
    for start, end in pairwise([*starts, len(tokens)]):
        heading, *text = filter(None, map(_words, tokens[start:end]))
        address = f"{name}#{tokens[start].attrs['id']}"
        yield {
            "address": address,
            "page": _title(tokens),
            "heading": heading,
            "text": " ".join(text),
        }


def _words(token: Token) -> str:
    parts = (it.content or " " * (it.type == "softbreak") for it in token.children or [token])
    return " ".join("".join(parts).split())


def _title(tokens: list[Token]) -> str:
    return _words(tokens[1])


def _page(tokens: list[Token], app: str) -> bytes:
    body = _MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {})
    # Tables and code may scroll sideways, so the keyboard must be able to focus them.
    body = re.sub("<(pre|table)>", r'<\1 tabindex="0">', body)
    return _PAGE.substitute(title=escape(_title(tokens)), body=body, app=app).encode()


def _relink(token: Token) -> None:
    for child in token.children or ():
        for name in {"href", "src"} & child.attrs.keys():
            child.attrSet(name, _address(str(child.attrs[name])))


def _anchor(heading: str) -> str:
    """A heading's id, made as GitHub makes it, since the docs are read there too."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
