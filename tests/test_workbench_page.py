"""The workbench's links and explanations, in headless Chromium."""

import json
import os
import re
import subprocess
from pathlib import Path

import pytest
from browsing import LOOKS_FORWARD, ONLY_SHE, accuracy_of, eventually, expect

from anaphora_asp.resources import DEFAULT_ALGORITHM

pytest_plugins = ["benches"]


@pytest.mark.usefixtures("slow")
def test_the_whole_loop_on_gum(corpora, start, run):
    genres = (file for genre in ("bio", "news", "essay") for file in (corpora / "gum-conll/dev").glob(f"GUM_{genre}_*"))
    _, user = start(*sorted(genres), "-a", "hobbs")
    before = user.figure("accuracy").inner_text()
    user.choose("document", "GUM_bio_byron")
    expect(user.page.locator(".caption")).to_contain_text(re.compile(r"GUM_bio_byron:\s+\d+ of \d+ right"))
    user.page.locator(".pronoun.wrong").first.click()
    for part in ("✗ wrong", "Gold: '", "Cf, best first", "Hobbs's walk"):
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
    user.why.get_by_role("button", name="Undo", exact=True).click()
    user.expect_link("its", "every morning")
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


def test_the_keyboard_alone_will_do(start):
    _, user = start("-a", "hobbs")
    keys = user.page.keyboard
    for key in ("Alt+1", "Tab", "Tab", "Enter"):
        keys.press(key)
    expect(user.why).to_contain_text("'its' means 'every morning'")
    expect(user.pronoun("its")).to_be_focused()
    for key in (*["ArrowLeft"] * 4, "Enter"):
        keys.press(key)
    expect(user.why).to_contain_text("It wins with --without distance")
    user.settle()
    keys.press("Alt+2")
    expect(user.why).to_be_focused()
    eventually(lambda: keys.press("Tab") or user.why.locator("[data-act=apply]:focus").count())
    keys.press("Enter")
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


def test_the_language_model_is_shown(encoder, start):
    _, user = start("-a", "salience-lm")
    user.pronoun("He").click()
    expect(user.why).to_contain_text("the language model")
    expect(user.why).to_contain_text(re.compile(r"means 'her brother' \(\d+%\)"))


def test_any_rule_can_be_tried_on_any_candidate(user):
    user.write('% Mine.\nreject(P, M, mine) :-\n    candidate(P, M),\n    word(M, "lighthouse"), role(M, subject).')
    user.pronoun("its").click()
    outcomes = user.why.locator(".outcomes")
    expect(outcomes).to_contain_text(re.compile("mine, for 'every morning', did not fire: it needs word.*morning"))
    user.word("lighthouse").click()
    expect(outcomes).to_contain_text(re.compile("for 'the lighthouse', did not fire: it needs role.*object"))
    expect(outcomes).to_contain_text(re.compile("It met .*word"))
    rules = user.field("Rule to try")
    expect(rules.locator("optgroup").first.locator("option")).to_have_text(["mine"])
    rules.select_option("gender")
    user.field("Candidate to try it on").select_option("1")
    expect(outcomes.locator(".fired")).to_contain_text("gender, for 'Ida Berg', fired.")
    outcomes.locator(".fired").get_by_role("button").click()
    expect(user.page.locator(".cited-line")).to_contain_text("gender")
    user.open_file("mine.lp (not saved)")


def test_each_algorithm_is_drawn_in_its_own_way(user):
    user.pronoun("He").click()
    drawing = user.why.locator(".explanation:not(.stale) svg").first
    for algorithm, shown in (("bfp", "Cb"), ("s-list", "S-list"), ("salience", "The tree of He@2"), ("hobbs", "step")):
        user.choose("algorithm", algorithm)
        expect(drawing).to_contain_text(shown)
        if algorithm == "salience":
            expect(user.why.locator(".candidate.chosen")).to_contain_text(re.compile(r"her brother\s+\d+%"))
    user.press("Enlarge")
    expect(drawing).to_be_in_viewport(ratio=0.5)
    user.page.keyboard.press("Escape")
    expect(user.why.get_by_role("button", name="Enlarge")).to_be_visible()


def test_a_right_link_does_not_vouch_for_a_wrong_name(user):
    user.write('pin("lighthouse", "They@4", "storm@3").')
    expect(user.pronoun("them").locator("s")).to_have_text("a storm")
    expect(user.pronoun("them")).to_contain_text("via They ✓")
    user.pronoun("them").click()
    user.press("They@4")
    expect(user.why).to_contain_text("✗ wrong")
