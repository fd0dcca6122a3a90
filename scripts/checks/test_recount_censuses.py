"""The second counts of the transitive and the misère values, against their records and the manual."""

import csv
import random
import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs" / "censuses.md").read_text()
TRANSITIVE_RECORD = ROOT / "data" / "counts" / "recount-transitive.csv"
MISERE_RECORD = ROOT / "data" / "counts" / "recount-misere.csv"


def run(*command):
    return subprocess.run(list(map(str, command)), capture_output=True, text=True)


def build(name, folders):
    binary = folders.mktemp("recount") / name
    flags = ["-O2", "-std=c++17", "-Wall", "-Werror"]
    built = run("c++", *flags, "-o", binary, ROOT / "scripts" / "recount" / f"{name}.cpp")
    assert built.returncode == 0, built.stderr
    return binary


@pytest.fixture(scope="module")
def transitive(tmp_path_factory):
    return build("transitive", tmp_path_factory)


@pytest.fixture(scope="module")
def misere(tmp_path_factory):
    return build("misere", tmp_path_factory)


def in_the_manual(options):
    """The figures in the row of the manual's tables that begins with these options."""
    row = re.search(rf"^\| `{options}` \|(.*)$", MANUAL, re.MULTILINE)
    cells = [cell.strip(" *").replace(",", "") for cell in row[1].split("|")]
    return [int(cell) for cell in cells if cell.isdigit()]


def column(text, name):
    return [int(row[name]) for row in csv.DictReader(text.splitlines())]


def counts(text):
    return {row["what"]: int(row["count"]) for row in csv.DictReader(text.splitlines())}


def test_transitive_finds_the_published_terms_and_its_record_begins_with_them(transitive):
    found = run(transitive, 4).stdout
    assert column(found, "values") == [1, 4, 18, 176, 11363]  # OEIS A260970
    assert TRANSITIVE_RECORD.read_text().startswith(found)


def test_the_transitive_record_has_the_figures_of_the_manual():
    record = TRANSITIVE_RECORD.read_text()
    assert column(record, "values") == in_the_manual("--universe transitive")
    self_negatives = in_the_manual("self-negatives --day 5 --universe transitive")
    assert column(record, "self_negatives")[5:] == self_negatives


@pytest.mark.parametrize(("day", "published"), [(1, 4), (2, 256)])
def test_misere_finds_the_published_terms(misere, day, published):
    assert counts(run(misere, day).stdout)["values"] == published


def test_the_misere_formula_equals_a_listing_on_seeded_options(misere):
    draws = random.Random(1)
    with_reversible_options = 0
    for _ in range(20):
        found = counts(run(misere, 3, "--among", *draws.sample(range(256), 2)).stdout)
        assert found["values"] == found["listed values"]
        assert found["self-negatives"] == found["listed self-negatives"]
        with_reversible_options += found["values"] < found["antichains"] ** 2
    assert with_reversible_options >= 10


def test_misere_finds_its_recorded_counts_for_the_smaller_parts(misere):
    found = run(misere, 3, "--max-size", 140).stdout
    assert len(counts(found)) == 19
    assert MISERE_RECORD.read_text().startswith(found)


def test_the_misere_record_has_the_figures_of_the_manual():
    record = counts(MISERE_RECORD.read_text())
    for what, day in [("values", 3), ("self-negatives", 3), ("antichains", 2)]:
        assert [record[what]] == in_the_manual(f"{what} --day {day} --misere")


def test_both_refuse_a_day_that_they_cannot_count(transitive, misere):
    for refused in [run(transitive, 6), run(misere, 4)]:
        assert (refused.returncode, refused.stdout) == (2, "")
        assert "usage" in refused.stderr
