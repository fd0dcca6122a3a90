"""A second program for the group of a day. It shares no code with Daybook.

    python3 scripts/group.py DAY [all-small]

It lists the day from all pairs of antichains, and takes the relations of docs/groups.md as they
stand: a generator for every value. It makes their matrix diagonal modulo 2^64, which shows every
order that is a power of two, and no other order is finite.
"""

import sys
from collections import Counter
from collections.abc import Iterable
from functools import cache

MODULUS = 2**64
Options = frozenset[int]

# A game is its place in this list of canonical forms.
FORMS: list[tuple[Options, Options]] = []


@cache
def game_of(left: Options, right: Options) -> int:
    FORMS.append((left, right))
    return len(FORMS) - 1


@cache
def leq(g: int, h: int) -> bool:
    return not any(leq(h, x) for x in FORMS[g][0]) and not any(leq(y, g) for y in FORMS[h][1])


def canonical(left: Iterable[int], right: Iterable[int]) -> int:
    lefts, rights = frozenset(left), frozenset(right)
    while True:
        lefts = frozenset(x for x in lefts if not any(x != y and leq(x, y) for y in lefts))
        rights = frozenset(x for x in rights if not any(x != y and leq(y, x) for y in rights))
        g, form = game_of(lefts, rights), (lefts, rights)
        for x in form[0]:
            if answers := [y for y in FORMS[x][1] if leq(y, g)]:
                lefts = lefts - {x} | FORMS[answers[0]][0]
        for x in form[1]:
            if answers := [y for y in FORMS[x][0] if leq(g, y)]:
                rights = rights - {x} | FORMS[answers[0]][1]
        if (lefts, rights) == form:
            return g


@cache
def negative(g: int) -> int:
    left, right = FORMS[g]
    return game_of(frozenset(map(negative, right)), frozenset(map(negative, left)))


@cache
def add(g: int, h: int) -> int:
    left, right = (
        [add(x, h) for x in FORMS[g][side]] + [add(g, y) for y in FORMS[h][side]] for side in (0, 1)
    )
    return canonical(left, right)


def day(number: int, is_all_small: bool) -> list[int]:
    if number == 0:
        return [canonical([], [])]
    antichains: list[list[int]] = [[]]
    for g in day(number - 1, is_all_small):
        antichains += [[*a, g] for a in antichains if not any(leq(g, h) or leq(h, g) for h in a)]
    pairs = ((a, b) for a in antichains for b in antichains)
    return sorted({canonical(a, b) for a, b in pairs if not is_all_small or bool(a) == bool(b)})


def relations(values: list[int]) -> list[dict[int, int]]:
    """Right's moves are Left's in the negative, so Left's are enough."""
    sums = [[(values[0], 1)]] + [[(g, 1), (negative(g), 1)] for g in values]
    first: dict[int, tuple[int, int]] = {}
    for g in values:
        for option in FORMS[g][0]:
            h, other = first.setdefault(add(option, negative(g)), (g, option))
            sums.append([(option, 1), (g, -1), (other, -1), (h, 1)])
    rows: list[dict[int, int]] = [{} for _ in sums]
    for row, terms in zip(rows, sums, strict=True):
        for g, copies in terms:
            subtract(row, -copies, {g: 1})
    return rows


def subtract(row: dict[int, int], copies: int, other: dict[int, int]) -> None:
    for g, entry in other.items():
        if rest := (row.pop(g, 0) - copies * entry) % MODULUS:
            row[g] = rest


def diagonal(rows: list[dict[int, int]]) -> Counter[int]:
    """How often each power of two stands on the diagonal. The least goes first, and divides all."""
    found: Counter[int] = Counter()
    power = 1
    while rows := [row for row in rows if row]:
        before = found[power]
        for row in rows:
            if columns := [g for g, entry in row.items() if entry // power % 2]:
                g, pivot = max(columns), row.copy()
                inverse = pow(pivot[g] // power, -1, MODULUS)
                for other in [other for other in rows if g in other]:
                    subtract(other, other[g] // power * inverse, pivot)
                found[power] += 1
        if found[power] == before:
            power *= 2
    return found


def structure(values: list[int]) -> str:
    orders = diagonal(relations(values))
    factors = [("Z", len(values) - orders.total())]
    factors += [(f"Z{order}", orders[order]) for order in sorted(orders, reverse=True) if order > 1]
    powers = (name if count == 1 else f"{name}^{count}" for name, count in factors if count)
    return " x ".join(powers) or "0"


if __name__ == "__main__":
    if sys.argv[2:] not in ([], ["all-small"]) or sys.argv[1:2] not in (["0"], ["1"], ["2"], ["3"]):
        sys.exit("usage: group.py DAY [all-small], for a day from 0 to 3")
    print(structure(day(int(sys.argv[1]), bool(sys.argv[2:]))))
