"""The README and the docs, as pages of the site."""

import re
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
img-src 'self'">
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
<nav aria-label="Pages"><a href="../">Toys</a><a href="index.html#manual">Contents</a></nav>
</header>
<main id="page">
$body</main>
""")
_RENAMED = {"README.md": "index.html", "LICENSE": "../NOTICES.txt", "NOTICES.md": "../NOTICES.txt"}


def manual_files(app: str) -> Files:
    """`app` is the folder that holds the site's styles."""
    sources = read_tree(ROOT / "docs")
    sources |= {name: (ROOT / name).read_bytes() for name in ("README.md", "CHANGELOG.md")}
    return {
        f"manual/{_address(name)}": _page(content.decode(), app) if name[-3:] == ".md" else content
        for name, content in sources.items()
    }


def _address(link: str) -> str:
    """Where a link between the docs leads in the manual, whose files are all in one folder."""
    if "://" in link:
        return link
    path, mark, anchor = link.partition("#")
    name = PurePosixPath(path).name
    return _RENAMED.get(name, re.sub(r"\.md$", ".html", name)) + mark + anchor


def _page(text: str, app: str) -> bytes:
    markdown = MarkdownIt("js-default")
    tokens, headings = markdown.parse(text), []
    for token, following in pairwise(tokens):
        if token.type == "heading_open":
            headings.append(following.content)
            token.attrSet("id", _anchor(following.content))
        _relink(following)
    body = markdown.renderer.render(tokens, markdown.options, {})
    # What scrolls sideways must be within the keyboard's reach.
    body = re.sub("<(pre|table)>", r'<\1 tabindex="0">', body)
    return _PAGE.substitute(title=escape(headings[0]), body=body, app=app).encode()


def _relink(token: Token) -> None:
    for child in token.children or ():
        for name in {"href", "src"} & child.attrs.keys():
            child.attrSet(name, _address(str(child.attrs[name])))


def _anchor(heading: str) -> str:
    """As GitHub makes it, since the docs are read there too."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
