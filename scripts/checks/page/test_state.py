"""The reader's place is kept, in Chromium and in Firefox."""

import itertools

import pytest
from playwright.sync_api import expect

from .helpers import PHONE, ids_shown, names_shown, value_link


@pytest.fixture(params=["chromium", "firefox"])
def browser_name(request):
    return request.param


def go(page, steps):
    page.evaluate(
        """steps => new Promise(done => {
            addEventListener("popstate", () => done(), {once: true});
            history.go(steps);
        })""",
        steps,
    )


def reload(page):
    page.reload()
    page.wait_for_selector("#search")


def enter(page, text):
    page.fill("#search", text)
    page.press("#search", "Enter")


def test_enter_opens_the_typed_value_every_time(page):
    page.click("#kinds [value=hot]")
    for text, name, fact in [
        ("{1|0}", "{1|0}", "Positions that have it"),
        ("up", "↑", "In the order of day 3"),
        ("4", "4", "Born on day 4; Left wins"),
        ("{3|-1}+^", "{3↑|−1↑}", "mean 1, temperature 2"),
        ("cool(+-2,1)", "±1", "Born on day 2"),
        ("+-1 + +-2 + +-3 + +-4 + +-5 + +-6 + +-7 + +-8 + ^9 + *9", None, "temperature 8"),
    ]:
        enter(page, text)
        expect(page.locator("#view")).to_contain_text(fact)
        expect(page.locator("#view")).to_be_visible()
        if name:
            expect(page.locator("#view h2")).to_have_text(name)
        page.click("#close")
        expect(page.locator("#view")).to_be_hidden()


def test_what_is_no_value_is_refused_with_its_cause_and_opens_nothing(page):
    for text, words in [
        ("1/3", "1/3 at column 1 is not a short game"),
        ("{1|0|-1}", "| at column 5 is ambiguous"),
        ("9" * 30, "at column 1"),
        ("<img src=x>'", "at column"),
        ("#1474", "the last is 1473"),
    ]:
        enter(page, text)
        expect(page.locator("#found")).to_contain_text(words)
        expect(page.locator("#view")).to_be_hidden()
    page.evaluate("location.hash = 'values?q=' + '{'.repeat(5000)")
    expect(page.locator("#found")).to_contain_text("deep")
    page.click("#reset")
    enter(page, "*2")
    expect(page.locator("#view h2")).to_have_text("∗2")


def test_an_address_with_no_value_says_so(page):
    for place, words in [
        ("value-99999", "No value has the id 99999"),
        ("value=%7B", "never closed"),
    ]:
        page.evaluate("place => { location.hash = place }", place)
        expect(page.locator("#view")).to_contain_text(words)


def test_views_survive_reload_and_back_and_close_adds_no_history(page):
    view = page.locator("#view")
    title = page.locator("#view h2")
    page.locator("nav a[href='#values']").click()
    page.select_option("[name=birthday]", "3")
    page.get_by_role("button", name="temperature").click()
    enter(page, "{4|1}")
    page.click("#negative a")
    reload(page)
    expect(title).to_have_text("{−1|−4}")
    go(page, -1)
    expect(title).to_have_text("{4|1}")
    go(page, 1)
    page.keyboard.press("Escape")
    expect(view).to_be_hidden()
    page.wait_for_function("location.hash.startsWith('#values?')")
    expect(page.locator("#search")).to_have_value("{4|1}")
    expect(page.locator("[name=birthday]")).to_have_value("3")
    expect(page.locator("[aria-sort]")).to_have_text("temperature")
    go(page, -1)
    assert page.evaluate("location.hash") == ""


def test_back_from_a_level_link_has_the_filters_again(page):
    page.click("#kinds [value=N]")
    page.get_by_role("button", name="mean").click()
    before = ids_shown(page)
    page.locator("#value-table .name").first.click()
    page.click("#level")
    expect(page.locator("#matches")).to_be_focused()
    assert ids_shown(page) != before
    go(page, -1)
    page.click("#close")
    assert ids_shown(page) == before


def test_a_bar_keeps_the_pair_takes_the_focus_and_works_twice(page):
    page.fill("#a", "0")
    page.fill("#b", "*")
    for _ in range(2):
        page.locator("#temperatures figure:first-of-type a").last.click()
        expect(page.locator("#matches")).to_be_focused()
        expect(page.locator("#matches")).to_be_in_viewport()
        assert names_shown(page) == ["±2"]
    reload(page)
    expect(page.locator("#bounds")).to_contain_text("On day 2 the join is ½")


def test_undo_goes_back_to_the_pair_before(page):
    diagram = page.locator("#order figure")
    bounds = page.locator("#bounds")
    page.check("#choosing")
    for name in ["0", "∗", "↑"]:
        value_link(diagram, name).click()
    expect(bounds).to_contain_text("↑ is chosen")
    page.click("#undo")
    expect(bounds).to_contain_text("On day 2 the join is ½ and the meet is −½.")
    expect(page.locator(".node.join")).to_have_text("½")
    page.fill("#a", "1")
    page.click("#undo")
    expect(page.locator("#a")).to_have_value("0")
    value_link(diagram, "0").click()
    expect(page.locator(".node.chosen")).to_have_text("∗")


def test_each_kind_is_a_click(page, values):
    for kind, column in [
        ("all-small", "is_all_small"),
        ("self-negative", "is_self_negative"),
        ("infinitesimal", "is_infinitesimal"),
    ]:
        page.click(f"#kinds [value={kind}]")
        count = sum(row[column] == "true" for row in values)
        expect(page.locator("#save")).to_have_text(f"Save {count} rows as CSV")
        page.click(f"#kinds [value={kind}]")
    page.get_by_role("button", name="hot").click()
    page.get_by_role("button", name="Left wins").click()
    expect(page.locator("#save")).to_have_text("Save 161 rows as CSV")


def test_on_a_phone_the_diagram_stays_under_the_finger_and_every_target_has_room(page):
    page.set_viewport_size(PHONE)
    page.check("#choosing")
    diagram = page.locator("#order figure")
    tops = set()
    for name in ["0", "∗", "↑"]:
        value_link(diagram, name).click()
        tops.add(round(diagram.evaluate("it => it.getBoundingClientRect().top + scrollY")))
    assert len(tops) == 1
    small = page.locator("a, button, select, input, summary").evaluate_all(
        """all => all.filter(it => {
            const {width, height} = it.getBoundingClientRect();
            const isInProse = it.closest("p, figcaption, .claim"), hasMenu = it.closest("figure:has(.targets) svg");
            return width > 0 && Math.min(width, height) < 23.9 && !isInProse && !hasMenu;
        }).map(it => it.outerHTML)"""
    )
    assert small == []
    for chart in page.locator("figure:has(.targets)").all():
        assert chart.locator("option").count() == chart.locator("a").count() + 1
    page.locator("#levels .targets").select_option(index=1)
    assert names_shown(page) == ["−3"]


def test_headings_stay_apart_on_the_narrowest_phone(page):
    page.set_viewport_size({"width": 320, "height": 600})
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    for table in ["#value-table", "#days"]:
        boxes = page.locator(f"{table} thead th").evaluate_all(
            """cells => cells.map(cell => {
                const words = new Range();
                words.selectNodeContents(cell);
                return words.getBoundingClientRect().toJSON();
            }).filter(box => box.width)"""
        )
        for a, b in itertools.pairwise(boxes):
            assert b["left"] >= a["right"] + 3 or b["top"] >= a["bottom"] - 1, (table, a, b)
