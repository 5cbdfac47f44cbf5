"""The Code panel's editor, CodeMirror, made ready for a page that has no bundler.

editor.lock pins its packages. Each is one ES module, so only their imports need rewriting.
"""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from functools import cache

from gridarium.publish.downloads import NPM, Download, npm_files
from gridarium.publish.sources import PACKAGE, Files
from gridarium.workshop.names import editor_names

_FOLDER = "js/code/editor/"
_IMPORTED = re.compile(rb"""(?<=\sfrom ["'])[\w@][\w/-]*(?=["'];$)""", re.MULTILINE)


@cache
def editor_packages() -> dict[str, Files]:
    pins = (PACKAGE / "publish" / "editor.lock").read_text("utf-8").splitlines()
    downloads = [Download((*NPM, release), sha256) for release, sha256 in map(str.split, pins)]
    with ThreadPoolExecutor(4) as pool:
        fetched = list(pool.map(npm_files, downloads))
    return {json.loads(files["package.json"])["name"]: files for files in fetched}


def editor_files(site: Files) -> Files:
    """The packages' modules, those of the site that import them, and the names to complete."""
    modules = {path: text for path, text in site.items() if path.startswith(_FOLDER)}
    for name, files in editor_packages().items():
        manifest = json.loads(files["package.json"])
        modules[_FOLDER + _file_of(name)] = files[manifest.get("module") or manifest["main"]]

    def beside(name: re.Match[bytes]) -> bytes:
        return f"./{_file_of(name[0].decode())}".encode()

    names = {f"{_FOLDER}names.json": json.dumps(editor_names()).encode()}
    return names | {path: _IMPORTED.sub(beside, text) for path, text in modules.items()}


def _file_of(package: str) -> str:
    return package.removeprefix("@").replace("/", "-") + ".js"
