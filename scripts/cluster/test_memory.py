"""Sizes, and daybook's share of them."""

import argparse

import memory
import pytest


@pytest.mark.parametrize("text", ["4096", "4096M", "4G", "4g", "4GB", "4 GiB", "4.0G", "4194304K"])
def test_sizes_are_read_as_slurm_reads_them(text):
    assert memory.size(text) == 4096


@pytest.mark.parametrize("text", ["", "0", "-4G", "4X", "G", "lots"])
def test_what_is_no_size_is_refused_with_an_example(text):
    with pytest.raises(argparse.ArgumentTypeError, match="such as 4096"):
        memory.size(text)


def test_tables_get_whole_gib_and_leave_one_spare(capsys):
    assert [memory.for_tables(mib) for mib in (4096, 5119, 5120)] == [3, 3, 4]
    assert capsys.readouterr().err == ""


def test_too_little_memory_for_the_largest_counts_is_a_warning(capsys):
    assert memory.for_tables(2048) == 3
    assert "need 4G" in capsys.readouterr().err


@pytest.mark.parametrize("words", [["--memory", "12"], ["--memory=12"]])
def test_a_worker_has_room_for_what_the_command_asks(words):
    assert memory.for_worker(["count", "values", *words], threads=1) == 13 * 1024
