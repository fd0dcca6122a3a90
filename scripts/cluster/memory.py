"""A worker's memory in MiB, and daybook's share of it."""

from __future__ import annotations

import argparse
import math
import re

from console import say

GIB = 1024
MIB_PER_UNIT = {"k": 1 / 1024, "m": 1, "g": GIB, "t": 1024 * GIB}
GIB_PER_THREAD = 3
# For Dask's worker, and for what daybook holds besides its tables.
SPARE_GIB = 1
SIZE = r"(?P<number>\d+(?:\.\d+)?) *(?:(?P<unit>[kmgt])i?b?)?"


def size(text: str) -> int:
    """Read a size as Slurm does: units are powers of 1,024, and a bare number is in MiB."""
    match = re.fullmatch(SIZE, text.strip().lower())
    if not match or float(match["number"]) == 0:
        raise argparse.ArgumentTypeError(f"{text!r} is not a size such as 4096 (in MiB) or 4G")
    return math.ceil(float(match["number"]) * MIB_PER_UNIT[match["unit"] or "m"])


def asked_in(command: list[str]) -> int | None:
    """The GiB for tables that a daybook command asks for itself."""
    match = re.search(r"(?:^| )--memory[ =](\d+)", " ".join(command))
    return int(match[1]) if match else None


def for_worker(command: list[str], threads: int) -> int:
    """The MiB that let every thread of the command run."""
    gib_for_tables = asked_in(command) or GIB_PER_THREAD * threads
    return (gib_for_tables + SPARE_GIB) * GIB


def for_tables(worker_mib: int) -> int:
    """The GiB for daybook's `--memory`, which is never less than one thread may need."""
    gib = worker_mib // GIB - SPARE_GIB
    if gib < GIB_PER_THREAD:
        least = GIB_PER_THREAD + SPARE_GIB
        say(f"warning: --memory is {worker_mib} MiB, and the largest counts need {least}G")
    return max(gib, GIB_PER_THREAD)
