"""The workbench as it is used, in headless Chromium."""

import json
import os
import re
import shlex
import signal
import subprocess
import time
from contextlib import closing
from pathlib import Path

import psutil
import pytest
from browsing import LOOKS_FORWARD, PATIENCE, Server, User, chromium, expect, launched_browser
from effort import slow_case
from test_plain_text import gap_table

from anaphora_asp import Resolver, evaluate
from anaphora_asp.editing.catalogue import catalogue
from anaphora_asp.engine.rulebook.book import algorithm_names
from anaphora_asp.resources import DEFAULT_ALGORITHM, EXAMPLES

ENDLESS = "count(0).\ncount(N + 1) :- count(N).\nskip(P, never) :- pronoun(P), count(-1).\n"
ONLY_SHE = 'skip(P, mine) :- pronoun(P), word(P, "she").'
pytestmark = pytest.mark.skipif(
    not chromium() and not os.environ.get("ANAPHORA_NEEDS_BROWSER"), reason="install Chromium to run this test"
)


@pytest.fixture(scope="module")
def browser():
    with launched_browser() as launched:
        yield launched


@pytest.fixture
def start(browser, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    servers, users = [], []

    def start_workbench(*arguments):
        servers.append(Server(tmp_path, *arguments))
        users.append(User(browser, servers[-1].address))
        return servers[-1], users[-1]

    yield start_workbench
    for user in users:
        user.page.close()
    browser.clear_cookies()
    for server in servers:
        server.stop()
    for user in users:
        assert not user.errors
        assert all(url.startswith("http://127.0.0.1:") for url in user.requests)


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


@pytest.mark.usefixtures("slow")
def test_the_whole_loop_on_gum(corpora, start, run):
    genres = (file for genre in ("bio", "news", "essay") for file in (corpora / "gum-conll/dev").glob(f"GUM_{genre}_*"))
    _, user = start(*sorted(genres), "-a", "hobbs")
    before = user.figure("accuracy").inner_text()
    user.choose("document", "GUM_bio_byron")
    expect(user.page.locator(".caption")).to_contain_text(re.compile(r"GUM_bio_byron:\s+\d+ of \d+ right"))
    user.page.locator(".pronoun.wrong").first.click()
    for part in ("✗ wrong", "Gold: '", "Cf, best first", "← the pronoun"):
        expect(user.why).to_contain_text(part)

    user.write(LOOKS_FORWARD)
    expect(user.figure("difference")).to_have_text(re.compile(r"\+(?!0\.0)"))
    after = user.figure("accuracy").inner_text()
    assert float(after) > float(before) == float(user.figure("before").inner_text())
    user.press("Next fixed")
    expect(user.why).to_contain_text("✓ right")
    expect(user.why.locator(".was")).to_contain_text("✗ wrong")
    expect(user.page.locator(".pronoun.right[aria-pressed=true]")).to_be_in_viewport()

    assert accuracy_of(user.save(), run) == after
    assert Path("mine.lp").read_text() == LOOKS_FORWARD


def test_the_default_algorithm_is_explained_edited_and_saved(start, monkeypatch):
    monkeypatch.setenv("PATH", os.defpath)  # as when the virtual environment is not activated
    _, user = start()
    expect(user.page.locator(".top .algorithm")).to_contain_text(DEFAULT_ALGORITHM)
    user.pronoun("She").click()
    expect(user.why).to_contain_text("Cf, best first")
    user.write(ONLY_SHE)
    user.expect_link("She", "nothing")
    expect(user.why).to_contain_text("mine.lp:1")
    expect(user.figure("difference")).to_contain_text("-")
    user.press("Next broken")
    expect(user.why).to_contain_text("✗ wrong")
    user.save()
    row = subprocess.check_output(["sh", "mine.sh", "--format", "jsonl"])
    assert f"{json.loads(row)['accuracy']:.1f}" == user.figure("accuracy").inner_text()


def test_why_not_is_applied_and_reasons_lead_to_their_rules(start):
    _, user = start("-a", "hobbs")
    user.pronoun("its").click()
    user.why.get_by_role("button", name="search/distance.lp").first.click()
    expect(user.page.locator(".cited-line")).to_contain_text("distance")
    expect(user.editor).to_have_attribute("contenteditable", "false")
    user.page.locator(".text").get_by_role("button", name="lighthouse", exact=True).click()
    expect(user.why).to_contain_text("Why not 'the lighthouse'? It is outranked.")
    user.press("Apply: switch off distance")
    user.expect_link("its", "the lighthouse")
    user.press("Undo: without distance")
    user.expect_link("its", "every morning")

    expect(user.why).to_contain_text("It wins with")
    user.press("Edit a copy")
    expect(user.editor).to_have_attribute("contenteditable", "true")
    expect(user.page.locator(".cited-line")).to_contain_text("distance")
    user.page.keyboard.press("Alt+3")
    expect(user.editor).to_be_focused()
    user.page.keyboard.press("Control+End")
    user.page.keyboard.insert_text(LOOKS_FORWARD)
    user.expect_link("its", "the lighthouse")
    assert user.save().endswith("-a my-hobbs.lp")


def test_switches_and_two_algorithms_side_by_side(start, run):
    _, user = start("-a", "hobbs")
    user.tab("Switches")
    user.page.get_by_label("gender", exact=True).click()
    user.expect_link("He", "She")
    user.press("Move climb up")
    expect(user.page.locator(".criterion label").first).to_have_text("climb")
    user.page.get_by_label("utterance_unit").select_option("sentence")
    expect(user.problems).to_contain_text("utterance_unit = sentence")
    for value, said in (("far", "wide_reach must be a whole number"), ("2", "wide_reach = 2")):
        user.page.get_by_label("wide_reach", exact=True).fill(value)
        user.page.keyboard.press("Enter")
        expect(user.problems).to_contain_text(said)
    command = user.save()
    assert "--without gender --set utterance_unit=sentence --set wide_reach=2 --priority distance=70" in command
    expect(user.figure("accuracy")).to_have_text(accuracy_of(command, run))
    user.press("Mark as baseline")
    expect(user.figure("difference")).to_have_text("+0.0")

    user.choose("algorithm", "lrc")
    user.choose("baseline", "hobbs")
    user.page.get_by_role("checkbox", name="Side by side").click()
    user.expect_link("its", "the lighthouse")
    user.expect_link("its", "every morning", side="baseline")
    expect(user.pronoun("its")).to_contain_text("≠")
    user.choose("algorithm", "hobbs")
    expect(user.problems).to_contain_text("without gender")


def test_the_keyboard_alone_will_do(start):
    _, user = start("-a", "hobbs")
    keys = user.page.keyboard
    for key in ("Alt+1", "Tab", "Tab", "Enter"):
        keys.press(key)
    expect(user.why).to_contain_text("'its' → 'every morning'")
    expect(user.pronoun("its")).to_be_focused()
    for key in (*["ArrowLeft"] * 4, "Enter"):
        keys.press(key)
    expect(user.why).to_contain_text("It wins with --without distance")
    user.settle()
    for key in ("Alt+2", "Tab", "Tab", "Tab", "Tab", "Enter"):
        keys.press(key)
    user.expect_link("its", "the lighthouse")
    keys.press("Alt+3")
    expect(user.editor).to_be_focused()
    keys.type(ONLY_SHE, delay=60)  # slowly enough that results arrive between the keys
    user.expect_link("She", "nothing")
    keys.press("Shift+Tab")
    expect(user.editor).not_to_be_focused()
    keys.press("Control+s")
    expect(user.dialog).to_contain_text("Saved mine.lp")
    assert Path("mine.lp").read_text().startswith(ONLY_SHE + "% Your rules")


def test_mistakes_and_a_runaway_rule_show_at_their_line(start, write, tmp_path_factory):
    write("lark.py", "raise SystemExit('a file of the working folder was imported')")
    _, user = start("-a", "hobbs", "--time-limit", 1000, "--memory-limit", 40)
    user.write(ENDLESS)
    expect(user.page.locator(".error-line")).to_contain_text(re.compile(r"count\(N \+ 1\).*memory limit"))
    user.write("% No rules.")
    expect(user.page.locator(".error-line")).to_have_count(0)
    user.settle()

    user.write(f"% Mine.\n{LOOKS_FORWARD}\nskip(P, odd) :- pronoun(P P).\n")
    expect(user.page.locator(".error-line")).to_contain_text("pronoun(P P).error: syntax error")
    expect(user.problems).to_contain_text("mine.lp:3")
    expect(user.page.locator(".asp-comment")).to_have_text("% Mine.")
    user.expect_link("its", "every morning")

    outside = tmp_path_factory.mktemp("outside") / "secret.lp"
    outside.write_text("private words")
    user.write(f'\n#include "{outside}".')
    expect(user.page.locator(".error-line")).to_contain_text("outside the built-in rules and the working folder")
    assert "private" not in user.page.content()

    write("part.lp", LOOKS_FORWARD)
    user.write('#include "part.lp".\nunread(1).')
    user.expect_link("its", "the lighthouse")
    expect(user.page.locator(".error-line")).to_have_count(0)
    expect(user.page.locator(".warning-line")).to_contain_text("nothing reads unread/1")
    write("part.lp", ONLY_SHE)
    user.expect_link("She", "nothing")


@pytest.mark.usefixtures("slow")
def test_a_runaway_rule_is_stopped_at_the_time_limit(start):
    _, user = start("-a", "hobbs", "--time-limit", 1, "--memory-limit", 8000)
    user.write(ENDLESS)
    expect(user.page.locator(".error-line")).to_contain_text(re.compile(r"count\(N \+ 1\).*time limit"))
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


def test_one_draft_shows_in_two_tabs_and_outlasts_a_reload_and_a_crash(start, browser):
    server, user = start("-a", "hobbs")
    with closing(User(browser, server.address).page) as other:
        user.write(LOOKS_FORWARD)
        expect(other.locator(".cm-content")).to_have_text(LOOKS_FORWARD)
        other.locator(".cm-content").press("Control+End")
        other.keyboard.insert_text(f" % 🙂\n{ONLY_SHE}")
        user.expect_link("She", "nothing")
    lines = [f"{LOOKS_FORWARD} % 🙂", ONLY_SHE]
    user.tab("Switches")
    user.page.get_by_label("person", exact=True).click()
    expect(user.problems).to_contain_text("without person")
    user.visit(server.address)
    expect(user.editor.locator(".cm-line")).to_have_text(lines)

    family = server.family()
    server.process.kill()
    expect(user.page.locator("#app")).to_have_attribute("inert", "")
    server.process.wait()
    eventually(lambda: all(map(has_ended, family)))
    _, user = start("-a", "hobbs")
    expect(user.editor.locator(".cm-line")).to_have_text(lines)
    expect(user.problems).to_contain_text("without person")
    user.expect_link("its", "the lighthouse")
    assert not Path("mine.lp").exists()
    user.save()
    assert Path("mine.lp").read_text(encoding="utf-8") == "\n".join(lines)


def test_saving_asks_before_it_overwrites_and_warns_of_a_new_name_for_an_included_file(start, write):
    including = '#include "part.lp".\n'
    file, part = write("rules.lp", including), write("part.lp", "% One.\n")
    _, user = start("-a", "hobbs", "--rules", "rules.lp")
    user.write(including + LOOKS_FORWARD)
    user.expect_link("its", "the lighthouse")
    file.write_text("% Theirs.\n")
    user.press("Save")
    expect(user.dialog).to_contain_text("-% Theirs.")
    user.press("Save under a new name")
    expect(user.dialog).to_contain_text("--rules rules-2.lp")
    assert (file.read_text(), Path("rules-2.lp").read_text()) == ("% Theirs.\n", including + LOOKS_FORWARD)
    user.press("Close")

    user.page.locator(".rules .grow").click()
    user.page.get_by_role("option", name="part.lp").click()
    expect(user.editor).to_contain_text("% One.")
    user.write(ONLY_SHE)
    user.expect_link("She", "nothing")
    part.write_text("% Theirs.\n")
    user.press("Save")
    user.press("Save under a new name")
    expect(user.dialog).to_contain_text("Your edits to part.lp are in part-2.lp. They have no effect")
    assert Path("part-2.lp").read_text() == ONLY_SHE


def test_markup_in_a_word_stays_text(start, write):
    word = "<img/src=x/onerror=document.title='run'>`${1}`{{1}}</script>"
    trees = f"(S (NP (NN {word})) (VP (VBD fell)))\n(S (NP (PRP It)) (VP (VBD hit) (NP (NN <b>bold</b>))))\n"
    server, user = start(write("<img src=x>.mrg", trees), "-a", "hobbs")
    user.pronoun("It").click()
    user.page.locator(".text").get_by_role("button", name="<b>bold</b>").click()
    expect(user.why).to_contain_text("Why not '<b>bold</b>'?")
    user.write(":- antecedent(P, M).\n:- pronoun(P).")
    expect(user.page.locator(".line-note")).to_contain_text("<img src=x>")
    for _ in ("as sent over the socket", "as sent in the page"):
        for part in (".text", ".why"):
            expect(user.page.locator(part)).to_contain_text(word)
        assert user.page.locator("img[src]").count() == 0
        assert user.page.title() == "Anaphora workbench"
        user.visit(server.address)


def test_gap_is_scored_by_its_f1_and_trees_and_text_can_be_pasted(model, start, run, write):
    _, user = start(write("gap.tsv", gap_table()), "-a", "hobbs", "--jobs", 1)
    expect(user.figure("accuracy")).to_have_text("66.7")
    user.write('reject(P, M, mine) :- candidate(P, M), word(M, ("berg"; "ida")).')
    expect(user.figure("difference")).to_have_text("-33.3")

    user.write("% No rules.")
    user.paste("(S (NP (NNP Tom)) (VP (VBD left)))\n(S (NP (PRP He)) (VP (VBD ran))")
    expect(user.dialog).to_contain_text("Not opened: line 2")
    user.dialog.get_by_role("textbox").press("Control+End")
    user.page.keyboard.type(")")
    user.press("Open")
    user.expect_link("He", "Tom")
    expect(user.dialog).to_be_hidden()
    user.paste("Nora mended the boat. She rowed it home.")
    user.expect_link("it", "the boat")
    user.choose("document", "pasted")
    user.expect_link("He", "Tom")
    user.press("Save")
    assert "He [→ Tom]" in run(*shlex.split(user.dialog.locator(".for-links").inner_text())[1:]).stdout


@pytest.mark.usefixtures("slow")
def test_every_algorithm_can_be_shown(start):
    _, user = start("-a", "recent")
    user.tab("Switches")
    user.pronoun("He").click()
    for algorithm in algorithm_names(with_model=False):
        user.choose("algorithm", algorithm)
        (row,) = evaluate([algorithm], EXAMPLES / "lighthouse.conll")
        expect(user.page.locator(".figures[data-state=fresh]")).to_contain_text(f"against {algorithm},")
        expect(user.figure("accuracy")).to_have_text(f"{row.overall.accuracy:.1f}")
        expect(user.why.locator(".explanation:not(.stale)")).to_contain_text("Cf, best first")
        names = [entry.name for entry in catalogue(Resolver(algorithm).rulebook)]
        assert sorted(map(str.strip, user.page.locator(".entry label").all_inner_texts())) == sorted(names)


def test_the_language_model_is_shown(encoder, start):
    _, user = start("-a", "salience-lm")
    user.pronoun("He").click()
    expect(user.why).to_contain_text("from the language model")
    expect(user.why).to_contain_text("(confidence")


def test_a_long_document_is_shown_in_parts(start, write):
    filler = "(S (NP (DT The) (NN rain)) (VP (VBD fell) (ADVP (RB very) (RB hard))))\n" * 600
    _, user = start(write("long.mrg", filler + "(S (NP (PRP It)) (VP (VBD stopped)))"), "-a", "hobbs")
    expect(user.page.locator(".caption")).to_contain_text("part 1 of 2")
    user.press("Next part")
    user.pronoun("It").click()
    expect(user.why).to_contain_text("'It' → 'The rain'")
    assert user.save().endswith(f"anaphora resolve {Path('long.mrg').resolve()} -a hobbs")
