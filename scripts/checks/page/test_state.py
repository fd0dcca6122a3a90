"""The reader's place is kept, in Chromium and in Firefox."""

import itertools

import pytest
from playwright.sync_api import expect

from .helpers import PHONE, ids_shown, names_shown, read_csv, value_link

LEFT_BLUE = "#1f63b5"
INK = "#1f2933"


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
    enter(page, "*2")
    expect(page.locator("#view h2")).to_have_text("∗2")


def test_an_address_with_no_value_says_so(page):
    for place, words in [
        ("value-99999", "No value has the id 99999"),
        ("value=%7B", "never closed"),
    ]:
        page.evaluate("place => { location.hash = place }", place)
        expect(page.locator("#view")).to_contain_text(words)


def test_views_survive_reload_and_back(page):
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
    expect(view).to_be_visible()
    expect(title).to_have_text("{−1|−4}")


def test_close_changes_the_address_after_more_views_than_the_history_holds(page):
    enter(page, "1")
    page.evaluate(
        "() => { for (let i = 0; i < 55; i++) document.querySelector('#negative a').click(); }"
    )
    page.click("#close")
    assert page.evaluate("location.hash") == "#values?q=1"
    enter(page, "*")
    assert page.evaluate("location.hash") == "#value-3?q=*"


def test_a_plus_in_the_address_is_a_plus(page):
    page.evaluate("location.hash = 'value=+-1'")
    expect(page.locator("#view h2")).to_have_text("±1")
    page.click("#close")
    enter(page, "4 + +-1")
    reload(page)
    expect(page.locator("#view h2")).to_have_text("{5|3}")
    expect(page.locator("#search")).to_have_value("4 + +-1")


def test_close_leaves_the_reader_where_the_value_was_opened(page):
    page.click("nav a[href='#counts']")
    link = page.locator("#self-negatives .name").last
    link.click()
    top = page.evaluate("scrollY")
    page.click("#close")
    expect(link).to_be_focused()
    assert page.evaluate("scrollY") == top > 0


def test_a_lookup_leaves_the_table_alone_and_save_writes_lines_of_values_csv(page, folder, values):
    enter(page, "1*")
    page.click("#close")
    page.get_by_role("button", name="hot").click()
    page.get_by_role("button", name="Left wins").click()
    expect(page.locator("#save")).to_have_text("Save 161 rows as CSV")
    # Firefox's driver does not hand over a download, so the file is read where it is made.
    page.evaluate("() => { URL.createObjectURL = file => (window.saved = file, 'data:,'); }")
    page.click("#save")
    page.wait_for_function("window.saved")
    heading, *lines = (folder / "values.csv").read_text().splitlines(keepends=True)
    wanted = [row for row in values if row["outcome"] == "L" and float(row["temperature"]) > 0]
    expected = heading + "".join(lines[int(row["id"])] for row in wanted)
    assert page.evaluate("saved.text()") == expected
    page.fill("#name", "1*")
    expect(page.locator("#matches")).to_contain_text("values with 1* in the name.")
    assert all("1∗" in name for name in names_shown(page))


def test_sorting_by_value_puts_each_value_before_all_greater_ones(page, folder):
    page.get_by_role("button", name="value", exact=True).click()
    page.click("#show-all")
    places = {id: place for place, id in enumerate(ids_shown(page))}
    covers = read_csv((folder / "covers.csv").read_text())
    assert all(places[row["lower_id"]] < places[row["upper_id"]] for row in covers)


def test_a_large_nimber_names_only_its_first_options(page):
    enter(page, "*65536")
    expect(page.locator("#view")).to_contain_text("and 65436 more")
    assert page.locator("#view a").count() < 1000


def test_col_and_snort_ring_each_vertex_that_only_one_player_may_colour(page):
    enter(page, "1/2")
    col = page.locator(".positions figure:has([data-ruleset=col])")
    expect(col.locator(".rule")).to_contain_text("not joined to a vertex of your own colour")
    expect(col.locator(".legend")).to_contain_text("blue ring")
    expect(col.locator("code")).to_have_text("[a:onlyx,a-b]")
    outlines = col.locator("circle").evaluate_all("all => all.map(it => it.getAttribute('stroke'))")
    assert outlines == [LEFT_BLUE, INK]


def test_an_open_view_is_printed_once_and_whole(page):
    enter(page, "+-1")
    page.wait_for_selector(".rule")
    # Firefox's driver cannot pretend to print, so the rules for paper are applied to the screen.
    page.evaluate(
        """() => {
            const rules = [...document.styleSheets[0].cssRules];
            rules.find(rule => rule.media?.mediaText === "print").media.mediaText = "all";
        }"""
    )
    expect(page.locator("main")).to_be_hidden()
    view = page.locator("#view")
    # What is fixed is printed again on every sheet.
    expect(view).to_have_css("position", "absolute")
    assert view.evaluate("view => view.scrollHeight - view.clientHeight") == 0


def test_without_webassembly_the_table_works_and_the_page_says_what_is_missing(
    visit, folder, tmp_path
):
    policy = """<meta http-equiv="Content-Security-Policy" content="script-src 'unsafe-inline'">"""
    strict = tmp_path / "strict"
    strict.mkdir()
    text = (folder / "report.html").read_text()
    (strict / "report.html").write_text(text.replace("<head>", f"<head>{policy}", 1))
    page = visit(strict)
    expect(page.locator("#missing")).to_contain_text("needs WebAssembly")
    expect(page.locator("#missing")).to_be_visible()
    page.click("#kinds [value=number]")
    expect(page.locator("#matches")).to_have_text("15 values.")
    page.fill("#a", "0")
    page.fill("#b", "*")
    expect(page.locator("#bounds")).to_contain_text("On day 2 the join is ½")
    enter(page, "+-1")
    expect(page.locator("#view h2")).to_have_text("±1")
    expect(page.locator("#view")).to_contain_text("In the order of day 3")


def test_the_key_explains_negative_powers_and_groups(page):
    expect(page.locator("#missing")).to_be_hidden()
    for sign in ["↓²", "ℤ₈"]:
        expect(page.locator("#notation")).to_contain_text(sign)


def test_a_link_to_another_day_opens_its_page_or_says_how_to_write_it(
    browsers, browser_name, folder
):
    page = browsers[browser_name].new_page()
    page.goto((folder / "report.html").as_uri())
    page.wait_for_selector("#search")
    value_link(page.locator("#other-days"), "day 2").click()
    expect(page.locator("#no-page")).to_contain_text("run daybook census --day 2 --report.")
    value_link(page.locator("#other-days"), "day 4").click()
    expect(page.locator("h1")).to_have_text("The game values born by day 4")
    page.close()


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
    go(page, -1)
    expect(page.locator("#temperatures figure:first-of-type a").last).to_be_focused()
    reload(page)
    expect(page.locator("#bounds")).to_contain_text("On day 2 the join is ½")


def test_the_diagram_chooses_values_and_back_undoes_a_choice(page):
    diagram = page.locator("#order figure")
    bounds = page.locator("#bounds")
    for name in ["0", "∗", "↑"]:
        value_link(diagram, name).click()
    expect(bounds).to_contain_text("↑ is chosen")
    go(page, -1)
    expect(bounds).to_contain_text("On day 2 the join is ½ and the meet is −½.")
    expect(page.locator(".node.join")).to_have_text("½")
    value_link(bounds, "0").click()
    page.click("#choose")
    expect(page.locator(".node.chosen")).to_have_count(2)
    expect(bounds).to_be_in_viewport()
    value_link(diagram, "0").click()
    expect(page.locator(".node.chosen")).to_have_text("∗")
    page.click("#clear")
    expect(page.locator(".node.chosen")).to_have_count(0)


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


def test_on_a_phone_the_diagram_stays_under_the_finger_and_every_target_has_room(page):
    page.set_viewport_size(PHONE)
    diagram = page.locator("#order figure")
    tops = set()
    for name in ["2", "−2", "0"]:
        value_link(diagram, name).click()
        expect(page.locator("#bounds")).to_be_in_viewport(ratio=0.99)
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
