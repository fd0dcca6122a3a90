"""Runs the binary that the environment variable DAYBOOK names."""

import os
import subprocess
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def daybook():
    binary = Path(os.environ["DAYBOOK"]).resolve()

    def run(*arguments, stdin=None):
        command = [binary, *map(str, arguments)]
        return subprocess.run(
            command, input=stdin, check=True, stdout=subprocess.PIPE, text=True
        ).stdout

    return run
