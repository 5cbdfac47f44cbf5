"""Where the site's raw material is: in the installed package, or at the root of a checkout."""

from pathlib import Path

PACKAGE = Path(__file__).parents[1]
_INSTALLED = PACKAGE / "publish"
ROOT = _INSTALLED if (_INSTALLED / "site").is_dir() else PACKAGE.parents[1]

Files = dict[str, bytes]
"""File contents, by relative path."""


def read_tree(folder: Path, pattern: str = "*") -> Files:
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in sorted(folder.rglob(pattern))
        if path.is_file() and "__pycache__" not in path.parts
    }
