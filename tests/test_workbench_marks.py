"""Marking antecedents in the workbench, in headless Chromium."""

import json
import shlex
from pathlib import Path

from browsing import accuracy_of, expect

pytest_plugins = ["benches"]
THEIR_EXAMPLE = """version = 1
[[example]]  # Not the workbench's.
trees = "(S (NP (NNP Tom)) (VP (VBD hurt) (NP (PRP himself))))"
links = { himself = "Tom" }"""
STORY = 'Mary met Susan at "the mill". She smiled. It rained. Her coat was wet.'


def saved(user, name):
    user.press(name)
    return shlex.split(user.shown_command())[1:]


def test_marks_are_scored_outlast_a_restart_and_an_edit_and_are_saved(model, start, run, write):
    theirs = write("Mill.marked", "theirs"), write("mine.examples.toml", THEIR_EXAMPLE)
    server, user = start("-a", "hobbs")
    user.paste(STORY, "Mill")
    user.pronoun("She").click()
    user.press("Mark a phrase as its antecedent")
    expect(user.why).to_contain_text("Now choose its antecedent")
    user.word("Susan").click()
    expect(user.pronoun("She")).to_have_text("She→Mary ✗")
    expect(user.why).to_contain_text("Your mark: 'Susan'")
    expect(user.figure("accuracy")).to_have_text("0.0")
    user.press("Unmark")
    expect(user.page.locator(".score")).to_contain_text("No score")

    keys = user.page.keyboard
    user.pronoun("She").press("ArrowLeft")
    for key in ("ArrowLeft", "ArrowLeft", "m"):
        keys.press(key)
    expect(user.pronoun("She")).to_have_text("She→Mary ✓")
    user.pronoun("It").press("Enter")
    expect(user.pronoun("It")).to_have_attribute("aria-pressed", "true")
    keys.press("n")
    expect(user.why).to_contain_text("Your mark: it has no antecedent")
    user.pronoun("Her").click()
    user.word("Susan").click()
    user.press("Mark it as the antecedent")
    expect(user.page.locator(".figures")).to_contain_text("3 marked by you")
    score = user.figure("accuracy").inner_text()
    server.stop()

    _, user = start()
    expect(user.figure("accuracy")).to_have_text(score)
    user.paste(f"Dawn came. {STORY}", "Mill", button="Edit")
    expect(user.page.locator(".sentences")).to_contain_text("Dawn came.")
    expect(user.pronoun("Her")).to_have_text("Her→Mary ✗")
    command = saved(user, "as marked text")
    marked = 'Dawn came. [Mary]_1 met [Susan]_2 at "the mill". [She]_1 smiled. [It]_3 rained. [Her]_2 coat was wet.'
    assert Path("Mill-2.marked").read_text() == marked
    assert json.loads(run(*command, "--format", "jsonl").stdout)["accuracy"] == 50

    assert "Her@4 should be Susan@1" in run(*saved(user, "as a rule example"), status=1).stdout
    user.write('skip(P, mine) :- pronoun(P), word(P, "it").')
    user.pronoun("Her").click()
    expect(user.why).to_contain_text("Her@4")
    user.press("Mark this link as right")
    expect(user.figure("accuracy")).to_have_text("100.0")
    assert run(*saved(user, "as a rule example")).stdout == "2 passed, 0 failed\n"
    assert theirs[0].read_text() == "theirs"
    assert theirs[1].read_text().startswith(THEIR_EXAMPLE)

    user.paste(marked)
    expect(user.figure("accuracy")).to_have_text("50.0")
    expect(user.pronoun("Her")).to_have_text("Her→Mary ✗")


def test_a_mark_overrules_the_gold_and_changes_no_link(user, run):
    user.pronoun("its").click()
    user.press("Mark this link as right")
    expect(user.figure("accuracy")).to_have_text("100.0")
    user.press("Mark it as having no antecedent")
    expect(user.figure("accuracy")).to_have_text("87.5")
    user.expect_link("its", "every morning")
    user.press("Mark this link as right")
    expect(user.figure("accuracy")).to_have_text("100.0")
    assert run(*saved(user, "as a rule example")).stdout == "1 passed, 0 failed\n"
    user.press("Save")
    expect(user.dialog).to_contain_text("gives the score without your marks")
    assert accuracy_of(user.shown_command(), run) == "87.5"
    user.press("Unmark")
    expect(user.figure("accuracy")).to_have_text("87.5")
