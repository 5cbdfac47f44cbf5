"""The files that the page starts Python from: trimmed, precompiled and packed."""

import base64
import hashlib
import json
import re
from importlib import metadata
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from zipfile import ZIP_STORED

from gridarium import __version__
from gridarium.draw.fonts import SHAPER
from gridarium.publish.bytecode import archived, compiled, unzipped, zipped
from gridarium.publish.downloads import HARFBUZZ, MICROPIP, NUMPY, PYODIDE, npm_files
from gridarium.publish.parts import (
    BUILT_IN_STDLIB,
    FIRST_STDLIB,
    LATER_STDLIB,
    NOT_FOR_THE_CAT,
    NOT_FOR_THE_PAGE,
    NUMPY_DOCSTRINGS,
    OPENED,
    OPENED_STDLIB,
    READ_SOURCE,
    TOYS_APART,
    UNUSED_NUMPY,
    UNUSED_STDLIB,
    part_of,
)
from gridarium.publish.prebuilt import prebuilt_modules
from gridarium.publish.readers import DISTRIBUTIONS, installed_files
from gridarium.publish.sources import PACKAGE, Files, read_tree

_PACKAGING = re.compile(r".*\.dist-info/|\.\./")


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
    early = compiled(_without(stdlib, UNUSED_STDLIB, BUILT_IN_STDLIB), rehearsed=OPENED_STDLIB)
    later = {path: early.pop(path) for path in list(early) if LATER_STDLIB.match(path)}
    first = {path: early.pop(path) for path in list(early) if FIRST_STDLIB.match(path)}
    first["library.zst"] = archived(early)
    core = {role: RuntimeFile(name, pyodide[name]) for role, name in stock.items()} | {
        "lock": RuntimeFile("pyodide-lock.json", json.dumps(lock).encode()),
        "stdlib": RuntimeFile("python_stdlib.zip", zipped(first, ZIP_STORED)),
    }
    numpy = _without(unzipped(NUMPY.fetch().read_bytes()), UNUSED_NUMPY)
    numpy = compiled(numpy | dict.fromkeys(NUMPY_DOCSTRINGS, b""))
    parts = {"core": core} | _own_parts() | {"numpy": {"archive": _archive("numpy", numpy)}}
    parts["package"]["libraries"] = _archive("libraries", later | _micropip())
    return parts | _font_parts() | _reader_parts(stdlib)


def _micropip() -> Files:
    files = unzipped(MICROPIP.fetch().read_bytes())
    # An archive has no folders, so each package in it needs a file of its own.
    folders = {it for path in files if path.endswith(".py") for it in PurePosixPath(path).parents}
    packages = {f"{folder}/__init__.py": b"" for folder in folders if folder.name}
    return compiled(packages | files, rehearsed=["micropip"])


def _reader_parts(stdlib: Files) -> dict[str, dict[str, RuntimeFile]]:
    """A part for each library that reads tables. The service worker knows them by "reader-"."""
    files = {library: installed_files(library) for library in DISTRIBUTIONS}
    encodings = (path for path in stdlib if re.match(r"encodings/\w", path))
    files["chardet"] |= {it: stdlib[it] for it in encodings if UNUSED_STDLIB.match(it)}
    archives = {name: zipped(compiled(_without(each, _PACKAGING))) for name, each in files.items()}
    return {
        f"reader-{name}": {"file": RuntimeFile(f"reader-{name}.zip", content)}
        for name, content in archives.items()
    }


def _own_parts() -> dict[str, dict[str, RuntimeFile]]:
    """The cat's archive; the wheel, with what all toys share; and each other toy's modules."""
    modules = _modules()
    for_the_cat = {path: modules[path] for path in modules if not NOT_FOR_THE_CAT.match(path)}

    def of(part: str) -> Files:
        return {path: modules[path] for path in modules if part_of(path) == part}

    return {
        "cat": {"archive": _archive("gridarium-cat", for_the_cat)},
        "package": {"wheel": _page_wheel(of("package"))},
    } | {toy: {"archive": _archive(f"gridarium-{toy}", of(toy))} for toy in TOYS_APART}


def _archive(name: str, files: Files) -> RuntimeFile:
    return RuntimeFile(f"{name}.zst", archived(files))


def _font_parts() -> dict[str, dict[str, RuntimeFile]]:
    """A part for each font, and one for the shaper. The service worker knows them by "font-"."""
    files = read_tree(PACKAGE / "fonts", "*.zip")
    files = {name: content for name, content in files.items() if not name.startswith("western")}
    files[f"{SHAPER}.zip"] = HARFBUZZ.fetch().read_bytes()
    return {
        f"font-{Path(name).stem}": {"file": RuntimeFile(f"font-{name}", content)}
        for name, content in files.items()
    }


def _without(files: Files, *unused: re.Pattern[str]) -> Files:
    return {path: files[path] for path in files if not any(it.match(path) for it in unused)}


def _modules() -> Files:
    """The installed modules that the page needs, pydyf among them, with their bytecode."""
    own = read_tree(PACKAGE)
    files = {f"gridarium/{path}": own[path] for path in own if not NOT_FOR_THE_PAGE.match(path)}
    pydyf = Path(str(metadata.distribution("pydyf").locate_file("pydyf")))
    files |= {f"pydyf/{path}": content for path, content in read_tree(pydyf, "*.py").items()}
    numpy = {"numpy.whl": NUMPY.fetch().read_bytes()}
    return compiled(files, READ_SOURCE, OPENED, numpy) | prebuilt_modules()


def _page_wheel(modules: Files) -> RuntimeFile:
    """A wheel for micropip. Its archive holds all of the smaller one that the cat runs on."""
    # Unpacking hundreds of files is slow in the page, so they are installed as one.
    files = {"gridarium.zst": archived(modules)}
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
