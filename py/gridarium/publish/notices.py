"""The licences that go out with the site."""

import re
from importlib import metadata

from gridarium.publish.bytecode import unzipped
from gridarium.publish.downloads import HARFBUZZ, MICROPIP, NUMPY
from gridarium.publish.editor import editor_packages
from gridarium.publish.readers import DISTRIBUTIONS, installed_files
from gridarium.publish.sources import PACKAGE, ROOT

_LICENCE = re.compile(r".*\.dist-info/.*(LICEN[CS]E|COPYING)")


def notices() -> bytes:
    """Our licence, the list of what else is shipped, and the licence texts in those packages."""
    texts = {name: (ROOT / name).read_bytes() for name in ("LICENSE", "NOTICES.md")}
    texts["fonts/OFL.txt"] = (PACKAGE / "fonts" / "OFL.txt").read_bytes()
    # These works arrive inside Pyodide and uharfbuzz, whose packages leave out their licences.
    texts |= {it.stem: it.read_bytes() for it in sorted(PACKAGE.glob("publish/licences/*.txt"))}
    shipped = {str(path): path.read_binary() for path in metadata.files("pydyf") or ()}
    for library in DISTRIBUTIONS:
        shipped |= installed_files(library)
    for wheel in (MICROPIP, NUMPY, HARFBUZZ):
        shipped |= unzipped(wheel.fetch().read_bytes())
    texts |= {name: text for name, text in shipped.items() if _LICENCE.match(name)}
    texts |= {name: files["LICENSE"] for name, files in editor_packages().items()}
    return b"\n".join(f"===== {name} =====\n\n".encode() + text for name, text in texts.items())
