"""The second program against its recorded run and against daybook, and Ono's families."""

import csv
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
RECOUNT = ROOT / "scripts" / "recount"
COUNTS = ROOT / "data" / "counts"
FIGURES = COUNTS / "recount-day-4-figures.csv"
PRIME = 251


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
    recorded = (COUNTS / "recount-day-4.csv").read_text().splitlines()
    assert len(found) > 500
    assert found == recorded[: len(found)]


def rows(text):
    return list(csv.DictReader(text.splitlines()))


def check_figures(recount, daybook, day, figures, census):
    """Holds a file of figures, and its classes, to a census. Returns its number of shadows."""
    found = rows(figures.read_text())
    show = ["--show", "id", "--format", "csv"]
    named = rows(daybook("eval", "--input", figures, "--column", "shadow", *show))
    ids = {row["shadow"]: name["id"] for row, name in zip(found, named, strict=True)}
    assert len(set(ids.values())) == len(found)
    shadows = {row["id"]: row for row in rows((census / "shadows.csv").read_text())}
    for row in found:
        shadow = shadows[ids[row["shadow"]]]
        assert int(row["maximal_members"]) == int(shadow["maximal_members"]) % PRIME, row
        assert int(row["trimmed"].split()[-1]) == int(shadow["antichains"]) % PRIME, row

    def residues(shadow, row):
        heights = (float(row[key]) for key in ("left_stop", "right_stop", "temperature", "mean"))
        return shadow, *heights, int(row["values"]) % PRIME, int(row["self_negatives"]) % PRIME

    classes = rows(run(recount, day, "--classes", "--resume", figures, check=True).stdout)
    expected = [residues(r["shadow_id"], r) for r in rows((census / "classes.csv").read_text())]
    expected = [row for row in expected if any(row[-2:])]
    assert sorted(residues(ids[row["shadow"]], row) for row in classes) == sorted(expected)
    return len(found)


@pytest.mark.parametrize(("day", "shadows"), [(2, 4), (3, 22)])
def test_it_finds_the_covers_and_classes_of_the_listed_days(
    recount, daybook, tmp_path, day, shadows
):
    census, figures = tmp_path / "census", tmp_path / "figures.csv"
    daybook("census", "--day", day, "--out", census)
    found = run(recount, day, "--figures", check=True)
    figures.write_text(found.stdout)
    assert check_figures(recount, daybook, day, figures, census) == shadows
    covers = int(rows((census / "summary.csv").read_text())[-1]["covers"])
    assert f"covers={covers % PRIME} " in found.stderr


def test_it_finds_the_figures_of_the_smaller_cells_of_day_four_when_it_must_split(recount):
    options = ["--figures", "--max-size", 150, "--max-table", 2000]
    found = run(recount, 4, *options, check=True).stdout.splitlines()
    assert len(found) > 400
    assert found == FIGURES.read_text().splitlines()[: len(found)]


def test_its_recorded_figures_of_day_four_agree_with_the_census(recount, daybook):
    assert check_figures(recount, daybook, 4, FIGURES, COUNTS / "day-4") == 1474


def test_two_parts_share_out_the_figures_and_merge_without_counting(recount, tmp_path):
    whole = run(recount, 3, "--figures", check=True).stdout
    parts = [run(recount, 3, "--figures", "--part", f"{i}/2", check=True).stdout for i in (1, 2)]
    assert all(map(rows, parts))
    assert sum(len(rows(part)) for part in parts) == len(rows(whole))
    first, second = tmp_path / "first.csv", tmp_path / "second.csv"
    first.write_text(parts[0].replace('"0",0,251,1,', '"0",0,251,7,'))
    second.write_text(parts[1] + '"0",0,251,9')  # a row cut short is left out
    merged = run(recount, 3, "--figures", "--resume", first, "--resume", second, check=True).stdout
    assert merged == whole.replace('"0",0,251,1,', '"0",0,251,7,') != whole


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
