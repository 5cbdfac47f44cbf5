"""Commands and their flags, made from the same declarations as the page's forms."""

import argparse
import textwrap
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, TypeAlias

from gridarium.core.chance import LARGEST_SEED, fresh_seed
from gridarium.core.errors import InputError
from gridarium.core.settings import Settings, as_text, specs

if TYPE_CHECKING:
    Commands: TypeAlias = argparse._SubParsersAction[argparse.ArgumentParser]
else:
    Commands = argparse._SubParsersAction

MOST_RESULTS = 10_000
_SETTING = "setting:"


def add_command(
    commands: Commands,
    name: str,
    summary: str,
    run: Callable[[argparse.Namespace], None] | None = None,
    examples: Sequence[str] = (),
) -> argparse.ArgumentParser:
    """Add a command's parser. A command without `run` is a group of further commands."""
    listed = "".join(f"\n  gridarium {example}" for example in examples)
    parser = commands.add_parser(
        name,
        help=summary,
        description=textwrap.fill(summary),
        epilog=f"examples:{listed}" if examples else None,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.set_defaults(run=run)
    return parser


def add_settings(
    parser: argparse.ArgumentParser, *types: type[Settings], skip: Sequence[str] = ()
) -> None:
    """A flag for each setting. Where classes share a name, the first one's help is shown."""
    seen = set(skip)
    for spec in (spec for settings_type in types for spec in specs(settings_type).values()):
        if spec.name in seen:
            continue
        seen.add(spec.name)
        default = "random" if spec.name == "seed" else as_text(spec.default)
        details = spec.expectation() + (f"; default {default}" if default else "")
        parser.add_argument(
            f"--{spec.name}",
            dest=_SETTING + spec.name,
            metavar={int: "N", float: "X", bool: "BOOL"}.get(spec.kind, spec.attribute.upper()),
            nargs="?" if spec.kind is bool else None,
            const="true" if spec.kind is bool else None,
            help=f"{spec.about} ({details})".replace("%", "%%"),
        )


def given_settings(arguments: argparse.Namespace) -> dict[str, str]:
    """The settings that were given as flags, ready for `Settings.parse`."""
    return {
        name.removeprefix(_SETTING): text
        for name, text in vars(arguments).items()
        if name.startswith(_SETTING) and text is not None
    }


def add_count(parser: argparse.ArgumentParser) -> None:
    about = "Make N results, from seeds S, S+1 and so on."
    parser.add_argument("--count", type=int, default=1, metavar="N", help=about)


def seeds(arguments: argparse.Namespace, settings: Settings, usual: int | None = None) -> range:
    """The seeds that --seed and --count ask for. Without --seed, the first is `usual` or random."""
    given = "seed" in given_settings(arguments)
    first = int(settings.texts()["seed"]) if given else usual or fresh_seed()
    if not 1 <= arguments.count <= MOST_RESULTS:
        raise InputError(f"--count must be from 1 to {MOST_RESULTS:,}, not {arguments.count}.")
    if first + arguments.count - 1 > LARGEST_SEED:
        raise InputError(f"--count would take the seed past {LARGEST_SEED:,}.")
    return range(first, first + arguments.count)
