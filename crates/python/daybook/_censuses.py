"""The census of a day, batches of censuses, and the review of the essays."""

from __future__ import annotations

import itertools
import warnings
from collections.abc import Iterable
from os import PathLike
from typing import TYPE_CHECKING

from . import _native
from ._days import day_range, whole
from ._native import Error
from ._tables import Tables

if TYPE_CHECKING:
    from ._native import _Extras, _Range

Corner = tuple[int, int]


class Census(Tables):
    """The tables of a census, by the names of their CSV files. `daybook.census` makes one."""

    def __init__(self, range: _Range, names: bool) -> None:
        self._census = _native.Census(range)
        self._has_names = names
        misere = range["universe"] if range.get("misere") else None
        super().__init__(self._census.tables(names), misere)

    def write(
        self,
        folder: str | PathLike[str],
        *,
        xlsx: bool = False,
        report: bool = False,
        names: bool = False,
        force: bool = False,
    ) -> None:
        """Writes the folder that `daybook census` writes, with the same options.

        A file that you have edited is replaced only with `force`.
        """
        names = names or self._has_names
        extras: _Extras = {"names": names, "xlsx": xlsx, "report": report, "force": force}
        _warn_of(self._census.write(folder, extras))


def _warn_of(changes: list[str]) -> None:
    for sentence in changes:
        warnings.warn(sentence, stacklevel=3)


def _census_range(
    day: int | None, universe: str, max_options: Corner | None, misere: bool
) -> _Range:
    range = day_range(day, universe, max_options)
    range["misere"] = misere
    return range


def census(
    day: int = 3,
    *,
    universe: str = "all",
    max_options: Corner | None = None,
    names: bool = False,
    misere: bool = False,
) -> Census:
    """The tables that `daybook census` writes. Those of day 4 are recorded, as `source` says.

    With `names`, each id has its value in a column beside it.
    """
    return Census(_census_range(day, universe, max_options, misere), names)


def batch(
    days: Iterable[int] | int | None = None,
    *,
    universes: Iterable[str] | str = "all",
    max_options: Iterable[Corner | None] = (None,),
    misere: bool = False,
    plan: str | PathLike[str] | None = None,
    out: str | PathLike[str] | None = None,
    xlsx: bool = False,
    report: bool = False,
    names: bool = False,
    force: bool = False,
) -> Tables:
    """A census for each combination of a day, a universe and a corner, or for each row of a `plan`.

    `batch(range(4), universes=["all", "all-small"])["censuses"]` is a DataFrame with a row for each.
    In `max_options`, None stands for the whole day. With `out`, each census gets its folder there.
    """
    if out is None and (xlsx or report or names or force):
        raise Error("xlsx, report, names and force are for a batch that is written: give out")
    day_list: list[int | None] = list(days) if isinstance(days, Iterable) else [days]
    universe_list = [universes] if isinstance(universes, str) else list(universes)
    corners = list(max_options)
    if any(isinstance(corner, int) for corner in corners):
        raise Error("max_options is a list of pairs, such as [(1, 1), (2, 2)]")
    if plan is not None and (day_list, universe_list, corners, misere) != (
        [None],
        ["all"],
        [None],
        False,
    ):
        raise Error("a plan names its own days, universes, corners and kinds of play")
    chosen = [
        _census_range(day, universe, corner, misere)
        for universe, corner, day in itertools.product(universe_list, corners, day_list)
    ]
    extras: _Extras = {"names": names, "xlsx": xlsx, "report": report, "force": force}
    tables, changes = _native.batch(chosen, plan, out, extras)
    _warn_of(changes)
    return Tables(tables)


def essays(
    essay: int | None = None, *, published_only: bool = False, recompute: bool = False
) -> Tables:
    """The table "claims" of `daybook essays`, and the tables behind it.

    The slow essays are recorded, as `source` says, unless you `recompute` them.
    """
    essay = None if essay is None else whole("essay", essay)
    return Tables(_native.essays(essay, published_only, recompute))
