"""The workbench's editor and the rules that go wrong in it, in headless Chromium."""

import re
import signal
import time
from contextlib import closing
from pathlib import Path

import pytest
from browsing import LOOKS_FORWARD, ONLY_SHE, User, eventually, expect, has_ended
from effort import slow_case

pytest_plugins = ["benches"]
NOTE = "data-note"
ENDLESS = "count(0).\ncount(N + 1) :- count(N).\nskip(P, never) :- pronoun(P), count(-1).\n"


def expect_error(user, line, note):
    expect(user.page.locator(".error-line")).to_have_attribute(NOTE, re.compile(note))
    expect(user.page.locator(".error-line")).to_contain_text(line)


def test_mistakes_and_a_runaway_rule_show_at_their_line(start, write, tmp_path_factory):
    write("lark.py", "raise SystemExit('a file of the working folder was imported')")
    _, user = start("-a", "hobbs", "--time-limit", 1000, "--memory-limit", 40)
    user.write(ENDLESS)
    expect_error(user, "count(N + 1)", "memory limit")
    user.write("% No rules.")
    expect(user.page.locator(".error-line")).to_have_count(0)
    user.settle()

    user.write(f"% Mine.\n{LOOKS_FORWARD}\nskip(P, odd) :- pronoun(P P).\n")
    expect_error(user, "pronoun(P P).", "error: syntax error")
    expect(user.problems).to_contain_text("mine.lp:3")
    expect(user.page.locator(".asp-comment")).to_have_text("% Mine.")
    user.expect_link("its", "every morning")

    outside = tmp_path_factory.mktemp("outside") / "secret.lp"
    outside.write_text("private words")
    user.write(f'\n#include "{outside}".')
    expect_error(user, "#include", "outside the built-in rules and the working folder")
    assert "private" not in user.page.content()

    write("part.lp", LOOKS_FORWARD)
    user.write('#include "part.lp".\nunread(1).')
    user.expect_link("its", "the lighthouse")
    expect(user.page.locator(".error-line")).to_have_count(0)
    expect(user.page.locator(".warning-line")).to_have_attribute(NOTE, re.compile("nothing reads unread/1"))
    write("part.lp", ONLY_SHE)
    user.expect_link("She", "nothing")


@pytest.mark.usefixtures("slow")
def test_a_runaway_rule_is_stopped_at_the_time_limit(start):
    _, user = start("-a", "hobbs", "--time-limit", 1, "--memory-limit", 8000)
    user.write(ENDLESS)
    expect_error(user, "count(N + 1)", "time limit")
    user.write(LOOKS_FORWARD)
    user.expect_link("its", "the lighthouse")


def running_away(server, user):
    """The process that works on a rule which takes hours and little memory."""
    spent = {each: sum(each.cpu_times()[:2]) for each in server.family()[1:]}
    user.write("n(1..3000).\nskip(P, never) :- pronoun(P), n(A), n(B), n(C), A + B + C < 0 * P, A * B + C < 0.")

    def busy():
        return [each for each in spent if not has_ended(each) and sum(each.cpu_times()[:2]) > spent[each] + 1]

    eventually(busy)
    return busy()[0]


@pytest.mark.parametrize("ending", [signal.SIGINT, slow_case(signal.SIGKILL)])
def test_a_newer_edit_and_the_end_of_the_server_stop_a_run(start, ending):
    server, user = start("-a", "hobbs", "--time-limit", 1000)
    worker = running_away(server, user)
    user.write(LOOKS_FORWARD)
    user.expect_link("its", "the lighthouse")
    eventually(lambda: has_ended(worker))
    running_away(server, user)
    family = server.family()
    server.process.send_signal(ending)
    eventually(lambda: all(map(has_ended, family)))
    assert server.process.wait() == (0 if ending == signal.SIGINT else -ending)


def test_a_misspelt_predicate_is_marked_at_its_own_line(user):
    user.write("reject(P, M, mine) :-\n    candidate(P, M),  % rol(M, R)\n    rol(M, subject).")
    expect_error(user, "rol(M, subject)", "nothing defines rol/2")
    expect(user.problems).to_contain_text("mine.lp:3")


def test_a_note_on_the_last_line_never_becomes_text(user):
    user.write("% One.\n% Two.\nskip(P, odd) :- pronoun(P P).")
    expect_error(user, "pronoun(P P).", "syntax error")
    shown = user.page.locator(".error-line").evaluate("line => getComputedStyle(line, '::after').content")
    assert "syntax error" in shown
    rule = 'skip(P, mine) :-\n    pronoun(P),\n    word(P, "she").\n'
    user.editor.fill(rule)
    user.expect_link("She", "nothing")
    user.save()
    assert Path("mine.lp").read_text() == rule


def test_two_tabs_typing_at_once_lose_no_key(user, browser):
    user.write("% 🙂\n% 🙃")
    other = User(browser, user.page.url)
    with closing(other.page):
        other.expect_lines("% 🙂\n% 🙃")
        other.editor.press("Control+Home")
        other.page.keyboard.press("End")
        for turn in range(20):
            user.page.keyboard.type(str(turn % 10))
            other.page.keyboard.type("ab"[turn % 2])
            time.sleep(0.15 * (turn % 7 == 0))  # the rules are run in such a pause
        both = f"% 🙂{'ab' * 10}\n% 🙃{'0123456789' * 2}"
        user.expect_lines(both)
        other.expect_lines(both)
        assert not other.errors
    user.save()
    assert Path("mine.lp").read_text(encoding="utf-8") == both
