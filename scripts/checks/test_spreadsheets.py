"""What Daybook writes, opened by LibreOffice, pandas and polars."""

import csv
import random
import re
import shutil
import subprocess
from decimal import Decimal
from itertools import islice, zip_longest
from pathlib import Path

import openpyxl
import pandas
import polars
import pytest
from openpyxl.formula.translate import Translator

ROOT = Path(__file__).parents[2]
# Comma, double quote, UTF-8, from line 1, no column types, US English, quoted cells not forced to text.
CSV = "44,34,76,1,,1033,false"
SETTINGS = {"default": [], "detect special numbers": [f"--infilter=CSV:{CSV},true"]}
# Cells as they are stored rather than as they are shown, and a file for every sheet.
SAVE = f"csv:Text - txt - csv (StarCalc):{CSV},true,false,false,false,-1"
PLAIN_NUMBER = re.compile(r"-?(0|[1-9]\d*)(\.\d+)?(e-?\d+)?", re.IGNORECASE)
TYPED = ["1/2", "-1/2", "+-1", "-1*", "1-1", "3/4 + 1/4", "-3", "0.50", "1823437481924182343"]


def rows(path):
    with open(path, newline="", encoding="utf-8") as file:
        yield from csv.reader(file)


def resave(files, folder, settings=()):
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", *settings, "--convert-to", SAVE, "--outdir"]
    subprocess.run([*command, folder, *files], check=True, capture_output=True, timeout=500)


def is_same_cell(meant, saved):
    if meant == saved:
        return True
    if meant in ("true", "false"):
        return saved == meant.upper()
    numbers = [PLAIN_NUMBER.fullmatch(re.sub(r"E\+?", "e", cell)) for cell in (meant, saved)]
    return all(numbers) and Decimal(meant) == Decimal(saved)


def changed_cells(meant, saved):
    return [
        (line, old, new)
        for line, pair in enumerate(zip_longest(meant, saved, fillvalue=[]), start=1)
        if pair[0] != pair[1]
        for old, new in zip_longest(*pair, fillvalue="(missing)")
        if not is_same_cell(old, new)
    ]


@pytest.fixture(scope="module")
def out(daybook, tmp_path_factory):
    out = tmp_path_factory.mktemp("out")
    daybook("census", "--xlsx", "--out", out / "day3")
    daybook("census", "--day", 2, "--names", "--out", out / "names")
    daybook("census", "--day", "1..2", "--xlsx", "--out", out / "batch")
    daybook("census", "--day", 4, "--out", out / "counted")
    daybook("census", "--day", 4, "--max-options", "1,0", "--out", out / "corner")
    # Its raw forms run to 38 digits.
    daybook("census", "--day", 6, "--universe", "numbers", "--xlsx", "--out", out / "numbers")
    daybook("census", "--misere", "--universe", "impartial", "--names", "--out", out / "impartial")
    daybook("census", "--misere", "--day", 1, "--names", "--out", out / "misere")
    daybook("essays", "--published-only", "--out", out / "essays")
    shutil.copy(ROOT / "data" / "claims.csv", out / "essays" / "all_claims.csv")
    (out / "eval").mkdir()
    fields = "value,left_options,right_options,reduced,left_incentives"
    answers = daybook("eval", *TYPED, "{-1,{0|-3}|-4}", "--show", fields, "--format", "csv")
    (out / "eval" / "answers.csv").write_text(answers)
    played = daybook("play", "--sum", '-hackenbush("br") + 1/2 + +-1', "--format", "csv")
    (out / "eval" / "played.csv").write_text(played)
    return out


@pytest.fixture(scope="module")
def tables(out, tmp_path_factory):
    """Every CSV file, under a name of its own. Only tables of ids are longer than is kept."""
    folder = tmp_path_factory.mktemp("tables")
    for path in out.glob("*/*.csv"):
        lines = path.read_bytes().splitlines(keepends=True)[:20_000]
        (folder / f"{path.parent.name}_{path.name}").write_bytes(b"".join(lines))
    found = sorted(folder.iterdir())
    assert len(found) > 40
    return found


@pytest.mark.parametrize("settings", SETTINGS)
def test_libreoffice_keeps_every_cell_of_every_csv_file(tables, tmp_path, settings):
    control = tmp_path / "control.csv"
    control.write_text("value,count\n1/2,12345678901234567890\n")
    saved = tmp_path / "saved"
    resave([control, *tables], saved, SETTINGS[settings])

    def changes(path):
        (copy,) = saved.glob(f"{path.stem}-*.csv")
        return changed_cells(rows(path), rows(copy))

    harmed = [old for _, old, _ in changes(control)]
    assert "12345678901234567890" in harmed
    assert ("1/2" in harmed) == (settings == "detect special numbers")
    for path in tables:
        assert changes(path)[:5] == [], path.name


@pytest.mark.parametrize("run", ["day3", "numbers"])
def test_libreoffice_keeps_every_cell_of_the_workbook(daybook, out, tmp_path, run):
    resave([out / run / "census.xlsx"], tmp_path)
    short_names = daybook("eval", "--input", out / run / "values.csv").splitlines()
    paths = [
        path for path in (out / run).glob("*.csv") if (run, path.stem) != ("day3", "joins_meets")
    ]
    for path in paths:
        meant = list(rows(path))
        for row in meant[1:] if "value" in meant[0] else []:
            row[1] = short_names[int(row[0])]
        for name in ("reduced", "atomic_weight", "name") if path.stem == "values" else []:
            column = meant[0].index(name)
            filled = [row for row in meant[1:] if row[column]]
            listed = "\n".join(row[column] for row in filled)
            names = daybook("eval", "--input", "-", stdin=listed).splitlines()
            for row, short_name in zip(filled, names, strict=True):
                row[column] = short_name
        if "raw_forms" in meant[0]:
            column = meant[0].index("raw_forms")
            for row in meant[1:]:
                row[column] = row[column].replace("_", "")
        sheet = list(rows(tmp_path / f"census-{path.name}"))
        # The sheet has the columns of names as well.
        places = [sheet[0].index(heading) for heading in meant[0]]
        saved = [[row[place] for place in places] for row in sheet if any(row)]
        assert changed_cells(meant, saved)[:5] == [], path.name
    explained = {(row[0], row[1]) for row in rows(tmp_path / "census-columns.csv") if row[2]}
    for path in paths:
        assert {(path.stem, heading) for heading in next(rows(path))} <= explained


def test_the_workbook_is_typed_frozen_and_filtered(out):
    sheet = openpyxl.load_workbook(out / "numbers" / "census.xlsx")["values"]
    assert (sheet.freeze_panes, sheet.tables["values"].autoFilter.ref) == ("A2", "A1:AK128")
    headings, *body = sheet.values
    half = dict(zip(headings, next(row for row in body if row[1] == "1/2"), strict=True))
    assert (half["number"], half["birthday"], half["is_nimber"]) == (0.5, 2, False)
    assert half["negative_value"] == "-1/2"
    assert half["raw_forms"].isdigit()
    assert sheet.column_dimensions["R"].width > len(half["raw_forms"])


@pytest.fixture(scope="module")
def day_three(out):
    return openpyxl.load_workbook(out / "day3" / "census.xlsx")


def test_the_workbook_opens_on_figures_charts_and_links(out, day_three):
    assert (out / "day3" / "census.xlsx").stat().st_size < 1_000_000
    overview = day_three.active
    assert {("values", 1474), ("order", "distributive lattice")} <= set(overview.values)
    assert len(overview._charts) == 4
    links = [cell.hyperlink.location for cell in overview["A"] if cell.hyperlink]
    assert links == [f"'{name}'!A1" for name in day_three.sheetnames[1:]]

    values = pandas.read_csv(out / "day3" / "values.csv")
    charted = [
        [cell for cell in column[2:] if cell is not None]
        for column in zip(*day_three["chart_data"].values, strict=True)
    ]
    assert list(values.outcome.value_counts()[list("LRPN")]) in charted
    assert list(values.temperature.value_counts().sort_index()) in charted


def test_the_workbook_of_a_batch_compares_its_censuses(out):
    book = openpyxl.load_workbook(out / "batch" / "censuses.xlsx")
    assert [row[:2] for row in book.active.values][4:6] == [("day-1", 4), ("day-2", 22)]
    assert book["censuses"].max_row == 3


def test_libreoffice_recalculates_the_joins_and_meets_of_the_live_sheet(out, day_three, tmp_path):
    names = [cell.value for cell in day_three["values"]["B"][1:]]
    seeded = random.Random(1)
    confused, covers = (
        [[names[int(cell)] for cell in row] for row in seeded.sample(list(rows(path))[1:], 150)]
        for path in (out / "day3" / "joins_meets.csv", out / "day3" / "covers.csv")
    )
    meant = [[a, b, "confused", join, meet] for a, b, join, meet in confused]
    meant += [[lower, upper, "a < b", upper, lower] for lower, upper in covers[:75]]
    meant += [[upper, lower, "a > b", upper, lower] for lower, upper in covers[75:]]
    meant += [["*", "*", "a = b", "*", "*"], ["*", "4", "", "", ""]]

    book = openpyxl.Workbook()
    sheet = book.active
    sheet.title = "joins_meets"
    for row in day_three["joins_meets"].values:
        sheet.append(row)
    # The pairs fill the rows that are there, and then copies of the first.
    for line, (a, b, *_) in enumerate(meant, start=5):
        sheet[f"A{line}"] = a
        sheet[f"B{line}"] = b
        for column in "CDEFG":
            if sheet[f"{column}{line}"].value is None:
                formula = Translator(sheet[f"{column}5"].value, f"{column}5")
                sheet[f"{column}{line}"] = formula.translate_formula(f"{column}{line}")
    book.save(tmp_path / "chosen.xlsx")
    resave([tmp_path / "chosen.xlsx"], tmp_path)
    saved = list(rows(tmp_path / "chosen-joins_meets.csv"))[4 : 4 + len(meant)]
    assert [row[:5] for row in saved] == meant
    assert saved[-1][6] == "not in the list"


def test_the_live_sheet_has_the_answers_of_its_example_stored(out):
    book = openpyxl.load_workbook(out / "day3" / "census.xlsx", read_only=True, data_only=True)
    names = [row[1] for row in book["values"].iter_rows(min_row=2, max_col=2, values_only=True)]
    (example,) = book["joins_meets"].iter_rows(min_row=5, max_row=5, max_col=5, values_only=True)
    _, first = islice(rows(out / "day3" / "joins_meets.csv"), 2)
    a, b, join, meet = (names[int(cell)] for cell in first)
    assert example == (a, b, "confused", join, meet)


def test_only_plain_numbers_start_like_a_formula(tables):
    for path in tables:
        risky = (cell for row in rows(path) for cell in row if cell.startswith(tuple("=+-@")))
        assert [cell for cell in risky if not PLAIN_NUMBER.fullmatch(cell)] == [], path.name


def test_pandas_reads_every_file_with_no_options(tables):
    for path in tables:
        header, *body = rows(path)
        frame = pandas.read_csv(path)
        assert (list(frame.columns), len(frame)) == (header, len(body)), path.name
        assert frame.isna().sum().sum() == sum(row.count("") for row in body), path.name


def test_pandas_finds_the_types_and_every_digit(out):
    values = pandas.read_csv(out / "day3" / "values.csv")
    assert values.raw_forms.sum() == 2**44
    assert list(values[values.name.str.lstrip("'") == "1/2"].number) == [0.5]
    assert (values.is_self_negative.dtype, values.is_self_negative.sum()) == (bool, 30)
    numbers = pandas.read_csv(out / "numbers" / "values.csv")
    # The pairs of subsets of n numbers that have all of the first below all of the second.
    assert sum(map(int, numbers.raw_forms)) == (63 + 2) * 2 ** (63 - 1)


def recipe_for(package):
    manual = (ROOT / "docs" / "files.md").read_text()
    (recipe,) = re.findall(rf"```python\n(import {package}\n.*?)```", manual, re.DOTALL)
    return recipe


def test_the_manuals_call_for_polars_loses_nothing_of_any_file(out):
    for path in out.glob("*/*.csv"):
        names = {}
        exec(recipe_for("polars").replace("out/day-4/classes.csv", str(path)), names)
        texts = polars.read_csv(path, infer_schema=False)
        assert names["table"].shape == texts.shape, path
        for column, text in zip(names["table"], texts, strict=True):
            meant = text == "true" if column.dtype == polars.Boolean else text.cast(column.dtype)
            assert column.equals(meant), (path, column.name)


def test_the_manuals_recipe_for_pandas_gives_truths_and_whole_counts(out):
    names = {}
    exec(recipe_for("pandas").replace("out/day-6-numbers", str(out / "numbers")), names)
    assert names["values"].is_join_irreducible.dtype == "boolean"
    assert names["values"].raw_forms.sum() == (63 + 2) * 2 ** (63 - 1)
