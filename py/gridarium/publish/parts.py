"""Which files the page fetches for which toy, so that a first visit waits only for its own."""

import re

TOYS_APART = ("maze", "dungeon", "life")

# Standard modules that are left out, since the page has no terminal, network or threads.
UNUSED_STDLIB = re.compile(
    r"(__hello__|__phello__|_pyrepl|_pydatetime|_pydecimal|_pyio|antigravity|bdb|bz2|cmd|compileall|"
    r"asyncio/(__main__|tools|windows_|proactor_)|compression/(bz2|lzma)|ctypes/macholib|"
    r"concurrent/(interpreters|futures/(interpreter|process))|dbm|doctest|ftplib|http|imaplib|"
    r"logging/(config|handlers)|lzma|"
    r"mailbox|modulefinder|multiprocessing|optparse|pdb|pickletools|plistlib|poplib|pyclbr|pydoc|"
    r"shelve|smtplib|socketserver|ssl|trace|unittest|urllib/(request|robotparser)|wave|wsgiref|"
    r"cProfile|configparser|fileinput|getpass|netrc|profile|pstats|sqlite3|tabnanny|tracemalloc|"
    r"xml/(dom|sax)|xmlrpc|zipapp|zoneinfo)(\b|(?<=_))"
    r"|encodings/(?!__init__|aliases|ascii|cp437|cp1252|idna|latin_1|punycode|raw_|unicode_|utf_)"
)
# Standard modules that are built into Pyodide's WebAssembly, and files that are not modules.
BUILT_IN_STDLIB = re.compile(
    r"(_collections_abc|_sitebuiltins|abc|codecs|genericpath|io|ntpath|os|posixpath|runpy|site|stat|"
    r"zipimport|importlib/(_bootstrap|_bootstrap_external|machinery|util))\.py|.*(?<!\.py)$"
)
# What Python imports before it can mount an archive.
FIRST_STDLIB = re.compile(r"encodings/|sitecustomize\.")
# Standard modules that neither Pyodide nor the cat imports. They arrive with the wheel.
LATER_STDLIB = re.compile(
    r"(_compat_pickle|_markupbase|_strptime|_sysconfigdata\S*|argparse|calendar|ctypes|email|"
    r"filecmp|getopt|gettext|hmac|mimetypes|pickle|platform|quopri|statistics|sysconfig|tarfile|"
    r"timeit|tomllib|uuid|xml)\b"
)
UNUSED_NUMPY = re.compile(
    r".*(/tests/|/RECORD$|_tests\.|\.(pyi|pxd|h|c|a|ini|pc)$)"
    r"|numpy/(linalg/lapack_lite\.|_pyinstaller|conftest|distutils|f2py|fft|ma|polynomial|random|testing)\b"
)
NOT_FOR_THE_PAGE = re.compile(r"cli/|publish/|__main__|fonts/(?!western|widths)")
NOT_FOR_THE_CAT = re.compile(
    r"pydyf/|gridarium/(\w+/)?(dungeon|fonts/|learn|life|maze|paper|sandbox|simd|tabular|pdf|png|gif)"
    r"|gridarium/(cat/puzzle_answers|pictures/cat/printed|toys/cat/printing)"
)
# The Code panel and the compiler read the source of these. The page gets only bytecode of the rest.
READ_SOURCE = re.compile(r"gridarium/(cat|core|dungeon|learn|life|maze|simd|workshop)/")
# NumPy imports these only to give docstrings to its functions.
NUMPY_DOCSTRINGS = "numpy/_core/_add_newdocs.py", "numpy/_core/_add_newdocs_scalars.py"
# Standard modules that the toys or micropip import, and that compile much as they are imported.
OPENED_STDLIB = "difflib", "fractions", "html.parser", "importlib.metadata", "platform", "tomllib"
# What the page imports as a toy opens.
OPENED = tuple(f"gridarium.toys.{name}" for name in ("common.host", "cat", *TOYS_APART))
_OF_ONE_TOY = re.compile(r"gridarium/(?:\w+/)?(maze|dungeon|life|simd)")


def part_of(path: str) -> str:
    """One of `TOYS_APART` for a file that only that toy needs, and otherwise "package"."""
    found = _OF_ONE_TOY.match(path)
    return found[1].replace("simd", "life") if found else "package"
