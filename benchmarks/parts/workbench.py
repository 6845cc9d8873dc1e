"""How long an edit takes to show in the browser. It needs Chromium.

Each edit is a filter, and a rule that unlinks another of the document's pronouns, so that no result can be reused.
"""

import shutil
import subprocess
import time
from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Page, sync_playwright

from anaphora_asp import Document, read
from benchmarks.corpora import Corpora, nearest_in_length
from benchmarks.measuring import HOME, Row, across, anaphora, environment
from benchmarks.parts.interfaces import RULE

EDITS = 7
ALGORITHMS = "salience", "salience-lm"
STORY = HOME / "texts" / "story.txt"
PATIENCE_MS = 300_000
RULES = RULE + "skip(P, probe) :- pronoun(P), span(P, {token}, _).\n"
BROWSER_OPTIONS = ["--disable-gpu", "--disable-background-networking", "--disable-component-update"]


def cpu_seconds(server: int) -> float:
    return sum(across(server, lambda process: sum(process.cpu_times()[:4])))


def wait_for(page: Page, selector: str) -> None:
    page.wait_for_function("selector => document.querySelector(selector)", arg=selector, polling=10)


def choose(page: Page, name: str) -> None:
    page.locator(".top .document").click()
    page.keyboard.press("Control+a")
    page.keyboard.insert_text(name)
    page.get_by_role("option", name=name, exact=True).click()


def paste(page: Page, name: str) -> None:
    page.get_by_role("button", name="Paste").click()
    page.locator(".dialog textarea").fill(STORY.read_text(encoding="utf-8"))
    page.get_by_label("Name", exact=True).fill(name)
    page.get_by_role("button", name="Open").click()
    page.get_by_role("dialog").wait_for(state="hidden")


def settle(page: Page) -> None:
    page.wait_for_function("document.querySelector('.status').textContent === 'Up to date'", polling=20)


def time_edits(page: Page, server: int, name: str) -> Row:
    """With a pronoun's explanation open, as when a rule is being worked on."""
    page.locator(".text .caption").get_by_text(f"{name}:").wait_for()
    settle(page)
    linked = page.locator('.pronoun:not([title="nothing"])').all()[:EDITS]
    tokens = [each.get_attribute("data-value") for each in linked]
    linked[0].click()
    wait_for(page, ".explanation")
    settle(page)
    times = []
    for token in tokens:
        page.locator(".cm-content").press("Control+a")
        cpu, clock = cpu_seconds(server), time.perf_counter()
        page.keyboard.insert_text(RULES.format(token=token))
        wait_for(page, f'.pronoun[data-value="{token}"][title="nothing"]')
        shown = time.perf_counter() - clock, cpu_seconds(server) - cpu
        settle(page)
        times.append((*shown, time.perf_counter() - clock))
    page.locator(".cm-content").fill("")
    wait_for(page, f'.pronoun[data-value="{tokens[-1]}"]:not([title="nothing"])')
    link, link_cpu, rest = zip(*times, strict=True)
    return {
        "The link": f"{median(link):.2f} ({max(link):.2f})",
        "Its CPU time": f"{median(link_cpu):.2f}",
        "The score and the explanation": f"{median(rest):.2f} ({max(rest):.2f})",
    }


def measure(corpora: Corpora, page: Page, algorithm: str, document: Document) -> Iterator[Row]:
    (folder := corpora.scratch / f"workbench-{algorithm}").mkdir()
    command = list(map(str, anaphora("workbench", "--no-browser", corpora.dev, "-a", algorithm)))
    cases = [
        ("the bundled example", choose, "Example with gold"),
        (f"a pasted story of {len(STORY.read_text(encoding='utf-8').split()):,} words", paste, "Story"),
        (f"{len(document.words):,} tokens of GUM dev", choose, document.id),
    ]
    with subprocess.Popen(command, cwd=folder, env=environment(), stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            page.goto(server.stdout.readline())
            settle(page)
            for described, show, name in cases:
                show(page, name)
                yield {"Algorithm": f"`{algorithm}`", "Document": described, **time_edits(page, server.pid, name)}
        finally:
            server.terminate()


def workbench(corpora: Corpora) -> Iterator[Row]:
    """Seconds from a keystroke until the browser shows the result: the median of seven edits, and the slowest."""
    document = nearest_in_length(read(corpora.dev), 1_000)[0]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=BROWSER_OPTIONS)
        for algorithm in ALGORITHMS:
            with browser.new_page() as page:
                page.set_default_timeout(PATIENCE_MS)
                yield from measure(corpora, page, algorithm, document)
