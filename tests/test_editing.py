import json
import signal
import subprocess
import sys

import pytest
from test_corpus_files import ROWS
from trees import EXAMPLE, antecedents, brackets, clause, random_document, rows

from anaphora_asp import Resolver
from anaphora_asp.engine.rulebook.book import algorithm_names

TEXT = clause("Tom", "met", "[NP Ben]"), clause("he", "left")
NO_SUBJECTS = "reject(P, M, no_subjects) :- candidate(P, M), role(M, subject).\n"


@pytest.fixture
def story(write):
    return write("story.mrg", "\n".join(map(brackets, TEXT)))


def test_a_priority_is_changed_by_option_or_by_rule(write):
    text = clause("Tom", "left"), clause("a lamp", "hurt", "[NP Ben]"), clause("he", "waited")
    assert antecedents("hobbs", *text) == ["Ben"]
    assert antecedents("hobbs", *text, priorities={"depth": 90}) == ["Tom"]
    assert antecedents("hobbs", *text, rules=[write("mine.lp", "criterion(distance, 5).")]) == ["Tom"]


@pytest.mark.parametrize("algorithm", algorithm_names(with_model=False))
def test_a_pin_overrides_filters_and_distance(algorithm, write):
    text = clause("Ida", "left"), *[clause("Tom", "waited")] * 30, clause("he", "left"), clause("he", "rowed")
    expected = ["Ida", "he"]
    assert antecedents(algorithm, *text, pins=["he@31=Ida"], block_size=10) == expected
    assert antecedents(algorithm, *text, rules=[write("pin.lp", 'pin("document", 62, "Ida@0").')]) == expected
    assert antecedents(algorithm, *text, pins=["other:he@31=Ida"])[0] == "Tom"


def test_a_users_file_can_be_a_whole_algorithm(write):
    write("parts/taste.lp", "criterion(objects, 50).\ncost(P, M, objects, 1) :- candidate(P, M), role(M, subject).")
    mine = write(
        "mine.lp", '#include "filters/agreement.lp".\n#include "search/distance.lp".\n#include "parts/taste.lp".'
    )
    assert antecedents(mine, *TEXT) == ["Ben"]


@pytest.mark.parametrize("whole", [[], ["--whole"]])
@pytest.mark.parametrize("algorithm", algorithm_names(with_model=False))
def test_a_copy_behaves_like_its_original(algorithm, whole, run, tmp_path, caplog):
    copy = tmp_path / "mine.lp"
    run("rules", "copy", copy, "-a", algorithm, *whole)
    text = random_document(3, 10)
    ours, original = Resolver(copy), Resolver(algorithm)
    assert ours.resolve(text) == original.resolve(text)
    assert ours.centers(text) == original.centers(text)
    assert not caplog.text
    assert "already exists" in run("rules", "copy", copy, status=2).stderr


@pytest.mark.parametrize("algorithm", algorithm_names(with_model=False))
def test_every_built_in_name_is_listed_with_a_description(algorithm, run):
    entries = rows(run("rules", "-a", algorithm, "--format", "jsonl"))
    assert {"gender", "number", "utterance_unit"} <= {entry["name"] for entry in entries}
    assert all(entry["description"] and (entry["value"] or entry["kind"] in ("filter", "feature")) for entry in entries)


def test_source_is_shown(run):
    assert "only_gender(P, Gender)" in run("rules", "show", "gender").stdout
    assert "Left-Right Centering" in run("rules", "show", "lrc").stdout
    assert "did you mean gender" in run("rules", "show", "gendre", status=2).stderr


def test_check_says_what_each_rule_did(run, write, story):
    idle = 'reject(P, M, idle) :- not quoted(M), candidate(P, M), word(M, "ben"), role(M, subject), pronoun(P).'
    first, second, whole = rows(run("rules", "check", write("mine.lp", NO_SUBJECTS + idle), story, "--format", "jsonl"))
    assert (first["fired"], first["changed"], first["unsatisfied"]) == (1, 1, None)
    assert (second["fired"], second["changed"], second["unsatisfied"]) == (0, 0, "role(M,subject)")
    assert whole["changed"] == 1


def test_check_counts_fixed_and_broken_links(run, write):
    output = run("rules", "check", write("mine.lp", NO_SUBJECTS), write("story.conll", ROWS)).stdout
    assert "changed 2 links (fixed 1, broke 1)" in output


def test_examples_beside_a_rule_file(run, write):
    trees = "\n".join(map(brackets, TEXT))
    rule_file = write("mine.lp", NO_SUBJECTS)
    write("mine.examples.toml", f"[[example]]\ntrees = '''{trees}'''\nlinks = {{ 'he@1' = 'Ben@0' }}\n")
    assert "1 passed, 0 failed" in run("rules", "test", rule_file).stdout
    assert (
        "should be Ben@0, but is 'Tom'" in run("rules", "test", rule_file, "--without", "no_subjects", status=1).stdout
    )
    write("mine.examples.toml", "\n[[example]]\ntress = ''\n")
    assert (
        "toml:3: an example has no key tress; did you mean trees?" in run("rules", "test", rule_file, status=2).stderr
    )


def test_the_built_in_examples_hold(run):
    assert int(run("rules", "test").stdout.split()[0]) > 50


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ("reject(P, M, x) :- candidate(P, M)\nskip(P, y) :- pronoun(P).", "end this line with a full stop"),
        ("reject(P, M, x) :- candidate(P, M.", "close a bracket"),
        ("reject(P, M, x) :- candidate(P, M), word(M, “tom”).", "curly quote"),
        ("reject(P, M, x) :- candidate(P, M), word(M, josé).", "in a comment or a string"),
        (
            "reject(P, Mention, x) :- candidate(P, Mentoin).",
            "Mention is unsafe: no positive condition gives it a value; did you mean Mentoin?",
        ),
        ("reject(P, M, x) :- candidate(P, M), not qouted(M).", "did you mean quoted/1?"),
        ("reject(P, M, x) :- candidate(P, M), role(M).", "did you mean role/2?"),
        ("reject(P, M, x) :- candidate(P, M), cb(_, M).", '#include "centering/centers.lp"'),
        ("reject(P, M) :- candidate(P, M).", "did you mean reject/3?"),
        ("rejct(P, M, x) :- candidate(P, M).", "did you mean reject/3?"),
        ("antecedent(P, M) :- candidate(P, M).", "did you mean pin("),
        ("reject(P, M, x) :- candidate(P, M), role(M, subjcet).", "did you mean subject?"),
        ("reject(P, M, x) :- candidate(P, M), word(M, tom).", 'did you mean "tom"?'),
        ('reject(P, M, x) :- candidate(P, M), word(M, "Tom").', 'did you mean "tom"?'),
        ("reject(P, M, x) :- candidate(P, M), P - M > wide_raech.", "did you mean wide_reach?"),
        ("reject(P, M, x) :- candidate(P, M), word(M, W), W + 1 > 0.", "has no value"),
        ("cost(P, M, mine, 1) :- candidate(P, M).", "did you mean to add criterion(mine, 50)?"),
        ("cost(P, M, Role, 1) :- candidate(P, M), role(M, Role).", "has no criterion"),
        ("cost(P, M, depth, high) :- candidate(P, M).", "whole number"),
        ("reject(M, P, x) :- candidate(P, M).", "did you mean P first"),
        ('reject(P, "tom", x) :- pronoun(P).', "a word where a mention belongs"),
        ("reject(P, M, x) :- candidate(P, M), role(M, R), R = subjct.", "did you mean subject?"),
        ("#const r = subjct. reject(P, M, x) :- candidate(P, M), role(M, r).", "did you mean subject?"),
        ("cost(P, M, depth, 0.5) :- candidate(P, M).", "did you mean a whole number"),
        ("not antecedent(P, M) :- candidate(P, M).", "constraint leaves no answer"),
        ("criterion(distnce, 5).", "did you mean distance?"),
        ("criterion(depth, 150).", "from 0 to 99"),
        ("#const wide_raech = 2.", "did you mean wide_reach?"),
        ("skip(P, x) :- pronoun(P). #script (python)\nprint(1)\n#end.", "#script is refused"),
        ('#include "filters/agrement.lp".', "did you mean filters/agreement.lp?"),
        ("%* never closed", "no *% closes"),
        (
            ":- antecedent(P, M), name(M, _).",
            'constraint leaves no answer for story, sentence 1 (utterance 1): "he left"',
        ),
        ("reject(P, M, x) :- antecedent(P, M).", "contradicts the link it depends on in story, sentence 1"),
        ('pin("story", "she@1", "Ben").', "did you mean he@1?"),
    ],
)
def test_a_mistake_is_located_and_a_cure_suggested(rule, message, run, write, story):
    path = write("mine.lp", f"% Zoë's “rules”\n{rule}\n")
    for command in ("resolve", "explain"):
        said = run(command, story, "-a", "hobbs", "--rules", path, status=2).stderr
        assert f"{path}:2: " in said
        assert message in said


@pytest.mark.parametrize(
    "rules",
    [
        "bad(subject, mine).\nreject(P, M, Why) :- candidate(P, M), role(M, R), bad(R, Why).",
        "%* a %* nested *% comment *%\ncriterion(mine, 95; other, 94).\n"
        "cost(P, M, (mine; other), N) :- candidate(P, M), role(M, subject), N = 1.",
        "criterion(mine(a), 95).\ncost(P, M, mine(a), 1) :- candidate(P, M), role(M, subject).",
    ],
)
def test_any_name_that_a_rule_derives_can_be_changed(rules, write):
    path = write("mine.lp", rules)
    names = ["mine", "other"] if "other" in rules else ["mine"]
    assert antecedents("hobbs", *TEXT, rules=[path]) == ["Ben"]
    assert antecedents("hobbs", *TEXT, rules=[path], without=names) == ["Tom"]
    if "criterion" in rules:
        assert antecedents("hobbs", *TEXT, rules=[path], priorities=dict.fromkeys(names, 3)) == ["Tom"]


def test_a_rule_that_looks_far_back_sees_the_whole_text(write):
    seen = write("mine.lp", "reject(P, M, seen) :- candidate(P, M), name(M, Name), name(Earlier, Name), Earlier < M.")
    text = clause("Tom", "left"), *[clause("the old lamp", "burned")] * 3000, *TEXT
    assert antecedents("hobbs", *text, rules=[seen]) == ["Ben"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_rule_file_works_however_it_was_saved(encoding, write):
    saved = f"% Zoë\n{NO_SUBJECTS}".replace("\n", "\r\n").replace(":- ", ":-\u00a0").encode(encoding)
    assert antecedents("hobbs", *TEXT, rules=[write("mine.lp", saved)]) == ["Ben"]


@pytest.mark.parametrize(("option", "value"), [("--time-limit", 0.5), ("--memory-limit", 30)])
def test_a_runaway_rule_is_stopped(option, value, run, write):
    path = write("mine.lp", f"{NO_SUBJECTS}count(0).\ncount(N + 1) :- count(N).")
    said = run("resolve", EXAMPLE, "--rules", path, option, value, status=2).stderr
    assert f"{path}:3: stopped on lighthouse" in said
    assert option in said


def test_watch_shows_what_a_save_changed(write, story):
    path = write("mine.lp", "% nothing yet\n")
    command = [sys.executable, "-m", "anaphora_asp", "resolve", story, "--rules", path, "--watch", "--format", "jsonl"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as watcher:
        try:
            assert json.loads(watcher.stdout.readline())["antecedent"]["text"] == "Tom"
            assert "Watching" in watcher.stderr.readline()
            path.write_text("reject(P, M")
            assert "mine.lp:1: syntax error" in watcher.stderr.readline()
            assert "Watching" in watcher.stderr.readline()
            path.write_text(NO_SUBJECTS)
            change = json.loads(watcher.stdout.readline())
            assert (change["before"]["text"], change["antecedent"]["text"]) == ("Tom", "Ben")
            watcher.send_signal(signal.SIGINT)
            assert watcher.wait(30) == 0
        finally:
            watcher.kill()


@pytest.mark.parametrize("name", ["s.env", "link.lp"])
def test_only_rule_files_can_be_included(name, write, run):
    write("s.env", "TOKEN=hunter2 $secret").with_name("link.lp").symlink_to("s.env")
    said = run("resolve", EXAMPLE, "--rules", write("in/mine.lp", f'#include "../{name}".'), status=2).stderr
    assert "mine.lp:1: only .lp files can be included" in said and "secret" not in said


@pytest.mark.parametrize(
    ("algorithm", "rule", "cause"),
    [
        ("hobbs", "criterion((a;b),85). cost(P,M,(a;b),2000000000) :- candidate(P,M), role(M,subject).", "too large"),
        ("hobbs", ":~ antecedent(P,M), role(M,subject). [2000000000@1,P,(a;b)]", "too large"),
        ("bfp", "criterion((a;b),85). reading_cost(U,(a;b),2000000000) :- cb(U,_).", "too large"),
        ("hobbs", "criterion(a,85). cost(P,M,a,4294967297) :- candidate(P,M).", "at most 2,147,483,647"),
        ("salience", "feature(P,M,f,100000) :- candidate(P,M). weight(f,42950).", "too many points"),
    ],
)
def test_numbers_too_large_for_clingo_are_located(algorithm, rule, cause, write, run):
    path = write("mine.lp", f"skip(P, mine) :- reflexive(P).\n{rule}")
    said = run("resolve", EXAMPLE, "-a", algorithm, "--rules", path, status=2).stderr
    assert "mine.lp:2: " in said and cause in said
