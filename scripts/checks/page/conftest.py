"""Browsers, and reports opened in them with no other file beside them."""

import shutil

import pytest
from playwright.sync_api import sync_playwright

from .helpers import read_csv

PROGRAMS = {
    "chromium": ["chromium", "chromium-browser", "google-chrome"],
    "firefox": ["firefox", "firefox-esr"],
}


@pytest.fixture(scope="session")
def batch(daybook, tmp_path_factory):
    batch = tmp_path_factory.mktemp("batch")
    daybook("census", "--day", "3..4", "--report", "--out", batch)
    return batch


@pytest.fixture(scope="session")
def folder(batch):
    return batch / "day-3"


@pytest.fixture(scope="session")
def values(folder):
    return read_csv((folder / "values.csv").read_text())


@pytest.fixture(scope="session")
def browsers():
    with sync_playwright() as playwright:
        yield {
            name: getattr(playwright, name).launch(
                executable_path=next(filter(None, map(shutil.which, programs))),
                channel="moz-firefox" if name == "firefox" else None,
            )
            for name, programs in PROGRAMS.items()
        }


@pytest.fixture
def browser_name():
    return "chromium"


@pytest.fixture
def visit(browsers, browser_name, tmp_path):
    page = browsers[browser_name].new_page()
    troubles = []
    page.set_default_timeout(10_000)
    alone = (tmp_path / "report.html").as_uri()

    def note_other_files(request):
        if not request.url.startswith((alone, "data:")):
            troubles.append(request.url)

    def note_error(error):
        # Firefox reports what a content policy forbids, even if the script catches the refusal.
        if "blocked WebAssembly" not in error.message:
            troubles.append(error)

    page.on("pageerror", note_error)
    page.on("request", note_other_files)

    def visit(folder, place=""):
        shutil.copy(folder / "report.html", tmp_path)
        page.goto(alone + place)
        page.wait_for_selector("#search")
        return page

    yield visit
    page.close()
    assert troubles == []


@pytest.fixture
def page(visit, folder):
    return visit(folder)
