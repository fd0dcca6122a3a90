"""Laws and selections, with conditions as text and as functions."""

import daybook


def test_only_a_law_that_holds_in_every_case_is_true():
    for law, day, verdict in [
        ("G - G == 0", 2, "holds"),
        ("G < 4", 4, "fails"),
        ("is_nimber implies G == -G", 4, "undecided"),
    ]:
        checked = daybook.check(law, day=day)
        assert checked.verdict == verdict
        assert bool(checked) == (verdict == "holds")


def test_a_condition_means_the_same_as_text_and_as_a_function():
    for text, law, function in [
        ("G > 0", "G+H > 0", lambda g: g > 0),
        ("G > 0", lambda g, h: g + h > 0, lambda g: g > 0),
        ("G > H", lambda g, h: g + h > 0, lambda g, h: g > h),
    ]:
        expected = daybook.check("G+H > 0", day=2, where=text)
        found = daybook.check(law, day=2, where=function)
        assert (found.cases, found.failures) == (expected.cases, expected.failures)
    assert daybook.check("G+H > 0", day=2, where=lambda g: g > 0).failures > 0


def test_pairs_forms_totals_and_own_columns_are_selected():
    assert len(daybook.select("G <> H", day=2, pairs="distinct")) == 52
    assert len(daybook.select("depth > birthday", day=2, forms="subsets")) == 24
    assert daybook.select(day=2, forms="subsets", total="dominated_count")["total"] == [480]
    hot = daybook.select(
        "temperature > 0", values=["^", "+-1"], columns={"board": ["a", "b"]}, show="board"
    )
    assert hot["board"] == ["b"]
