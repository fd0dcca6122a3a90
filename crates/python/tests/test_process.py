"""The package within its process: long calls, forks, the command and the notebook."""

import doctest
import multiprocessing
import os
import signal
import subprocess
import sys
import sysconfig
import threading
import time
from pathlib import Path

import daybook
import nbclient
import nbformat
import pytest

ROOT = Path(__file__).parents[3]
COMMAND = Path(sysconfig.get_path("scripts")) / "daybook"


@pytest.fixture
def ctrl_c():
    """Python ignores Ctrl-C when a script starts it in the background."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.mark.usefixtures("ctrl_c")
@pytest.mark.parametrize(
    "call",
    [
        lambda: daybook.check("temperature(G + H) < 9"),
        lambda: daybook.count("values", 4, recompute=True),
        lambda: daybook.sample(count=10**6),
        lambda: daybook.play("domineering", "7x7", effort=50),
        lambda: daybook.solve(0, lambda n: [n + 1]),
    ],
)
def test_a_long_call_reports_progress_lets_threads_run_and_stops_on_ctrl_c(call):
    reported = threading.Event()

    def interrupt():
        reported.wait()
        os.kill(os.getpid(), signal.SIGINT)

    threading.Thread(target=interrupt, daemon=True).start()
    daybook.on_progress(lambda stage, done, total: reported.set())
    try:
        with pytest.raises(KeyboardInterrupt):
            call()
    finally:
        daybook.on_progress(None)
    # The work ends too, long before it would have been done.
    for _ in range(300):
        before = time.process_time()
        time.sleep(0.1)
        if time.process_time() - before < 0.005:
            return
    pytest.fail("the work goes on")


def test_a_forked_process_computes_too():
    assert len(daybook.day(3)) == 1474
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(daybook.sample, (3, 5)).get(60) == daybook.sample(3, 5)


def test_importing_leaves_pandas_alone():
    program = "import sys, daybook; sys.exit('pandas' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0


def test_every_public_name_is_there():
    assert all(hasattr(daybook, name) for name in dir(daybook)) and "solve" in dir(daybook)
    assert not hasattr(daybook, "whole")


def test_the_wheel_holds_the_command():
    done = subprocess.run([COMMAND, "eval", "-1/2 + *", "1/3"], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (2, "-1/2*\n") and "power of two" in done.stderr


def test_the_manual_shows_what_happens():
    page = (ROOT / "docs/python.md").read_text(encoding="utf-8").replace("```", "")
    test = doctest.DocTestParser().get_doctest(page, {}, "python.md", None, 0)
    results = doctest.DocTestRunner().run(test)
    assert results.failed == 0 and results.attempted > 10


def test_the_notebook_runs_and_shows_its_pictures():
    notebook = nbformat.read(ROOT / "docs/tour.ipynb", as_version=4)
    nbclient.execute(notebook)
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    kinds = {kind for output in outputs for kind in output.get("data", [])}
    assert {"text/latex", "image/svg+xml", "image/png", "text/html"} <= kinds
