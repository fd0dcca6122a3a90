"""Censuses and batches that are written from Python, beside those of the command."""

import os
import subprocess
import sys
from pathlib import Path

import daybook
import pytest


def files(folder):
    paths = [path for path in folder.rglob("*") if path.is_file()]
    return {path.relative_to(folder): path.read_bytes() for path in paths}


def written_by_the_command(folder, *options):
    binary = Path(os.environ["DAYBOOK"]).resolve()
    subprocess.run([binary, "census", "--quiet", "--out", folder, *options], check=True)
    return files(folder)


def test_a_census_has_the_bytes_of_the_command(tmp_path):
    daybook.census(2).write(tmp_path / "ours", xlsx=True, report=True)
    theirs = written_by_the_command(tmp_path / "theirs", "--day", "2", "--xlsx", "--report")
    assert files(tmp_path / "ours") == theirs


def test_a_batch_has_the_bytes_of_the_command_and_is_a_data_frame(tmp_path):
    tables = daybook.batch([1, 2], universes=["all", "numbers"], out=tmp_path / "ours")
    options = ["--day", "1..2", "--universe", "all,numbers"]
    assert files(tmp_path / "ours") == written_by_the_command(tmp_path / "theirs", *options)
    assert list(tables["censuses"]["values"]) == [4, 22, 3, 7]
    again = daybook.batch(plan=tmp_path / "ours" / "censuses.csv")
    assert again["censuses"].equals(tables["censuses"])


def test_an_edited_file_is_replaced_only_by_force(tmp_path):
    census = daybook.census(1)
    census.write(tmp_path)
    (tmp_path / "values.csv").write_text("mine")
    with pytest.raises(daybook.Error, match="values.csv"):
        census.write(tmp_path)
    census.write(tmp_path, force=True)
    assert (tmp_path / "values.csv").read_text().startswith("id,")


def test_the_installed_command_runs_the_census_outside_the_checkout(tmp_path):
    subprocess.run([Path(sys.executable).with_name("daybook"), "census"], cwd=tmp_path, check=True)
    assert len((tmp_path / "out/day-3/values.csv").read_text().splitlines()) == 1 + 1474
