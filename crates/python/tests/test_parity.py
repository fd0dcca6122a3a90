"""Python can do what the command can."""

import inspect
import math
import pickle
import re
import subprocess
import sys
from fractions import Fraction

import daybook
import pytest
from daybook import Misere, Ruleset, Value

# Each command with its functions. An option is the keyword of the same name in one of them, unless
# it is listed below.
FUNCTIONS = {
    "census": "census",
    "select": "select",
    "check": "check",
    "group": "group",
    "decompose": "decompose",
    "eval": "evaluate",
    "compare": "Value.is_confused_with",
    "join": "Day.join day",
    "meet": "Day.meet day",
    "explain": "explain",
    "essays": "essays",
    "count": "count bounds estimate",
    "sample": "sample",
    "play": "play",
    "sweep": "sweep",
    "find": "find",
}
# Another keyword, or after `daybook.` another name.
COUNTERPARTS = {
    "select check group --input": "values",
    "select check group --from": "of",
    "select --hasse": "daybook.hasse",
    "group --relations": "daybook.Group.relations",
    "eval compare --misere --universe": "daybook.Misere",
    "eval play --show": "daybook.Value.temperature",
    "eval --tree": "daybook.trees",
    "eval --thermograph": "daybook.thermographs",
    "count --bounds": "daybook.bounds",
    "count --estimate": "daybook.estimate",
    "play --outcome": "outcome_only",
    "play --pass": "pass_once",
    "play --sum": "ruleset",
    "play --line": "daybook.line",
    "play --table": "daybook.Ruleset.table",
    "find --from": "folder",
    "* --spelling": "daybook.Value.__format__",
    "* --quiet": "daybook.on_progress",
}
REASONS = {
    "* --help --format --all": "Python has objects, and help()",
    "* --out --force --xlsx --report --diagram --svg": "files and folders are for the command",
    "* --input --column --columns": "Python reads its own files, and loops",
    "* --shard --checkpoint --memory --verify --forecast": "runs of hours are for the command",
    "group --misere": "the command refuses it, since misère values have no negatives",
    "census --recompute": "it takes hours",
    "* --threads": "RAYON_NUM_THREADS sets them",
    "sample --statistics": "census(4) has the recorded ones, and Python takes means of its own",
    "merge witnesses completions help": "they keep up the command's files and records",
}


def help_text(*command):
    run = [sys.executable, "-m", "daybook", *command, "-h"]
    return subprocess.check_output(run, text=True)


def entry(table, command, option):
    for key, found in table.items():
        if option in key.split() and {command, "*"} & set(key.split()):
            return found


def named(path):
    found = daybook
    for name in path.split("."):
        found = getattr(found, name)
    return found


def test_each_option_of_each_command_has_a_counterpart_or_a_reason():
    commands = re.findall(r"^  ([a-z]+) ", help_text(), re.M)
    assert set(FUNCTIONS) < set(commands)
    lacking = []
    for command in commands:
        if command not in FUNCTIONS:
            assert entry(REASONS, command, command), command
            continue
        functions = [named(name) for name in FUNCTIONS[command].split()]
        keywords = {name for found in functions for name in inspect.signature(found).parameters}
        for option in re.findall(r"^ +(?:-\w, )?(--[a-z-]+)", help_text(command), re.M):
            name = entry(COUNTERPARTS, command, option) or option[2:].replace("-", "_")
            if name.startswith("daybook."):
                named(name.removeprefix("daybook."))
            elif name not in keywords and not entry(REASONS, command, option):
                lacking.append(f"{command} {option}")
    assert not lacking


def test_a_group_has_coordinates_and_a_recorded_one_is_not_computed():
    group = daybook.group(day=2)
    assert (group.structure, group.rank) == ("Z^3 x Z4 x Z2^3", 3)
    assert [order for _, order in group.generators] == [4, 2, 2, 2, math.inf, math.inf, math.inf]
    for g in daybook.day(2):
        assert sum(n * group.generators[at][0] for at, n in group.coordinates(g).items()) == g
    assert "1/4" not in group and all(group.relations()["holds"])
    assert list(group.tables()) == ["summary", "generators", "coordinates"]
    assert daybook.group(["{1|0}", "^"], modulo="infinitesimals").structure == "Z"
    assert daybook.group(day=4, universe="all-small").summary["source"] == "recorded"
    assert daybook.group(day=4).summary["rank_lower"] > 10**31


def test_a_value_is_a_sum_or_none():
    found = daybook.decompose("{{{3|1}|1}|-1}")
    assert found == ("+-1 + 2·miny(2)", [(1, Value("+-1")), (2, Value("miny(2)"))])
    assert daybook.select(values=[found.sum], show="as_sum")["as_sum"] == [found.sum]
    assert daybook.decompose("{2|1*}") is None and daybook.decompose(1, into=[]) is None
    assert str(daybook.decompose("{2|1*}", with_rest=True)) == "1 + {1|*}"


def test_functions_and_words_ask_the_same():
    assert (
        daybook.select(lambda g: g + g == "*", show="rank")[:]
        == daybook.select("G+G == *", show="rank")[:]
    )
    words = daybook.check("G + H >= G", where="H != 0", day=1)
    assert daybook.check(lambda g, h: g + h >= g, where=lambda g, h: h != 0, day=1) == words
    shown = daybook.check("G > 0", where=lambda g: g.birthday == 1, show="mean", limit=1)
    assert (shown.cases, shown.counterexamples) == (3, [{"G": Value(-1), "mean": -1}])
    assert len(daybook.select(day=2, of="G+H")) == 184
    assert daybook.select(by="outcome,is_number", pivot=True)["total"][-1] == 1474
    assert daybook.check("temperature <= 3", day=4).cases == daybook.count(day=4)


def test_misere_values_add_compare_and_fill_tables():
    star = Misere("*", "dicot")
    assert star + star == 0 and (Misere("*") + "*").is_confused_with(0)
    assert -Misere(1) == -1 and pickle.loads(pickle.dumps(star)) in {star}
    assert Misere('kayles("5")', "impartial").genus == "4^146"
    with pytest.raises(daybook.Error, match="universe"):
        star + Misere("*")
    assert daybook.maximal([Misere(0), Misere("*")]) == [Misere(0), Misere("*")]
    assert len({star, Misere("*"), Misere("*", "impartial")}) == 3
    assert Misere("*") in daybook.select("outcome == P", day=1, misere=True)["value"]
    failed = daybook.check("G + G == 0", day=1, misere=True, limit=1)
    assert isinstance(failed.counterexamples[0]["G"], Misere)
    assert isinstance(daybook.census(1, misere=True).table("values")[0]["value"], Misere)


def test_a_python_ruleset_plays_misere_and_in_sums_and_has_a_table():
    def taking(heap):
        return [heap - amount for amount in (1, 3, 4) if amount <= heap]

    normal, misere, nim = Ruleset(taking), Ruleset(taking, misere=True), Ruleset(range)
    assert normal.table(40).period == (0, 7) and nim.table(40).period is None
    built_in = [daybook.play("subtraction:1,3,4", heap, misere=True).outcome for heap in range(12)]
    assert misere.table(11)["outcome"] == built_in
    assert (normal + nim).winning_moves((4, 3)).left == [(4, 2)]
    assert nim.winning_moves(3, beside=normal.value(4)).left == [2]
    heaps = Ruleset(range, misere=True)
    assert (heaps + heaps).winning_moves((1, 2)).left == [(1, 0)]


def test_reasons_positions_and_pictures(tmp_path):
    assert repr(daybook.explain("^ >= *")).startswith("It fails")
    assert daybook.explain("{0,1|}")["action"] == ["delete"]
    assert "br" in daybook.find("1/2")["position"]
    assert "*3" in daybook.sweep("nim", max_size=3).table("witnesses")["value"]
    assert daybook.line("nim", [1, 2])["position"][0] == "[1,1]"
    assert daybook.play("sum", 'nim("1") + *').outcome == "P"
    assert Value("{2|1}").walls[0] == [(0, 2), (Fraction(1, 2), Fraction(3, 2))]
    tree = Value("^").tree()
    tree.save(tmp_path / "up.tex")
    assert (
        tree._repr_svg_().startswith("<svg") and "tikzpicture" in (tmp_path / "up.tex").read_text()
    )
