"""The pinned runtime, fetched once into the user's cache.

npm and pip do the fetching, so that mirrors and proxies work as they are already set up.
"""

import hashlib
import os
import shutil
import subprocess
import sys
import tarfile
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from gridarium.core.errors import InputError

NPM = ("npm", "pack", "--silent")
_PIP = (
    *(sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--only-binary=:all:"),
    *("--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32"),
)


@dataclass(frozen=True)
class Download:
    command: tuple[str, ...]
    sha256: str

    def fetch(self) -> Path:
        """The file, checked against its hash."""
        folder = cache_folder() / self.sha256[:16]
        if cached := [path for path in folder.glob("*") if self._matches(path)]:
            return cached[0]
        print(f"Fetching {self.command[-1]}", file=sys.stderr)
        with TemporaryDirectory(dir=cache_folder()) as scratch:
            run(*self.command, folder=Path(scratch))
            fetched = next(Path(scratch).iterdir())
            if not self._matches(fetched):
                raise InputError(
                    f"{fetched.name} does not have the expected hash; it was not used."
                )
            folder.mkdir(exist_ok=True)
            return fetched.replace(folder / fetched.name)

    def _matches(self, path: Path) -> bool:
        return hashlib.sha256(path.read_bytes()).hexdigest() == self.sha256


PYODIDE = Download(
    (*NPM, "pyodide@314.0.8"), "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
)
NUMPY = Download(
    (*_PIP, "numpy==2.6.0"), "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc"
)
MICROPIP = Download(
    (*_PIP, "micropip==0.11.1"), "768de165adb8e66906039d8fec4127a57f522dfdf8e6fbff877a4616941ecfd3"
)
HARFBUZZ = Download(
    (*_PIP, "uharfbuzz==0.57.0"), "430b78efc0cff3365461ff79e0d0a944cda17253171d5a4f8cf4615ebde08541"
)


def cache_folder() -> Path:
    folder = Path(os.environ.get("GRIDARIUM_CACHE") or user_cache_path("gridarium"))
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def npm_files(download: Download) -> dict[str, bytes]:
    """The contents of an npm package."""
    with tarfile.open(download.fetch()) as archive:
        return {
            member.name.removeprefix("package/"): content.read()
            for member in archive
            if (content := archive.extractfile(member))
        }


def run(program: str, *arguments: str, folder: Path) -> None:
    # On Windows, Python 3.12.0 would find the shell script that lies beside npm.cmd.
    path = (os.name == "nt" and shutil.which(f"{program}.cmd")) or shutil.which(program)
    if path is None:
        raise InputError(f"Making the site needs {program}, which comes with Node 20 or later.")
    result = subprocess.run([path, *arguments], cwd=folder, capture_output=True, check=False)
    if result.returncode:
        complaint = result.stderr.decode(errors="replace").strip()[-600:]
        raise InputError(f"`{Path(program).name} {' '.join(arguments)}` failed.\n{complaint}")
