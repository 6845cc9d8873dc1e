"""The exported pages in Chromium: narrow, by keyboard, and under axe-core's accessibility rules."""

import os

import pytest
from axe_playwright_python.sync_playwright import Axe
from browsing import chromium, launched_browser
from playwright.sync_api import expect

from anaphora_asp.resources import EXAMPLES

pytestmark = pytest.mark.skipif(
    not (chromium() or os.environ.get("ANAPHORA_NEEDS_BROWSER")), reason="install Chromium to run these tests"
)
EXAMPLE = EXAMPLES / "lighthouse.mrg"
TELEPHONE, TABLET, LAPTOP = 400, 800, 1366


@pytest.fixture(scope="module")
def browser():
    with launched_browser() as launched:
        yield launched


@pytest.fixture
def show(browser, run, tmp_path):
    page, errors = browser.new_page(), []
    page.on("pageerror", lambda error: errors.append(error))

    def show_page(*arguments, width=LAPTOP, fragment=""):
        run(*arguments, "-o", tmp_path / "page.html")
        page.set_viewport_size({"width": width, "height": 600})
        page.goto((tmp_path / "page.html").as_uri() + fragment)
        return page

    yield show_page
    page.close()
    assert not errors


@pytest.fixture
def long(write):
    return write("long.mrg", EXAMPLE.read_text() * 3)


def open_section(page):
    return page.locator("section:visible")


def is_uncovered(locator):
    """Its middle is in the window, with nothing in front of it."""
    return locator.evaluate("""element => {
        const box = element.getBoundingClientRect();
        return element.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
    }""")


@pytest.mark.parametrize("width", [TELEPHONE, TABLET])
def test_the_keyboard_keeps_the_pronoun_and_its_explanation_in_sight(width, show, long):
    page = show("explain", long, "-a", "hobbs", width=width)
    page.keyboard.press("Tab")
    for _ in range(11):
        page.keyboard.press("ArrowRight")
        assert is_uncovered(page.locator("a:focus")) and is_uncovered(open_section(page).locator("h3"))
    expect(page.get_by_role("status")).to_contain_text("12 of 27: its → ")
    expect(page.locator(".arcs > .current")).to_have_count(1)
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    page.keyboard.press("Enter")
    expect(page.locator(".why")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator("a[aria-current]")).to_be_focused()
    page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="Previous")).to_be_focused()
    page.keyboard.press("Enter")
    expect(open_section(page).locator("h3")).to_contain_text("'She'")


def test_an_explanation_opens_at_its_top(show):
    page = show("explain", EXAMPLE, "-a", "hobbs", width=TELEPHONE, fragment="#d1-why-11")
    expect(open_section(page).locator("h3")).to_contain_text("'its'")
    assert page.locator(".why").evaluate("why => (why.scrollTop = 200, why.scrollTop)") == 200
    page.get_by_role("link", name="himself").click()
    assert page.locator(".why").evaluate("why => why.scrollTop") == 0
    expect(open_section(page).get_by_role("img")).to_have_accessible_name("Hobbs's walk: himself → her brother")


def test_the_text_is_as_it_was_written(model, show, write):
    page = show("explain", write("t.txt", "Eva didn’t pay $5 - or 5 % - for her oar."), "-a", "lrc")
    assert "didn’t pay $5 - or 5 % - for" in page.locator(".text").text_content()


def test_a_text_with_no_pronouns_says_so(show, write):
    page = show("explain", write("t.mrg", "(S (NP (NN Rain)) (VP (VBD did) (RB n't) (VP (VB fall))))"), "-a", "lrc")
    expect(page.get_by_text("There are no pronouns to resolve")).to_be_visible()
    expect(page.get_by_text("Rain didn't fall")).to_be_visible()


@pytest.mark.parametrize(
    ("command", "width"),
    [
        ("explain -a hobbs --derive", TELEPHONE),
        ("explain -a cot", LAPTOP),
        ("explain -a s-list", TELEPHONE),
        ("explain -a salience --pronoun its --why-not Berg", LAPTOP),
        ("centers -a bfp", TELEPHONE),
    ],
)
def test_a_page_is_accessible(command, width, show, write):
    other = [] if "--why-not" in command else [write("other.mrg", "(S (NP (PRP He)) (VP (VBD left)))")]
    page = show(*command.split(), EXAMPLE, *other, width=width)
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    found = Axe().run(page)
    assert found.violations_count == 0, found.generate_report()
