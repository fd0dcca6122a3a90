"""The driver's command line."""

from __future__ import annotations

import argparse
import math
import os
import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import memory

DESCRIPTION = """\
Run the shards of a daybook command on a Dask cluster, and merge their results.

    driver.py --shards 64 --out results --slurm 16 -- count values --day 4

Results travel back through Dask, so a scheduler's workers need no shared disk. A shard that is
killed is run again, and a driver that is started again skips the shards it has.
"""

# These options of daybook say how the result is written, so only the merge can follow them.
MERGING_OPTIONS = ("--out", "--format", "--spelling")
MERGING_FLAGS = ("--names", "--xlsx", "--report", "--force")


@dataclass
class Command:
    """The daybook command after `--`, as a list of words."""

    typed: list[str]
    # The words that each shard takes.
    sharded: list[str]
    # The words that the merge takes.
    merging: list[str]


def positive(text: str) -> int:
    """Read a whole number of at least 1."""
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of at least 1")
    return int(text)


def natural(text: str) -> int:
    """Read a whole number of at least 0."""
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number")
    return int(text)


def seconds(text: str) -> float:
    """Read a length of time."""
    if not 0 < float(text) < math.inf:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds above 0")
    return float(text)


def option_name(word: str) -> str:
    """The part of a word such as `--out=DIR` that comes before its value."""
    name, _, _ = word.partition("=")
    return name


def divide(typed: list[str]) -> Command:
    """Sort the words of a command into those for the shards and those for the merge."""
    command = Command(typed, sharded=[], merging=[])
    words = iter(typed)
    for word in words:
        if word in MERGING_OPTIONS:
            # The value is the next word.
            command.merging += [word, *islice(words, 1)]
        elif option_name(word) in MERGING_OPTIONS + MERGING_FLAGS:
            command.merging.append(word)
        else:
            command.sharded.append(word)
    return command


def locate_binary(options: argparse.Namespace) -> str:
    """The name by which the driver and every worker run daybook."""
    binary: str = options.daybook
    if options.scheduler and os.sep not in binary:
        # The user has started these workers, perhaps on machines that keep the binary elsewhere.
        return binary
    # A job of Slurm's need not inherit the PATH: under SBATCH_EXPORT=NONE it does not.
    found = binary if os.sep in binary else shutil.which(binary)
    if not found:
        # Running it will fail, with a message that says what to do.
        return binary
    return os.path.abspath(found)


def add_options_of_run(parser: argparse.ArgumentParser) -> None:
    """Declare what is run, and with what means."""
    parser.add_argument("command", nargs="+", help="after --, a daybook command that takes --shard")
    parser.add_argument(
        "--shards", type=positive, required=True, metavar="N", help="how many shares to make"
    )
    parser.add_argument(
        "--out", type=Path, required=True, metavar="DIR", help="where the results are collected"
    )
    parser.add_argument(
        "--daybook", default="daybook", metavar="PATH", help="the binary, here and on the workers"
    )
    parser.add_argument(
        "--threads", type=positive, default=1, metavar="N", help="threads for each shard"
    )
    parser.add_argument(
        "--checkpoints", type=Path, metavar="DIR", help="a shared folder, to resume lost shards"
    )
    parser.add_argument(
        "--memory",
        type=memory.size,
        metavar="SIZE",
        help="for each worker, such as 4096 (MiB) or 4G (with --slurm: 3G a thread, and 1 more)",
    )
    parser.add_argument(
        "--retries",
        type=natural,
        default=3,
        metavar="N",
        help="how often in a row to repeat work that saved nothing (default: %(default)s)",
    )
    parser.add_argument(
        "--format", choices=["table", "csv", "json", "latex"], help="of the merged result"
    )


def add_options_of_cluster(parser: argparse.ArgumentParser) -> None:
    """Declare where the shards run."""
    where = parser.add_mutually_exclusive_group(required=True)
    where.add_argument("--scheduler", metavar="ADDRESS", help="use a running Dask scheduler")
    where.add_argument(
        "--local", type=positive, metavar="WORKERS", help="start workers on this machine"
    )
    where.add_argument("--slurm", type=positive, metavar="JOBS", help="submit workers to Slurm")

    slurm = parser.add_argument_group("Slurm")
    slurm.add_argument("--queue", help="the partition")
    slurm.add_argument("--account", help="the account to charge")
    slurm.add_argument("--walltime", help="for each worker (default: an hour)")
    slurm.add_argument("--interface", help="the network interface between scheduler and workers")
    slurm.add_argument(
        "--poll",
        type=seconds,
        default=30,
        metavar="SECONDS",
        help="between looks at the queue (default: %(default)s)",
    )


def parse(argv: Sequence[str]) -> argparse.Namespace:
    """Read the command line, and fill in the defaults that depend on other options."""
    parser = argparse.ArgumentParser(
        description=DESCRIPTION, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add_options_of_run(parser)
    add_options_of_cluster(parser)
    options = parser.parse_args(argv)

    command = divide(options.command)
    if options.format:
        if any(option_name(word) == "--format" for word in command.merging):
            parser.error("give --format once, before -- or after it")
        command.merging += ["--format", options.format]
    options.command = command
    if options.slurm and not options.memory:
        options.memory = memory.for_worker(command.sharded, options.threads)
    options.daybook = locate_binary(options)
    return options
