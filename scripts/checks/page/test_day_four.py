"""The page of day 4."""

import re
from decimal import Decimal
from fractions import Fraction

import pytest
from playwright.sync_api import expect

from .helpers import PHONE, read_csv


@pytest.fixture(scope="module")
def folder(batch):
    return batch / "day-4"


@pytest.mark.parametrize("browser_name", ["chromium", "firefox"])
def test_it_is_about_day_four_and_opens_any_value(page, folder):
    expect(page.locator("main p").first).to_contain_text("Exactly 60,085,850,215,046,497,793,")
    expect(page.locator("#hottest")).to_have_text(
        "Day 4 has 25 temperatures. The highest temperature is 3. "
        "The commonest are ½ (43.54%), ⅝ (32.63%), ¾ (23.75%)."
    )
    expect(page.locator("#temperatures")).to_contain_text("−⅜ (16.34%), ⅜ (16.34%).")
    expect(page.locator("#stops")).to_contain_text("0 and −1 (49.98%); 1 and 0 (49.98%)")
    assert "levels 900–949: 19.8%" in page.locator("#levels g title").all_text_contents()
    page.get_by_role("link", name="not known exactly").first.click()
    expect(page.get_by_role("heading", name="Proved bounds")).to_be_focused()
    assert all("day 4" in caption for caption in page.locator("figcaption").all_text_contents())
    assert all("day 4" in path.read_text() for path in folder.glob("*.svg"))
    assert "≈" not in page.locator("main").text_content()
    page.locator("#draws a").first.click()
    expect(page.locator("#view")).to_contain_text("Born on day 4")
    page.click("#close")
    page.set_viewport_size(PHONE)
    page.evaluate("document.querySelectorAll('details').forEach(it => it.open = true)")
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def test_the_shares_are_sums_over_the_tables_of_the_census(folder):
    def rows(name):
        return read_csv((folder / f"{name}.csv").read_text())

    total = int(rows("summary")[4]["values"])
    exact = [row for row in rows("shares") if row["values"]]
    tables = {
        "outcome": (rows("outcomes"), ["outcome"]),
        "temperature": (rows("temperatures"), ["temperature"]),
        "mean": (rows("temperatures"), ["mean"]),
        "stops": (rows("stops"), ["left_stop", "right_stop"]),
    }
    assert sum(int(share["values"]) for share in exact) == total * len(tables)
    for share in exact:
        table, keys = tables[share["by"]]
        at = [share["first"], share["second"]][: len(keys)]
        own = [row for row in table if row["day"] == "4" and [row[key] for key in keys] == at]
        assert int(share["values"]) == sum(int(row["values"]) for row in own)
        assert float(share["per_cent"]) == pytest.approx(100 * int(share["values"]) / total, 0.006)


def test_each_number_on_it_is_in_the_tables_of_its_folder(page, folder):
    rows = [row for path in folder.glob("*.csv") for row in read_csv(path.read_text())]
    cells = {cell for row in rows for cell in row.values() if re.fullmatch(r"[-\d][\d_.e-]*", cell)}
    numbers = {Decimal(cell) for cell in cells}
    known = {abs(Fraction(number)) for number in numbers}
    sizes = {f"{number:.1e}".replace("+", "") for number in numbers}
    text = page.locator("main").evaluate(
        """main => {
            main.querySelectorAll("#key, svg text").forEach(it => it.remove());
            main.querySelectorAll("td, th, dt, dd, div, p, h2, h3, title").forEach(it => it.append(" "));
            return main.textContent;
        }"""
    )
    text = text.replace("95% confidence", "").replace("\xa0×\xa010", "e")
    text = text.translate(str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻", "0123456789-"))
    found = re.findall(
        r"(\((?=\d\.\de\d+\)))?(\d[\d,]*(?:\.\d+)?(?:e-?\d+|/\d+)?)?([⅛¼⅜½⅝¾⅞])?", text
    )
    found = [parts for parts in found if any(parts)]
    assert len(found) > 1000
    for is_size, digits, eighths in found:
        number = Fraction(digits.replace(",", "") or 0)
        number += Fraction("⅛¼⅜½⅝¾⅞".index(eighths) + 1, 8) if eighths else 0
        assert digits in sizes if is_size else number in known, digits + eighths
