"""The built-in rulesets."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from os import PathLike
from typing import TYPE_CHECKING, NamedTuple

from . import _native
from ._days import whole
from ._misere import Misere
from ._native import Form, Value
from ._pictures import Picture
from ._solver import WinningMoves
from ._tables import Table, Tables

if TYPE_CHECKING:
    from ._native import _ValueLike


class Play(NamedTuple):
    """A position, and what is known of it.

    The value is a Misere under misère play, and None where only the outcome is known. A scoring game
    has the mover's final lead as its score.
    The outcome is "L", "R", "P" or "N", or None for a tie.
    """

    ruleset: str
    position: str
    value: Value | Misere | None
    score: Fraction | None
    outcome: str | None
    winning_moves: WinningMoves[str]
    lists_every_move: bool
    picture: Picture

    def _repr_html_(self) -> str:
        from html import escape

        value = None if self.value is None else f"{self.value:unicode}"
        facts = {"value": value, "score": self.score, "outcome": self.outcome}
        known = ", ".join(f"{name} {fact}" for name, fact in facts.items() if fact is not None)
        return f"{self.picture.svg}<p>{escape(f'{self.ruleset}: {known}')}</p>"


def play(
    ruleset: str,
    position: str | int | Sequence[int],
    *,
    outcome_only: bool = False,
    misere: bool = False,
    pass_once: bool = False,
    effort: int = 1,
) -> Play:
    """Solves a position, as `daybook play` does: `play("nim", [3, 4, 5])`.

    `outcome_only` finds who wins and one winning move each, and reaches far larger positions.
    `effort` multiplies the limit on the steps of the search. `rulesets()` lists the rulesets,
    and the ruleset "sum" plays a sum such as 'nim("3") + {3|0}'.
    """
    effort = whole("effort", effort, least=1)
    fields = _native.play(ruleset, _typed(position), misere, pass_once, effort, outcome_only)
    fields["winning_moves"] = WinningMoves(*fields["winning_moves"])
    if isinstance(fields["value"], Form):
        fields["value"] = Misere(fields["value"])
    fields["picture"] = Picture(fields["picture"])
    return Play(**fields)


def _typed(position: str | int | Sequence[int]) -> str:
    if isinstance(position, str):
        return position
    return f"[{','.join(map(str, position if isinstance(position, Sequence) else [position]))}]"


def line(ruleset: str, position: str | int | Sequence[int], *, effort: int = 1) -> Table:
    """A line of best play for each player who may start, as `daybook play --line` gives it."""
    return Table(_native.line(ruleset, _typed(position), whole("effort", effort, least=1)))


def find(value: _ValueLike, *, folder: str | PathLike[str] | None = None) -> Table:
    """Positions that have `value`: of the built-in rulesets, or from the `folder` of a sweep."""
    return Table(_native.find(Value(value), folder))


def sweep(rulesets: str | Sequence[str], *, max_size: int | None = None) -> Tables:
    """The tables of `daybook sweep`, with the smallest position of each value up to a size."""
    names = [rulesets] if isinstance(rulesets, str) else list(rulesets)
    return Tables(_native.sweep(names, None if max_size is None else whole("max_size", max_size)))


def rulesets() -> Table:
    """The built-in rulesets, each with an example position and its rule."""
    return Table(_native.catalogue())
