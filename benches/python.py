"""The Python package: the time to import it, each of its functions, and sums beside `cgt-py`."""

import functools
import itertools
import statistics
import subprocess
import sys
import time
import timeit
from collections.abc import Callable, Sequence
from typing import Any

import cgt_py
import daybook

# cgt-py keeps nothing from one sum to the next, so a sample of the sums gives its rate.
SAMPLED = 53
ROUNDS = 3

# In these calls, g and h are two small values.
FUNCTIONS = [
    "day(2)",
    "day(3)",
    "census(2)",
    "census(3).table('values')",
    "batch(range(4), universes=['all', 'all-small'])",
    "essays(6)",
    "select('G > 0', day=2)",
    "select('G + G == *')",
    "check('G + H == H + G', day=2)",
    "count('values', day=3)",
    "bounds('values', day=3)",
    "estimate('values', day=3, effort=0)",
    "sample(4, 1)",
    "group(day=2)",
    "decompose(g)",
    "decompose(g, day=3)",
    "evaluate('G + H', G=g, H=h)",
    "explain('{0,*|0,^}')",
    "maximal(daybook.day(2))",
    "hasse(daybook.day(2))",
    "thermographs([g])",
    "trees([g])",
    "rulesets()",
    "play('domineering', '3x4')",
    "line('nim', '3,4,5')",
    "find('5/4')",
    "sweep('clobber', max_size=6)",
    "solve(20, range)",
]


def timed(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def add_all(pairs: Sequence[tuple[Any, Any]]) -> None:
    for g, h in pairs:
        g + h


def name(form: Any) -> str:
    """A form of the peer prints as `CanonicalForm('^')`."""
    return str(form).split("'")[1]


def sums() -> None:
    day = daybook.day(3)
    peers: dict[daybook.Value, Any] = {}
    for g in day:
        left, right = ([name(peers[x]) for x in side] for side in (g.left_options, g.right_options))
        peers[g] = cgt_py.CanonicalForm(f"{{{','.join(left)}|{','.join(right)}}}")
    ours = [(g, h) for id, g in enumerate(day) for h in day[id:]]
    theirs = [(peers[g], peers[h]) for g, h in ours[::SAMPLED]]
    for (g, h), (a, b) in zip(ours[:: 20 * SAMPLED], theirs[::20], strict=True):
        assert g + h == name(a + b)

    rounds = []
    for _ in range(ROUNDS):
        daybook.collect()
        peer = timed(lambda: add_all(theirs)) * len(ours) / len(theirs)
        rounds.append((peer, timed(lambda: add_all(ours))))
    peer, own = map(statistics.median, zip(*rounds, strict=True))
    print(f"\nAll {len(ours)} sums of two day-3 values from a Python loop (median of {ROUNDS})")
    print(f"  cgt-py, estimated from every {SAMPLED}rd sum {peer:8.2f} s")
    print(f"  daybook, with nothing remembered        {own:8.2f} s {peer / own:8.1f}x")


def start() -> None:
    def process(program: str) -> float:
        return timed(lambda: subprocess.run([sys.executable, "-c", program], check=True))

    rounds = [(process("pass"), process("import daybook")) for _ in range(15)]
    bare, whole = (1000 * statistics.median(times) for times in zip(*rounds, strict=True))
    print(
        f"\n`import daybook` adds {whole - bare:.0f} ms to Python's own {bare:.0f} (median of 15)"
    )


def per_call(work: Callable[[], object]) -> float:
    """The seconds of one call, once its answer is known."""
    first = timed(work)
    calls = min(10_000, max(1, int(0.05 / first)))
    return min(timeit.repeat(work, number=calls, repeat=3)) / calls


def mex_table(moves: Callable[[int], list[int]], last: int) -> list[int]:
    """The nimber of each heap, by the loop that anyone would write."""
    nimbers: list[int] = []
    for heap in range(last + 1):
        seen = {nimbers[option] for option in moves(heap)}
        nimbers.append(next(nimber for nimber in itertools.count() if nimber not in seen))
    return nimbers


def subtraction(heap: int) -> list[int]:
    return [heap - taken for taken in (1, 3, 4) if taken <= heap]


def print_row(work: str, seconds: float, baseline: str, of_baseline: float) -> None:
    print(f"  {work:<52} {seconds * 1e3:>9.4f} ms {seconds / of_baseline:>8.2f} times {baseline}")


def doors() -> None:
    """Goes on with the table of `doors.rs`."""
    print("\nEvery function of Python, beside what its job needs (a lower ratio is better)")
    g = daybook.Value("{3|{1|-2}}")
    h = daybook.Value("^*")
    names = {"daybook": daybook, "g": g, "h": h}

    def time_of(call: str) -> float:
        return per_call(eval(f"lambda: {call}", names))

    field = time_of("g.left_options")
    for call in ["g + h", "g < h", "g.cool(1)", "g.heat(1)", "g.freeze()", "g.ordinal_sum(h)"]:
        print_row(call, time_of(call), "a field", field)

    process = per_call(lambda: subprocess.run(["true"], check=True))
    for call in FUNCTIONS:
        print_row(call, time_of(f"daybook.{call}"), "starting a process", process)

    for last in [300, 300_000]:
        plain = per_call(functools.partial(mex_table, subtraction, last))
        table = per_call(lambda last=last: daybook.Ruleset(subtraction).table(last))
        print_row(f"Ruleset.table({last})", table, "a plain loop", plain)


if __name__ == "__main__":
    start()
    doors()
    sums()
