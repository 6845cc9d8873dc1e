"""Fixtures that start workbenches and a browser."""

import os
from contextlib import contextmanager

import pytest
from browsing import Server, User, chromium, expect, launched_browser


@contextmanager
def workbenches(browser, folder):
    """A function that starts one in this folder, and gives its server and a user."""
    servers, users = [], []

    def start_workbench(*arguments):
        servers.append(Server(folder, *arguments))
        users.append(User(browser, servers[-1].address))
        return servers[-1], users[-1]

    try:
        yield start_workbench
    finally:
        for user in users:
            user.page.close()
        for server in servers:
            server.stop()
    browser.clear_cookies()
    for user in users:
        assert not user.errors
        assert all(url.startswith("http://127.0.0.1:") for url in user.requests)


@pytest.fixture(scope="module")
def browser():
    if not chromium() and not os.environ.get("ANAPHORA_NEEDS_BROWSER"):
        pytest.skip("install Chromium to run this test")
    with launched_browser() as launched:
        yield launched


@pytest.fixture
def start(browser, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with workbenches(browser, tmp_path) as start_workbench:
        yield start_workbench


@pytest.fixture(scope="module")
def _shared(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("shared")
    with workbenches(browser, folder) as start_workbench:
        yield folder, *start_workbench("-a", "hobbs")


@pytest.fixture
def user(_shared, monkeypatch):
    """Of a workbench that a file's tests share. Each finds it under hobbs, with no rule and no switch changed."""
    folder, _, user = _shared
    monkeypatch.chdir(folder)
    yield user
    user.tab("Rules")
    user.write("% No rules.")
    user.settle()
    while count := (changes := user.problems.locator(".changes button")).count():
        changes.first.click()
        expect(changes).to_have_count(count - 1)
    user.choose("algorithm", "hobbs")
    expect(user.page.locator(".top .algorithm")).to_contain_text("hobbs")
