"""The page, in a real browser."""

import shutil
import sqlite3
from contextlib import closing

import pytest
from matplotlib.figure import Figure
from playwright.sync_api import expect, sync_playwright

from pivotlex.lookup.index import Index
from pivotlex.report.page import write_page

BROWSER = next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), ""
)
pytestmark = pytest.mark.skipif(not BROWSER, reason="no Chromium on PATH")


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=BROWSER)


@pytest.fixture
def show(browser, tmp_path):
    """Opens an index's page. It may raise no error and ask for no other file."""
    page, path, problems = browser.new_page(offline=True), tmp_path / "page.html", []
    page.on("pageerror", lambda error: problems.append(error))
    page.on("console", lambda message: problems.append(message.text))
    page.on("request", lambda asked: asked.url == path.as_uri() or problems.append(asked.url))

    def show(database, figures=(), **warnings):
        with Index(database) as index:
            write_page(index, figures, path, **warnings)
        page.goto(path.as_uri())
        return page

    yield show
    page.close()
    assert problems == []


def test_search_filters_and_evidence(show, indexed):
    page = show(indexed / "index/ko-fr.sqlite")
    headwords = page.locator(".headword")
    for typed, found in (
        ("ECOLE", "학교"),
        ("학ㄱ", "학교"),
        ("신용카", "신용 카드"),
        ("pear", "배"),
    ):
        page.fill("#search", typed)
        expect(headwords).to_have_text([found])
    page.click("summary")
    expect(page.locator(".path").nth(1)).to_have_text("배 → pear → poire 0.70 medium")
    expect(page.locator(".example").nth(1)).to_contain_text("navire")
    page.fill("#search", "")
    page.select_option("#least", "0.8")
    expect(page.locator("#count")).to_have_text("3 entries")
    page.select_option("#order", "termhood")
    expect(headwords).to_have_text(["신용 카드", "배", "학교"])
    page.select_option("#kind", "1")
    expect(headwords).to_have_text(["신용 카드"])


def test_corpus_text_is_never_markup(show, indexed):
    page = show(indexed / "index/ko-fr.sqlite")
    page.fill("#search", "img")
    page.click("summary")
    expect(page.locator(".example")).to_contain_text("</script x><img/ src=x")
    expect(page.locator("summary")).to_contain_text("<b>null</b>")
    expect(page.locator("img")).to_have_count(0)


def test_corpora_and_figures_are_shown_without_private_paths(show, indexed, tmp_path):
    Figure(figsize=(1, 1), dpi=50).savefig(tmp_path / "methods.png")
    page = show(
        indexed / "index/ko-fr.sqlite",
        [tmp_path / "methods.png"],
        warnings=[f"{indexed.parent}/french.tmx: most of its pairs were dropped"],
        folders=[f"{indexed.parent}/"],
    )
    expect(page.locator("#corpora")).to_contain_text("Dropped: untranslated−150")
    expect(page.locator(".warning")).to_contain_text("french.tmx: most of its")
    expect(page.locator("img")).to_have_js_property("naturalWidth", 50)
    assert indexed.parent.name not in page.content()


def test_it_stays_quick_with_100_000_entries(show, indexed, tmp_path):
    path = shutil.copy(indexed / "index/ko-fr.sqlite", tmp_path / "large.sqlite")
    words = [[f"word{number}"] for number in range(100_010)]
    with closing(sqlite3.connect(path)) as database, database:
        database.executemany("INSERT INTO words VALUES (?1, ?1, '', 999, 0, 0, '')", words)
        row = "?1, 1, 'mot ' || ?1, 0.5, '', 'pivot', 'en', '', -1, -1, '', 0"
        database.executemany(f"INSERT INTO entries VALUES ({row})", words)
    page = show(path)
    expect(page.locator("#count")).to_have_text("100,000 entries")
    page.click("#more")
    expect(page.locator("details")).to_have_count(100)
    page.fill("#search", "word4242")
    expect(page.locator(".headword").first).to_have_text("word4242")
    timed = "() => { const start = performance.now(); search(); return performance.now() - start }"
    assert min(page.evaluate(timed) for _ in range(3)) < 250
