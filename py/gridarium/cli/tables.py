"""The flags that bring a game master's own tables, and say how to read them."""

import argparse
from pathlib import Path

from gridarium.cli.files import read_input
from gridarium.core.errors import InputError, quoted
from gridarium.dungeon.stocking.tables import KINDS, Tables
from gridarium.dungeon.tables.headings import ROLES, role_of
from gridarium.dungeon.tables.layout import find_layouts, named_after
from gridarium.dungeon.tables.reading import WANTED, UnclearError, tables_in
from gridarium.tabular.files import text_of


def add_tables(parser: argparse.ArgumentParser) -> None:
    about = "Stock the rooms from your own tables: CSV, xlsx, Markdown, a list or Foundry's JSON."
    parser.add_argument("--tables", metavar="FILE", help=about)
    about = f"What a table holds, if the file does not show it. (one of {', '.join(KINDS)})"
    parser.add_argument("--tables-kind", metavar="KIND", default="", help=about)
    about = (
        "What a column of the tables is, by its heading or number, as in Bounty=value. "
        f"May be repeated. (ROLE is one of {', '.join(ROLES)})"
    )
    parser.add_argument(
        "--tables-column", metavar="COLUMN=ROLE", action="append", default=[], help=about
    )


def own_tables(arguments: argparse.Namespace) -> Tables | None:
    if not arguments.tables:
        if arguments.tables_kind or arguments.tables_column:
            raise InputError("--tables-kind and --tables-column need --tables FILE.")
        return None
    columns = {}
    for given in arguments.tables_column:
        column, equals, role = given.rpartition("=")
        if not equals:
            raise InputError(f"--tables-column is like Bounty=value, not {quoted(given)}.")
        columns[column] = role.strip().lower()
    try:
        text = text_of(read_input(arguments.tables), WANTED, role_of)
        layouts = find_layouts(text, arguments.tables_kind, columns)
        return tables_in(named_after(layouts, Path(arguments.tables).stem))
    except UnclearError as error:
        flag = "--tables-kind KIND" if error.about == "kind" else "--tables-column COLUMN=ROLE"
        raise InputError(f"{error} Say so with {flag}.", "tables") from None
    except InputError as error:
        raise InputError(str(error), "tables") from None
