"""Tables, as rows of Python objects and as pandas DataFrames."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Any, overload

from . import _native
from ._misere import Misere
from ._native import Value

if TYPE_CHECKING:
    import pandas

    from ._native import _Column

Row = dict[str, Any]

SHOWN_ROWS = 20
# Sums of a thousand counts below this stay within 64 bits.
LONG_COUNT = 2**53


class Table(Sequence[Row]):
    """Rows, each a dict with a Value for a value, a Fraction for a number and None for a gap.

    `table["temperature"]` is a column, and `table.columns` gives the meaning of each.
    """

    # The universe of its values, if they are of misère play.
    _misere: str | None = None

    def __init__(self, columns: list[_Column], misere: str | None = None) -> None:
        self._misere = misere
        self.columns = {name: meaning for name, meaning, _, _ in columns}
        self._cells = {name: (kind, cells) for name, _, kind, cells in columns}

    def __len__(self) -> int:
        return min(len(cells) for _, cells in self._cells.values())

    @overload
    def __getitem__(self, key: int) -> Row: ...
    @overload
    def __getitem__(self, key: slice) -> list[Row]: ...
    @overload
    def __getitem__(self, key: str) -> list[Any]: ...
    def __getitem__(self, key: int | slice | str) -> Row | list[Any]:
        if isinstance(key, str):
            return [self._cell(key, row) for row in range(len(self))]
        if isinstance(key, slice):
            return [self[row] for row in range(len(self))[key]]
        return {column: self._cell(column, key) for column in self.columns}

    def _cell(self, column: str, row: int) -> Any:
        kind, cells = self._cells[column]
        cell = cells[row]
        if cell is None or kind not in ("name", "names", "fraction"):
            return cell
        if kind == "fraction":
            return Fraction(cell)
        names = _split(cell) if kind == "names" else [cell]
        values = [
            Value(name) if self._misere is None else Misere(name, self._misere) for name in names
        ]
        return values if kind == "names" else values[0]

    def to_pandas(self) -> pandas.DataFrame:
        """The same as a DataFrame, with values by their names.

        Numbers are floats where that is exact. A column with a count of 2**53 or more holds Python's
        own integers, and one with gaps has a nullable type.
        """
        try:
            import pandas
        except ImportError as error:
            advice = "this needs pandas: install it, or take the rows with .table(name)"
            raise ImportError(advice) from error
        typed = {name: _typed(*column) for name, column in self._cells.items()}
        return pandas.DataFrame(
            {name: pandas.Series(cells, dtype=dtype) for name, (cells, dtype) in typed.items()}
        )

    def _lines(self, write: Callable[[Any], str]) -> list[list[str]]:
        rows = [list(self.columns), *(row.values() for row in self[:SHOWN_ROWS])]
        return [["" if cell is None else write(cell) for cell in row] for row in rows]

    def _footer(self) -> str:
        first = f"the first {SHOWN_ROWS} of " if len(self) > SHOWN_ROWS else ""
        return f"({first}{len(self):,} row{'' if len(self) == 1 else 's'})"

    def __repr__(self) -> str:
        lines = self._lines(lambda cell: _text(cell, ""))
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        padded = ("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)
        return "\n".join([*padded, self._footer()])

    def _repr_html_(self) -> str:
        from html import escape

        lines = self._lines(lambda cell: escape(_text(cell, "unicode")))
        tags = ["th"] + ["td"] * len(lines)
        rows = (
            "<tr>" + "".join(f"<{tag}>{cell}</{tag}>" for cell in line) + "</tr>"
            for tag, line in zip(tags, lines, strict=False)
        )
        return f"<table>{''.join(rows)}</table><p>{self._footer()}</p>"


def _split(names: str) -> Iterator[str]:
    """The names in a list. One that has definitions stands in parentheses."""
    pieces, depth = [], 0
    for piece in filter(None, names.split("; ")):
        pieces.append(piece)
        depth += piece.count("(") - piece.count(")")
        if depth == 0:
            yield "; ".join(pieces)
            pieces.clear()


def _text(cell: Any, spelling: str) -> str:
    if isinstance(cell, list):
        return "; ".join(_text(value, spelling) for value in cell)
    return format(cell, spelling) if isinstance(cell, Value | Misere) else str(cell)


def _typed(kind: str, cells: list[Any]) -> tuple[list[Any], Any]:
    """The cells for pandas, and their dtype."""
    has_gaps = None in cells
    if kind == "fraction":
        exact = {cell: Fraction(cell) for cell in set(cells) - {None}}
        is_exact = all(float(number) == number for number in exact.values())
        return [exact.get(cell) for cell in cells], "float64" if is_exact else object
    if kind == "int" and math.inf in cells:
        return cells, "float64"
    if kind == "int" and all(abs(cell) < LONG_COUNT for cell in cells if cell is not None):
        return cells, "Int64" if has_gaps else "int64"
    if kind == "bool":
        return cells, "boolean" if has_gaps else "bool"
    return cells, {"float": "float64", "name": "string", "names": "string", "str": "string"}.get(
        kind, object
    )


class Tables(Mapping[str, "pandas.DataFrame"]):
    """The tables of a run, by the names of their CSV files.

    `tables["summary"]` is a pandas DataFrame; `tables.table("summary")` needs no pandas.
    """

    def __init__(self, tables: _native.Tables, misere: str | None = None) -> None:
        self._misere = misere
        self._tables = tables
        self._names = tables.names()

    def table(self, name: str) -> Table:
        """One table as rows of Python objects."""
        columns = self._tables.columns(name) if name in self else None
        if columns is None:
            raise KeyError(f"there is no table {name!r}; the tables are {', '.join(self)}")
        return Table(columns, self._misere)

    def __getitem__(self, name: str) -> pandas.DataFrame:
        return self.table(name).to_pandas()

    def __contains__(self, name: object) -> bool:
        return name in self._names

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)

    def __repr__(self) -> str:
        return f"<daybook.Tables: {', '.join(self)}>"
