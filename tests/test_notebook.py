"""The manual's notebook, in a real kernel."""

from pathlib import Path
from xml.etree import ElementTree

import nbformat
from nbclient import NotebookClient

ROOT = Path(__file__).parents[1]


def test_each_cell_shows_a_picture(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT / "py"))
    for name in ("IPYTHONDIR", "JUPYTER_RUNTIME_DIR", "JUPYTER_DATA_DIR"):
        monkeypatch.setenv(name, str(tmp_path))
    notebook = nbformat.read(ROOT / "docs/notebook.ipynb", as_version=4)
    NotebookClient(notebook, timeout=600, startup_timeout=600).execute()
    outputs = [cell.outputs for cell in notebook.cells if cell.cell_type == "code"]
    pictures = [each[-1].data["image/svg+xml"] for each in outputs]
    assert len(set(pictures)) == 6
    for picture in map(ElementTree.fromstring, pictures):
        assert 100 < max(float(picture.get(side)) for side in ("width", "height")) <= 700
    assert outputs[2][0].text == "Pond. A still life.\n"
