"""The second count of the dead-ending misère values, against its recorded run and daybook."""

import csv
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
RECORD = ROOT / "data" / "counts" / "recount-dead-ending.csv"


def run(*command):
    return subprocess.run(list(map(str, command)), capture_output=True, text=True)


@pytest.fixture(scope="module")
def recount(tmp_path_factory):
    binary = tmp_path_factory.mktemp("recount") / "dead_ending"
    flags = ["-O2", "-std=c++17", "-Wall", "-Werror"]
    built = run("c++", *flags, "-o", binary, ROOT / "scripts" / "recount" / "dead_ending.cpp")
    assert built.returncode == 0, built.stderr
    return binary


def totals(daybook, day):
    def counted(what):
        options = ["--day", day, "--misere", "--universe", "dead-ending", "--format", "csv"]
        return next(csv.DictReader(daybook("count", what, *options).splitlines()))["count"]

    return f"values={counted('values')} self_negatives={counted('self-negatives')} "


def test_it_counts_day_two_as_daybook_does(recount, daybook):
    assert run(recount, 2).stderr.startswith(totals(daybook, 2))


def test_it_finds_its_recorded_counts_for_the_smaller_parts(recount):
    found = run(recount, 3, "--max-size", 80)
    assert (found.returncode, found.stderr) == (0, "")
    assert found.stdout.count("\n") > 200
    assert RECORD.read_text().startswith(found.stdout)


def test_its_record_adds_up_to_daybooks_day_three(recount, daybook):
    resumed = run(recount, 3, "--max-size", 0, "--resume", RECORD)
    assert resumed.stderr.startswith(totals(daybook, 3))
    assert resumed.stdout == RECORD.read_text()


def test_it_counts_again_a_row_that_was_cut_short(recount, tmp_path):
    whole = run(recount, 2)
    (tmp_path / "cut.csv").write_text(whole.stdout[:-2])
    resumed = run(recount, 2, "--resume", tmp_path / "cut.csv")
    assert (resumed.stdout, resumed.stderr) == (whole.stdout, whole.stderr)


def test_it_refuses_the_rows_of_another_day(recount):
    refused = run(recount, 2, "--resume", RECORD)
    assert refused.returncode == 2
    assert "no part of this day" in refused.stderr
