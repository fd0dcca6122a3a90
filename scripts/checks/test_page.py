"""The report in headless Chromium, with the network off."""

import shutil
import subprocess
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect, sync_playwright

PHONE = {"width": 360, "height": 740}


@pytest.fixture(scope="module")
def folder(daybook, tmp_path_factory):
    folder = tmp_path_factory.mktemp("census")
    daybook("census", "--report", "--out", folder)
    return folder


@pytest.fixture(scope="module")
def browser():
    names = ["chromium", "chromium-browser", "google-chrome"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=next(filter(None, map(shutil.which, names)))
        )


@pytest.fixture
def page(browser, folder, tmp_path):
    alone = shutil.copy(folder / "report.html", tmp_path)
    page, troubles = browser.new_page(offline=True), []
    page.on("pageerror", lambda error: troubles.append(error))
    page.on("request", lambda request: request.url.endswith(alone) or troubles.append(request.url))
    page.goto(f"file://{alone}")
    yield page
    page.close()
    assert troubles == []


def node(page, name):
    return page.get_by_role("button", name=name, exact=True)


def names_shown(page):
    return page.locator("#value-table tr:not([hidden]) .name").all_text_contents()


def test_choosing_zero_and_star_marks_one_half(page):
    node(page, "0").click()
    node(page, "*").click()
    expect(page.locator("#join")).to_have_text("1/2")
    expect(page.locator(".node.join")).to_have_text("1/2")
    expect(page.locator(".node.meet")).to_have_text("-1/2")
    node(page, "1").press("Enter")
    expect(page.locator(".node.join")).to_have_count(0)
    page.select_option("#second", label="1*")
    expect(page.locator("#join")).to_have_text("2")


def test_the_table_holds_every_value_and_finds_each_spelling(page):
    page.click("#show-all")
    assert len(set(names_shown(page))) == 1474
    assert page.locator("#value-table use").count() == 1474
    for query, first in [("↑ ∗", "^*"), ("{1|-1}", "+-1"), ("#3", "*"), ("3/4", "-3/4")]:
        page.fill("#search", query)
        assert names_shown(page)[0] == first
    page.fill("#search", "")
    page.select_option("#outcome", "P")
    assert names_shown(page) == ["0"]


def test_every_part_is_there(page):
    for section, text in [
        ("counts", "1,474"),
        ("levels", "45 levels"),
        ("comparability", "60.2"),
        ("temperatures", "Mean against temperature"),
        ("self-negatives", "+-(0,{1|0})"),
        ("day-four", "288,629,457,012,137,136"),
        ("essays", "sharpened"),
    ]:
        expect(page.locator(f"#{section}")).to_contain_text(text)


def test_a_phone_needs_no_sideways_scrolling(page):
    page.set_viewport_size(PHONE)
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def test_print_drops_the_controls_and_fits_the_paper(page):
    page.emulate_media(media="print")
    page.set_viewport_size({"width": 680, "height": 1000})
    expect(page.locator("#search")).to_be_hidden()
    assert page.evaluate("document.documentElement.scrollWidth") <= 680


def test_each_figure_is_a_well_formed_file(folder):
    figures = list(folder.glob("*.svg"))
    assert len(figures) >= 7
    for path in figures:
        assert ElementTree.parse(path).getroot().tag == "{http://www.w3.org/2000/svg}svg"


def test_graphviz_reads_the_order(folder):
    counts = subprocess.run(["gc", "-ne", folder / "order.dot"], check=True, capture_output=True)
    assert counts.stdout.split()[:2] == [b"1474", b"4662"]
