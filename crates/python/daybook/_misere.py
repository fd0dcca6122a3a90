"""Values of misère play."""

from __future__ import annotations

import operator
from collections.abc import Iterable
from typing import Any

from . import _native
from ._native import Error, Form


class Misere:
    """The value of a short game in which whoever cannot move wins, modulo a universe.

    `Misere("*2 + *2", "impartial")` reads what `daybook eval --misere` does. An int or such a str
    also stands for a value. Values add and compare, `-g` is the conjugate, and each field of
    misère play is an attribute: `outcome`, `genus`, `birthday`, `left_options` and the rest.
    """

    def __init__(self, value: Misere | Form | int | str, universe: str = "all") -> None:
        self.universe = "all-small" if universe.lower() == "dicot" else universe.lower()
        if isinstance(value, Misere):
            if value.universe != self.universe:
                raise Error(f"{value} is modulo the universe {value.universe}, not {universe}")
            value = value._form
        elif isinstance(value, int | str):
            value = _native.misere_evaluate(universe, f"{value}", [])
            if not isinstance(value, Form):
                raise Error(f"the expression comes to {value}, which is no game")
        elif not isinstance(value, Form):
            raise TypeError(
                f"a misère value is a Misere, an int or a str, not {type(value).__name__}"
            )
        self._form: Form = value

    @staticmethod
    def of(
        left: Iterable[Misere | int | str],
        right: Iterable[Misere | int | str],
        universe: str = "all",
    ) -> Misere:
        """The value of the game in which Left can move to each of `left`, and Right of `right`."""
        sides = ([Misere(option, universe)._form for option in side] for side in (left, right))
        return Misere(_native.misere_of(universe, *sides), universe)

    def _evaluate(self, expression: str, *others: Misere | int | str) -> Any:
        forms = [Misere(value, self.universe)._form for value in (self, *others)]
        answer = _native.misere_evaluate(self.universe, expression, forms)
        if isinstance(answer, list):
            return [Misere(form, self.universe) for form in answer]
        return Misere(answer, self.universe) if isinstance(answer, Form) else answer

    def __getattr__(self, field: str) -> Any:
        if field.startswith("_") or not field.isidentifier():
            raise AttributeError(field)
        try:
            return self._evaluate(f"{field}(G)")
        except Error as error:
            raise AttributeError(str(error)) from None

    def __add__(self, other: Misere | int | str) -> Misere:
        return Misere(self._evaluate("G + H", other), self.universe)

    __radd__ = __add__

    def __sub__(self, other: Misere | int | str) -> Misere:
        return self + -Misere(other, self.universe)

    def __neg__(self) -> Misere:
        return Misere(self._evaluate("-G"), self.universe)

    def __mul__(self, count: int) -> Misere:
        return Misere(self._evaluate(f"times({operator.index(count)}, G)"), self.universe)

    __rmul__ = __mul__

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Misere | int | str):
            return NotImplemented
        return bool(self._evaluate("G == H", other))

    def __le__(self, other: Misere | int | str) -> bool:
        return bool(self._evaluate("G <= H", other))

    def __ge__(self, other: Misere | int | str) -> bool:
        return bool(self._evaluate("G >= H", other))

    def __lt__(self, other: Misere | int | str) -> bool:
        return self._is_beyond("G < H", other)

    def __gt__(self, other: Misere | int | str) -> bool:
        return self._is_beyond("G > H", other)

    def _is_beyond(self, comparison: str, other: Misere | int | str) -> bool:
        if self.is_confused_with(other):
            from ._order import refuse_if_sorting

            refuse_if_sorting(depth=3)
        return bool(self._evaluate(comparison, other))

    def is_confused_with(self, other: Misere | int | str) -> bool:
        """Whether it is neither greater than `other`, less nor equal."""
        return bool(self._evaluate("G <> H", other))

    def __hash__(self) -> int:
        try:
            name = str(self)
        except Error:
            return self._form.key()
        return hash(int(name) if name.lstrip("-").isdigit() else name)

    def __format__(self, spelling: str) -> str:
        """`f"{g:unicode}"` and `f"{g:latex}"` choose a spelling."""
        name = self._form.name(spelling)
        return name if spelling in ("unicode", "latex") else format(name, spelling)

    def __str__(self) -> str:
        return format(self)

    def __repr__(self) -> str:
        try:
            return f"Misere({str(self)!r}, {self.universe!r})"
        except Error as error:
            return f"<Misere born on day {self.birthday}: {error}>"

    def __reduce__(self) -> tuple[type[Misere], tuple[str, str]]:
        return Misere, (str(self), self.universe)
