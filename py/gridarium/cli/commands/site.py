"""`gridarium site`: write the static site."""

import argparse
from pathlib import Path

from gridarium.cli.arguments import Commands, add_command


def register(commands: Commands) -> None:
    summary = "Write the static site, ready for any web host."
    parser = add_command(commands, "site", summary, run, ["site public"])
    parser.add_argument("directory", type=Path, help="A new or empty folder, or an earlier site.")


def run(arguments: argparse.Namespace) -> None:
    from gridarium.publish.assemble import write_site  # Kept off the other commands' start-up.

    write_site(arguments.directory)
    print(f"The site is in {arguments.directory}")
