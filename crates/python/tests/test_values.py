"""The class Value."""

import copy
import doctest
import gc
import pickle
import pydoc
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction

import daybook
import numpy
import pandas
import pytest
from daybook import Value

# Written by the first release of the package.
STORED = b"cdaybook._native\nunpickle\n((V-1/2\nV^*\n((lI1\na(lI0\natltR."


def test_values_mix_with_numbers_and_text():
    g = Value("{2|0}") + 1
    assert g == "{3|1}" == 3 - Value("{2|0}") + "{0|0}" + "*"
    assert Value.of([0, "*"], [0]) == Value("^*")
    assert Fraction(1, 2) + Value("*") - 0.25 == "1/4*"
    assert 3 * Value("^") == Value("^") * numpy.int64(3) == "^3" == -Value("v3")
    assert sum([Value("*"), Value("*2")]) == "*3"
    assert Value(True) == 1 and not Value(0) and Value("*")
    assert Value("{2|0}").cool(1) == "1*" == daybook.evaluate("freeze(G)", G="{2|0}")


def test_comparisons_follow_the_partial_order():
    star, up = Value("*"), Value("^")
    assert [star < 0, star <= 0, star == 0, star >= 0, star > 0] == [False] * 5
    assert star != 0 and star.is_confused_with(up) and not up.is_confused_with(0)
    assert 0 < up < Fraction(1, 1024) and up <= up
    assert star != Fraction(1, 3) and star != object()


def test_fields_have_python_types_and_their_meanings():
    g = Value("{3||2|1}")
    assert (g.temperature, type(g.mean)) == (Fraction(3, 4), Fraction)
    assert (g.right_options, g.outcome, g.number, g.is_number) == (["{2|1}"], "L", None, False)
    assert Value("^").atomic_weight == 1
    assert "The depth of the canonical form" in pydoc.render_doc(Value)


def test_equal_things_hash_alike_even_after_a_collection():
    for number in [0, -1, 2**62, Fraction(-3, 4), 0.5]:
        assert hash(Value(number)) == hash(number)
    day = daybook.day(3)
    hashes = [hash(g) for g in day]
    daybook.collect()
    assert [hash(Value(str(g))) for g in day] == hashes
    # Python itself hashes -1 as -2.
    assert len(set(hashes)) == len(day) - 1


def test_values_pickle_copy_and_print():
    for g in [*daybook.day(2), Value("*99999999"), *daybook.sample(count=3)]:
        assert pickle.loads(pickle.dumps(g)) == copy.deepcopy(g) == eval(repr(g)) == g
    assert pickle.loads(STORED) == "{^*|-1/2}"
    g = Value("{1/2|v*}")
    assert (f"{g:unicode}", f"{Value(1):>3}") == ("{1/2|↓∗}", "  1")
    assert g._repr_latex_() == r"$\{\frac{1}{2} \mid {\downarrow}{\ast}\}$"


def test_a_value_with_an_exponentially_long_name_still_pickles_and_shows():
    g = Value("{1|0}")
    for heat in range(2, 40):
        g = Value.of([g + heat], [g - heat])
        if ":=" in repr(g):
            break
    assert Value(str(g)) == g and pickle.loads(pickle.dumps(g)) == g
    h = Value.of([g + 2**20, g + "1048576*"], [0])
    assert daybook.select(values=[h], show="left_options")[0]["left_options"] == h.left_options


@pytest.mark.parametrize(
    ("misuse", "kind", "words"),
    [
        (lambda: Value("1/3"), daybook.Error, "power of two"),
        (lambda: Value(Fraction(1, 3)), daybook.Error, "power of two"),
        (lambda: Value(0.1), daybook.Error, "power of two"),
        (lambda: Value(float("nan")), daybook.Error, "NaN"),
        (lambda: Value(10**30), daybook.Error, "overflow"),
        (lambda: Value("{" * 100_000), daybook.Error, "4096"),
        (lambda: Value("\ud800"), daybook.Error, "not part of the notation"),
        (lambda: Value(2**62) + 2**62, daybook.Error, "overflow"),
        (lambda: Value("*") < "{1|", daybook.Error, "column"),
        (lambda: Value("*").cool("*"), daybook.Error, "takes a game and a number"),
        (lambda: Value(None), TypeError, "not NoneType"),
        (lambda: Value("*") * Value("*"), TypeError, "unsupported"),
        (lambda: Value.of("10", []), TypeError, "list of values"),
        (lambda: Value.birthday.fget(), IndexError, "index"),
        (lambda: object.__new__(Value), TypeError, "not safe"),
        (lambda: daybook._native.unpickle([([0], [])]), daybook.Error, "damaged"),
        (lambda: daybook.hasse([]), daybook.Error, "1 to 2048"),
    ],
)
def test_misuse_is_an_exception_with_a_message(misuse, kind, words):
    with pytest.raises(kind, match=words):
        misuse()


def test_collecting_frees_what_is_not_held_and_keeps_the_rest():
    gc.collect()
    day = daybook.day(3)
    kept = [g + day[-1] for g in day][::100]
    names, before = [str(g) for g in kept], daybook.memory()
    del day
    daybook.collect()
    assert daybook.memory() < before / 10
    assert [str(g) for g in kept] == names


def test_threads_may_compute_while_another_collects():
    draws = [g + g for g in daybook.day(3)[-40:]]
    wanted = [str(g + h) for g in draws for h in daybook.day(1)]

    def work(turn):
        daybook.collect()
        return [str(g + h) for g in draws for h in daybook.day(1)]

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(work, range(8))) == [wanted] * 8


def test_the_examples_in_the_docstrings_run():
    results = [doctest.testmod(module) for module in [daybook, daybook._solver]]
    assert [(result.failed, result.attempted > 0) for result in results] == [(0, True)] * 2


def test_a_value_hashes_as_its_name_and_text_that_is_no_value_is_refused():
    assert "*" in {Value("*")} and Value("{3|1}") in {"{3|1}"}
    assert Value("*") == "star"
    with pytest.raises(daybook.Error, match="stra"):
        _ = Value("*") == "stra"


def test_floats_are_exact():
    assert Value(2**-14) == Fraction(1, 2**14) and Value(-(2.0**-40)) == Fraction(-1, 2**40)
    assert Value(2**60) == 2.0**60 and Value(1) != 0.1


def test_confused_values_are_ordered_as_sets_are():
    zero = Value(0)
    star = Value("*")
    assert max(zero, star) == zero and max(star, zero) == star
    assert max(zero, Value("^")) == "^" and not zero < star and not zero > star
    assert daybook.maximal(daybook.day(1)) == [1]
    assert daybook.minimal([zero, star, 1, "^"]) == [zero, star]


def test_pandas_groups_by_confused_values():
    frame = pandas.DataFrame({"value": [Value(0), Value("*"), Value(0)], "n": [1, 2, 3]})
    assert frame.groupby("value").n.sum().to_dict() == {Value(0): 4, Value("*"): 2}
    assert frame.pivot_table(index="value", values="n", aggfunc="sum").n.sum() == 6


def test_a_picture_replaces_only_a_picture(tmp_path):
    path = tmp_path / "mine.svg"
    path.write_text("my drawing")
    with pytest.raises(daybook.Error, match="mine.svg"):
        daybook.hasse([0]).save(path)
    assert path.read_text() == "my drawing"
    daybook.hasse([0]).save(path, force=True)
    daybook.hasse([0, "^"]).save(path)
    assert "↑" in path.read_text()


def test_an_option_is_not_taken_for_a_variable_nor_svg_saved_under_another_name(tmp_path):
    with pytest.raises(daybook.Error, match="misere"):
        daybook.evaluate("*+*", misere=True)
    with pytest.raises(daybook.Error, match="svg"):
        daybook.hasse([0]).save(tmp_path / "a.pdf")
    assert not list(tmp_path.iterdir())
