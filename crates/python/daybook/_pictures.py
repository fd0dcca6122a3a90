"""Pictures, which a notebook shows."""

from __future__ import annotations

from collections.abc import Iterable
from os import PathLike, fspath
from typing import TYPE_CHECKING

from . import _native
from ._native import Value

if TYPE_CHECKING:
    from ._native import _ValueLike


class Picture:
    """A drawing, whose text is in `svg`."""

    # The kind of picture and its values, where it can be drawn in another language too.
    _subject: tuple[str, list[Value]] | None = None

    def __init__(self, svg: str) -> None:
        self.svg = svg

    def save(self, path: str | PathLike[str], *, force: bool = False) -> None:
        """Writes it as SVG, as TikZ or for Graphviz, if the name ends in .svg, .tex or .dot.

        A file that is not marked as a picture that Daybook drew is replaced only with `force`.
        """
        if self._subject is None and not fspath(path).lower().endswith(".svg"):
            raise _native.Error("a position is saved as SVG, so the file's name must end in .svg")
        text = self.svg if self._subject is None else _native.picture(*self._subject, path)
        _native.save_picture(path, text, force)

    def _repr_svg_(self) -> str:
        return self.svg

    def __repr__(self) -> str:
        return "<daybook.Picture>"


def all_values(values: Iterable[_ValueLike]) -> list[Value]:
    if isinstance(values, str):
        raise TypeError("give a list of values, not one str")
    return [Value(value) for value in values]


def _drawn(kind: str, values: Iterable[_ValueLike]) -> Picture:
    subject = kind, all_values(values)
    picture = Picture(_native.picture(*subject, "picture.svg"))
    picture._subject = subject
    return picture


def hasse(values: Iterable[_ValueLike]) -> Picture:
    """The order among up to 2,048 values: a line leads up from each to those just above it."""
    return _drawn("hasse", values)


def thermographs(values: Iterable[_ValueLike]) -> Picture:
    """The thermographs of some values, on the same axes."""
    return _drawn("thermographs", values)


def trees(values: Iterable[_ValueLike]) -> Picture:
    """The game trees of the canonical forms of some values, side by side."""
    return _drawn("trees", values)
