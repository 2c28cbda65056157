"""The report in real Chromium, opened from disk."""

import csv
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest

from support import rows

DRAWN = "[...document.querySelectorAll('figure')].every(f => f.querySelector('.role-mark > *'))"
N_FIGURES = {
    "index": 2,
    "languages": 0,
    "word-order": 3,
    "comparison": 2,
    "regression": 0,
    "markers": 2,
    "trees": 1,
    "tense-maps": 1,
    "sources": 0,
    "languages/language-fra": 1,
}


@pytest.fixture(scope="module")
def browser():
    api = pytest.importorskip("playwright.sync_api")
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        pytest.skip("Chromium is not on PATH")
    with api.sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def visit(browser, odd):
    """Opens a page. The test then fails if the page logs anything or asks the network."""
    page = browser.new_page(viewport={"width": 390, "height": 800}, offline=True)
    faults = []
    page.on("console", lambda message: faults.append(message.text))
    page.on("pageerror", faults.append)
    page.on("requestfailed", lambda request: faults.append(request.url))
    page.on("request", lambda r: r.url.startswith(("file:", "blob:")) or faults.append(r.url))

    def opened(name):
        page.goto((odd / "text" / f"{name}.html").as_uri())
        page.wait_for_function(DRAWN)
        return page

    yield opened
    page.close()
    assert not faults


def saved(figure, kind):
    with figure.page.expect_download() as download:
        figure.get_by_role("button", name=kind).click()
    return Path(download.value.path())


def saved_rows(figure):
    return list(csv.DictReader(saved(figure, "CSV").read_text("utf-8").splitlines()))


def test_every_page_draws_its_charts_fits_a_phone_and_runs_no_text(visit):
    for name, n_figures in N_FIGURES.items():
        page = visit(name)
        assert page.locator("figure svg.marks").count() == n_figures, name
        assert page.evaluate("document.documentElement.scrollWidth") <= 390, name
        assert page.evaluate("window.hacked") is None, name
    assert "<script>window.hacked" in page.locator("h1").inner_text()
    assert "<script>" in page.locator("bdi").all_inner_texts()


def test_search_ignores_case_and_accents_and_leads_to_the_language(visit):
    page = visit("languages")
    shown = page.locator("tbody tr:visible")
    assert shown.count() == 10
    page.fill("#search", "indo-european AMERICA")
    assert [text.split()[0] for text in shown.all_inner_texts()] == ["Haitian", "Sranan"]
    page.fill("#search", "francais")
    assert page.locator("#matches").inner_text() == "1 of 10"
    shown.locator("a").click()
    page.wait_for_url("**/language-fra.html")


def test_a_figure_is_saved_as_svg_png_and_the_data_that_it_shows(visit, odd):
    figure = visit("word-order").locator("figure").first
    assert "de_demo" not in [row["source"] for row in saved_rows(figure)]  # it has 3 instances
    figure.get_by_label("Feature").first.select_option("object_verb")
    figure.locator("svg", has_text="object_verb").wait_for()

    query = "select treebank, proportion from word_order where feature = 'object_verb'"
    data = saved_rows(figure)
    assert {row["source"]: float(row["proportion"]) for row in data} == pytest.approx(
        dict(rows(odd / "typomart.duckdb", query)), abs=1e-6
    )
    assert "'=1+1" in [row["family"] for row in data]
    assert "tr_demo" in ElementTree.parse(saved(figure, "SVG")).getroot().itertext()
    assert saved(figure, "PNG").read_bytes().startswith(b"\x89PNG")


def test_the_scatter_plot_sets_any_two_features_against_each_other(visit, odd):
    figure = visit("word-order").locator("figure").nth(1)
    figure.locator("select").nth(1).select_option("subject_verb")
    figure.locator("select").nth(2).select_option("object_verb")
    (german,) = [row for row in saved_rows(figure) if row["language"] == "deu"]
    query = "select feature, proportion from language_word_order where language = 'deu'"
    stored = dict(rows(odd / "typomart.duckdb", query))
    expected = [stored["subject_verb"], stored["object_verb"]]
    assert [float(german["x"]), float(german["y"])] == pytest.approx(expected, abs=1e-6)


def test_a_point_on_the_map_opens_its_language(visit):
    page = visit("index")
    page.locator("figure .role-mark path[aria-label*='Japanese']").first.click()
    page.wait_for_url("**/language-jpn.html")


def test_persian_runs_from_right_to_left(visit):
    forms = visit("languages/language-pes").locator("bdi")
    assert set(forms.evaluate_all("all => all.map(f => getComputedStyle(f).direction)")) == {"rtl"}
