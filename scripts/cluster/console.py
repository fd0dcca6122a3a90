"""What the driver tells its user."""

import sys
from contextlib import suppress


class RunError(Exception):
    """The run cannot go on. The message says why, and what would work."""


def say(text: str) -> None:
    """Write a line to stderr. A terminal that has hung up must not stop the cleaning up."""
    with suppress(OSError):
        print(text, file=sys.stderr, flush=True)
