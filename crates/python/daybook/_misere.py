"""Values of misère play."""

from __future__ import annotations

import operator
from collections.abc import Iterable
from typing import Any

from ._native import Error, Form


class Misere:
    """The value of a short game in which whoever cannot move wins, modulo a universe.

    `Misere("*2 + *2", "impartial")` reads what `daybook eval --misere` does. An int or such a str
    also stands for a value. Values add and compare, `-g` is the conjugate, and each field of
    misère play is an attribute: `outcome`, `genus`, `birthday`, `left_options` and the rest.
    The universe is "all" unless another is given. Values of two universes are never equal.
    """

    def __init__(self, value: Misere | Form | int | str, universe: str | None = None) -> None:
        self._form: Form = _form_of(value, universe)
        self.universe = self._form.universe()

    @staticmethod
    def of(
        left: Iterable[Misere | int | str],
        right: Iterable[Misere | int | str],
        universe: str = "all",
    ) -> Misere:
        """The value of the game in which Left can move to each of `left`, and Right of `right`."""
        lefts = [_form_of(option, universe) for option in left]
        rights = [_form_of(option, universe) for option in right]
        return Misere(Form.of_options(lefts, rights, universe))

    def _evaluate(self, expression: str, *others: Misere | int | str) -> Any:
        forms = [_form_of(value, self.universe) for value in (self, *others)]
        answer = Form.evaluate(expression, forms, self.universe)
        if isinstance(answer, list):
            return [Misere(form) for form in answer]
        return Misere(answer) if isinstance(answer, Form) else answer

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
        return Misere(self._form.times(_checked_integer(count)))

    __rmul__ = __mul__

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Misere | int | str):
            return NotImplemented
        if isinstance(other, Misere):
            return self._form == other._form
        try:
            return self._form == _form_of(other, self.universe)
        except Error:
            # A number that is no value of this universe equals none, but text that is none is a slip.
            if isinstance(other, str):
                raise
            return False

    def __le__(self, other: Misere | int | str) -> bool:
        return bool(self._evaluate("G <= H", other))

    def __ge__(self, other: Misere | int | str) -> bool:
        return bool(self._evaluate("G >= H", other))

    def __lt__(self, other: Misere | int | str) -> bool:
        return bool(self._evaluate("G < H", other))

    def __gt__(self, other: Misere | int | str) -> bool:
        return bool(self._evaluate("G > H", other))

    def is_confused_with(self, other: Misere | int | str) -> bool:
        """Whether it is neither greater than `other`, less nor equal."""
        return bool(self._evaluate("G <> H", other))

    def __hash__(self) -> int:
        try:
            name = str(self)
        except Error:
            return hash(self._form)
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


def _checked_integer(number: int) -> int:
    integer = operator.index(number)
    if abs(integer) >= 2**63:
        raise Error(f"{integer} is too large for a value of misère play")
    return integer


def _form_of(value: Misere | Form | int | str, universe: str | None) -> Form:
    """The form that `value` stands for. One that has a universe already must be of `universe`."""
    if isinstance(value, Misere | Form):
        form = value._form if isinstance(value, Misere) else value
        if universe is not None and form.universe() != Form.of_integer(0, universe).universe():
            raise Error(f"{Misere(form)} is modulo the universe {form.universe()}, not {universe}")
        return form
    if isinstance(value, int):
        return Form.of_integer(_checked_integer(value), universe or "all")
    if not isinstance(value, str):
        raise TypeError(f"a misère value is a Misere, an int or a str, not {type(value).__name__}")
    answer = Form.evaluate(value, [], universe or "all")
    if not isinstance(answer, Form):
        raise Error(f"the expression comes to {answer}, which is no game")
    return answer
