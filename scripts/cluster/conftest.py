"""Real Dask processes on loopback, a daybook that can be held in mid-shard, and a stand-in Slurm.

`DAYBOOK` names the binary. A test waits for events, never for a length of time.
"""

import csv
import json
import os
import shlex
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

HERE = Path(__file__).resolve().parent
DAYBOOK = str(Path(os.environ.get("DAYBOOK", HERE / "../../target/release/daybook")).resolve())
DASK = [sys.executable, "-m", "dask"]
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
PATIENCE_SECONDS = 120

# Daybook, except that it logs its shards, and runs the script `on-I` in place of shard I.
WRAPPER = """
index=$(echo "$*" | sed -n 's|.*--shard \\([0-9]*\\)/.*|\\1|p')
[ -z "$index" ] || echo "$*" >> calls
[ ! -e "on-$index" ] || . "./on-$index"
exec "$DAYBOOK" "$@"
"""
SBATCH = """
number=$(($(ls spool | wc -l) + 1))
[ ! -e on-sbatch ] || . ./on-sbatch
cp "$1" "spool/$number"
echo "$number PENDING Priority" > "queue/$number"
echo "$number"
"""
# The jobs in the queue whose script has the name that `--name` gives.
NAMED = """
for word; do case $word in --name=*) name=${word#--name=} ;; esac; done
jobs=$(for job in $(ls queue); do ! grep -qx "#SBATCH -J $name" "spool/$job" || echo "$job"; done)
"""
SQUEUE = """
[ ! -e on-squeue ] || . ./on-squeue
for job in $jobs; do cat "queue/$job" 2>/dev/null || true; done
"""
SCANCEL = """
[ ! -e on-scancel ] || . ./on-scancel
for job in $jobs; do rm "queue/$job"; done
"""


def wait_until(condition, what):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline, f"still waiting for {what}"
        time.sleep(0.02)


def as_from_a_terminal():
    """Undo what nohup or `&` did to the tests, since a process inherits the signals it ignores."""
    for number in (signal.SIGHUP, signal.SIGINT, signal.SIGQUIT):
        signal.signal(number, signal.SIG_DFL)


class Started(subprocess.Popen):
    """A process in a group of its own, whose stderr can be read while it runs."""

    def __init__(self, command, log, **options):
        self.log = log
        with log.open("w") as stderr:
            super().__init__(
                [str(word) for word in command],
                stdout=subprocess.PIPE,
                stderr=stderr,
                text=True,
                start_new_session=True,
                preexec_fn=as_from_a_terminal,
                **options,
            )

    def says(self, text):
        wait_until(lambda: self.poll() is not None or text in self.log.read_text(), repr(text))
        assert text in self.log.read_text()

    def ends(self, status):
        self.printed, _ = self.communicate(timeout=PATIENCE_SECONDS)
        stderr = self.log.read_text()
        assert self.returncode == status, stderr
        assert "Traceback" not in stderr
        return stderr

    def last_row(self):
        self.ends(0)
        return list(csv.DictReader(self.printed.splitlines()))[-1]

    def signal_group(self, number):
        with suppress(ProcessLookupError):
            os.killpg(self.pid, number)

    def listens_on(self):
        family = [psutil.Process(self.pid), *psutil.Process(self.pid).children(recursive=True)]
        sockets = [socket for member in family for socket in member.net_connections()]
        return [socket.laddr for socket in sockets if socket.status == psutil.CONN_LISTEN]


class Held(psutil.Process):
    """A shard that does not end by itself."""

    def has_ended(self):
        try:
            return self.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    def ends(self):
        wait_until(self.has_ended, "the shard to end")


class Site:
    """The folder in which every process of a test starts."""

    def __init__(self, folder):
        self.folder = folder
        self.started = []
        self.program("daybook", WRAPPER)
        self.environment = {
            **os.environ,
            "DAYBOOK": DAYBOOK,
            "PATH": f"{folder / 'bin'}{os.pathsep}{os.environ['PATH']}",
            "PYTHONPATH": "",
            "TMPDIR": str(folder),
        }

    def program(self, name, body):
        path = self.folder / "bin" / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(f"#!/bin/sh\n{body}\n")
        path.chmod(0o755)

    def on(self, event, body):
        """Have a shard, named by its index, or a command of Slurm's run some shell first."""
        (self.folder / "hook").write_text(body + "\n")
        (self.folder / "hook").replace(self.folder / f"on-{event}")

    def start(self, *command, log=None, **environment):
        log = log or self.folder / f"stderr-{len(self.started)}"
        process = Started(command, log, cwd=self.folder, env={**self.environment, **environment})
        self.started.append(process)
        return process

    def driver(self, *options, shards=2, out="results", command=("count", "values"), under=()):
        options = [*options, "--shards", shards, "--out", out, "--format", "csv"]
        return self.start(*under, sys.executable, HERE / "driver.py", *options, "--", *command)

    def scheduler(self):
        contact = self.folder / "scheduler.json"
        process = self.start(
            *DASK, "scheduler", *LOOPBACK, "--port", 0, "--scheduler-file", contact
        )
        process.address = json.loads(self.read(contact, ending="}"))["address"]
        return process

    def worker(self, scheduler):
        return self.start(
            *DASK, "worker", scheduler.address, *LOOPBACK, "--nthreads", 1, "--no-nanny"
        )

    def read(self, name, ending="\n"):
        """The text of a file, once it is there and whole."""
        path = self.folder / name
        wait_until(lambda: path.exists() and path.read_text().endswith(ending), path)
        return path.read_text()

    def hold(self, index, after_saving=False):
        """Hold the next run of a shard, before it starts or once it has written its checkpoint."""
        work = '"$DAYBOOK" "$@"' if after_saving else ":"
        self.on(index, f"rm on-{index}; {work}; echo $$ > held-{index}; exec sleep 600")

    def held(self, index):
        process = Held(int(self.read(f"held-{index}")))
        (self.folder / f"held-{index}").unlink()
        return process

    def calls(self):
        return self.read("calls").splitlines()


class Slurm:
    """A queue in a folder. Its jobs start and end only when the test says so."""

    def __init__(self, site):
        self.site = site
        self.running = {}
        for folder in ("spool", "queue"):
            (site.folder / folder).mkdir()
        site.program("sbatch", SBATCH)
        site.program("squeue", NAMED + SQUEUE)
        site.program("scancel", NAMED + SCANCEL)

    def driver(self, *options, jobs=1, **more):
        slurm = ["--slurm", jobs, "--interface", "lo", "--poll", 0.05]
        return self.site.driver(*slurm, *options, **more)

    def script(self, job):
        self.site.read(f"queue/{job}")
        return self.site.read(f"spool/{job}")

    def directives(self, job):
        lines = [line for line in self.script(job).splitlines() if line.startswith("#SBATCH")]
        return [" ".join(shlex.split(line)[1:]) for line in lines]

    def log(self, job):
        (line,) = (line for line in self.script(job).splitlines() if "#SBATCH --output=" in line)
        _, option = shlex.split(line)
        pieces = option.removeprefix("--output=").split("%%")
        return Path("%".join(piece.replace("%j", str(job)) for piece in pieces))

    def run(self, job, **environment):
        self.running[job] = self.site.start(
            "bash", f"spool/{job}", log=self.log(job), SLURM_JOB_ID=str(job), **environment
        )
        return self.running[job]

    def end(self, job, number=signal.SIGKILL):
        """End a job as Slurm does, with a signal to every process in it."""
        self.script(job)
        process = self.running.get(job)
        if process:
            for member in [*psutil.Process(process.pid).children(recursive=True), process]:
                with suppress(psutil.NoSuchProcess):
                    member.send_signal(number)
        (self.site.folder / f"queue/{job}").unlink()

    def queued(self):
        return sorted(int(path.name) for path in (self.site.folder / "queue").iterdir())

    def submitted(self):
        return len(list((self.site.folder / "spool").iterdir()))


@pytest.fixture
def site(tmp_path):
    site = Site(tmp_path)
    yield site
    for process in site.started:
        process.signal_group(signal.SIGKILL)
        process.stdout.close()
        process.wait()


@pytest.fixture
def slurm(site):
    return Slurm(site)
