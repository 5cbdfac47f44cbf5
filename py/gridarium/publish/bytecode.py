"""Compiles Python ahead of time, which more than halves the page's start-up.

Bytecode belongs to one Python version, so Pyodide itself does the compiling, under Node.
"""

import hashlib
import io
import json
import marshal
import re
import sys
import zipfile
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from gridarium.publish.downloads import PYODIDE, cache_folder, npm_files, run
from gridarium.publish.sources import Files

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

_SCRIPTS = "compile.mjs", "precompile.py"
_NOTHING = re.compile("(?!)")
_MARSHAL_VERSION = 2  # Later versions depend on which equal objects happen to be the same one.
_FILES_KEPT = 48  # The cache keeps so many results of each slow step.
_ZSTD_LEVEL = 19


def zipped(files: Files, compression: int = zipfile.ZIP_DEFLATED) -> bytes:
    """An archive that depends on the contents alone, so that its hash does too."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in sorted(files.items()):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, content, compression)
    return buffer.getvalue()


def unzipped(content: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def compiled(
    files: Files,
    readable: re.Pattern[str] = _NOTHING,
    rehearsed: Sequence[str] = (),
    wheels: Files | None = None,
) -> Files:
    """The files, with bytecode in the place of each module's source, or beside it if `readable`.

    The `rehearsed` modules are imported, with `wheels` at hand: see precompile.py.
    """
    options = json.dumps({"documented": readable.pattern, "rehearsed": rehearsed})
    given = {"in.zip": zipped(files, zipfile.ZIP_STORED)} | (wheels or {})
    scripts = {name: Path(__file__).with_name(name).read_bytes() for name in _SCRIPTS}
    recipe = b"".join([*(given | scripts).values(), (PYODIDE.sha256 + options).encode()])
    bytecode = _cached(recipe, "bytecode", partial(_compile, scripts, given, options))
    kept = {name: files[name] for name in files if readable.match(name) or not name.endswith(".py")}
    return kept | unzipped(bytecode)


def archived(files: Files) -> bytes:
    """An archive for sitecustomize.py to mount."""
    content = marshal.dumps(dict(sorted(files.items())), _MARSHAL_VERSION)
    return _cached(content, "zst", partial(zstd.compress, content, _ZSTD_LEVEL))


def _cached(recipe: bytes, kind: str, make: Callable[[], bytes]) -> bytes:
    """What a slow step makes of some bytes. The results that were used last are kept."""
    cached = cache_folder() / f"{hashlib.sha256(recipe).hexdigest()[:16]}.{kind}"
    if not cached.exists():
        # The result is moved into place whole, since another build may be reading the cache.
        with TemporaryDirectory(dir=cache_folder()) as scratch:
            Path(scratch, kind).write_bytes(make())
            Path(scratch, kind).replace(cached)
        by_age = sorted(cache_folder().glob(f"*.{kind}"), key=lambda path: path.stat().st_mtime)
        for stale in by_age[:-_FILES_KEPT]:
            stale.unlink(missing_ok=True)
    cached.touch()
    return cached.read_bytes()


def _compile(scripts: Files, given: Files, options: str) -> bytes:
    print("Compiling Python for the page", file=sys.stderr)
    with TemporaryDirectory(dir=cache_folder()) as scratch:
        folder = Path(scratch)
        for name, content in (npm_files(PYODIDE) | scripts | given).items():
            (folder / name).write_bytes(content)
        run("node", _SCRIPTS[0], options, *given, folder=folder)
        return (folder / "out.zip").read_bytes()
