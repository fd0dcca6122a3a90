"""One shard on one worker.

The driver sends this module along with each task, so it may import only Python's library and Dask.
"""

from __future__ import annotations

import signal
import subprocess
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from distributed import Status, get_worker

# Becomes the command in its arguments, and leaves a watcher that kills their process group when
# standard input closes. That happens however the worker ends, even by SIGKILL.
TETHER = 'exec 3<&0; { read -r _ <&3; kill -s KILL 0; } & exec "$@" </dev/null 3<&-'
# How often a running shard checks that its result is still wanted.
CHECK_SECONDS = 0.2
# A shell reports signal N as this exit status plus N.
SIGNAL_STATUS = 128


@dataclass(frozen=True)
class Shard:
    """The share `index` of `count` of a command, and the folder for its checkpoint, if any."""

    command: list[str]
    index: int
    count: int
    checkpoints: Path | None

    def __str__(self) -> str:
        return f"{self.index}/{self.count}"

    @property
    def file_name(self) -> str:
        """The name of the checkpoint, and of the result."""
        return f"shard-{self.index}-of-{self.count}.json"

    def saved_bytes(self) -> int:
        """The size of the checkpoint, which grows with each finished job."""
        if self.checkpoints:
            with suppress(OSError):
                return (self.checkpoints / self.file_name).stat().st_size
        return 0


@dataclass(frozen=True)
class Ending:
    """How a command ended."""

    status: int
    complaints: str

    def as_error(self) -> OSError:
        """The error for a failure: `InterruptedError` after a signal, so that a retry may help."""
        # Python reports signal N as the status -N, but daybook may have a shell script around it.
        number = -self.status if self.status < 0 else self.status - SIGNAL_STATUS
        if number not in signal.valid_signals():
            return ChildProcessError(self.complaints or f"daybook exited with status {self.status}")
        cause = f"daybook was ended by signal {number} ({signal.strsignal(number)})"
        return InterruptedError(f"{cause}: {self.complaints}" if self.complaints else cause)


def is_wanted() -> bool:
    """Whether anybody waits for the running task. Dask marks a task, but cannot stop its thread."""
    worker = get_worker()
    task = worker.state.tasks.get(worker.get_current_task())
    is_closing = worker.status in (Status.closing, Status.closed)
    return task is not None and task.state != "cancelled" and not is_closing


def run_tethered(command: list[str]) -> Ending:
    """Run a command so that it outlives neither its task nor its worker."""
    with tempfile.TemporaryFile("w+", errors="replace") as complaints:
        with subprocess.Popen(
            ["/bin/sh", "-c", TETHER, "sh", *command],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=complaints,
            start_new_session=True,
        ) as child:
            while child.poll() is None and is_wanted():
                with suppress(subprocess.TimeoutExpired):
                    child.wait(CHECK_SECONDS)
        complaints.seek(0)
        return Ending(child.returncode, complaints.read().strip().removeprefix("error: "))


def run(shard: Shard) -> bytes:
    """Run a shard, and give the content of its result."""
    with tempfile.TemporaryDirectory() as scratch:
        result = (shard.checkpoints or Path(scratch)) / shard.file_name
        result.parent.mkdir(parents=True, exist_ok=True)
        share = ["--quiet", "--shard", str(shard), "--checkpoint", str(result)]
        ending = run_tethered([*shard.command, *share])
        if ending.status != 0:
            raise ending.as_error()
        return result.read_bytes()
