"""Pictures, which a notebook shows."""

from __future__ import annotations

from collections.abc import Iterable
from os import PathLike, fspath
from typing import TYPE_CHECKING

from . import _native

if TYPE_CHECKING:
    from ._native import _ValueLike


class Picture:
    """A drawing, whose text is in `svg`."""

    def __init__(self, svg: str) -> None:
        self.svg = svg

    def save(self, path: str | PathLike[str]) -> None:
        """Writes it as an SVG file."""
        if not fspath(path).lower().endswith(".svg"):
            raise _native.Error("a picture is saved as SVG, so the file's name must end in .svg")
        with open(path, "w", encoding="utf-8") as file:
            file.write(self.svg)

    def _repr_svg_(self) -> str:
        return self.svg

    def __repr__(self) -> str:
        return "<daybook.Picture>"


def hasse(values: Iterable[_ValueLike]) -> Picture:
    """The order among up to 2,048 values: a line leads up from each to those just above it."""
    return Picture(_native.hasse(values))


def thermographs(values: Iterable[_ValueLike]) -> Picture:
    """The thermographs of some values, on the same axes."""
    return Picture(_native.thermographs(values))
