"""`gridarium serve`: the site, on this machine."""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from gridarium.cli.arguments import Commands, add_command
from gridarium.core.errors import InputError

# Browsers keep saves by address, so the same port is used whenever it is free.
USUAL_PORT = 8471


def register(commands: Commands) -> None:
    summary = "Serve the site on this machine, and print its address."
    parser = add_command(commands, "serve", summary, run, ["serve", "serve public --port 9000"])
    parser.add_argument("directory", type=Path, nargs="?", help="A site that is already written.")
    parser.add_argument("--port", type=int, help=f"Default: {USUAL_PORT}, or any free port.")


def run(arguments: argparse.Namespace) -> None:
    # Kept off the other commands' start-up.
    from gridarium.publish.assemble import write_site
    from gridarium.publish.server import SiteServer

    with TemporaryDirectory() as scratch:
        folder = arguments.directory or Path(scratch)
        if arguments.directory is None:
            write_site(folder)
        elif not (folder / "index.html").is_file():
            raise InputError(f"{folder} holds no site. Make one with `gridarium site {folder}`.")
        try:
            server = SiteServer(folder, USUAL_PORT if arguments.port is None else arguments.port)
        except (OSError, OverflowError) as error:
            if arguments.port is not None:
                raise InputError(f"Port {arguments.port} cannot be used: {error}") from None
            server = SiteServer(folder, 0)
        with server:
            print(f"Gridarium is at {server.address} (Ctrl+C stops it)", flush=True)
            server.serve_forever()
