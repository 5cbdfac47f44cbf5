import json
from dataclasses import dataclass

import pytest
from hypothesis import settings

from gridarium.cli.main import main

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")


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
