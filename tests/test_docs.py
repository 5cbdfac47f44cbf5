"""The manual's examples run, and its links lead somewhere."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from scripts.write_reference import reference

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
BLOCK = re.compile(r"^```(python|sh)\n(.*?)^```", re.DOTALL | re.MULTILINE)
# These run until they are stopped, or take a while, and have tests of their own.
TESTED_ELSEWHERE = ("gridarium serve", "gridarium site")


def examples(page):
    return BLOCK.findall(page.read_text("utf-8"))


@pytest.mark.parametrize(
    "page", [page for page in PAGES if examples(page)], ids=lambda page: page.name
)
def test_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(ROOT / "py"))
    names = {"__name__": "example"}
    for number, (language, code) in enumerate(examples(page)):
        if language == "python":
            # A block that begins with a file's name in a comment is that file.
            named = re.match(r"# (\S+\.py)\b", code)
            file = tmp_path / (named[1] if named else f"example_{number}.py")
            file.write_text(code, "utf-8")
            exec(compile(code, file, "exec"), names)
            continue
        for line in code.replace("\\\n", "").splitlines():
            if line.startswith("gridarium ") and not line.startswith(TESTED_ELSEWHERE):
                define = f'set -o pipefail; gridarium() {{ "{sys.executable}" -m gridarium "$@"; }}'
                result = subprocess.run(["bash", "-c", f"{define}\n{line}"], capture_output=True)
                assert result.returncode == 0, (line, result.stderr)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", BLOCK.sub("", page.read_text("utf-8")))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_reference_is_up_to_date():
    assert (ROOT / "docs/reference.md").read_text("utf-8") == reference()


def test_the_contents_list_every_page():
    listed = re.findall(r"\]\(([^)#]+)", (ROOT / "docs/contents.md").read_text("utf-8"))
    pages = {page.relative_to(ROOT / "docs").as_posix() for page in PAGES[1:]}
    assert pages - {*listed} == {"contents.md"}


def test_no_two_files_of_the_manual_have_one_name():
    """The site puts them all in one folder."""
    names = [path.name for path in ROOT.glob("docs/**/*.*")]
    assert len(names) == len(set(names))
