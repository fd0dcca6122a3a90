"""The driver on a given scheduler and on local workers."""

import signal

import pytest

SELF_NEGATIVES = ["count", "self-negatives", "--day", "4"]
CORNER = ["census", "--day", "4", "--max-options", "2,1"]


@pytest.mark.parametrize("command", [SELF_NEGATIVES, CORNER], ids=["count", "corner"])
def test_killing_one_of_two_workers_leaves_the_single_process_result(site, command):
    scheduler = site.scheduler()
    doomed = site.worker(scheduler)
    site.hold(1)
    run = site.driver("--scheduler", scheduler.address, "--memory", "4G", shards=6, command=command)
    held = site.held(1)
    site.worker(scheduler)
    run.says("1 of 6 shards done")
    doomed.kill()

    merged = run.last_row()
    single = site.start("daybook", *command, "--format", "csv").last_row()
    assert merged == {column: single[column] for column in merged}
    assert int(merged.get("count") or merged["values"]) > 10**6
    held.ends()
    assert all("--memory 3 " in call for call in site.calls())


def test_a_shard_ends_with_its_driver_and_a_driver_with_its_scheduler(site):
    scheduler = site.scheduler()
    worker = site.worker(scheduler)
    site.hold(1)
    run = site.driver("--scheduler", scheduler.address, shards=1)
    run.says("has no TLS")
    held = site.held(1)
    run.kill()
    held.ends()
    assert worker.poll() is None

    site.hold(1)
    run = site.driver("--scheduler", scheduler.address, shards=1)
    site.held(1)
    scheduler.terminate()
    assert "error: the scheduler was lost" in run.ends(2)


def test_a_killed_daybook_runs_again_and_so_does_a_killed_worker(site):
    site.environment["DASK_DISTRIBUTED__SCHEDULER__ALLOWED_FAILURES"] = "0"
    site.hold(1)
    site.hold(2)
    site.on(3, "rm on-3; exit 137")
    run = site.driver("--local", 1, shards=3)
    held = site.held(1)
    assert {address.ip for address in run.listens_on()} == {"127.0.0.1"}
    held.kill()
    site.held(2).parent().kill()
    assert run.last_row()["count"] == "1474"
    run.says("shard 1/3 runs again: daybook was ended by signal 9")
    run.says("shard 2/3 runs again: its workers died")
    run.says("shard 3/3 runs again: daybook was ended by signal 9")


def test_a_hopeless_shard_spares_the_others_and_a_second_run_does_only_that_one(site):
    site.on(1, "kill -s KILL $$")
    stderr = site.driver("--local", 1, "--retries", 2, shards=3).ends(2)
    assert "error: shard 1/3 failed: daybook was ended by signal 9" in stderr
    assert "2 of 3 shards are done" in stderr
    assert len(site.calls()) == 3 + 2

    site.on(1, "")
    assert site.driver("--local", 1, shards=3).last_row()["count"] == "1474"
    assert len(site.calls()) == 3 + 2 + 1
    assert not (site.folder / "results/checkpoints").exists()
    assert "another command" in site.driver("--local", 1, shards=3, command=CORNER).ends(2)


def test_a_refused_shard_is_reported_with_its_message_and_not_repeated(site):
    stderr = site.driver("--local", 1, command=["count", "values", "--day", 5]).ends(2)
    assert "shard 1/2 and 1 more failed" in stderr
    assert "out of reach" in stderr
    assert len(site.calls()) == 2


def test_a_command_keeps_its_own_memory(site):
    run = site.driver("--local", 1, "--memory", "9G", command=["count", "values", "--memory", 5])
    assert run.last_row()["count"] == "1474"
    assert all("--memory 5 --threads 1" in call for call in site.calls())


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGHUP])
def test_a_signal_from_the_terminal_ends_local_shards_and_keeps_their_checkpoints(site, number):
    site.hold(1, after_saving=True)
    run = site.driver("--local", 1, shards=1)
    held = site.held(1)
    run.signal_group(number)
    assert f"stopping on {number.name}" in run.ends(128 + number)
    held.ends()
    assert (site.folder / "results/checkpoints/shard-1-of-1.json").exists()


def test_the_options_of_a_folder_reach_the_merge(site):
    command = ["census", "--max-options", "1,1", "--xlsx", "--out=corner", "--spelling", "unicode"]
    assert site.driver("--local", 1, command=command).last_row()["complete"] == "false"
    assert (site.folder / "corner/census.xlsx").exists()
    assert "↑" in (site.folder / "corner/values.csv").read_text()
