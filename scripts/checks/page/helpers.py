"""Reading the page."""

import csv
import io

PHONE = {"width": 390, "height": 740}


def read_csv(text):
    return list(csv.DictReader(io.StringIO(text)))


def names_shown(page):
    return page.locator("#value-table .name").all_text_contents()


def ids_shown(page):
    return page.locator("#value-table td:first-child").all_text_contents()


def value_link(place, name):
    return place.get_by_role("link", name=name, exact=True).first
