"""The workbench's drafts, saving, marks and labels, without a browser."""

import logging
import os
from contextvars import copy_context
from dataclasses import replace
from pathlib import Path

import pytest

from anaphora_asp import Limits, Mention, Resolver, read
from anaphora_asp.editing.catalogue import catalogue
from anaphora_asp.editing.examples import read_examples
from anaphora_asp.experiments.variants import Variant
from anaphora_asp.readers.brackets import parse_trees
from anaphora_asp.readers.corpus import Source
from anaphora_asp.resources import EXAMPLES
from anaphora_asp.workbench import commands, leftovers, questions, saving, switches, tasks, transcribing
from anaphora_asp.workbench.draft import STARTER, Draft
from anaphora_asp.workbench.marks import Mark, Marks
from anaphora_asp.workbench.page.labels import label, nickname
from anaphora_asp.workbench.reports import Setup, Text
from anaphora_asp.workbench.weights import reweighted

RULE = 'skip(P, mine) :- pronoun(P), word(P, "she").\n'


@pytest.fixture(autouse=True)
def in_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def restarted(draft, launched=None):
    draft.keep()
    draft.slot.lock.release()
    return Draft(launched)


def test_unsaved_text_is_taken_up_whatever_the_options():
    draft = Draft(None)
    draft.buffers["mine.lp"].text = RULE
    draft.variant = switches.switched(draft.variant, "gender", on=False)
    copy = draft.copy_algorithm()
    setup = draft.setup
    draft = restarted(draft)
    assert draft.setup == setup
    draft = restarted(draft, Variant(algorithm="lrc"))
    assert (draft.setup.variant.options, draft.buffers["mine.lp"].text) == ("-a lrc --rules mine.lp", RULE)
    draft.choose(copy)
    assert draft.setup == setup


@pytest.mark.parametrize(
    ("launched", "options"),
    [
        (Variant(rules=("mine.lp",)), "-a salience --rules mine.lp"),
        (Variant(algorithm="mine.lp"), "-a mine.lp"),
        (None, "-a salience --without gender"),
    ],
)
def test_a_new_file_that_was_never_used_does_not_hide_a_real_one(write, launched, options):
    draft = Draft(None)
    draft.variant = switches.switched(draft.variant, "gender", on=False)
    write("mine.lp", RULE)
    draft = restarted(draft, launched)
    assert draft.setup.variant.options == options
    assert dict(draft.setup.texts) == ({"mine.lp": RULE} if launched else {})
    assert draft.own_file == ("mine.lp" if launched and launched.rules else "mine-2.lp")


def test_a_new_file_can_be_written_in_another_editor(write, tmp_path_factory):
    draft = Draft(None)
    outside = tmp_path_factory.mktemp("outside") / "theirs.lp"
    outside.write_text(RULE)
    Path("mine.lp").symlink_to(outside)
    draft.follow_disk()
    assert draft.used == []
    Path("mine.lp").unlink()
    write("mine.lp", RULE)
    draft.follow_disk()
    assert (draft.setup.variant.rules, draft.setup.texts) == (("mine.lp",), (("mine.lp", RULE),))


def test_a_saved_copy_keeps_its_switches_over_many_starts():
    draft = Draft(None)
    copy = draft.copy_algorithm()
    draft.variant = switches.switched(draft.variant, "gender", on=False)
    saving.save(draft, "anaphora")
    draft.choose("hobbs")
    assert restarted(restarted(draft)).shelved[copy].without == ("gender",)


@pytest.mark.parametrize(
    ("phrase", "head", "shown"),
    [
        ("the old boat", 2, "the old boat"),
        ("the very old boat", 3, "boat"),
        ("old Nora and young Felix", 2, "Nora and young"),
        ("Nora , 42 , and Felix", 4, "Nora … and Felix"),
    ],
)
def test_short_names_of_antecedents(phrase, head, shown):
    words = phrase.split()
    text = Text(None, words, [True] * len(words), [], False)
    assert nickname(text, Mention(0, len(words), head, phrase)) == shown


def test_the_example_in_a_new_file_changes_a_link(write):
    rule = write("mine.lp", STARTER.partition("\n")[2].replace("%", ""))
    (document,) = read(EXAMPLES / "lighthouse.conll")
    assert Resolver(rules=[rule]).resolve(document).links != Resolver().resolve(document).links


def test_two_workbenches_in_a_folder_keep_apart():
    first, second = Draft(None), Draft(None)
    first.buffers["mine.lp"].text, second.buffers["mine.lp"].text = "% First.", "% Second."
    assert saving.save(first, "anaphora") == []
    assert [each.name for each in saving.save(second, "anaphora")] == ["mine.lp"]
    assert restarted(second).buffers["mine.lp"].text == "% Second."


@pytest.mark.parametrize("damage", [lambda text: text[:50], lambda text: text.replace("mine.lp", "../mine.lp")])
def test_a_damaged_draft_or_one_that_would_write_elsewhere_is_set_aside(damage):
    draft = Draft(None)
    draft.buffers["mine.lp"].text = RULE
    draft.keep()
    draft.slot.lock.release()
    damaged = damage(draft.slot.path.read_text())
    draft.slot.path.write_text(damaged)
    assert Draft(None).used == []
    assert draft.slot.path.with_suffix(".old").read_text() == damaged


def test_only_what_was_seen_is_overwritten(write):
    file = write("rules.lp", b"% One.\r\n")
    draft = Draft(Variant(rules=("./rules.lp",)))
    draft.buffers["rules.lp"].text = RULE
    stamp = file.stat().st_mtime_ns
    file.write_bytes(b"% Two.\r\n")
    os.utime(file, ns=(stamp, stamp))
    draft = restarted(draft)
    seen = saving.save(draft, "anaphora")
    file.write_bytes(b"% Three.\r\n")
    (latest,) = saving.save(draft, "anaphora", seen)
    assert (latest.on_disk, Path("rules.sh").exists()) == ("% Three.\n", False)
    assert saving.save(draft, "anaphora", [latest]) == []
    assert file.read_bytes() == RULE.replace("\n", "\r\n").encode()


def test_files_that_were_there_are_left_alone(write):
    theirs = [write(name, "theirs") for name in ("mine.lp", "mine-2.sh")]
    draft = Draft(None)
    draft.buffers[draft.own_file].text = RULE
    assert saving.save(draft, "anaphora") == []
    assert [file.read_text() for file in (*theirs, Path("mine-2.lp"))] == ["theirs", "theirs", RULE]


def test_the_command_names_the_program_so_that_a_shell_finds_it(write, monkeypatch):
    script = write(".venv/bin/anaphora", "")
    script.chmod(0o755)
    monkeypatch.setattr(commands, "get_path", lambda _: str(script.parent.resolve()))
    assert commands.program() == ".venv/bin/anaphora"
    monkeypatch.chdir(script.parent)
    assert commands.program() == str(script.resolve())
    monkeypatch.setenv("PATH", str(script.parent))
    assert commands.program() == "anaphora"


def test_moving_criteria():
    def move(variant, name, step):
        return switches.moved(variant, catalogue(variant.resolver(Path(), None).rulebook), name, step)

    hobbs, rap = Variant(algorithm="hobbs"), Variant(algorithm="rap")
    assert move(hobbs, "distance", 1) == hobbs
    assert move(move(hobbs, "step", 1), "step", 1).priorities == {"step": "80", "distance": "70", "climb": "65"}
    assert move(replace(hobbs, without=("climb",)), "step", 1).priorities == {"step": "80", "distance": "65"}
    assert move(rap, "parallelism", 1).priorities == {"parallelism": "51"}
    passed = move(rap, "cooccurrence", -1).priorities
    assert passed["subject_emphasis"] == passed["parallelism"] > passed["cooccurrence"]


def test_a_draft_of_the_first_release_opens(write):
    write(".anaphora-workbench/draft-1.json", (Path(__file__).parent / "stored/v1/draft-1.json").read_bytes())
    write("mine.lp", "% Saved.\n")
    write("mine.sh", '#!/bin/sh\n# Run this in the folder that holds it.\nanaphora "$@"\n')
    draft = Draft(None)
    assert draft.setup.variant.options == "-a hobbs --rules mine.lp --without gender"
    assert (draft.setup.texts, draft.marked.texts) == ((("mine.lp", "% Unsaved.\n"),), (("mine.lp", "% Saved.\n"),))
    assert draft.view.document == ".anaphora-workbench/pasted:pasted"
    assert saving.save(draft, "again") == []
    assert "again" in Path("mine.sh").read_text()


def test_another_workbenchs_text_replaces_no_edit_made_here():
    first, second = Draft(None), Draft(None)
    first.buffers["mine.lp"].text, second.buffers["mine.lp"].text = "% First.", "% Second."
    second.keep()
    second.slot.lock.release()
    assert leftovers.settle(first, *leftovers.left_over(first), take=True) == ["mine-2.lp"]
    assert (leftovers.left_over(first), [each.text for each in first.used]) == ({}, ["% First.", "% Second."])


@pytest.mark.parametrize(
    ("before", "term", "points", "after"),
    [
        ("% Mine.", "far", "+5", "% Mine.\nweight(far, 5).\n"),
        ("weight(role(a, b), 1). % Why.\nx.", "role(a,b)", "-2", "weight(role(a, b), -2). % Why.\nx."),
        ('x.\nweight(says("a; 5%"), 1).\ny.', 'says("a; 5%")', "", "x.\ny."),
        ("% weight(far, 1).\n", "far", "", "% weight(far, 1).\n"),
    ],
)
def test_a_weight_is_one_line_of_the_users_file(before, term, points, after):
    assert reweighted(before, term, points) == after


def opened(trees, rule="", algorithm="hobbs"):
    """As a worker gives it."""
    text = tasks.read_source(Source("story", "story.mrg", lambda: parse_trees(trees)))
    setup = Setup(Variant(algorithm=algorithm, rules=("mine.lp",)), (("mine.lp", rule),))
    return text, copy_context().run(tasks.link, setup, Limits(), text.parsed)


@pytest.fixture
def _own_log(monkeypatch):
    """A worker takes over the log."""
    monkeypatch.setattr(logging.getLogger("anaphora_asp"), "handlers", [])


def sentences(*subjects):
    return "".join(f"(S (NP {each}) (VP (VBD ran)))\n" for each in subjects)


@pytest.mark.usefixtures("_own_log")
@pytest.mark.parametrize(
    ("marked", "right"),
    [
        ({7: 3}, {7: True}),
        ({9: 3}, {9: True}),  # through the unmarked "She"
        ({9: 1}, {9: True}),  # "Ida" is "Ida Berg"
        ({9: 5}, {9: False}),
        ({7: 5, 9: 3}, {7: False, 9: False}),
        ({7: 5, 9: 5}, {7: False, 9: True}),
    ],
)
def test_a_link_is_right_if_it_leads_to_who_was_marked(marked, right):
    text, linked = opened(sentences("(NNP Ida) (NNP Berg)", "(NNP Ida)", "(NNP Tom)", "(PRP She)", "(PRP She)"))
    first, second = Marks("story"), Marks("story")
    for marks, (pronoun, head) in zip((first, second), marked.items(), strict=False):
        marks.read(text)
        marks.put(pronoun, Mark(linked.phrases[pronoun], linked.phrases[head]))
    second.read(text)
    assert second.judged(linked).right == right


@pytest.mark.usefixtures("_own_log")
def test_labels_say_who_is_meant_and_never_differ_in_the_same_words():
    trees = sentences("(NNP Tom)", "(NNP Bill)", "(PRP He)", "(PRP He)", "(PRP It)", "(PRP It)")
    text, own = opened(trees)
    _, other = opened(trees, 'reject(P, M, mine) :- candidate(P, M), word(M, "bill").')
    assert (label(text, 6, own, other), label(text, 6, other, own)) == (("Bill", True), ("Tom", True))
    assert label(text, 10, own, other) == ("unnamed", False)
    _, other = opened(trees, "reject(P, M, mine) :- candidate(P, M), pronoun(M).")
    assert label(text, 6, own, other) == ("Bill", False)
    own, other = replace(own, right={6: True}), replace(other, right={6: False})
    assert (label(text, 6, own, other).text, label(text, 6, other, own).text) == ("Bill via He@2", "Bill@1")


def test_an_example_keeps_its_trees_and_any_word(write):
    trees = """(S (NP-SBJ-1 (NNP O'''"\\Neil)) (-LRB- -LRB-) (VP (VBD tried)
        (S (NP-SBJ (-NONE- *-1)) (VP (TO to) (VP (VB wash) (NP (PRP himself)))))))"""
    table = transcribing.as_example(Source("", "", lambda: parse_trees(trees)), 'a "name"', Variant(), {5: 0})
    (example,) = read_examples(write("mine.examples.toml", f"version = 1\n{table}"))
    assert repr(example.document.sentences) == repr(parse_trees(trees).sentences)
    assert (example.name, example.failures(Resolver("hobbs"), example.document)) == ('a "name"', [])


@pytest.mark.usefixtures("_own_log")
def test_a_tree_shows_each_verdict():
    trees = "(S (NP (NNP Tom)) (VP (VBD told) (NP (NNP Bill)) (SBAR (S (NP (PRP he)) (VP (VBD saw) (NP (NNP Ida)))))))"
    text, _ = opened(trees)
    explained = copy_context().run(questions.explain, Setup(Variant()), Limits(), text.parsed, 3)
    assert all(f">{verdict}<" in explained.figures["Tree"] for verdict in ("chosen", "outranked", "rejected"))
