"""Keeping `max`, `min` and `sorted` from picking among confused values.

They ask `<` or `>`, which is rightly false of confused values, and take that for an answer. Nothing
tells a comparison who asks, except the instruction that the caller is at.
"""

import sys
from opcode import opname

from ._native import Error

SORTERS = frozenset({"max", "min", "sorted", "sort"})


def refuse_if_sorting(depth: int = 1) -> None:
    """Raises if the comparison comes from within a call, in code that names one of the sorters."""
    caller = sys._getframe(depth - 1).f_back
    if caller is None or SORTERS.isdisjoint(caller.f_code.co_names):
        return
    # A call has notes of the interpreter's after it, at which some versions stand.
    code, place = caller.f_code.co_code, caller.f_lasti
    while opname[code[place]] == "CACHE":
        place -= 2
    if "CALL" in opname[code[place]]:
        raise Error(
            "two of these values are confused, so neither is the greater:"
            " give a key, such as `lambda g: g.mean`"
        )
