"""The built wheel is whole: it makes and serves the site with no checkout in sight."""

import os
import re
import subprocess
import sys
import zipfile
from pathlib import Path
from urllib.request import urlopen

import pytest

from gridarium import InputError
from gridarium.publish.assemble import site_files, write_site
from gridarium.publish.downloads import Download

CHECKOUT = Path(__file__).parents[2]


def test_an_installed_wheel_serves_the_same_site(tmp_path):
    build = [sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "-w", tmp_path, CHECKOUT]
    subprocess.run(build, check=True)
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(tmp_path / "installed")
    expected = site_files()

    with subprocess.Popen(
        [sys.executable, "-m", "gridarium", "serve", "--port", "0"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path / "installed")},
        stdout=subprocess.PIPE,
        text=True,
    ) as server:
        try:
            address = re.search(r"http://127\S+", server.stdout.readline())[0]
            # The page names a hash of every other file.
            assert urlopen(address).read() == expected["index.html"]
            wasm = next(path for path in expected if path.endswith(".wasm"))
            assert urlopen(address + wasm).headers["Content-Type"] == "application/wasm"
        finally:
            server.terminate()


def test_a_folder_of_other_files_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(InputError, match="holds other files"):
        write_site(tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_download_with_the_wrong_hash_is_not_used(tmp_path, monkeypatch):
    monkeypatch.setenv("GRIDARIUM_CACHE", str(tmp_path))
    download = Download((sys.executable, "-c", "open('runtime.tgz', 'w').write('x')"), "0" * 64)
    with pytest.raises(InputError, match="expected hash"):
        download.fetch()
    assert list(tmp_path.iterdir()) == []
