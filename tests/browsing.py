"""A running workbench, and a page of it as a user works it."""

import json
import os
import shlex
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit

import psutil
from playwright.sync_api import expect, sync_playwright

PATIENCE = int(os.environ.get("ANAPHORA_PATIENCE", 120))
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
LAPTOP = {"width": 1366, "height": 768}
LOOKS_FORWARD = "reject(P, M, looks_forward) :- candidate(P, M), M > P, not prepended(P)."
ONLY_SHE = 'skip(P, mine) :- pronoun(P), word(P, "she").'
expect.set_options(timeout=PATIENCE * 1000)


def chromium():
    names = os.environ.get("ANAPHORA_CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome"
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def launched_browser():
    """One window that stays open, since Chromium takes longer to make a window than to load the page."""
    with sync_playwright() as playwright:
        window = playwright.chromium.launch(executable_path=chromium(), args=QUIET).new_context(viewport=LAPTOP)
        window.new_page()
        yield window


class Server:
    def __init__(self, folder, *arguments):
        command = [sys.executable, "-P", "-m", "anaphora_asp", "workbench", "--no-browser", *map(str, arguments)]
        self.process = subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True)
        self.address = self.process.stdout.readline().strip()
        assert self.address.startswith("http://127.0.0.1:")
        self.port = urlsplit(self.address).port

    def family(self):
        with suppress(psutil.NoSuchProcess):
            server = psutil.Process(self.process.pid)
            return [server, *server.children(recursive=True)]
        return []

    def stop(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()


class User:
    def __init__(self, browser, address):
        self.page = browser.new_page()
        self.page.set_default_timeout(PATIENCE * 1000)
        self.requests, self.errors = [], []
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.editor = self.page.locator(".cm-content")
        self.why = self.page.locator(".why")
        self.problems = self.page.locator(".problems")
        self.dialog = self.page.get_by_role("dialog")
        self.visit(address)

    def visit(self, address):
        self.page.goto(address)
        self.page.wait_for_function("window.did_handshake")
        expect(self.editor).to_be_visible()
        self.settle()

    def settle(self):
        expect(self.page.locator(".status")).to_contain_text("p to date")

    def pronoun(self, word, side="own"):
        return self.page.locator(f'.pronoun[data-name={side}][aria-label^="{word}, "]').first

    def expect_link(self, word, antecedent, side="own"):
        expect(self.pronoun(word, side)).to_have_attribute("title", antecedent)

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def choose(self, label, option):
        self.page.locator(f".top .{label}").click()
        if label == "document":
            self.page.keyboard.press("Control+a")
            self.page.keyboard.insert_text(option)
        self.page.get_by_role("option", name=option, exact=True).click()

    def tab(self, name):
        self.page.get_by_role("tab", name=name).click()

    def write(self, rules):
        self.editor.focus()
        self.page.keyboard.press("Control+a")
        self.page.keyboard.insert_text(rules)

    def paste(self, text, name="", button="Paste"):
        self.press(button)
        self.dialog.locator("textarea").fill(text)
        self.dialog.get_by_label("Name").fill(name)
        self.press("Open")

    def field(self, name):
        return self.page.get_by_label(name, exact=True)

    def word(self, word):
        return self.page.locator(".text").get_by_role("button", name=word, exact=True).first

    def open_file(self, label):
        self.page.locator(".rules .grow").click()
        self.page.get_by_role("option", name=label, exact=True).click()

    def expect_lines(self, text):
        expect(self.editor.locator(".cm-line")).to_have_text(text.split("\n"))

    def figure(self, name):
        return self.page.locator(f".figures[data-state=fresh] .{name}")

    def save(self):
        """The command that the page shows."""
        self.press("Save")
        return self.shown_command()

    def shown_command(self):
        command = self.dialog.locator(".command").first.inner_text()
        self.press("Close")
        expect(self.dialog).to_be_hidden()
        return command


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def has_ended(process):
    try:
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def accuracy_of(command, run):
    return f"{json.loads(run(*shlex.split(command)[1:], '--format', 'jsonl').stdout)['accuracy']:.1f}"
