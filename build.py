"""Gridarium's task runner. Every task first sets up what it needs in .venv and node_modules.

python build.py                build dist/
python build.py serve [--port N]   build dist/ and serve it on loopback
python build.py lint           run the linters and type checkers
python build.py check          lint, then run the quick tests; for use between commits
python build.py test [ARGS]    lint and run every test; with ARGS, only `pytest ARGS`
python build.py sweep [ARGS]   run the long sweeps that `test` only samples
python build.py bench [NAME]   run the benchmarks beside their peers
"""

import os
import shutil
import subprocess
import sys
import tomllib
import venv
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
CONDA = VENV / "conda"
TOOL_FOLDERS = (BIN, ROOT / "node_modules" / ".bin", CONDA / "bin")
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
ENVIRONMENT = os.environ | {
    "PYTHONPATH": str(ROOT / "py"),
    "PATH": os.pathsep.join([*map(str, TOOL_FOLDERS), os.environ["PATH"]]),
}
# The tests start Python many times, and each start would otherwise compile all that it imports.
ENVIRONMENT.pop("PYTHONDONTWRITEBYTECODE", None)
# Independent programs that the tests check our results with, and Debian's package of each.
ORACLES = {
    "bgolly": "golly",
    "pdftoppm": "poppler-utils",
    "tmxrasterizer": "tiled",
    "firefox-esr": "firefox-esr",
    "WebKitWebDriver": "webkit2gtk-driver",
    "Xvfb": "xvfb",
}
QUICK_TESTS = ("tests/toys", "tests/fixtures", "tests/api")
# Three workers keep two cores busy, since a browser test spends part of its time waiting.
IN_PARALLEL = ("--numprocesses=3", "--dist=worksteal")


def attempt(program: str, *arguments: str) -> bool:
    print("$", program, *arguments, flush=True)
    # On Windows, Python 3.12.0 would find npm's shell script, which cannot be run there.
    names = [f"{program}.cmd", program] if os.name == "nt" else [program]
    path = next(filter(None, (shutil.which(it, path=ENVIRONMENT["PATH"]) for it in names)), None)
    if path is None:
        sys.exit(f"{program} was not found. Gridarium needs Python 3.11+ and Node 20+.")
    return subprocess.call([path, *arguments], cwd=ROOT, env=ENVIRONMENT) == 0


def run(program: str, *arguments: str) -> None:
    if not attempt(program, *arguments):
        sys.exit(f"{program} failed.")


def together(*tasks: Callable[[], object]) -> None:
    """Run tasks at the same time. Once all have ended, fail as the first failed one did."""
    with ThreadPoolExecutor() as threads:
        for started in [threads.submit(task) for task in tasks]:
            started.result()


def install_python_packages(*groups: str) -> None:
    if not BIN.exists():
        venv.create(VENV, symlinks=os.name != "nt")
    if not shutil.which("pip3", path=BIN):  # uv, for one, makes environments without it.
        run("python", "-m", "ensurepip")
    wanted = PROJECT["project"]["dependencies"] + [
        requirement for group in groups for requirement in PROJECT["dependency-groups"][group]
    ]
    stamp = VENV / "installed.txt"
    installed = set(stamp.read_text().splitlines()) if stamp.exists() else set()
    if not installed.issuperset(wanted):
        run("python", "-m", "pip", "install", "--quiet", "--no-compile", *wanted)
        stamp.write_text("\n".join(sorted(installed.union(wanted))))


def install_node_packages() -> None:
    lock = (ROOT / "package-lock.json").read_bytes()
    stamp = ROOT / "node_modules" / ".installed"
    if not stamp.exists() or stamp.read_bytes() != lock:
        run("npm", "ci", "--silent")
        stamp.write_bytes(lock)


def install_debian_packages(*packages: str) -> bool:
    """Install with apt where that needs no password; say whether it worked."""
    if not (shutil.which("apt-get") and os.geteuid() == 0):
        return False
    ENVIRONMENT["DEBIAN_FRONTEND"] = "noninteractive"
    return attempt("apt-get", "update", "-qq") and attempt(
        "apt-get", "install", "-qq", "-y", "--no-install-recommends", *packages
    )


def install_browser() -> None:
    def found() -> bool:
        return attempt("python", "-m", "tests.browser.chromium")

    if not found() and not attempt("playwright", "install", "chromium"):
        install_debian_packages("chromium", "chromium-headless-shell", "fonts-dejavu-core")
        if not found():
            sys.exit("Install Chromium or Chrome, or set GRIDARIUM_BROWSER to its path.")


def install_actionlint() -> bool:
    """It has no wheel or Debian package, so it comes from conda-forge or not at all."""
    if shutil.which("actionlint", path=ENVIRONMENT["PATH"]):
        return True
    return bool(shutil.which("micromamba")) and attempt(
        "micromamba", "create", "-qy", "-p", str(CONDA), "-c", "conda-forge", "actionlint"
    )


def install_tools(*groups: str) -> None:
    together(lambda: install_python_packages("test", *groups), install_node_packages)


def install_test_programs() -> None:
    install_browser()
    missing = [package for program, package in ORACLES.items() if not shutil.which(program)]
    if missing and not install_debian_packages(*missing):
        print("Not installed, so the comparisons with them are skipped:", *missing)


def build() -> None:
    install_python_packages()
    run("python", "-m", "gridarium", "site", "dist")


def serve(*arguments: str) -> None:
    build()
    run("python", "-m", "gridarium", "serve", "dist", *arguments)


def lint() -> None:
    install_tools()
    checks: list[tuple[str, ...]] = [
        ("ruff", "check"),
        ("ruff", "format", "--check"),
        ("mypy",),
        ("lint-imports", "--no-logo"),
        ("biome", "ci", "--error-on-warnings"),
        ("tsc",),
        ("tsc", "--project", "tsconfig.service-worker.json"),
    ]
    if install_actionlint():
        checks.append(("actionlint",))
    else:
        print("actionlint is not installed, so the GitHub workflow is not checked.")
    if failed := [check[0] for check in checks if not attempt(*check)]:
        sys.exit(f"Failed: {', '.join(failed)}")


def test(*arguments: str) -> None:
    def run_tests() -> None:
        install_test_programs()
        run("pytest", *(arguments or (*IN_PARALLEL, "--durations=10")))

    install_tools()
    together(run_tests, *([] if arguments else [lint]))


def check() -> None:
    lint()
    run("pytest", "--quiet", *IN_PARALLEL, *QUICK_TESTS)


def sweep(*arguments: str) -> None:
    install_python_packages("bench")  # The census is compared with lifelib's, a benchmark's peer.
    test("-m", "sweep", *(arguments or ("--numprocesses", "auto")))


def bench(*names: str) -> None:
    install_tools("bench")
    install_test_programs()
    build()
    run("python", "-m", "tests.bench", *names)


TASKS: dict[str, Callable[..., None]] = {
    task.__name__: task for task in (build, serve, lint, check, test, sweep, bench)
}

if __name__ == "__main__":
    name, *rest = sys.argv[1:] or ["build"]
    if name not in TASKS:
        sys.exit(__doc__)
    try:
        TASKS[name](*rest)
    except KeyboardInterrupt:
        sys.exit(130)
