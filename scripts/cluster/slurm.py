"""Keeping workers in Slurm's queue.

Dask-jobqueue writes the job script, but the submitting is done here. Its adaptive cluster only logs
a refusal by `sbatch`, and never asks the queue, so it would wait for ever on a job that ended
before its worker connected.
"""

# Dask-jobqueue has no annotations.
# mypy: allow-untyped-calls

from __future__ import annotations

import argparse
import asyncio
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import uuid
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, NoReturn

import dask
from console import RunError, say
from dask_jobqueue.slurm import SLURMJob
from distributed import Scheduler, Security
from results import Results

ANSWER_SECONDS = 120
# How many polls in a row Slurm may fail while no worker is connected, as when it restarts.
OUTAGE_POLLS = 20
LOG_LINES = 10
WALLTIME = "01:00:00"
# Slurm's commands run without the environment variables whose names start with these.
DROPPED_VARIABLES = (
    # These would hide our jobs from `squeue` and `scancel`, or move their logs.
    "SQUEUE_",
    "SCANCEL_",
    "SBATCH_JOB_NAME",
    "SBATCH_OUTPUT",
    "SBATCH_ERROR",
    # Slurm prefers these to a script's directives. They would change a job's size, or how it is
    # submitted.
    "SBATCH_MEM_PER_",
    "SBATCH_CPUS_PER_",
    "SBATCH_ARRAY_INX",
    "SBATCH_WAIT",
)
# Each of these variables would override an option of the driver, and is dropped if that is given.
VARIABLE_OF_OPTION = {
    "queue": "SBATCH_PARTITION",
    "account": "SBATCH_ACCOUNT",
    "walltime": "SBATCH_TIMELIMIT",
}


class SlurmError(RunError):
    """A command of Slurm's failed."""


def setting(name: str) -> Any:
    """What the user's configuration of dask-jobqueue says."""
    return dask.config.get(f"jobqueue.slurm.{name}", None)


def call(command: list[str], dropped: tuple[str, ...]) -> str:
    """The output of a command of Slurm's, which runs out of reach of the terminal's signals.

    It does not get the environment variables whose names start with one of `dropped`.
    """
    try:
        ended = subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            env={name: text for name, text in os.environ.items() if not name.startswith(dropped)},
            timeout=ANSWER_SECONDS,
            start_new_session=True,
            check=False,
        )
    except subprocess.TimeoutExpired as error:
        raise SlurmError(f"{command[0]} gave no answer in {ANSWER_SECONDS} seconds") from error
    if ended.returncode != 0:
        cause = ended.stderr.strip() or f"status {ended.returncode}"
        raise SlurmError(f"{command[0]} failed: {cause}")
    return ended.stdout


def key_options(security: Security, folder: Path) -> list[str]:
    """Write a worker's key and certificates to a folder, and give the options that name them."""
    options = []
    for part in ("ca_file", "cert", "key"):
        file = folder / f"{part}.pem"
        file.touch(mode=0o600)
        file.write_text(security.get_tls_config_for_role("worker")[part])
        options += [f"--tls-{part.replace('_', '-')}", str(file)]
    return options


class Queue:
    """The jobs of one run. They share a name, so that none is missed whose number was not heard."""

    def __init__(self, options: argparse.Namespace, scheduler: Scheduler, private: Path) -> None:
        self.options = options
        self.scheduler = scheduler
        self.name = f"daybook-{uuid.uuid4().hex[:12]}"
        self.logs: Path = options.out.resolve() / "logs"
        self.script = private / "job.sh"
        self.script.write_text(self.job_script(private))
        self.jobs: set[str] = set()
        # The clusters that `sbatch` has named, at a site with several.
        self.clusters: set[str] = set()
        # The jobs submitted since work was last saved.
        self.since_progress: list[str] = []
        self.remarks: set[str] = set()
        # With one thread, `scancel` cannot overtake an `sbatch` that is under way.
        self.caller = ThreadPoolExecutor(max_workers=1)

    def job_script(self, private: Path) -> str:
        """The script of every job. Dask-jobqueue quotes nothing, so each path is quoted here."""
        options = self.options
        # Slurm replaces %j by the number of the job, and %% by a percent sign.
        log = shlex.quote(str(self.logs).replace("%", "%%") + "/%j.log")
        worker = key_options(self.scheduler.security, private)
        worker += ["--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        job = SLURMJob(
            self.scheduler.address,
            name='"$SLURM_JOB_ID"',
            job_name=self.name,
            cores=1,
            processes=1,
            nanny=False,
            job_cpu=options.threads,
            memory=f"{options.memory}MiB",
            job_mem=f"{options.memory}M",
            queue=options.queue,
            account=options.account,
            walltime=options.walltime or WALLTIME,
            interface=options.interface,
            protocol="tls",
            python=setting("python") or shlex.quote(sys.executable),
            job_extra_directives=[
                *(setting("job-extra-directives") or []),
                "--parsable",
                f"--output={log}",
                f"--error={log}",
            ],
            worker_extra_args=[*(setting("worker-extra-args") or []), shlex.join(worker)],
        )
        return str(job.job_script())

    async def ask(self, *command: str) -> str:
        """Call Slurm without holding up the scheduler."""
        dropped: tuple[str, ...] = DROPPED_VARIABLES
        for option, variable in VARIABLE_OF_OPTION.items():
            if getattr(self.options, option):
                dropped += (variable,)
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self.caller, call, list(command), dropped)

    def selection(self) -> list[str]:
        """The options that pick this run's jobs."""
        clusters = [f"--clusters={','.join(sorted(self.clusters))}"] if self.clusters else []
        return [f"--name={self.name}", *clusters]

    def remark(self, text: str) -> None:
        """Say a thing once, however many polls find it."""
        if text not in self.remarks:
            self.remarks.add(text)
            say(text)

    async def submit(self) -> None:
        """Add one job."""
        answer = await self.ask("sbatch", str(self.script))
        # The answer ends in the job's number, and at a site with several clusters in `;CLUSTER`.
        job = re.search(r"(?P<number>\d+)(?:;(?P<cluster>\S+))?\s*\Z", answer)
        if not job:
            raise SlurmError(f"sbatch gave no job number: {answer.strip()!r}")
        self.jobs.add(job["number"])
        self.since_progress.append(job["number"])
        if job["cluster"]:
            self.clusters.add(job["cluster"])

    async def look(self) -> None:
        """Learn which jobs have ended, and say why any is waiting."""
        listing = await self.ask(
            "squeue", "--noheader", "--all", *self.selection(), "--format=%i %T %r"
        )
        rows = re.findall(r"^\s*(\d+) (\S+) (.*)$", listing, re.MULTILINE)
        listed = {number for number, _, _ in rows}
        for number in sorted(self.jobs - listed, key=int):
            say(f"Slurm job {number} has ended")
        self.jobs = listed
        for _, state, reason in rows:
            if state == "PENDING" and reason != "None":
                self.remark(f"a job is waiting in Slurm's queue: {reason}")

    async def refill(self, shards_left: int) -> None:
        """Submit the jobs that are lacking, unless too many in a row have saved nothing."""
        wanted = min(self.options.slurm, shards_left)
        allowed = wanted * (self.options.retries + 1) - len(self.since_progress)
        if wanted and allowed <= 0 and not self.jobs:
            raise RunError(self.stalled())
        try:
            for _ in range(min(wanted - len(self.jobs), allowed)):
                await self.submit()
        except SlurmError as error:
            # A site may limit the jobs of one user. The run can go on as long as it has any.
            if not self.jobs:
                raise
            self.remark(f"warning: {error}; going on with fewer jobs")

    async def keep(self, results: Results) -> NoReturn:
        """Replace the jobs that end, for as long as that gets the run further."""
        progress_before = results.progress()
        failed_polls = 0
        await self.refill(len(results.left))
        while True:
            await asyncio.sleep(self.options.poll)
            try:
                await self.look()
                progress = results.progress()
                if progress != progress_before:
                    progress_before = progress
                    self.since_progress.clear()
                await self.refill(len(results.left))
                failed_polls = 0
            except SlurmError as error:
                # While a worker is connected, the run gets on without Slurm.
                failed_polls = 0 if self.scheduler.workers else failed_polls + 1
                if failed_polls >= OUTAGE_POLLS:
                    raise
                self.remark(f"warning: {error}; trying again at each poll")

    def stalled(self) -> str:
        """Why the run is given up, with the end of the last job's log."""
        log = self.logs / f"{self.since_progress[-1]}.log"
        if log.exists():
            lines = log.read_text(errors="replace").splitlines()[-LOG_LINES:]
            evidence = "\n  ".join([f"{log} ends:", *lines])
        else:
            evidence = f"{log} was not written: the job was cancelled, or its node cannot see --out"
        return (
            f"no work was saved by the last {len(self.since_progress)} of Slurm's jobs; if they ran"
            f" out of time or memory, raise --walltime or --memory\n{evidence}"
        )

    async def cancel(self) -> None:
        """Cancel every job, whether it waits or runs."""
        command = ["scancel", *self.selection()]
        try:
            await self.ask(*command)
        except (SlurmError, OSError) as error:
            say(f"warning: {error}; jobs may be left, so run `{shlex.join(command)}`")
        self.caller.shutdown()


def check(options: argparse.Namespace) -> None:
    """Refuse a run whose jobs could not be submitted, watched, cancelled or logged."""
    for program in ("sbatch", "squeue", "scancel"):
        if not shutil.which(program):
            raise RunError(f"--slurm needs {program}, which is not on the PATH")
    if re.search(r"[\\\n]", str(options.out.resolve())):
        raise RunError(f"--out {options.out}: Slurm cannot log to a path with \\ or a line break")


@asynccontextmanager
async def open_queue(options: argparse.Namespace, scheduler: Scheduler) -> AsyncIterator[Queue]:
    """A queue whose jobs are cancelled, and whose key is removed, on every way out."""
    with tempfile.TemporaryDirectory(prefix=".keys-", dir=options.out.resolve()) as private:
        queue = Queue(options, scheduler, Path(private))
        queue.logs.mkdir(exist_ok=True)
        say(f"Slurm's jobs are named {queue.name}, and log to {queue.logs}")
        try:
            yield queue
        finally:
            await queue.cancel()
