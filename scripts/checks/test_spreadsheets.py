"""What Daybook writes, opened by LibreOffice and by pandas."""

import csv
import re
import shutil
import subprocess
from decimal import Decimal
from itertools import zip_longest
from pathlib import Path

import openpyxl
import pandas
import pytest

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
    for path in (out / run).glob("*.csv"):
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
        assert changed_cells(meant, rows(tmp_path / f"census-{path.name}"))[:5] == [], path.name
    explained = {(row[0], row[1]) for row in rows(tmp_path / "census-columns.csv") if row[2]}
    for path in (out / run).glob("*.csv"):
        assert {(path.stem, heading) for heading in next(rows(path))} <= explained


def test_the_workbook_is_typed_frozen_and_filtered(out):
    sheet = openpyxl.load_workbook(out / "numbers" / "census.xlsx")["values"]
    assert (sheet.freeze_panes, sheet.auto_filter.ref) == ("A2", "A1:AI128")
    headings, *body = sheet.values
    half = dict(zip(headings, next(row for row in body if row[1] == "1/2"), strict=True))
    assert (half["number"], half["birthday"], half["is_nimber"]) == (0.5, 2, False)
    assert half["raw_forms"].isdigit()
    assert sheet.column_dimensions["Q"].width > len(half["raw_forms"])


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


def test_the_manuals_recipe_for_pandas_gives_truths_and_whole_counts(out):
    manual = (ROOT / "docs" / "files.md").read_text()
    (recipe,) = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)
    names = {}
    exec(recipe.replace("out/day-6-numbers", str(out / "numbers")), names)
    assert names["values"].is_join_irreducible.dtype == "boolean"
    assert names["values"].raw_forms.sum() == (63 + 2) * 2 ** (63 - 1)
