"""How long an edit takes to show in the browser: in the open document, and in the score of GUM's dev split.

usage: python benchmarks/workbench.py GUM_CHECKOUT

It needs Playwright and Chromium. The document is the one nearest to 1,000 tokens. Each edit is a filter, and a rule
that unlinks another of the document's pronouns, so that no result can be reused. CPU time is that of the server and
its workers.
"""

import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from statistics import median

import psutil
from playwright.sync_api import Page, sync_playwright
from speed import anaphora, best_time

from anaphora_asp import Document, read
from anaphora_asp.engine.rulebook import DEFAULT_ALGORITHM

EDITS = 7
RULES = """reject(P, M, looks_forward) :- candidate(P, M), M > P, not prepended(P).
skip(P, probe) :- pronoun(P), span(P, {token}, _).
"""
BROWSER_OPTIONS = ["--disable-gpu", "--disable-background-networking", "--disable-component-update"]


def cpu_seconds(server: psutil.Process) -> float:
    total = 0.0
    for process in (server, *server.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])
    return total


def wait_for(page: Page, selector: str) -> None:
    page.wait_for_function("selector => document.querySelector(selector)", arg=selector, polling=10, timeout=300_000)


def time_edits(page: Page, server: psutil.Process, document: Document) -> tuple[list[list[float]], str]:
    """For each edit the clock and CPU time until the link shows, then until the score does; and the last rules."""
    wait_for(page, ".figures[data-state=fresh]")
    page.locator(".top .document").click()
    page.keyboard.press("Control+a")
    page.keyboard.insert_text(document.id)
    page.get_by_role("option", name=document.id, exact=True).click()
    wait_for(page, f'[data-view*=":{document.id} "] .pronoun')
    linked = page.locator('.pronoun:not([title="nothing"])').all()[:EDITS]
    times, rules = [], ""
    for token in [each.get_attribute("data-value") for each in linked]:
        rules = RULES.format(token=token)
        page.locator(".cm-content").press("Control+a")
        cpu, clock = cpu_seconds(server), time.perf_counter()
        page.keyboard.insert_text(rules)
        row = []
        for sign in (f'.pronoun[data-value="{token}"][title="nothing"]', ".figures[data-state=fresh]"):
            wait_for(page, sign)
            row += [time.perf_counter() - clock, cpu_seconds(server) - cpu]
        times.append(row)
    return times, rules


def measure(page: Page, gum: Path, algorithm: str, document: Document, folder: Path) -> None:
    options = [str(gum), "--split", "dev", "-a", algorithm]
    command = [sys.executable, "-m", "anaphora_asp", "workbench", "--no-browser", *options]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            page.goto(server.stdout.readline())
            times, rules = time_edits(page, psutil.Process(server.pid), document)
        finally:
            server.terminate()
    (folder / "timed.lp").write_text(rules, encoding="utf-8")
    evaluation = best_time(anaphora("evaluate", *options, "--rules", folder / "timed.lp"), time.perf_counter)
    link, link_cpu, score, score_cpu = zip(*times, strict=True)
    print(f"{algorithm}: the median of {len(times)} edits, with the slowest in brackets")
    print(f"  document {median(link):.2f} s ({max(link):.2f}), CPU {median(link_cpu):.2f} s")
    print(f"  score    {median(score):.2f} s ({max(score):.2f}), CPU {median(score_cpu):.2f} s")
    print(f"  the score takes {median(score) / evaluation:.2f} of the time of `anaphora evaluate` with those rules")


def main(gum: Path) -> None:
    document = min(read(gum, split="dev"), key=lambda each: abs(len(each.words) - 1_000))
    print(f"{document.id}, {len(document.words):,} tokens")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=BROWSER_OPTIONS)
        for algorithm in dict.fromkeys(("hobbs", DEFAULT_ALGORITHM)):
            with tempfile.TemporaryDirectory() as folder, browser.new_page() as page:
                measure(page, gum, algorithm, document, Path(folder))


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve()) if len(sys.argv) == 2 else sys.exit(__doc__)
