"""The page uses nothing newer than the oldest browsers that the manual names.

`tsconfig.json` holds the language itself to 2022. It has no such setting for the browser's own API.
"""

import re

from gridarium.publish.sources import ROOT

# Each came after Chrome 112, Safari 16.4 or Firefox 121.
TOO_NEW = re.compile(
    r"\.checkVisibility\b|\b(show|hide|toggle)Popover\b|\bpopovertarget\b"
    r"|\bURL\.(canParse|parse)\b|\bAbortSignal\.any\b|\brequestIdleCallback\b|\bstartViewTransition\b"
    r"|\.bytes\(\)|\bsetHTMLUnsafe\b|\bscheduler\.|\blight-dark\(|@scope\b|\banchor-name\b"
)


def test_the_page_uses_nothing_too_new():
    sources = [it for it in (ROOT / "site").rglob("*") if it.suffix in (".js", ".css", ".html")]
    assert len(sources) > 50
    found = {
        (path.name, use[0]) for path in sources for use in TOO_NEW.finditer(path.read_text("utf-8"))
    }
    assert not found
