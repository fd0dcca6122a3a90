"""The second program against its recorded run and against daybook, and Ono's families."""

import csv
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
RECOUNT = ROOT / "scripts" / "recount"


def run(*command, **options):
    return subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)


@pytest.fixture(scope="module")
def recount(tmp_path_factory):
    binary = tmp_path_factory.mktemp("recount") / "recount"
    flags = ["-O2", "-std=c++17", "-Wall", "-Werror"]
    built = run("c++", *flags, "-o", binary, RECOUNT / "recount.cpp")
    assert built.returncode == 0, built.stderr
    return binary


def counted(daybook, what, day):
    table = daybook("count", what, "--day", day, "--format", "csv")
    return next(csv.DictReader(table.splitlines()))["count"]


@pytest.mark.parametrize("day", [1, 2, 3])
def test_it_counts_the_listed_days_as_daybook_does(recount, daybook, day):
    values, mirrors = (counted(daybook, what, day) for what in ("values", "self-negatives"))
    assert f"values={values} self_negatives={mirrors} " in run(recount, day, check=True).stderr


def test_it_finds_its_recorded_residues_for_the_smaller_cells_of_day_four(recount):
    found = run(recount, 4, "--max-size", 220, check=True).stdout.splitlines()
    recorded = (ROOT / "data" / "counts" / "recount-day-4.csv").read_text().splitlines()
    assert len(found) > 500
    assert found == recorded[: len(found)]


def test_onos_families_have_their_share_of_our_total_and_not_of_another(daybook):
    total = int(counted(daybook, "values", 4))
    draws = daybook("sample", "--day", 4, "--count", 4000, "--format", "csv")
    for claimed, status in [(total, 0), (total * 9 // 8, 1)]:
        checked = run(sys.executable, RECOUNT / "families.py", claimed, input=draws)
        assert checked.returncode == status, checked.stdout + checked.stderr


@pytest.mark.parametrize("population", [[2], [3], [3, "all-small"]])
def test_the_second_program_finds_the_same_group(daybook, population):
    script = ROOT / "scripts" / "group.py"
    found = subprocess.check_output([sys.executable, script, *map(str, population)], text=True)
    universe = population[1:] or ["all"]
    assert daybook("group", "--day", population[0], "--universe", *universe).startswith(found)
