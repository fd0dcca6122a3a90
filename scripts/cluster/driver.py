#!/usr/bin/env python3
"""Run the shards of a daybook command on a Dask cluster, and merge their results.

    driver.py --shards 64 --out results --slurm 16 -- count values --day 4

Results travel back through Dask, so a scheduler's workers need no shared disk. A shard that is
killed is run again, and a driver that is started again skips the shards it has.
"""

from __future__ import annotations

import argparse
import asyncio
import math
import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

import clusters
import memory
from console import RunError, say
from results import Results, claim, own_checkpoints
from shard import Shard

STOPPING_SIGNALS = (signal.SIGHUP, signal.SIGINT, signal.SIGQUIT, signal.SIGTERM)
# The options that say how the result is written, each with whether it takes a value.
MERGING = dict.fromkeys(["--out", "--format", "--spelling"], True)
MERGING |= dict.fromkeys(["--names", "--xlsx", "--report", "--force"], False)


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


def split_off_merging(command: Sequence[str]) -> tuple[list[str], list[str]]:
    """The words of a command that its shards take, and those that only the merge can follow."""
    sharded: list[str] = []
    merging: list[str] = []
    words = iter(command)
    for word in words:
        name, joined, _ = word.partition("=")
        (merging if name in MERGING else sharded).append(word)
        if MERGING.get(name) and not joined:
            merging.extend(islice(words, 1))
    return sharded, merging


def parse(argv: Sequence[str]) -> argparse.Namespace:
    """Read the command line."""
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("command", nargs="+", help="after --, a daybook command that takes --shard")
    add("--shards", type=positive, required=True, metavar="N", help="how many shares to make")
    add("--out", type=Path, required=True, metavar="DIR", help="where the results are collected")
    add("--daybook", default="daybook", metavar="PATH", help="the binary, here and on the workers")
    add("--threads", type=positive, default=1, metavar="N", help="threads for each shard")
    add("--checkpoints", type=Path, metavar="DIR", help="a shared folder, to resume lost shards")
    add(
        "--memory",
        type=memory.size,
        metavar="SIZE",
        help="for each worker, such as 4096 (MiB) or 4G (with --slurm: 3G a thread, and 1 more)",
    )
    add(
        "--retries",
        type=natural,
        default=3,
        metavar="N",
        help="how often in a row to repeat work that saved nothing (default: %(default)s)",
    )
    add("--format", choices=["table", "csv", "json", "latex"], help="of the merged result")
    where = parser.add_mutually_exclusive_group(required=True).add_argument
    where("--scheduler", metavar="ADDRESS", help="use a running Dask scheduler")
    where("--local", type=positive, metavar="WORKERS", help="start workers on this machine")
    where("--slurm", type=positive, metavar="JOBS", help="submit workers to Slurm")
    slurm = parser.add_argument_group("Slurm").add_argument
    slurm("--queue", help="the partition")
    slurm("--account", help="the account to charge")
    slurm("--walltime", help="for each worker (default: an hour)")
    slurm("--interface", help="the network interface between scheduler and workers")
    slurm(
        "--poll",
        type=seconds,
        default=30,
        metavar="SECONDS",
        help="between looks at the queue (default: %(default)s)",
    )
    options = parser.parse_args(argv)
    options.typed = options.command
    options.command, options.merging = split_off_merging(options.typed)
    if options.format:
        if any(word.partition("=")[0] == "--format" for word in options.merging):
            parser.error("give --format once, before -- or after it")
        options.merging += ["--format", options.format]
    if options.slurm and not options.memory:
        options.memory = memory.for_worker(options.command, options.threads)
    if os.sep in options.daybook:
        options.daybook = os.path.abspath(options.daybook)
    return options


def worker_command(options: argparse.Namespace) -> list[str]:
    """The user's command with its threads, and with its memory if its help offers `--memory`."""
    command = [options.daybook, *options.command]
    asked = [options.daybook, *options.typed, "--help"]
    try:
        usage = subprocess.run(asked, capture_output=True, text=True, check=True)
    except OSError as error:
        raise RunError(f"cannot run {options.daybook}: {error.strerror}; see --daybook") from error
    except subprocess.CalledProcessError as error:
        raise RunError(error.stderr.strip().removeprefix("error: ") or str(error)) from error
    if options.memory and "--memory" in usage.stdout and memory.asked_in(command) is None:
        command += ["--memory", str(memory.for_tables(options.memory))]
    return [*command, "--threads", str(options.threads)]


def plan(options: argparse.Namespace) -> Results:
    """Divide the command into shards, and see which of them the folder has."""
    command = worker_command(options)
    claim(options.out, options.command)
    # The workers of a given scheduler may share no disk with this machine.
    folder = options.checkpoints or (None if options.scheduler else own_checkpoints(options.out))
    checkpoints, count = folder and folder.resolve(), options.shards
    shards = [Shard(command, index, count, checkpoints) for index in range(1, count + 1)]
    return Results(options.out, shards, options.retries)


async def run_until_signal(options: argparse.Namespace, results: Results) -> signal.Signals | None:
    """Run the shards that are left, and name the signal if one cuts that short."""
    stop = asyncio.Event()
    received: list[signal.Signals] = []

    def receive(number: signal.Signals) -> None:
        say(f"stopping on {number.name}; the same command resumes")
        received.append(number)
        stop.set()

    for number in STOPPING_SIGNALS:
        # Under nohup, SIGHUP stays ignored.
        if signal.getsignal(number) != signal.SIG_IGN:
            asyncio.get_running_loop().add_signal_handler(number, receive, number)
    await clusters.run(options, results, stop)
    return received[0] if received else None


def main(argv: Sequence[str]) -> int:
    """Exit with the status of `daybook merge`, with 2 on failure, or with 128 + N on signal N."""
    options = parse(argv)
    try:
        results = plan(options)
        if results.left and (number := asyncio.run(run_until_signal(options, results))):
            return 128 + number
        with suppress(OSError):
            own_checkpoints(options.out).rmdir()
        merge = [options.daybook, "merge", *options.merging, "--", *results.files]
        return subprocess.run(merge, check=False).returncode
    except (RunError, OSError, ValueError, RuntimeError) as error:
        say(f"error: {error}")
        return 2
    except KeyboardInterrupt:
        return 128 + signal.SIGINT


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
