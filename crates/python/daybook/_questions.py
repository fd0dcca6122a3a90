"""Questions about a day, put as expressions in G, H and K."""

from __future__ import annotations

import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from . import _native
from ._days import day_range, whole
from ._native import Error, Value
from ._tables import Table

if TYPE_CHECKING:
    from ._native import _Range, _ValueLike


def _population(
    day: int | None,
    universe: str,
    max_options: tuple[int, int] | None,
    sample: int | None,
    seed: int,
) -> _Range:
    range = day_range(day, universe, max_options)
    if sample is not None:
        range["sample"] = whole("sample", sample, least=1), whole("seed", seed, bits=64), False
    return range


def select(
    where: str | None = None,
    *,
    show: str | Sequence[str] = (),
    by: str | Sequence[str] = (),
    sort: str | Sequence[str] = (),
    limit: int | None = None,
    day: int | None = None,
    universe: str = "all",
    max_options: tuple[int, int] | None = None,
    sample: int | None = None,
    seed: int = 1,
) -> Table:
    """The values G that meet a condition, such as "G + G == *", as `daybook select` gives them.

    `show` adds fields or expressions as columns, `by` counts the values in groups instead, and
    "-temperature" in `sort` descends. The day is 3, or 4 for a `sample` of so many uniform draws.
    """
    items = [items if isinstance(items, str) else ",".join(items) for items in (show, by, sort)]
    population = _population(day, universe, max_options, sample, seed)
    limit = None if limit is None else whole("limit", limit)
    columns, unnamed = _native.select(population, where, items, limit)
    for sentence in unnamed:
        warnings.warn(sentence, stacklevel=2)
    return Table(columns)


@dataclass(frozen=True)
class Checked:
    """What became of a law. It is true if there are cases, and the law holds in each.

    `undefined` counts the choices for which a field in the law does not apply. They are no cases.
    """

    cases: int
    failures: int
    counterexamples: list[dict[str, Value]]
    undefined: int = 0

    def __bool__(self) -> bool:
        return self.cases > 0 and self.failures == 0

    def __repr__(self) -> str:
        shown = (f"{name}={part}" for name, part in vars(self).items() if part or name != "undefined")
        return f"Checked({', '.join(shown)})"


def check(
    law: str,
    *,
    where: str | None = None,
    limit: int = 5,
    day: int | None = None,
    universe: str = "all",
    max_options: tuple[int, int] | None = None,
    sample: int | None = None,
    seed: int = 1,
) -> Checked:
    """Tries a law in G, H and K on all values that meet `where`, as `daybook check` does.

    It keeps the `limit` simplest counterexamples. The values are chosen as for `select`.
    """
    population = _population(day, universe, max_options, sample, seed)
    limit = whole("limit", limit)
    cases, failures, examples, undefined = _native.check(population, law, where, limit)
    return Checked(cases, failures, [dict(example) for example in examples], undefined)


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
    """The exact number of "values", "self-negatives" or "antichains" of a day.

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
    effort, seed = whole("effort", effort), whole("seed", seed, bits=64)
    found = _count(what, day, "all", where, effort=effort, seed=seed)
    return Estimate(found, found, found) if isinstance(found, int) else Estimate(*found)


def sample(
    day: int = 4, count: int = 1, seed: int = 1, *, self_negative: bool = False
) -> list[Value]:
    """Up to a million uniform draws from a day. A larger count continues the same sequence."""
    range = day_range(day, "all", None)
    range["sample"] = whole("count", count), whole("seed", seed, bits=64), self_negative
    return _native.listed(range)[0]
