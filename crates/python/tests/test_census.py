"""Days, tables and questions."""

import pickle
import subprocess
import sys
from fractions import Fraction
from xml.etree import ElementTree

import daybook
import pandas
import pytest
from daybook import Value

DAY_FOUR = 60085850215046497793610491782153563261332


def test_a_day_is_a_sequence_with_an_order():
    day = daybook.day(2)
    assert (len(day), day[7], day.id("^"), day.index("*")) == (22, "^", 7, 3)
    assert "1/2" in day and "1/4" not in day and None not in day
    assert (day.join(0, "*"), day.meet(0, "*"), len(day.covers())) == ("1/2", "-1/2", 36)
    assert list(pickle.loads(pickle.dumps(day))) == list(day)
    assert daybook.day(2, universe="impartial").join(0, "*") is None
    with pytest.raises(daybook.Error, match="born on day 3"):
        day.join(0, "1/4")


def test_a_corner_that_holds_a_whole_day_has_its_order():
    day, corner = daybook.day(2), daybook.day(2, max_options=(2, 2))
    assert set(corner.covers()) == set(day.covers())
    for a in day:
        for b in day:
            assert (corner.join(a, b), corner.meet(a, b)) == (day.join(a, b), day.meet(a, b))


def test_each_frame_is_the_file_that_the_command_writes(tmp_path):
    command = [sys.executable, "-m", "daybook", "census", "--quiet", "--out", tmp_path]
    subprocess.run(command, check=True)
    tables = daybook.census(3)
    assert set(tables) == {path.stem for path in tmp_path.glob("*.csv")}
    for name, frame in tables.items():
        file = pandas.read_csv(tmp_path / f"{name}.csv")
        assert list(frame.columns) == list(file.columns)
        for column in file.select_dtypes("number").dropna(axis=1, how="all"):
            assert frame[column].astype(float).equals(file[column].astype(float)), (name, column)
    values = tables["values"]
    types = values.dtypes[["id", "value", "mean", "is_nimber", "number"]].astype(str)
    assert types.tolist() == ["int64", "string", "float64", "bool", "float64"]
    assert [Value(name) for name in values["value"]] == list(daybook.day(3))


def test_long_counts_are_exact():
    summary = daybook.census(4)["summary"]
    assert summary["values"].iloc[-1] == daybook.count("values", day=4) == DAY_FOUR
    assert (str(summary["width"].dtype), summary["source"].iloc[-1]) == ("Int64", "recorded")
    assert daybook.census(4)["shadows"]["values"].sum() == DAY_FOUR


def test_the_other_censuses_are_counted():
    assert len(daybook.day(3, universe="reduced")) == 61
    assert daybook.count(day=3, universe="dicot", misere=True) == 1268
    lower, upper = daybook.bounds(day=3, misere=True)
    assert lower < daybook.count(day=3, misere=True) < upper


def test_tables_need_no_pandas(monkeypatch):
    monkeypatch.setitem(sys.modules, "pandas", None)
    tables = daybook.census(2)
    row = tables.table("values")[6]
    assert (row["value"], row["number"], type(row["value"])) == ("1/2", Fraction(1, 2), Value)
    with pytest.raises(ImportError, match="needs pandas"):
        tables["values"]
    with pytest.raises(KeyError, match="summary, values"):
        tables["value"]


def test_select_check_count_and_sample():
    found = daybook.select("G + G == *", show=["order", "left_options"], sort="-temperature")
    assert set(found["value"]) == {g for g in daybook.day(3) if g + g == Value("*")}
    assert found[0]["left_options"] == found[0]["value"].left_options and found[0]["order"] == 4
    assert "{1|−1∗}" in found._repr_html_() and repr(found).endswith("(4 rows)")
    assert daybook.select(by="outcome", day=2).to_pandas()["values"].sum() == 22
    assert len(daybook.select("G < G")) == 0

    assert daybook.check("mean(G + H) == mean(G) + mean(H)", day=2)
    failed = daybook.check("H + H == H", day=1, limit=1)
    assert not failed
    assert (failed.cases, failed.failures, failed.counterexamples) == (4, 3, [{"H": Value(-1)}])

    assert daybook.count(where="0 < G < 1") == 63
    assert daybook.count("antichains", 2) == 98
    assert daybook.bounds("values", 3) == (1474, 1474)
    share = daybook.estimate(day=4, where="left_option_count > 0", effort=0)
    assert share.lower <= DAY_FOUR <= share.upper * 1.001

    draws = daybook.sample(day=4, count=10, seed=1)
    assert draws == daybook.select(sample=10, seed=1)["value"] and draws[0].birthday == 4
    assert all(g == -g for g in daybook.sample(3, 5, self_negative=True))


def test_the_essays_have_their_findings():
    claims = daybook.essays(3)["claims"]
    assert claims["finding"].tolist() == ["confirmed"] * 4 + ["refuted"]


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: daybook.day(4), "option sets"),
        (lambda: daybook.day(-1), "whole number"),
        (lambda: daybook.day(universe="loopy"), "all-small"),
        (lambda: daybook.census(3, max_options="2,1"), "a pair"),
        (lambda: daybook.count("games"), "self-negatives"),
        (lambda: daybook.select("temprature > 0"), "temperature"),
        (lambda: daybook.sample(count=10**7), "at most"),
        (lambda: daybook.essays(18), "1 to 17"),
    ],
)
def test_a_refusal_has_the_message_of_the_library(call, words):
    with pytest.raises(daybook.Error, match=words):
        call()


def test_pictures_are_svg_with_typeset_values(tmp_path):
    daybook.hasse([0, "*", "1/2", "-1/2", 0]).save(tmp_path / "order.svg")
    root = ElementTree.parse(tmp_path / "order.svg").getroot()
    assert sorted(text.text for text in root.findall(".//{*}text")) == ["0", "½", "−½", "∗"]
    assert len(root.findall(".//{*}polyline")) == 4
    assert "temperature ¾" in Value("{3||2|1}").thermograph()._repr_svg_()
    for row in daybook.rulesets():
        played = daybook.play(row["ruleset"], row["example"])
        assert len(ElementTree.fromstring(played.picture.svg)) > 2, row["ruleset"]


def test_lists_infinite_orders_and_undefined_laws():
    table = daybook.select("G == +-1 or G == 1", day=2, show="G.LeftOptions,order")
    assert [list(row.values())[2:] for row in table] == [[[0], float("inf")], [[1], 2]]
    assert "inf" in repr(table) and table.to_pandas().order.dtype == "float64"
    checked = daybook.check("number(G) == G", day=2)
    assert checked and (checked.cases, checked.undefined) == (7, 15)
    assert not daybook.check("G == G", where="birthday > 9")


def test_files_and_frames_share_a_key_and_long_counts_have_numbers(tmp_path):
    command = [sys.executable, "-m", "daybook", "census", "--day", "2..4", "--out", tmp_path]
    subprocess.run(command, check=True, capture_output=True)
    values = pandas.read_csv(tmp_path / "day-3/values.csv")
    assert len(values.merge(daybook.census(3)["values"], on="key")) == 1474
    outcomes = pandas.read_csv(tmp_path / "day-4/outcomes.csv")
    assert outcomes.values_approx.sum() == pytest.approx(DAY_FOUR)
