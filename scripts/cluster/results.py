"""The folder of results, and the retrying of shards until each has its file there."""

# Dask leaves much of its client without annotations.
# mypy: allow-untyped-calls

from __future__ import annotations

import asyncio
import json
import uuid
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import CancelledError
from dataclasses import dataclass
from pathlib import Path

import cloudpickle  # type: ignore[import-untyped]
import shard as worker_side
from console import RunError, say
from distributed import Client, KilledWorker
from distributed.client import ClosedClientError
from shard import Shard

cloudpickle.register_pickle_by_value(worker_side)


def portable(shard: Shard) -> Callable[[], bytes]:
    """A task for workers that cannot import our modules.

    Dask prefers plain pickle, which sends only a function's name. A closure defeats that, so Dask
    turns to cloudpickle, which sends the code.
    """
    run = worker_side.run
    return lambda: run(shard)


def write_whole(path: Path, content: bytes) -> None:
    """Write a file so that a kill leaves all of it or none."""
    partial = path.with_suffix(".partial")
    partial.write_bytes(content)
    partial.replace(path)


def own_checkpoints(folder: Path) -> Path:
    """Where a folder of results keeps the checkpoints of its unfinished shards."""
    return folder / "checkpoints"


def holds_shards(folder: Path) -> bool:
    """Whether a folder has the result or the checkpoint of any shard."""
    return any(folder.glob("shard-*.json"))


def claim(folder: Path, command: list[str]) -> None:
    """Tie a folder to one command, so that its results are never taken for another's."""
    folder.mkdir(parents=True, exist_ok=True)
    label = folder / "command.txt"
    wanted = json.dumps(command).encode()
    is_used = holds_shards(folder) or holds_shards(own_checkpoints(folder))
    if is_used and not (label.exists() and label.read_bytes() == wanted):
        raise RunError(f"{folder} holds the results of another command; give another --out")
    write_whole(label, wanted)


@dataclass(frozen=True)
class Progress:
    """How far a run has come. It changes when a shard ends or a checkpoint grows."""

    shards_left: int
    saved_bytes: int


class Results:
    """The shards of a run, and which of them still have to be tried."""

    def __init__(self, folder: Path, shards: list[Shard], retries: int) -> None:
        self.folder = folder
        self.retries = retries
        self.files = [folder / shard.file_name for shard in shards]
        self.left = [shard for shard in shards if not (folder / shard.file_name).exists()]
        self.done = len(shards) - len(self.left)
        self.failures: dict[str, list[Shard]] = defaultdict(list)
        # Dask queues the tasks of one name, and hands them out as workers fall idle.
        self.task_name = f"shard-{uuid.uuid4().hex}"

    def progress(self) -> Progress:
        """How far the run has come by now."""
        return Progress(len(self.left), sum(shard.saved_bytes() for shard in self.left))

    async def collect(self, client: Client) -> None:
        """Run every shard that is left. One that fails does not stop the others."""
        tasks = [asyncio.create_task(self.settle(client, shard)) for shard in self.left]
        try:
            await asyncio.gather(*tasks)
        finally:
            for task in tasks:
                task.cancel()
        if self.failures:
            lines = [f"{named(shards)} failed: {cause}" for cause, shards in self.failures.items()]
            kept = f"{self.done} of {len(self.files)} shards are done and kept in {self.folder}"
            raise RunError("\n".join([*lines, kept]))

    async def settle(self, client: Client, shard: Shard) -> None:
        """Store the result of a shard, or note why there is none."""
        try:
            content = await self.compute(client, shard)
        except OSError as error:
            if str(error) not in self.failures:
                say(f"shard {shard} failed, and the others go on: {error}")
            self.failures[str(error)].append(shard)
        else:
            write_whole(self.folder / shard.file_name, content)
            (own_checkpoints(self.folder) / shard.file_name).unlink(missing_ok=True)
            self.done += 1
            say(f"{self.done} of {shard.count} shards done")
        self.left.remove(shard)

    async def compute(self, client: Client, shard: Shard) -> bytes:
        """Run a shard again after each kill, until too many in a row have saved nothing.

        Dask's own `retries` would also repeat a refusal, and would count a fruitful try.
        """
        attempt = 0
        fruitless = 0
        while True:
            saved = shard.saved_bytes()
            # Dask remembers the outcome of a task by its key, so each attempt needs a new key.
            key = (self.task_name, shard.index, attempt)
            attempt += 1
            try:
                content: bytes = await client.submit(
                    portable(shard), key=key, priority=-shard.index
                )
                return content
            except InterruptedError as error:
                cause = str(error)
            except KilledWorker:
                cause = "its workers died"
            except (CancelledError, ClosedClientError) as error:
                raise RunError(f"the scheduler was lost, or dropped shard {shard}") from error
            fruitless = 0 if shard.saved_bytes() > saved else fruitless + 1
            if fruitless > self.retries:
                raise ChildProcessError(f"{cause}, and --retries {self.retries} is used up")
            say(f"shard {shard} runs again: {cause}")


def named(shards: list[Shard]) -> str:
    """Such as `shard 3/8` or `shard 3/8 and 2 more`."""
    first = min(shards, key=lambda shard: shard.index)
    others = len(shards) - 1
    return f"shard {first} and {others} more" if others else f"shard {first}"
