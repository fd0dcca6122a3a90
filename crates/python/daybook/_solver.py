"""Rulesets that are written in Python."""

from __future__ import annotations

import contextlib
import functools
from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from . import _native
from ._misere import Misere
from ._native import Error, Value
from ._progress import Meter
from ._tables import Table

if TYPE_CHECKING:
    from ._native import _ValueLike

P = TypeVar("P", bound=Hashable)
Q = TypeVar("Q", bound=Hashable)
Moves = Callable[[P], Iterable[P]]


class CycleError(Error):
    """Play can go on for ever. `cycle` lists the positions, from one back to itself."""

    def __init__(self, cycle: list[Hashable]) -> None:
        super().__init__(cycle)
        self.cycle = cycle

    def __str__(self) -> str:
        import reprlib

        shown = [reprlib.repr(position) for position in self.cycle]
        if len(shown) > 8:
            shown[4:-3] = ["..."]
        return f"play can go round a cycle, so the game has no short value: {' -> '.join(shown)}"


class WinningMoves(tuple[list[P], list[P]], Generic[P]):
    """The positions that `left`, and that `right`, wins by moving to."""

    def __new__(cls, left: list[P], right: list[P]) -> WinningMoves[P]:
        return super().__new__(cls, (left, right))

    def __getnewargs__(self) -> tuple[list[P], list[P]]:
        return self.left, self.right

    def __repr__(self) -> str:
        return f"WinningMoves(left={self.left}, right={self.right})"

    @property
    def left(self) -> list[P]:
        return self[0]

    @property
    def right(self) -> list[P]:
        return self[1]


class _Parts(tuple[Any, ...]):
    """A position that is given as its parts."""


class Period(NamedTuple):
    """From the heap `start` on, the values of a table repeat after so many heaps."""

    start: int
    length: int


class Heaps(Table):
    """The value of each heap. `period` is observed over at least half of them, and not proved."""

    period: Period | None = None


def _period(items: list[Any]) -> Period | None:
    for length in range(1, len(items) // 4 + 1):
        start = len(items) - length
        while start > 0 and items[start - 1] == items[start - 1 + length]:
            start -= 1
        if 2 * start <= len(items):
            return Period(start, length)
    return None


class Ruleset(Generic[P]):
    """A game over any hashable positions, which remembers those that it has solved.

    `left_moves(position)` and `right_moves(position)` give the positions that each player can move
    to; an impartial game needs only the first. `parts(position)`, if there is such a function, gives
    independent positions whose sum it is. Their exceptions reach the caller as they are.

    With `misere`, whoever cannot move wins. Its values are then modulo the impartial games if
    there is one function of moves, and else modulo all. `a + b` plays two rulesets side by side,
    on pairs of positions.
    """

    def __init__(
        self,
        left_moves: Moves[P],
        right_moves: Moves[P] | None = None,
        parts: Moves[P] | None = None,
        *,
        misere: bool = False,
    ) -> None:
        self._moves = left_moves, right_moves or left_moves
        self._parts: Moves[P] = parts or (lambda position: (position,))
        self._misere = misere

        # The search, which is in Rust, reads these five.
        self._distinct_moves = [left_moves] if self._is_impartial() else list(self._moves)
        self._split_position = parts
        self._solved: dict[P, Any] = {}
        self._zero: Value | Misere = Value(0)
        self._value_of_options: Callable[[list[Any], list[Any]], Any] = Value.of
        if misere:
            universe = "all" if right_moves else "impartial"
            self._zero = Misere(0, universe)
            self._value_of_options = functools.partial(Misere.of, universe=universe)

    def value(self, position: P) -> Any:
        """The Value or the Misere of a position. Raises CycleError if play need not end."""
        parts = self._split(position)
        self._solve(parts)
        return self._sum(parts)

    def winning_moves(self, position: P, *, beside: _ValueLike | Misere = 0) -> WinningMoves[P]:
        """The moves with which each player wins, moving first, in its sum with a value `beside`.

        A move is the position that it leaves. If the functions of moves know only single parts, a
        move from several is the tuple of those parts, with one of them replaced.
        """
        left, right = (
            [
                to
                for to in dict.fromkeys(self._moves_from(position, side))
                if (self.value(to) + beside).outcome in wins
            ]
            for side, wins in enumerate(["LP", "RP"])
        )
        return WinningMoves(left, right)

    def _split(self, position: Any) -> tuple[P, ...]:
        if isinstance(position, _Parts):
            return tuple(part for piece in position for part in self._parts(piece))
        return tuple(self._parts(position))

    def _moves_from(self, position: Any, side: int) -> list[Any]:
        """The moves of one player from any position, of one part or of several."""
        moves = self._moves[side]
        parts = self._split(position)
        if parts == (position,):
            return list(moves(position))
        by_parts = [
            to if len(parts) == 1 else _Parts((*parts[:place], to, *parts[place + 1 :]))
            for place, part in enumerate(parts)
            for to in moves(part)
        ]
        # The moves from the whole are in the user's own terms, so they are preferred if they are
        # the same moves. But the function need only work on single parts, so it may fail here.
        with contextlib.suppress(Exception):
            whole = list(moves(position))
            if self._as_sums(whole) == self._as_sums(by_parts):
                return whole
        return by_parts

    def _as_sums(self, positions: list[Any]) -> set[frozenset[tuple[P, int]]]:
        """Each of `positions` as its parts, in no order."""
        return {frozenset(Counter(self._split(position)).items()) for position in positions}

    def _is_impartial(self) -> bool:
        left, right = self._moves
        return left is right

    def table(self: Ruleset[int], last: int) -> Heaps:
        """The values of the heaps from 0 to `last`. Under misère play `period` is of outcomes."""
        heaps = range(last + 1)
        if self._split_position is None:
            self._solve(heaps)
            values = [self._solved[heap] for heap in heaps]
        else:
            values = [self.value(heap) for heap in heaps]
        outcomes = [value.outcome for value in values]
        columns = [
            ("heap", "", "int", list(heaps)),
            ("value", "", "object", values),
            ("outcome", "", "str", outcomes),
        ]
        table = Heaps(columns)
        table.period = _period(outcomes if self._misere else values)
        return table

    def __add__(self, other: Ruleset[Q]) -> Ruleset[tuple[P, Q]]:
        if self._misere != other._misere:
            raise Error(
                "a sum is played under one convention: both rulesets are misère, or neither"
            )
        return _Sum(self, other)

    def _sum(self, parts: tuple[P, ...]) -> Any:
        total = self._solved[parts[0]] if parts else self._zero
        return sum((self._solved[part] for part in parts[1:]), total)

    def _solve(self, parts: Iterable[P]) -> None:
        meter = Meter()
        try:
            cycle = _native.solve(
                self, parts, lambda: meter.show("positions solved", len(self._solved), 0)
            )
        finally:
            meter.clear()
        if cycle is not None:
            raise CycleError(cycle)


class _Sum(Ruleset[tuple[P, Q]]):
    def __init__(self, first: Ruleset[P], second: Ruleset[Q]) -> None:
        self._first = first
        self._second = second
        is_impartial = first._is_impartial() and second._is_impartial()
        right_moves = None if is_impartial else lambda pair: self._moves_of_pair(pair, 1)
        super().__init__(
            lambda pair: self._moves_of_pair(pair, 0), right_moves, misere=first._misere
        )

    def _moves_of_pair(self, pair: tuple[P, Q], side: int) -> list[tuple[P, Q]]:
        a, b = pair
        in_first = [(to, b) for to in self._first._moves_from(a, side)]
        return in_first + [(a, to) for to in self._second._moves_from(b, side)]

    def value(self, position: tuple[P, Q]) -> Any:
        # Misère values of two universes do not add, so those sums are searched as one game.
        if self._misere:
            return super().value(position)
        a, b = position
        return self._first.value(a) + self._second.value(b)


def solve(
    position: P,
    left_moves: Moves[P],
    right_moves: Moves[P] | None = None,
    parts: Moves[P] | None = None,
) -> Value:
    """The value of a position of a `Ruleset`. Make one to solve many, or for the winning moves.

    >>> solve(5, lambda n: range(n))
    Value('*5')
    """
    return Value(Ruleset(left_moves, right_moves, parts).value(position))
