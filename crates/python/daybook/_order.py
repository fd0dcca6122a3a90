"""The best and the worst of values, which may be confused with each other."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

from ._misere import Misere
from ._native import Value

if TYPE_CHECKING:
    from ._native import _ValueLike


def maximal(values: Iterable[_ValueLike | Misere]) -> list[Any]:
    """Those of `values` that no other is greater than, each once, in the order given.

    >>> maximal([0, "*", -1])
    [Value('0'), Value('*')]
    """
    return _unbeaten(values, operator.ge)


def minimal(values: Iterable[_ValueLike | Misere]) -> list[Any]:
    """Those of `values` that no other is less than, each once, in the order given."""
    return _unbeaten(values, operator.le)


def _unbeaten(
    values: Iterable[_ValueLike | Misere], is_as_good: Callable[[Any, Any], bool]
) -> list[Any]:
    if isinstance(values, str):
        raise TypeError("give a list of values, not one str")
    best: list[Any] = []
    for given in values:
        value = given if isinstance(given, Misere) else Value(given)
        if not any(is_as_good(other, value) for other in best):
            best = [other for other in best if not is_as_good(value, other)]
            best.append(value)
    return best
