"""A census of combinatorial game values.

>>> import daybook
>>> g = daybook.Value("{2|0}") + 1
>>> g, g.temperature
(Value('{3|1}'), Fraction(1, 1))
>>> [str(g) for g in daybook.day(2) if g + g == 0]
['0', '*', '+-1', '*2']
"""

from ._native import Error, Value, __version__, collect, evaluate, memory

# The rest is loaded when it is first used, since `typing` alone takes longer than the engine does.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from ._censuses import Census, batch, census, essays
    from ._counts import Bounds, Estimate, bounds, count, estimate, sample
    from ._days import Day, day
    from ._games import Play, find, line, play, rulesets, sweep
    from ._groups import Decomposition, Group, decompose, group
    from ._misere import Misere
    from ._order import maximal, minimal
    from ._pictures import Picture, hasse, thermographs, trees
    from ._progress import on_progress
    from ._questions import Checked, Explanation, check, explain, select
    from ._solver import CycleError, Heaps, Period, Ruleset, WinningMoves, solve
    from ._tables import Table, Tables
else:
    _MODULES = ["._days", "._censuses", "._counts", "._games", "._groups", "._misere", "._order"]
    _MODULES += ["._pictures", "._progress", "._questions", "._solver", "._tables"]

    def __getattr__(name: str) -> object:
        from importlib import import_module

        if name in __all__:
            for module in _MODULES:
                if found := getattr(import_module(module, __name__), name, None):
                    return globals().setdefault(name, found)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__


__all__ = [
    "Bounds",
    "Census",
    "Checked",
    "CycleError",
    "Day",
    "Decomposition",
    "Error",
    "Estimate",
    "Explanation",
    "Group",
    "Heaps",
    "Misere",
    "Period",
    "Picture",
    "Play",
    "Ruleset",
    "Table",
    "Tables",
    "Value",
    "WinningMoves",
    "__version__",
    "batch",
    "bounds",
    "census",
    "check",
    "collect",
    "count",
    "day",
    "decompose",
    "essays",
    "estimate",
    "evaluate",
    "explain",
    "find",
    "group",
    "hasse",
    "line",
    "maximal",
    "memory",
    "minimal",
    "on_progress",
    "play",
    "rulesets",
    "sample",
    "select",
    "solve",
    "sweep",
    "thermographs",
    "trees",
]
