#!/usr/bin/env python3
"""Run the shards of a daybook command on a Dask cluster, and merge their results. See `--help`."""

from __future__ import annotations

import argparse
import asyncio
import signal
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import arguments
import clusters
import memory
from console import RunError, say
from results import Results, claim, own_checkpoints
from shard import SIGNAL_STATUS, Shard

STOPPING_SIGNALS = (signal.SIGHUP, signal.SIGINT, signal.SIGQUIT, signal.SIGTERM)


def help_of_command(options: argparse.Namespace) -> str:
    """What daybook prints for the user's command with `--help`. A mistyped command fails here."""
    asked = [options.daybook, *options.command.typed, "--help"]
    try:
        return subprocess.run(asked, capture_output=True, text=True, check=True).stdout
    except OSError as error:
        raise RunError(f"cannot run {options.daybook}: {error.strerror}; see --daybook") from error
    except subprocess.CalledProcessError as error:
        raise RunError(error.stderr.strip().removeprefix("error: ") or str(error)) from error


def worker_command(options: argparse.Namespace) -> list[str]:
    """The user's command with its threads, and with its memory if it takes `--memory`."""
    command = [options.daybook, *options.command.sharded]
    takes_memory = "--memory" in help_of_command(options)
    if options.memory and takes_memory and memory.asked_in(command) is None:
        command += ["--memory", str(memory.for_tables(options.memory))]
    return [*command, "--threads", str(options.threads)]


def checkpoint_folder(options: argparse.Namespace) -> Path | None:
    """The folder in which every worker can keep its checkpoints, if there is one."""
    if options.checkpoints:
        return Path(options.checkpoints).resolve()
    if options.scheduler:
        # The workers of a given scheduler may share no disk with this machine.
        return None
    return own_checkpoints(options.out).resolve()


def plan(options: argparse.Namespace) -> Results:
    """Divide the command into shards, and see which of them the folder has."""
    command = worker_command(options)
    claim(options.out, options.command.sharded)
    checkpoints = checkpoint_folder(options)
    count = options.shards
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


def merge(options: argparse.Namespace, results: Results) -> int:
    """Run `daybook merge` on the results, and give its exit status."""
    command = [options.daybook, "merge", *options.command.merging, "--", *results.files]
    return subprocess.run(command, check=False).returncode


def main(argv: Sequence[str]) -> int:
    """Exit with the status of `daybook merge`, with 2 on failure, or with 128 + N on signal N."""
    options = arguments.parse(argv)
    try:
        results = plan(options)
        if results.left:
            stopped_by = asyncio.run(run_until_signal(options, results))
            if stopped_by:
                return SIGNAL_STATUS + stopped_by
        # The folder of checkpoints goes only if it exists and is empty.
        with suppress(OSError):
            own_checkpoints(options.out).rmdir()
        return merge(options, results)
    except (RunError, OSError, ValueError, RuntimeError) as error:
        say(f"error: {error}")
        return 2
    except KeyboardInterrupt:
        return SIGNAL_STATUS + signal.SIGINT


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
