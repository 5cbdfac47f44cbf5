"""`gridarium life`: its commands and their flags."""

import argparse
import importlib
from collections.abc import Callable

from gridarium.cli.arguments import Commands, add_command, add_settings
from gridarium.cli.files import add_output
from gridarium.core.settings import specs
from gridarium.life.settings import SYMMETRIES, LifeSettings

# The names in exports/life.py, which cannot be imported without NumPy.
FORMAT_NAMES = ("rle", "cells", "mc", "text", "json", "svg", "png", "gif")
CENSUS_FORMAT_NAMES = ("text", "json", "csv")
PATTERN_HELP = (
    "A file, - for standard input, classic, soup, a name from `life list`, or an apgcode."
)


def register(commands: Commands) -> None:
    group = add_command(
        commands, "life", "Run, identify and find patterns in Conway's Life and its kin."
    )
    actions = group.add_subparsers(title="commands", metavar="COMMAND", required=True)

    examples = [
        "life run classic --generations 100 --format text",
        "life run gosper-glider-gun --generations 10^12 --format json",
        "life run soup --columns 512 --rows 512 --seed 7 --generations 1000 -o soup.png",
        "life run acorn --rule ./mine.py --generations 100",
        "life run blank --script ./stream.py -o stream.rle",
        "life run old.lif -o new.rle",
        "life run pulsar -o pulsar.gif",
    ]
    run = add_command(
        actions, "run", "Run a pattern and write what it becomes.", _action("run"), examples
    )
    run.add_argument("pattern", metavar="PATTERN", help=PATTERN_HELP)
    about = "How many to run, counted from the pattern's own generation: 500, 1e9 or 10^12."
    run.add_argument("--generations", default="0", metavar="N", help=about)
    about = "A Python file whose `script(pattern)` returns the pattern to run in its place."
    run.add_argument("--script", metavar="FILE", help=about)
    about = "A zip for the patterns that the script yields."
    run.add_argument("--gallery", metavar="FILE", help=about)
    add_settings(run, LifeSettings, skip=["pattern"])
    _add_rules(run)
    add_output(run, FORMAT_NAMES)

    summary = "Say what a pattern is, with its name and its figures."
    examples = ["life identify glider --format json", "life identify mine.rle --rule B36/S23"]
    identify = add_command(actions, "identify", summary, _action("identify"), examples)
    identify.add_argument("pattern", metavar="PATTERN", help=PATTERN_HELP)
    about = "The most generations to watch for."
    identify.add_argument("--generations", metavar="N", help=about)
    add_settings(identify, LifeSettings, skip=["pattern", "engine"])
    _add_rules(identify)
    add_output(identify, ["text", "json", "wiki"])

    summary = "Count the objects that a pattern settles into, escaping spaceships included."
    examples = ["life census r-pentomino", "life census soup --seed 7 --format json"]
    census = add_command(actions, "census", summary, _action("census"), examples)
    census.add_argument("pattern", metavar="PATTERN", help=PATTERN_HELP)
    census.add_argument("--generations", metavar="N", help=about)
    add_settings(census, LifeSettings, skip=["pattern", "engine"])
    _add_rules(census)
    add_output(census, CENSUS_FORMAT_NAMES)

    summary = "List every different way in which two objects meet, and what each leaves."
    examples = ["life collide glider glider", "life collide lwss block --format json"]
    collide = add_command(actions, "collide", summary, _action("collide"), examples)
    about = "A still life, an oscillator or a spaceship: a file, a name or an apgcode."
    collide.add_argument("patterns", nargs=2, metavar="PATTERN", help=about)
    add_settings(collide, LifeSettings, skip=[*specs(LifeSettings).keys() - {"rule"}])
    _add_rules(collide)
    add_output(collide, CENSUS_FORMAT_NAMES)

    summary = "Add up the censuses of many random soups, on all cores."
    examples = [
        "life search --soups 200 --seed 1",
        "life search --soups 200 --rule B36/S23 -o highlife.csv",
        "life search --soups 50 --symmetry D8_1",
    ]
    search = add_command(actions, "search", summary, _action("search"), examples)
    about = "How many to run: 500, 1e6 or 10^6. Ctrl+C writes what has been found. (default 10000)"
    search.add_argument("--soups", default="10000", metavar="N", help=about)
    about = f"One of Catagolue's: {', '.join(SYMMETRIES)}, 8x32, 4x64, 2x128 or 1x256."
    search.add_argument("--symmetry", dest="soup_symmetry", default="C1", metavar="S", help=about)
    add_settings(search, LifeSettings, skip=[*specs(LifeSettings).keys() - {"rule", "seed"}])
    _add_rules(search)
    add_output(search, CENSUS_FORMAT_NAMES)

    examples = ["life list", "life list gun"]
    listing = add_command(
        actions, "list", "List the library's patterns.", _action("list_library"), examples
    )
    listing.add_argument("words", nargs="*", metavar="WORD", help="Only those that mention it.")


def _add_rules(command: argparse.ArgumentParser) -> None:
    about = "Where to look for a rule's NAME.rule, after the pattern's own folder."
    command.add_argument("--rules", action="append", default=[], metavar="DIRECTORY", help=about)


def _action(name: str) -> Callable[[argparse.Namespace], None]:
    """A command's function, imported only when run so that other commands start without NumPy."""
    return lambda arguments: getattr(importlib.import_module("gridarium.cli.life"), name)(arguments)
