"""The libraries that read workbooks and older encodings, packed for the page to fetch on demand."""

from importlib import metadata

from gridarium.publish.sources import Files

DISTRIBUTIONS = {
    "openpyxl": ("openpyxl", "et_xmlfile"),
    "chardet": ("chardet",),
}
"""What each of `tabular.files.LIBRARIES` is installed from."""


def installed_files(library: str) -> Files:
    """A library's modules, data and licences. It can do without its compiled extensions."""
    return {
        path.as_posix(): path.read_binary()
        for name in DISTRIBUTIONS[library]
        for path in metadata.files(name) or ()
        if path.suffix in (".py", ".bin") or path.parts[0].endswith(".dist-info")
    }
