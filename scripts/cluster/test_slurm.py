"""The driver against stand-ins for sbatch, squeue and scancel."""

import os
import re
import signal
import socket
import ssl
import stat
import sys

import pytest

REFUSE = 'echo "sbatch: error: invalid partition specified: short" >&2; exit 1'


def test_a_job_gets_its_resources_and_paths_may_hold_any_punctuation(site, slurm, monkeypatch):
    (site.folder / "my python").symlink_to(sys.prefix)
    monkeypatch.setattr(sys, "executable", str(site.folder / "my python/bin/python"))
    out = """Ann's "50%j" #1 $HOME"""
    run = slurm.driver("--threads", 2, "--queue", "short", "--account", "games", out=out)
    wanted = {"-p short", "-A games", "--cpus-per-task=2", "--mem=7168M", "-t 01:00:00"}
    assert wanted <= set(slurm.directives(1))
    assert slurm.log(1) == site.folder / out / "logs/1.log"
    slurm.run(1)
    assert run.last_row()["count"] == "1474"
    assert all("--memory 6 --threads 2" in call for call in site.calls())
    assert slurm.queued() == []


def test_a_job_that_does_not_inherit_the_path_finds_daybook(site, slurm):
    site.environment["SBATCH_EXPORT"] = "NONE"
    run = slurm.driver()
    slurm.run(1, PATH=os.defpath)
    assert run.last_row()["count"] == "1474"
    assert len(site.calls()) == 2


def test_a_daybook_that_is_not_on_the_path_is_refused_before_any_job(slurm):
    stderr = slurm.driver("--daybook", "no-such-daybook").ends(2)
    assert "cannot run no-such-daybook" in stderr
    assert slurm.submitted() == 0


def test_jobs_that_the_walltime_ends_are_replaced_while_they_save_work(site, slurm):
    site.environment["DASK_DISTRIBUTED__SCHEDULER__ALLOWED_FAILURES"] = "0"
    site.hold(1, after_saving=True)
    site.hold(2, after_saving=True)
    run = slurm.driver("--retries", 0, "--memory", 5120)
    assert "--mem=5120M" in slurm.directives(1)
    for job, number in [(1, signal.SIGKILL), (2, signal.SIGTERM)]:
        slurm.run(job)
        site.held(job)
        slurm.end(job, number)
    slurm.run(3)
    assert run.last_row()["count"] == "1474"
    assert slurm.submitted() == 3
    assert all("--memory 4 " in call for call in site.calls())


def test_jobs_that_save_nothing_end_the_run_with_the_last_log(site, slurm):
    site.hold(1)
    run = slurm.driver("--retries", 1, shards=1)
    slurm.run(1)
    site.held(1)
    slurm.end(1)
    slurm.log(2).write_text("python: No module named distributed\n")
    slurm.end(2)
    stderr = run.ends(2)
    assert "no work was saved by the last 2 of Slurm's jobs" in stderr
    assert "2.log ends:\n  python: No module named distributed" in stderr
    assert slurm.submitted() == 2


def test_a_refusal_by_sbatch_ends_the_run_with_its_message(site, slurm):
    site.on("sbatch", REFUSE)
    assert "error: sbatch failed: sbatch: error: invalid partition" in slurm.driver().ends(2)


def test_a_limit_on_jobs_and_a_passing_outage_do_not_end_the_run(site, slurm):
    site.on("sbatch", '[ "$number" = 1 ] || { echo QOSMaxSubmitJobPerUserLimit >&2; exit 1; }')
    site.on("squeue", "rm on-squeue; echo Socket timed out >&2; exit 1")
    run = slurm.driver(jobs=2)
    run.says("QOSMaxSubmitJobPerUserLimit; going on with fewer jobs")
    run.says("squeue failed: Socket timed out; trying again")
    run.says("waiting in Slurm's queue: Priority")
    slurm.run(1)
    assert run.last_row()["count"] == "1474"


@pytest.mark.parametrize("program", ["sbatch", "squeue"])
def test_a_lasting_outage_ends_the_run(site, slurm, program):
    run = slurm.driver()
    slurm.script(1)
    site.on(program, "echo Unable to contact slurm controller >&2; exit 1")
    site.on("scancel", "exit 1")
    slurm.end(1)
    stderr = run.ends(2)
    assert f"error: {program} failed: Unable to contact" in stderr
    assert "jobs may be left, so run `scancel --name=daybook-" in stderr


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP, signal.SIGINT])
def test_a_signal_cancels_every_job_even_one_that_sbatch_has_yet_to_confirm(site, slurm, number):
    wait = "echo > submitting; until [ -e go ]; do sleep 0.02; done"
    site.on("sbatch", f'[ "$number" = 1 ] || {{ {wait}; }}')
    run = slurm.driver(jobs=2)
    site.read("submitting")
    run.signal_group(number)
    run.says(f"stopping on {number.name}")
    run.signal_group(number)
    (site.folder / "go").touch()
    run.ends(128 + number)
    assert (slurm.submitted(), slurm.queued()) == (2, [])
    assert not list((site.folder / "results").glob(".keys-*"))


def test_under_nohup_a_hangup_is_ignored(slurm):
    run = slurm.driver(under=["nohup"])
    slurm.script(1)
    run.send_signal(signal.SIGHUP)
    run.terminate()
    assert "SIGHUP" not in run.ends(128 + signal.SIGTERM)


def test_only_a_holder_of_the_key_is_heard(site, slurm):
    site.hold(1)
    run = slurm.driver()
    job = slurm.run(1)
    site.held(1)
    run.says("on interface lo, only to holders of this run's TLS key")
    assert {address.ip for address in run.listens_on() + job.listens_on()} == {"127.0.0.1"}
    (keys,) = (site.folder / "results").glob(".keys-*")
    assert stat.S_IMODE((keys / "key.pem").stat().st_mode) == 0o600

    def first_byte(port, with_key):
        context = ssl.create_default_context(cafile=keys / "ca_file.pem")
        context.check_hostname = False
        if with_key:
            context.load_cert_chain(keys / "cert.pem", keys / "key.pem")
        try:
            with context.wrap_socket(socket.create_connection(("127.0.0.1", port), 60)) as line:
                return line.recv(1)
        except (ssl.SSLError, ConnectionError):
            return b""

    for process, role in [(run, "listening at"), (job, "Start worker at:")]:
        port = int(re.search(rf"{role} +tls://127.0.0.1:(\d+)", process.log.read_text())[1])
        assert first_byte(port, with_key=True)
        assert not first_byte(port, with_key=False)


def test_a_folder_that_slurm_cannot_log_to_is_refused(slurm):
    assert "Slurm cannot log" in slurm.driver(out="a\\b").ends(2)
    assert slurm.submitted() == 0


def test_options_prevail_over_variables_and_the_cluster_is_remembered(site, slurm):
    site.environment |= {"SBATCH_PARTITION": "a", "SBATCH_ACCOUNT": "b", "SBATCH_MEM_PER_CPU": "1"}
    site.on(
        "sbatch",
        'echo "$SBATCH_PARTITION,$SBATCH_ACCOUNT,$SBATCH_MEM_PER_CPU" > seen\n'
        'cp "$1" "spool/$number"; echo "$number PENDING None" > "queue/$number"\n'
        'echo "$number;east"; exit',
    )
    site.on("scancel", 'echo "$*" > cancelled')
    run = slurm.driver("--queue", "short")
    slurm.run(1)
    assert run.last_row()["count"] == "1474"
    assert (site.folder / "seen").read_text() == ",b,\n"
    assert "--clusters=east" in (site.folder / "cancelled").read_text()
