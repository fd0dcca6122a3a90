"""What the page of a listed day says."""

import csv
import itertools
import random
import re
import subprocess
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from .helpers import PHONE, ids_shown, read_csv


def looked_up(page, texts):
    """The name that the search gives each text, and the place of its view."""
    return page.evaluate(
        """texts => texts.map(text => {
            const [search, found] = ["search", "found"].map(id => document.getElementById(id));
            search.value = text;
            search.dispatchEvent(new Event("input"));
            const link = found.querySelector("a");
            return [link.textContent, link.hash];
        })""",
        texts,
    )


def test_search_names_the_typed_value(page):
    for query, name in [
        ("up", "↑"),
        ("up + star", "↑∗"),
        ("{0|*}", "↑"),
        ("{0|0}", "∗"),
        ("{1|*,0}", "{1|0,∗}"),
        ("0.5", "½"),
        ("¼", "¼"),
        ("{2||1|0}", "{2|{1|0}}"),
        ("1|-1", "±1"),
        ("2", "2"),
        ("↑∗", "↑∗"),
        ("#3", "∗"),
    ]:
        page.fill("#search", query)
        expect(page.locator("#found a")).to_have_text(name)


def test_search_agrees_with_the_calculator(page, daybook, values):
    draw = random.Random(1)
    atoms = [
        "0",
        "1",
        "-1",
        "2",
        "*",
        "*2",
        "^",
        "v",
        "^*",
        "v*",
        "1/2",
        "-3/4",
        "0.25",
        "1*",
        "-1^",
        "+-1",
        "{1|0}",
        "-{1|*}",
        "^^*",
        "^<2>",
        "v[2]*",
        "⇓",
    ]
    atoms += ["tiny(1)", "-1½", "+-(0,*)", "(1||0|-1)", "↑²", "1Miny(1)"]

    def options():
        return ",".join(draw.sample(atoms, draw.randrange(4)))

    texts = [f"{{{options()}|{options()}}}" for _ in range(300)]
    texts += [f"{draw.choice(atoms)} {draw.choice('+-')} {draw.choice(atoms)}" for _ in range(150)]
    texts += [row["value"] for row in draw.sample(values, 100)]
    names, places = zip(*looked_up(page, texts), strict=True)
    typed = read_csv(daybook("eval", "--show", "id,value", "--format", "csv", *texts))
    for text, place, row in zip(texts, places, typed, strict=True):
        assert place == f"#value-{row['id']}" if row["id"] else place.startswith("#value="), text
    pairs = [
        f"({text}) - ({name})" for text, name in zip(texts, names, strict=True) if name != "Open it"
    ]
    assert set(daybook("eval", *pairs).split()) == {"0"}


def test_a_view_has_the_covers_of_the_census(page, folder):
    covers = read_csv((folder / "covers.csv").read_text())
    page.evaluate("location.hash = 'value-13'")
    expect(page.locator("#view h2")).to_have_text("±1")
    page.wait_for_selector("#above")
    for place, own, other in [("above", "lower_id", "upper_id"), ("below", "upper_id", "lower_id")]:
        links = page.locator(f"#{place} a").evaluate_all("links => links.map(link => link.hash)")
        assert links == [f"#value-{row[other]}" for row in covers if row[own] == "13"] != []


def test_every_name_and_term_leads_somewhere_and_each_position_has_its_rule(page):
    page.evaluate("location.hash = 'value-13'")
    page.wait_for_selector(".rule")
    assert page.locator("main :not(#key *, a[href]).name, main [title], #view [title]").count() == 0
    terms = page.locator("a.term").evaluate_all("links => links.map(link => link.hash.slice(1))")
    assert len(terms) > 40
    assert set(terms) <= set(page.locator("#key dt").evaluate_all("all => all.map(it => it.id)"))
    counts = {page.locator(f".positions {part}").count() for part in ["svg", ".rule", ".legend"]}
    assert len(counts) == 1 and counts != {0}
    page.click("#view a[href='#term-mean']")
    expect(page.locator("#term-mean")).to_be_in_viewport()
    text = page.locator("main").text_content()
    assert re.findall(r"\b(?:rank|excess|caps|extended)\b", text) == []
    captions = page.locator("main figcaption").all_text_contents()
    assert all(re.search(r"day \d", caption) for caption in captions)


def test_the_table_sorts_and_filters(page, values):
    page.click("#kinds [value=N]")
    for _ in range(2):
        page.get_by_role("button", name="temperature").click()
    page.reload()
    page.click("#show-all")
    wanted = [row for row in values if row["outcome"] == "N"]
    wanted.sort(key=lambda row: -float(row["temperature"]))
    assert ids_shown(page) == [row["id"] for row in wanted]
    page.locator("#value-table tr").nth(200).scroll_into_view_if_needed()
    expect(page.locator("#value-table thead")).to_be_in_viewport()
    page.click("#reset")
    expect(page.locator("#matches")).to_have_text("The first 20 of 1,474 values.")


def test_the_charts_lead_to_their_values(page):
    expect(page.locator("#hottest")).to_have_text(
        "The highest temperature of day 3 is 2, that of ±2."
    )
    for chart, count in [
        ("#temperatures figure:first-of-type", "1 value."),
        ("#levels figure:first-of-type", "1 value."),
        ("#comparability figure:last-of-type", "435 values born by day 3"),
        ("#games figure", "1,474 values found in digraph-placement"),
    ]:
        page.locator(f"{chart} a").last.click()
        expect(page.locator("#matches")).to_contain_text(count)
        expect(page.locator("#search")).to_be_in_viewport()
        page.go_back()
        expect(page.locator("#matches")).to_have_text("The first 20 of 1,474 values.")


def test_joins_and_meets_are_those_of_the_census(page, folder):
    with (folder / "joins_meets.csv").open() as file:
        for row in itertools.islice(csv.DictReader(file), 0, None, 40_001):
            page.fill("#a", f"#{row['a_id']}")
            page.fill("#b", f"#{row['b_id']}")
            links = page.locator("#bounds li:last-child a").all()
            found = [link.get_attribute("href") for link in links]
            assert found == [f"#value-{row[column]}" for column in ["join_id", "meet_id"]]


def findings(claims, claimed_by):
    return [row["finding"].replace("_", " ") for row in claims if row["claimed_by"] == claimed_by]


def test_the_findings_are_those_of_the_command(page, daybook, tmp_path):
    daybook("essays", "--recompute", "--quiet", "--out", tmp_path / "essays")
    written = (tmp_path / "essays" / "claims.csv").read_text()
    assert written == (Path(__file__).parents[3] / "data" / "claims.csv").read_text()
    claims = read_csv(written)
    essays = page.locator("#essays details").all()
    assert len(essays) == 17
    for number, essay in enumerate(essays, 1):
        own = [row for row in claims if row["essay"] == str(number)]
        theirs = essay.locator("ul:not(.ours) .finding").all_text_contents()
        assert theirs == findings(own, "essay") != []
        assert essay.locator("ul.ours .finding").all_text_contents() == findings(own, "daybook")
        commands = filter(None, (row["command"] for row in own))
        assert sorted(essay.locator("li > code").all_text_contents()) == sorted(commands)
    for place, claimed_by in [("#corrections", "essay"), ("#our-corrections", "daybook")]:
        corrected = [row for row in claims if row["finding"] in ("refuted", "sharpened")]
        commands = [row["command"] for row in corrected if row["claimed_by"] == claimed_by]
        shown = page.locator(f"{place} code").all_text_contents()
        assert sorted(shown) == sorted(filter(None, commands))
    expect(page.locator("#our-corrections")).to_contain_text("412 exceptions")
    tally = Counter(findings(claims, "essay"))
    shown = page.locator("#tally dt").all_text_contents()
    assert sorted(shown) == sorted(f"{finding}: {count}" for finding, count in tally.items())
    assert shown[0] == "refuted: 2"


def test_the_first_table_has_day_four_and_the_page_is_small(page, folder):
    row = page.locator("#counts tr", has=page.get_by_role("rowheader", name="values", exact=True))
    expect(row).to_contain_text(
        "60,085,850,215,046,497,793,610,491,782,153,563,261,332 (6.0 × 10⁴⁰)"
    )
    assert (folder / "report.html").stat().st_size < 2_000_000


def test_a_phone_shows_a_name_with_its_figures_and_needs_no_sideways_scrolling(page):
    page.set_viewport_size(PHONE)
    page.click("#show-all")
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    assert page.locator("#days").evaluate("table => table.scrollWidth") <= PHONE["width"]
    page.locator("#value-table .name").last.click()
    expect(page.locator("#view dd", has_text="1").first).to_be_in_viewport()
    assert page.locator("#view").evaluate("view => view.scrollWidth") <= PHONE["width"]


def test_print_drops_the_controls_and_fits_the_paper(page):
    page.emulate_media(media="print")
    page.set_viewport_size({"width": 680, "height": 1000})
    expect(page.locator("#search")).to_be_hidden()
    assert page.evaluate("document.documentElement.scrollWidth") <= 680


@pytest.mark.parametrize(
    "options",
    [
        "--day 0",
        "--day 2 --max-options 1,1",
        "--day 3 --universe all-small",
        "--day 3 --universe transitive",
        "--day 6 --universe impartial",
        "--day 6 --universe numbers",
    ],
)
def test_other_days_and_universes_have_sensible_pages(visit, daybook, tmp_path, options):
    daybook("census", *options.split(), "--report", "--out", tmp_path / "other")
    page = visit(tmp_path / "other")
    page.set_viewport_size(PHONE)
    text = page.locator("main").evaluate(
        "main => (main.querySelectorAll('code').forEach(code => code.remove()), main.textContent)"
    )
    assert re.findall(r"(?<![\d,.])1 (?:values|levels|covers)\b|\w_\w|NaN", text) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    for chart in page.locator("figure svg:has(path)").all():
        bars = chart.locator("path[fill]")
        assert bars.evaluate_all("bars => bars.some(bar => bar.getBBox().height > 0)")
    page.fill("#search", "{|}")
    page.press("#search", "Enter")
    expect(page.locator("#view h2")).to_have_text("0")


def test_each_figure_is_a_well_formed_file(folder):
    figures = list(folder.glob("*.svg"))
    assert len(figures) >= 7
    for path in figures:
        assert ElementTree.parse(path).getroot().tag == "{http://www.w3.org/2000/svg}svg"


def test_graphviz_reads_the_order(folder):
    counts = subprocess.run(["gc", "-ne", folder / "order.dot"], check=True, capture_output=True)
    assert counts.stdout.split()[:2] == [b"1474", b"4662"]
