"""How values add."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from . import _native
from ._days import domain, whole
from ._native import Error, Value
from ._pictures import all_values
from ._tables import Table, Tables

if TYPE_CHECKING:
    from ._native import _Range, _ValueLike


class Group:
    """All the sums of some values. `daybook.group` makes one.

    `summary` is the row of `summary.csv`. Where that is on record, the rest is found when it is
    first asked for.
    """

    def __init__(self, range: _Range, ignores_infinitesimals: bool, recompute: bool) -> None:
        self._request = range, ignores_infinitesimals
        known = None if recompute else _native.known_group(*self._request)
        self.summary: dict[str, Any] = Table(known or self._found.summary())[0]

    @cached_property
    def _found(self) -> _native.Group:
        return _native.Group(*self._request)

    def _exact_summary(self) -> dict[str, Any]:
        """Where only bounds are on record, asking for the group itself raises the reason."""
        if self.summary["kind"] == "exact":
            return self.summary
        return Table(self._found.summary())[0]

    @property
    def structure(self) -> str:
        """Its cyclic factors, such as "Z^3 x Z4 x Z2^3"."""
        return str(self._exact_summary()["structure"])

    @property
    def rank(self) -> int:
        """The number of its infinite factors."""
        return int(self._exact_summary()["rank"])

    @cached_property
    def generators(self) -> list[tuple[Value, int | float]]:
        """The generator of each factor with its order, which may be `math.inf`."""
        return [(value, order or float("inf")) for value, order in self._found.generators()]

    def coordinates(self, value: _ValueLike) -> dict[int, int] | None:
        """The copies of each generator in `value`, by its place; None if it is no such sum."""
        found = self._found.coordinates(Value(value))
        return None if found is None else dict(found)

    def __contains__(self, value: _ValueLike) -> bool:
        return self.coordinates(value) is not None

    def relations(self) -> Table:
        """Sums of the given values that are 0, from which all others follow."""
        return Table(self._found.relations())

    def tables(self) -> Tables:
        """The tables that `daybook group --out` writes."""
        return Tables(self._found.tables())

    def __repr__(self) -> str:
        known = self.summary["structure"] or "only bounds on the rank"
        return f"<daybook.Group of {self.summary['population']}: {known}>"


def group(
    values: Iterable[_ValueLike] | None = None,
    *,
    day: int | None = None,
    universe: str = "all",
    max_options: tuple[int, int] | None = None,
    sample: int | None = None,
    seed: int = 1,
    of: str | None = None,
    modulo: str | None = None,
    recompute: bool = False,
) -> Group:
    """The group that `values` generate, or else those that the keywords choose as for `select`.

    With `modulo="infinitesimals"` those count as 0.
    """
    if modulo not in (None, "infinitesimals"):
        raise Error(f'modulo is None or "infinitesimals", not {modulo!r}')
    chosen = domain(day, universe, max_options, sample, seed, values, of)
    return Group(chosen, modulo is not None, recompute)


class Decomposition(NamedTuple):
    """A sum as it is written, and its terms: so many copies of each value."""

    sum: str
    terms: list[tuple[int, Value]]

    def __str__(self) -> str:
        return self.sum


def decompose(
    value: _ValueLike,
    *,
    day: int | None = None,
    into: Iterable[_ValueLike] | None = None,
    with_rest: bool = False,
) -> Decomposition | None:
    """`value` as a sum of values born by `day` and those of `into`; None if there is no such sum.

    With neither, the terms are the familiar values. `with_rest` then allows one more, which is born
    before `value`.
    """
    if with_rest and (day is not None or into is not None):
        raise Error("with_rest is for sums of familiar values")
    terms = [] if into is None else [Value(0), *all_values(into)]
    day = None if day is None else whole("day", day)
    found = _native.decompose(Value(value), day, terms, with_rest)
    return None if found is None else Decomposition(**found)
