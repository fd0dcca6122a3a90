"""Days as sequences of values."""

from __future__ import annotations

import operator
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, overload

from . import _native
from ._native import Error, Value
from ._pictures import Picture, all_values, hasse

if TYPE_CHECKING:
    from ._native import _Range, _ValueLike


def whole(name: str, number: int, least: int = 0, bits: int = 32) -> int:
    """`number`, if the library can take it for the argument `name`."""
    if not least <= operator.index(number) < 2**bits:
        raise Error(f"{name} is a whole number from {least} to 2**{bits} - 1, not {number}")
    return operator.index(number)


def day_range(day: int | None, universe: str, max_options: tuple[int, int] | None) -> _Range:
    """A day or a corner of one, as the library takes it."""
    if max_options is None:
        day = None if day is None else whole("day", day)
        return {"day": day, "universe": universe, "max_options": None}
    if isinstance(max_options, str) or len(max_options) != 2:
        raise Error("max_options is a pair, such as (2, 1)")
    bounds = [whole("max_options", bound) for bound in max_options]
    return {**day_range(day, universe, None), "max_options": bounds}


def domain(
    day: int | None,
    universe: str,
    max_options: tuple[int, int] | None,
    sample: int | None,
    seed: int,
    values: Iterable[_ValueLike] | None,
    of: str | None,
    misere: bool = False,
) -> _Range:
    """The values that a question or a group is about."""
    range = day_range(day, universe, max_options)
    range["misere"] = misere
    if sample is not None:
        range["sample"] = whole("sample", sample, least=1), whole("seed", seed, bits=64), False
    if values is not None:
        range["values"] = all_values(values)
    if of is not None:
        range["of"] = of
    return range


class Day(Sequence[Value]):
    """The values of a day or a corner, in the order of their ids. `daybook.day` makes one."""

    def __init__(self, range: _Range) -> None:
        self._range = range
        self._listing = _native.Listing(range)
        self._values = self._listing.values()

    def __len__(self) -> int:
        return len(self._values)

    @overload
    def __getitem__(self, id: int) -> Value: ...
    @overload
    def __getitem__(self, id: slice) -> list[Value]: ...
    def __getitem__(self, id: int | slice) -> Value | list[Value]:
        return self._values[id]

    def __iter__(self) -> Iterator[Value]:
        return iter(self._values)

    def __contains__(self, value: object) -> bool:
        try:
            return Value(value) in self._ids  # type: ignore[arg-type]
        except (Error, TypeError):
            return False

    def __reduce__(self) -> tuple[type[Day], tuple[_Range]]:
        return Day, (self._range,)

    def __repr__(self) -> str:
        day, universe, max_options = self._range.values()
        corner = f", max_options {max_options}" if max_options else ""
        return f"<daybook.Day {day} of the universe {universe}{corner}: length {len(self):,}>"

    @cached_property
    def _ids(self) -> dict[Value, int]:
        return {value: id for id, value in enumerate(self._values)}

    def id(self, value: _ValueLike) -> int:
        """The place of `value`, which must be of this day."""
        if (value := Value(value)) not in self._ids:
            raise Error(f"{value} is not among these values; it is born on day {value.birthday}")
        return self._ids[value]

    def join(self, a: _ValueLike, b: _ValueLike) -> Value | None:
        """The least of these values that is at least `a` and `b`; None if none is least."""
        return self._listing.join(self[self.id(a)], self[self.id(b)])

    def meet(self, a: _ValueLike, b: _ValueLike) -> Value | None:
        """The greatest of these values that is at most `a` and `b`; None if none is greatest."""
        return self._listing.meet(self[self.id(a)], self[self.id(b)])

    def covers(self) -> list[tuple[Value, Value]]:
        """Every pair (lower, upper) with none of these values between."""
        return [(self[lower], self[upper]) for lower, upper in self._listing.covers()]

    def hasse(self) -> Picture:
        """The order as a picture."""
        return hasse(self)


def day(day: int = 3, *, universe: str = "all", max_options: tuple[int, int] | None = None) -> Day:
    """The values born by `day` in a universe, such as "all-small".

    With `max_options`, only those that have a form with at most so many Left and Right options.
    """
    return Day(day_range(day, universe, max_options))
