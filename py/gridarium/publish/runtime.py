"""The files that the page starts Python from: trimmed, precompiled and packed."""

import base64
import hashlib
import json
import re
from importlib import metadata
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_STORED

from gridarium import __version__
from gridarium.draw.fonts import SHAPER
from gridarium.publish.bytecode import compiled, unzipped, zipped
from gridarium.publish.downloads import HARFBUZZ, MICROPIP, NUMPY, PYODIDE, npm_files
from gridarium.publish.readers import DISTRIBUTIONS, installed_files
from gridarium.publish.sources import PACKAGE, Files, read_tree

# What a page with no terminal, network, threads or compiler has no use for.
_UNUSED_STDLIB = re.compile(
    r"(_pyrepl|_pydatetime|_pydecimal|_pyio|bdb|bz2|cmd|compileall|compression/(bz2|lzma|zstd)|"
    r"concurrent/interpreters|dbm|doctest|ftplib|http|imaplib|logging/(config|handlers)|lzma|"
    r"mailbox|modulefinder|multiprocessing|optparse|pdb|pickletools|plistlib|poplib|pyclbr|pydoc|"
    r"shelve|smtplib|socketserver|ssl|trace|unittest|urllib/(request|robotparser)|wave|wsgiref|"
    r"xml/(dom|sax)|xmlrpc|zipapp)\b"
    r"|encodings/(?!__init__|aliases|ascii|cp437|cp1252|idna|latin_1|punycode|raw_|unicode_|utf_)"
)
_UNUSED_NUMPY = re.compile(
    r".*(/tests/|_tests\.|\.(pyi|pxd|h|c|a|ini|pc)$)"
    r"|numpy/(_pyinstaller|conftest|distutils|f2py|fft|ma|polynomial|random|testing)\b"
)
_PACKAGING = re.compile(r".*\.dist-info/|\.\./")
_NOT_FOR_THE_PAGE = re.compile(r"cli/|publish/|__main__|fonts/(?!western|widths)")
_ARCHIVE = "gridarium.zip"
_NOT_FOR_THE_CAT = re.compile(
    r"pydyf/|gridarium/(\w+/)?(dungeon|fonts/|learn|life|maze|paper|sandbox|simd|tabular|pdf|png|gif)"
    r"|gridarium/(cat/puzzle_answers|pictures/cat/printed|toys/cat/printing)"
)


class RuntimeFile(NamedTuple):
    name: str
    content: bytes


def runtime_parts() -> dict[str, dict[str, RuntimeFile]]:
    """Each part that the page fetches as a whole, and its files by role."""
    pyodide = npm_files(PYODIDE)
    # Pyodide's own lock file lists packages on a CDN; ours lists none.
    lock = {"info": json.loads(pyodide["pyodide-lock.json"])["info"], "packages": {}}
    stock = {"loader": "pyodide.mjs", "glue": "pyodide.asm.mjs", "wasm": "pyodide.asm.wasm"}
    stdlib = unzipped(pyodide["python_stdlib.zip"])
    stdlib |= read_tree(PACKAGE / "publish", "sitecustomize.py")
    modules = _modules()
    for_the_cat = {path: modules[path] for path in modules if not _NOT_FOR_THE_CAT.match(path)}
    core = {role: RuntimeFile(name, pyodide[name]) for role, name in stock.items()} | {
        "lock": RuntimeFile("pyodide-lock.json", json.dumps(lock).encode()),
        "stdlib": _slimmed("python_stdlib.zip", stdlib, _UNUSED_STDLIB),
        "gridarium": RuntimeFile(_ARCHIVE, zipped(for_the_cat)),
    }
    numpy = _slimmed("numpy.zip", unzipped(NUMPY.fetch().read_bytes()), _UNUSED_NUMPY)
    micropip = _slimmed("micropip.zip", unzipped(MICROPIP.fetch().read_bytes()))
    package = {"micropip": micropip, "wheel": _page_wheel(modules)}
    parts = {"core": core, "package": package, "numpy": {"numpy": numpy}}
    return parts | _font_parts() | _reader_parts(stdlib)


def _reader_parts(stdlib: Files) -> dict[str, dict[str, RuntimeFile]]:
    """A part for each library that reads tables. The service worker knows them by "reader-"."""
    files = {library: installed_files(library) for library in DISTRIBUTIONS}
    encodings = (path for path in stdlib if re.match(r"encodings/\w", path))
    files["charset_normalizer"] |= {it: stdlib[it] for it in encodings if _UNUSED_STDLIB.match(it)}
    return {
        f"reader-{name}": {"file": _slimmed(f"reader-{name}.zip", each, _PACKAGING)}
        for name, each in files.items()
    }


def _font_parts() -> dict[str, dict[str, RuntimeFile]]:
    """A part for each font, and one for the shaper. The service worker knows them by "font-"."""
    files = read_tree(PACKAGE / "fonts", "*.zip")
    files = {name: content for name, content in files.items() if not name.startswith("western")}
    files[f"{SHAPER}.zip"] = HARFBUZZ.fetch().read_bytes()
    return {
        f"font-{Path(name).stem}": {"file": RuntimeFile(f"font-{name}", content)}
        for name, content in files.items()
    }


def _slimmed(name: str, files: Files, unused: re.Pattern[str] | None = None) -> RuntimeFile:
    kept = {path: files[path] for path in files if not (unused and unused.match(path))}
    return RuntimeFile(name, zipped(compiled(kept, keep_source=False)))


def _modules() -> Files:
    """The installed modules that the page needs, pydyf among them, with their bytecode."""
    own = read_tree(PACKAGE)
    files = {f"gridarium/{path}": own[path] for path in own if not _NOT_FOR_THE_PAGE.match(path)}
    pydyf = Path(str(metadata.distribution("pydyf").locate_file("pydyf")))
    files |= {f"pydyf/{path}": content for path, content in read_tree(pydyf, "*.py").items()}
    return compiled(files, keep_source=True)


def _page_wheel(modules: Files) -> RuntimeFile:
    """A wheel for micropip. Its archive takes the place of the smaller one that the cat runs on."""
    # Unpacking hundreds of files is slow in the page, so they are installed as one, zipped.
    files = {_ARCHIVE: zipped(modules), "gridarium.pth": f"{_ARCHIVE}\n".encode()}

    info = f"gridarium-{__version__}.dist-info"
    about = f"Metadata-Version: 2.1\nName: gridarium\nVersion: {__version__}\n"
    files[f"{info}/METADATA"] = about.encode()
    files[f"{info}/WHEEL"] = b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
    files[f"{info}/RECORD"] = f"{_record(files)}{info}/RECORD,,\n".encode()
    return RuntimeFile(f"gridarium-{__version__}-py3-none-any.whl", zipped(files, ZIP_STORED))


def _record(files: Files) -> str:
    def digest(content: bytes) -> str:
        return base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")

    return "".join(f"{path},sha256={digest(data)},{len(data)}\n" for path, data in files.items())
