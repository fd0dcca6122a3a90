"""Questions about values, put as expressions in G, H and K or as Python functions."""

from __future__ import annotations

import heapq
import inspect
import itertools
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from . import _native
from ._days import domain, whole
from ._misere import Misere
from ._native import Error, Form
from ._progress import Meter
from ._tables import Table

if TYPE_CHECKING:
    from ._native import _Range, _ValueLike

Items = str | Sequence[str]
Condition = str | Callable[..., object]

# The most cases of a law that is a Python function.
MOST_CASES = 10**7


def _listed(items: Items) -> list[str]:
    return [items] if isinstance(items, str) else list(items)


def _universe(chosen: _Range) -> str | None:
    return chosen["universe"] if chosen.get("misere") else None


def _members(chosen: _Range) -> list[Any]:
    columns, _ = _native.select(chosen, {"pivot": False})
    return Table(columns, _universe(chosen))["value"]


def _arity(function: Callable[..., object]) -> int:
    """How many values a function needs."""
    parameters = inspect.signature(function).parameters.values()
    return sum(parameter.default is parameter.empty for parameter in parameters)


def _places_meeting(where: Callable[..., object], chosen: _Range) -> list[int]:
    """The places that G may take. A function of one value is a condition in G alone."""
    if inspect.isfunction(where) and _arity(where) > 1:
        raise Error("here a function `where` takes the one value G; write a condition on H as text")
    return [place for place, g in enumerate(_members(chosen)) if where(g)]


def select(
    where: Condition | None = None,
    *,
    show: Items = (),
    by: Items = (),
    total: str | None = None,
    sort: Items = (),
    limit: int | None = None,
    pivot: bool = False,
    pairs: str | None = None,
    forms: str | None = None,
    day: int | None = None,
    universe: str = "all",
    max_options: tuple[int, int] | None = None,
    sample: int | None = None,
    seed: int = 1,
    misere: bool = False,
    values: Iterable[_ValueLike] | None = None,
    columns: Mapping[str, Iterable[object]] | None = None,
    of: str | None = None,
) -> Table:
    """The values G that meet a condition, such as "G + G == *", as `daybook select` gives them.

    The condition may be a function of a value. `show` adds fields or expressions as columns, `by`
    counts the values in groups instead, and "-temperature" in `sort` descends. `pivot` lays out the
    groups of two items as a two-way table, and `total` adds up a number.

    If H or K occurs, a row is a pair or a triple. `pairs` is "ordered", "unordered" or "distinct".
    With `forms="subsets"` or `"antichains"`, the rows are the day's forms.

    The day is 3, or 4 for a `sample` of so many uniform draws. `values` is a list of your own, with
    any further `columns` by their headings.
    `of="G+H"` takes the distinct values of an expression over those.
    """
    chosen = domain(day, universe, max_options, sample, seed, values, of, misere)
    if forms is not None:
        chosen["forms"] = forms
    if columns is not None:
        chosen["columns"] = [
            (name, ["" if cell is None else str(cell) for cell in cells])
            for name, cells in columns.items()
        ]
    request = {
        "condition": None if callable(where) else where,
        "only": _places_meeting(where, chosen) if callable(where) else None,
        "show": _listed(show),
        "by": _listed(by),
        "total": total,
        "sort": _listed(sort),
        "limit": None if limit is None else whole("limit", limit),
        "pivot": pivot,
        "pairs": pairs,
    }
    found, unnamed = _native.select(chosen, request)
    for sentence in unnamed:
        warnings.warn(sentence, stacklevel=2)
    return Table(found, _universe(chosen))


@dataclass(frozen=True)
class Checked:
    """What became of a law. It is true only if its `verdict` is "holds".

    `undefined` counts the choices for which a field in the law does not apply. They are no cases.
    `among` says what was tried, and `is_exhaustive` whether that is all that was asked about.
    """

    cases: int
    failures: int
    counterexamples: list[dict[str, Any]]
    undefined: int = 0
    among: str = field(default="", compare=False)
    is_exhaustive: bool = field(default=True, compare=False)

    @property
    def verdict(self) -> str:
        """One of "holds" and "fails", or "undecided" if only some cases were tried or there is none."""
        if self.failures > 0:
            return "fails"
        return "holds" if self.cases > 0 and self.is_exhaustive else "undecided"

    def __bool__(self) -> bool:
        return self.verdict == "holds"

    def __repr__(self) -> str:
        undefined = f", undefined={self.undefined}" if self.undefined else ""
        among = "" if self.is_exhaustive else f", among={self.among!r}"
        counts = f"cases={self.cases}, failures={self.failures}"
        if self.verdict == "undecided":
            counts = f"verdict='undecided', {counts}"
        return f"Checked({counts}, counterexamples={self.counterexamples}{undefined}{among})"


def check(
    law: Condition,
    *,
    where: Condition | None = None,
    show: Items = (),
    limit: int = 5,
    pairs: str | None = None,
    forms: str | None = None,
    day: int | None = None,
    universe: str = "all",
    max_options: tuple[int, int] | None = None,
    sample: int | None = None,
    seed: int = 1,
    misere: bool = False,
    values: Iterable[_ValueLike] | None = None,
    of: str | None = None,
) -> Checked:
    """Tries a law in G, H and K on all values that meet `where`, as `daybook check` does.

    It keeps the `limit` simplest counterexamples, each with the items of `show`. The values are
    chosen as for `select`. The law may be a function of up to three values, and `where` then one of
    the same. Beside a law in words, a function `where` takes one value, which is G.
    """
    chosen = domain(day, universe, max_options, sample, seed, values, of, misere)
    if forms is not None:
        chosen["forms"] = forms
    limit = whole("limit", limit)
    if callable(law):
        if show or isinstance(where, str) or pairs is not None:
            raise Error(
                "beside a law that is a function, `where` is one too, and there is no `show` or `pairs`"
            )
        return _check_function(law, where, chosen, limit)

    request = {
        "law": law,
        "condition": None if callable(where) else where,
        "only": _places_meeting(where, chosen) if callable(where) else None,
        "show": _listed(show),
        "limit": limit,
        "pairs": pairs,
    }
    fields = _native.check(chosen, request)
    shown = Table(fields.pop("shown"), _universe(chosen))
    examples = []
    for row, variables in enumerate(fields.pop("counterexamples")):
        example = {name: Misere(g) if isinstance(g, Form) else g for name, g in variables}
        examples.append(example | (shown[row] if shown.columns else {}))
    return Checked(counterexamples=examples, **fields)


def _check_function(
    law: Callable[..., object], where: Callable[..., object] | None, chosen: _Range, limit: int
) -> Checked:
    members = _members(chosen)
    is_sample = "sample" in chosen
    if is_sample:
        # A value that is drawn twice is one case.
        members = list(dict.fromkeys(members))
    cases = 0
    failing = []
    # As in text, each function is given the first of G, H and K, as many as it takes.
    in_law = _arity(law)
    in_condition = 0 if where is None else _arity(where)
    for case in _choices(members, max(in_law, in_condition)):
        if where is None or where(*case[:in_condition]):
            cases += 1
            if not law(*case[:in_law]):
                failing.append(case)
    simplest = heapq.nsmallest(limit, failing, key=lambda case: sum(g.birthday for g in case))
    examples = [dict(zip("GHK", case, strict=False)) for case in simplest]
    return Checked(cases, len(failing), examples, 0, f"{len(members):,} values", not is_sample)


def _choices(members: list[Any], arity: int) -> Iterator[tuple[Any, ...]]:
    """Every choice of so many `members`, with progress."""
    total = len(members) ** arity
    if not 1 <= arity <= 3 or total > MOST_CASES:
        raise Error(
            f"a law takes 1 to 3 values in up to {MOST_CASES:,} cases, not {arity} in {total:,}"
        )
    meter = Meter()
    try:
        for done, case in enumerate(itertools.product(members, repeat=arity)):
            meter.show("searching", done, total)
            yield case
    finally:
        meter.clear()


class Explanation(Table):
    """The steps or the moves of `daybook explain`. It prints as the command does."""

    text = ""

    def __repr__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        from html import escape

        return f"<pre>{escape(self.text)}</pre>"


def explain(expression: str) -> Explanation:
    """The steps to a canonical form, or for "A >= B" the strategy in the difference."""
    text, columns = _native.explain(expression)
    explanation = Explanation(columns)
    explanation.text = text
    return explanation
