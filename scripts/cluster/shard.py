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
GLANCE_SECONDS = 0.2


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


def is_wanted() -> bool:
    """Whether anybody waits for the running task. Dask marks a task, but cannot stop its thread."""
    worker = get_worker()
    task = worker.state.tasks.get(worker.get_current_task())
    is_closing = worker.status in (Status.closing, Status.closed)
    return task is not None and task.state != "cancelled" and not is_closing


def run_tethered(command: list[str]) -> tuple[int, str]:
    """The status and the complaints of a command that outlives neither its task nor its worker."""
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
                    child.wait(GLANCE_SECONDS)
        complaints.seek(0)
        return child.returncode, complaints.read().strip().removeprefix("error: ")


def run(shard: Shard) -> bytes:
    """The result. Raises `InterruptedError` if daybook was killed, so that a retry may help."""
    with tempfile.TemporaryDirectory() as scratch:
        result = (shard.checkpoints or Path(scratch)) / shard.file_name
        result.parent.mkdir(parents=True, exist_ok=True)
        share = ["--quiet", "--shard", str(shard), "--checkpoint", str(result)]
        status, complaints = run_tethered([*shard.command, *share])
        if status == 0:
            return result.read_bytes()
    # A shell script around daybook reports signal N as the status 128 + N.
    number = -status if status < 0 else status - 128
    if number in signal.valid_signals():
        cause = f"daybook was ended by signal {number} ({signal.strsignal(number)})"
        raise InterruptedError(f"{cause}: {complaints}" if complaints else cause)
    raise ChildProcessError(complaints or f"daybook exited with status {status}")
