"""Compiles Python ahead of time, which more than halves the page's start-up.

Bytecode belongs to one Python version, so Pyodide itself does the compiling, under Node.
"""

import hashlib
import io
import sys
import zipfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from gridarium.publish.downloads import PYODIDE, cache_folder, npm_files, run
from gridarium.publish.sources import Files

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

_COMPILER = Path(__file__).with_name("compile.mjs")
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


def compiled(files: Files, *, keep_source: bool) -> Files:
    """The files, with bytecode beside each module's source or in its place."""
    sources = zipped(
        {name: files[name] for name in files if name.endswith(".py")}, zipfile.ZIP_STORED
    )
    mode = "beside" if keep_source else "instead"
    recipe = sources + _COMPILER.read_bytes() + (PYODIDE.sha256 + mode).encode()
    bytecode = _cached(recipe, "bytecode", partial(_compile, sources, mode))
    kept = {name: files[name] for name in files if keep_source or not name.endswith(".py")}
    return kept | unzipped(bytecode)


def squeezed(content: bytes) -> bytes:
    """Bytes compressed with Zstandard, which Pyodide unpacks several times as fast as a zip."""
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


def _compile(sources: bytes, mode: str) -> bytes:
    print("Compiling Python for the page", file=sys.stderr)
    with TemporaryDirectory(dir=cache_folder()) as scratch:
        folder = Path(scratch)
        inputs = {**npm_files(PYODIDE), "in.zip": sources, _COMPILER.name: _COMPILER.read_bytes()}
        for name, content in inputs.items():
            (folder / name).write_bytes(content)
        run("node", _COMPILER.name, mode, folder=folder)
        return (folder / "out.zip").read_bytes()
