import gc
import json
import time
from dataclasses import dataclass

import pytest
from hypothesis import HealthCheck, settings

# Work is sliced and limited by this clock. Counting only the time for which a test has had the
# processor keeps a busy machine from changing a result. The package must be imported after this.
time.perf_counter = time.process_time

from gridarium.cli.main import main  # noqa: E402

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    max_examples=50,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Looking for garbage among all the modules and tests would take a twelfth of the time."""
    gc.freeze()
    gc.set_threshold(50_000)


@dataclass
class Outcome:
    status: int
    data: bytes
    error: str

    @property
    def text(self):
        return self.data.decode()

    def json_lines(self):
        return [json.loads(line) for line in self.text.splitlines()]


@pytest.fixture
def command(capsysbinary):
    """Run `gridarium ARGUMENTS` in this process."""

    def run(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        output, error = capsysbinary.readouterr()
        return Outcome(status, output, error.decode())

    return run
