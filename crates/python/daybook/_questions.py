"""Questions about values, put as expressions in G, H and K or as Python functions."""

from __future__ import annotations

import heapq
import inspect
import itertools
import warnings
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from . import _native
from ._days import domain, whole
from ._misere import Misere
from ._native import Error
from ._progress import Meter
from ._tables import Table

if TYPE_CHECKING:
    from ._native import _Range, _ValueLike

Items = str | Sequence[str]
Condition = str | Callable[..., object]

# The most cases of a law that is a Python function.
MOST_CASES = 10**7


def _joined(items: Items) -> str:
    return items if isinstance(items, str) else ",".join(items)


def _universe(chosen: _Range) -> str | None:
    return chosen["universe"] if chosen.get("misere") else None


def _members(chosen: _Range) -> list[Any]:
    columns, _ = _native.select(chosen, None, ["", "", ""], None, None, False)
    return Table(columns, _universe(chosen))["value"]


def select(
    where: Condition | None = None,
    *,
    show: Items = (),
    by: Items = (),
    sort: Items = (),
    limit: int | None = None,
    pivot: bool = False,
    day: int | None = None,
    universe: str = "all",
    max_options: tuple[int, int] | None = None,
    sample: int | None = None,
    seed: int = 1,
    misere: bool = False,
    values: Iterable[_ValueLike] | None = None,
    of: str | None = None,
) -> Table:
    """The values G that meet a condition, such as "G + G == *", as `daybook select` gives them.

    The condition may be a function of a value. `show` adds fields or expressions as columns, `by`
    counts the values in groups instead, and "-temperature" in `sort` descends. `pivot` lays out the
    groups of two items as a two-way table.

    The day is 3, or 4 for a `sample` of so many uniform draws. `values` is a list of your own, and
    `of="G+H"` takes the distinct values of an expression over those.
    """
    chosen = domain(day, universe, max_options, sample, seed, values, of, misere)
    only = None
    if callable(where):
        only, where = [place for place, g in enumerate(_members(chosen)) if where(g)], None
    limit = None if limit is None else whole("limit", limit)
    items = [_joined(items) for items in (show, by, sort)]
    columns, unnamed = _native.select(chosen, where, items, limit, only, pivot)
    for sentence in unnamed:
        warnings.warn(sentence, stacklevel=2)
    return Table(columns, _universe(chosen))


@dataclass(frozen=True)
class Checked:
    """What became of a law. It is true if there are cases, and the law holds in each.

    `undefined` counts the choices for which a field in the law does not apply. They are no cases.
    `among` says what was tried, and `is_exhaustive` whether that is all that was asked about.
    """

    cases: int
    failures: int
    counterexamples: list[dict[str, Any]]
    undefined: int = 0
    among: str = field(default="", compare=False)
    is_exhaustive: bool = field(default=True, compare=False)

    def __bool__(self) -> bool:
        return self.cases > 0 and self.failures == 0

    def __repr__(self) -> str:
        undefined = f", undefined={self.undefined}" if self.undefined else ""
        among = "" if self.is_exhaustive else f", among={self.among!r}"
        counts = f"cases={self.cases}, failures={self.failures}"
        return f"Checked({counts}, counterexamples={self.counterexamples}{undefined}{among})"


def check(
    law: Condition,
    *,
    where: Condition | None = None,
    show: Items = (),
    limit: int = 5,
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
    the same. Beside a law in words, a function `where` takes one value and narrows every variable.
    """
    chosen = domain(day, universe, max_options, sample, seed, values, of, misere)
    limit = whole("limit", limit)
    if callable(law):
        if show or isinstance(where, str):
            raise Error(
                "beside a law that is a function, `where` is one too, and there is no `show`"
            )
        return _check_function(law, where, chosen, limit)
    if callable(where):
        if misere:
            raise Error("under misère play, give the law and `where` both in words or as functions")
        narrowed = domain(None, "all", None, None, 1, filter(where, _members(chosen)), None)
        return _check_text(law, None, _joined(show), narrowed, limit, sample is None)
    return _check_text(law, where, _joined(show), chosen, limit, True)


def _check_text(
    law: str, where: str | None, show: str, chosen: _Range, limit: int, is_whole: bool
) -> Checked:
    counts, found, columns, among, is_all = _native.check(chosen, law, where, show, limit)
    shown, examples = Table(columns, _universe(chosen)), []
    for row, (words, pairs) in enumerate(found):
        example: dict[str, Any] = dict(pairs)
        if chosen.get("misere"):
            named = (part.split(" = ") for part in words.split(", ") if part)
            example = {name: Misere(value, chosen["universe"]) for name, value in named}
        examples.append(example | (shown[row] if columns else {}))
    return Checked(counts[0], counts[1], examples, counts[2], among, is_all and is_whole)


def _check_function(
    law: Callable[..., object], where: Callable[..., object] | None, chosen: _Range, limit: int
) -> Checked:
    parameters = inspect.signature(law).parameters.values()
    arity = sum(parameter.default is parameter.empty for parameter in parameters)
    members = _members(chosen)
    total = len(members) ** arity
    if not 1 <= arity <= 3 or total > MOST_CASES:
        raise Error(
            f"a law takes 1 to 3 values in up to {MOST_CASES:,} cases, not {arity} in {total:,}"
        )
    cases, failing, meter = 0, [], Meter()
    try:
        for done, case in enumerate(itertools.product(members, repeat=arity)):
            meter.show("searching", done, total)
            if where is None or where(*case):
                cases += 1
                if not law(*case):
                    failing.append(case)
    finally:
        meter.clear()
    simplest = heapq.nsmallest(limit, failing, key=lambda case: sum(g.birthday for g in case))
    examples = [dict(zip("GHK", case, strict=False)) for case in simplest]
    among = f"{len(members):,} values"
    return Checked(cases, len(failing), examples, 0, among, "sample" not in chosen)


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
