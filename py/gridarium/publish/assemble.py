"""Puts the static site together.

Everything but the entry points has a hash of its contents in its path, so no cache can mix one
version's files with another's. All URLs are relative, so the site works under any sub-path.
"""

import base64
import hashlib
import json
import posixpath
import re
import shutil
from pathlib import Path
from string import Template

from gridarium.core.errors import InputError
from gridarium.publish import home
from gridarium.publish.editor import editor_files
from gridarium.publish.lessons import lesson_files
from gridarium.publish.manual import manual_files
from gridarium.publish.notices import notices
from gridarium.publish.runtime import runtime_parts
from gridarium.publish.sources import ROOT, Files, read_tree

_OUR_FOLDERS = ("app", "manual", "runtime")
_OUR_MARK = ".gridarium-site"
_STATIC_IMPORT = re.compile(r'^import [^";]*"(.+)";', re.MULTILINE)


def site_files() -> Files:
    app = read_tree(ROOT / "site") | home.drawn_files() | lesson_files()
    app |= editor_files(app)
    page = Template(app.pop("index.html").decode())
    service_worker = app.pop("service-worker.js").decode()
    folder = f"app/{_fingerprint(app)}"
    files = {f"{folder}/{path}": content for path, content in app.items()}
    files |= manual_files(folder)
    files["NOTICES.txt"] = notices()
    files["manifest.webmanifest"] = home.web_manifest(folder)

    listings: dict[str, dict[str, object]] = {}
    for part, members in runtime_parts().items():
        for role, (name, content) in members.items():
            url = f"runtime/{_fingerprint({name: content})}/{name}"
            files[url] = content
            listing = {"name": name, "url": url, "size": len(content), "sha256": _digest(content)}
            listings.setdefault(part, {})[role] = listing

    version = _fingerprint(files | {"entry points": (page.template + service_worker).encode()})
    release = {"VERSION": version, "FILES": {path: _digest(files[path]) for path in files}}
    blanks = {"runtime": json.dumps(listings), "links": home.links(), "cards": home.cards(folder)}
    blanks["preloads"] = _preloads(app, folder)
    return files | {
        "index.html": page.substitute(blanks, app=folder, version=version).encode(),
        "service-worker.js": service_worker.replace(
            '"$release"', repr(json.dumps(release))
        ).encode(),
        ".nojekyll": b"",
        _OUR_MARK: b"",
    }


def write_site(folder: Path) -> None:
    """Write the site into a new or empty folder, or over an earlier version of itself."""
    ours = (folder / _OUR_MARK).exists()
    if not ours and any(not path.name.startswith(".") for path in folder.glob("*")):
        raise InputError(f"{folder} holds other files. Choose a new or empty folder.")
    files = site_files()
    for name in _OUR_FOLDERS:
        shutil.rmtree(folder / name, ignore_errors=True)
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)


def _preloads(app: Files, folder: str) -> str:
    """Links that fetch Python's modules in one round trip, and the rest when start.js says so."""
    first, rest = (
        "".join(f'<link rel="modulepreload" href="{folder}/{path}">' for path in paths)
        for paths in (_imported(app, "js/first-python.js"), _imported(app, "js/main.js"))
    )
    return f'{first}<template id="later-modules">{rest}</template>'


def _imported(app: Files, entry: str) -> list[str]:
    """A module and all that it imports."""
    found = [entry]
    for path in found:
        for name in _STATIC_IMPORT.findall(app[path].decode()):
            if (module := posixpath.normpath(f"{path}/../{name}")) not in found:
                found.append(module)
    return found


def _digest(content: bytes) -> str:
    return base64.b64encode(hashlib.sha256(content).digest()).decode()


def _fingerprint(files: Files) -> str:
    listing = "".join(f"{path} {_digest(content)}\n" for path, content in sorted(files.items()))
    return hashlib.sha256(listing.encode()).hexdigest()[:12]
