"""Counts of a day, and uniform draws from it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

from . import _native
from ._days import day_range, whole
from ._native import Value

if TYPE_CHECKING:
    from ._native import _ValueLike


class Bounds(NamedTuple):
    """Proved bounds on a count, both inclusive."""

    lower: int
    upper: int


class Estimate(NamedTuple):
    """An estimate of a count, with its 95% confidence interval."""

    value: float
    lower: float
    upper: float


def _count(
    what: str,
    day: int,
    universe: str,
    where: str | None = None,
    below: _ValueLike | None = None,
    recompute: bool = False,
    effort: int | None = None,
    seed: int | None = None,
    misere: bool = False,
) -> Any:
    request = {"what": what, "day": whole("day", day), "universe": universe, "condition": where}
    request["misere"] = misere
    request["below"] = None if below is None else str(Value(below))
    return _native.count(request, recompute, effort, seed)


def count(
    what: str = "values",
    day: int = 3,
    *,
    where: str | None = None,
    below: _ValueLike | None = None,
    universe: str = "all",
    misere: bool = False,
    recompute: bool = False,
) -> int:
    """The exact number of "values", "self-negatives", "comparable-pairs" or "antichains" of a day.

    `where` is a condition in G, and `below` bounds the members of the antichains. A count that takes
    minutes, such as the values of day 4, comes from the built-in record unless you `recompute` it.
    """
    return int(_count(what, day, universe, where, below, recompute, misere=misere))


def bounds(
    what: str = "values",
    day: int = 3,
    *,
    universe: str = "all",
    misere: bool = False,
    effort: int = 1,
) -> Bounds:
    """Bounds on a `count`, computed afresh. Each step of effort allows four times the work."""
    found = _count(what, day, universe, effort=whole("effort", effort), misere=misere)
    return Bounds(found, found) if isinstance(found, int) else Bounds(*found)


def estimate(
    what: str = "values", day: int = 3, *, where: str | None = None, effort: int = 1, seed: int = 1
) -> Estimate:
    """An estimate of a `count`, from uniform draws. Each step of effort halves its interval."""
    effort = whole("effort", effort)
    seed = whole("seed", seed, bits=64)
    found = _count(what, day, "all", where, effort=effort, seed=seed)
    return Estimate(found, found, found) if isinstance(found, int) else Estimate(*found)


def sample(
    day: int = 4, count: int = 1, seed: int = 1, *, self_negative: bool = False
) -> list[Value]:
    """Up to a million uniform draws from a day. A larger count continues the same sequence."""
    range = day_range(day, "all", None)
    range["sample"] = whole("count", count), whole("seed", seed, bits=64), self_negative
    return _native.Listing(range).values()
