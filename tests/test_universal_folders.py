"""A language of the user's own, as the manual adds it."""

import json
import pickle
import re
import shlex
import shutil
from contextvars import copy_context
from functools import partial
from pathlib import Path
from unicodedata import normalize

import pytest
from test_docs import blocks, page
from treebanks import GERMAN, treebank

from anaphora_asp import AnaphoraError, Resolver, evaluate, read
from anaphora_asp.evaluation.pronouns import pronouns_of
from anaphora_asp.languages import ENGLISH, language_of
from anaphora_asp.workers.packing import _PackedTask

PAGE = "docs/add-a-language.md"
FILES = {text.split()[1]: text for text in blocks(PAGE, "prolog")}
CHANGES = [[cell.strip() for cell in row.split("|")[1:-1]] for row in re.findall(r"^\| D.*", page(PAGE), re.MULTILINE)]
# Each text's parse, and the start of a statement that its change depends on.
PARSES = [
    (
        'possessive_form(("sein"',
        "Das/DET/2/det Kind/NOUN/3/nsubj/n+sg sah/VERB/0/root die/DET/5/det Lehrerin/NOUN/3/obj/f+sg ./PUNCT/3/punct",
        "Seine/DET/2/det:poss/f+sg+3+poss+prs Tasche/NOUN/3/nsubj/f+sg fiel/VERB/0/root ./PUNCT/3/punct",
    ),
    (
        "reject(",
        "Die/DET/2/det Lehrerin/NOUN/3/nsubj/f+sg sah/VERB/0/root den/DET/5/det Hund/NOUN/3/obj/m+sg ./PUNCT/3/punct",
        "Ihr/DET/2/det:poss/m+sg+3+poss+prs Hut/NOUN/3/nsubj/m+sg fiel/VERB/0/root ./PUNCT/3/punct",
    ),
    (
        "set_feature(",
        "Die/DET/2/det Gäste/NOUN/3/nsubj/m+pl warten/VERB/0/root ./PUNCT/3/punct",
        "Kommen/VERB/0/root Sie/PRON/1/nsubj/pl+3+prs+Polite=Form !/PUNCT/1/punct",
    ),
    (
        "set_type(",
        "Der/DET/2/det Zug/NOUN/3/nsubj/m+sg hielt/VERB/0/root ./PUNCT/3/punct",
        "Man/PRON/2/nsubj/sg+PronType=Ind wartete/VERB/0/root ./PUNCT/2/punct",
        "Er/PRON/2/nsubj/m+sg+3+prs fuhr/VERB/0/root ./PUNCT/2/punct",
    ),
    (
        "word_natural_gender(",
        "Die/DET/2/det Tür/NOUN/3/nsubj/f+sg knarrte/VERB/0/root ./PUNCT/3/punct",
        "Das/DET/2/det Mädchen/NOUN/3/nsubj/n+sg lachte/VERB/0/root ./PUNCT/3/punct",
        "Sie/PRON/2/nsubj/f+sg+3+prs winkte/VERB/0/root ./PUNCT/2/punct",
    ),
    (
        "skip(",
        "Das/DET/2/det Dach/NOUN/3/nsubj/n+sg hält/VERB/0/root ./PUNCT/3/punct",
        "Es/PRON/2/nsubj/n+sg+3+prs regnet~regnen/VERB/0/root ./PUNCT/2/punct",
    ),
]


@pytest.fixture
def folder(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        write(name, text)
    write("text.conllu", GERMAN)
    return Path("mine/de")


def test_the_page_is_under_forty_lines():
    assert sum(text.count("\n") for text in FILES.values()) < 40


@pytest.mark.parametrize(("change", "parse"), [*zip(CHANGES, PARSES, strict=True)], ids=[each[0] for each in PARSES])
def test_each_part_changes_a_link_as_the_page_says(change, parse, folder, write):
    (text, pronoun, before, after), (statement, *sentences) = change, parse
    file = write("one.conllu", treebank(*sentences))

    def linked(language):
        (document,) = read(file, language=language)
        assert "".join(document.words) == text.replace(" ", "")
        links = Resolver("recent", language=language).resolve(document).links
        return next((each.antecedent.text for each in links if each.pronoun.text == pronoun and each.antecedent), "")

    assert (linked("de"), linked(folder)) == (before, after)
    for name, rules in FILES.items():
        write(name, re.sub(rf"(?ms)^(%>[^\n]*\n)?{re.escape(statement)}.*?\.$", "", rules))
    assert linked(folder) != after


def test_decomposed_accents_and_no_break_spaces_change_nothing(folder, write):
    text = normalize("NFD", treebank(*PARSES[4][1:], name="one")).replace(" ", "\xa0")
    (document,) = read(write("one.conllu", text.replace("one", "two")), language=folder)
    assert document.id == "two"
    assert Resolver("recent", language=folder).resolve(document).links[0].antecedent.text == "Das Mädchen"


def test_the_pages_commands_run(folder, write, run):
    write("gold.conllu", GERMAN)
    example = f'[[example]]\nconllu = """\n{GERMAN}"""\nlinks = {{ "Sie@1" = "Lampe" }}\n'
    write("mine/de/language.examples.toml", example)
    commands = [each for each in re.findall(r"`anaphora (.*?)`", page(PAGE)) if "--watch" not in each]
    printed = "".join(run(*shlex.split(each)).stdout for each in commands)
    assert "1 passed, 0 failed" in printed
    assert "mine/de/language.lp:8" in printed


def test_it_gets_through_german_pud(folder, corpora, run):
    result = run("resolve", corpora / "ud/de_pud-ud-test.conllu", "--language", folder, "-a", "lrc-f", "--format=jsonl")
    rows = [json.loads(line) for line in result.stdout.splitlines()]
    assert len(rows) > 700
    assert "warning" not in result.stderr


@pytest.mark.parametrize(
    ("name", "rule", "cause"),
    [
        ("language.lp", 'set_type(W, none) :- word_from(W, "man").', "did you mean word_form"),
        ("language.lp", 'set_type(W, none) :- word_form(W "man").', ""),
        ("language.lp", 'set_type(W, pronoon) :- word_form(W, "er").', "did you mean pronoun"),
        ("language.lp", 'pronoun_form("er", third, masc, singular).', "masc"),
        ("language.lp", 'set_feature(W, gendre, m) :- word_form(W, "er").', "gendre"),
        ("language.lp", 'set_role(W, subjct) :- word_form(W, "er").', "did you mean subject"),
        ("language.lp", 'set_type(W, none) :- word(W, "er").', "word/2 is not known"),
        ("language.lp", 'word_natural_gender(W, f) :- word_lemma(W, "Mädchen").', '"mädchen"'),
        ("language.lp", '#include "nouns.lp".', "no file nouns.lp"),
        ("filters/agreement.lp", "reject(P, M, gender) :- candidat(P, M).", "did you mean candidate"),
    ],
)
def test_a_mistake_is_reported_with_its_line(name, rule, cause, folder, write, run):
    write(folder / name, f"% Mine.\n{rule}\n")
    said = run("resolve", "text.conllu", "--language", folder, "-a", "recent", status=2).stderr
    assert f"{folder / name}:2" in said
    assert cause in said


def test_a_file_that_nothing_loads_is_named(folder, write, run):
    write(folder / "filter/agreement.lp", "skip(P, mine) :- pronoun(P).\n")
    assert "mine/de/filter/agreement.lp" in run("resolve", "text.conllu", "--language", folder, "-a", "recent").stderr


def test_what_is_scored_follows_the_folder_as_it_is_saved(folder, write, run):
    assert evaluate(["recent"], read("text.conllu", language=folder))[0].overall.anaphoric == 3
    write(folder / "language.lp", '#include "more.lp".\n')
    write(folder / "more.lp", 'leave_unresolved(W) :- word_form(W, "er").\n')
    write("other.conllu", GERMAN.replace("text", "other"))
    arguments = "text.conllu", "other.conllu", "--language", folder, "-a", "recent", "--format", "jsonl", "--jobs", 2
    assert json.loads(run("evaluate", *arguments).stdout)["anaphoric"] == 4


def test_the_folder_travels_to_a_cluster_but_for_its_spelling(folder, write):
    write(folder / "language.lp", '#include "more.lp".\n')
    write(folder / "more.lp", 'leave_unresolved(W) :- word_form(W, "er").\n')
    (document,) = read("text.conllu", language=folder)
    task = partial(lambda _, document: len(pronouns_of(document).scored), Resolver("recent", language=folder))
    plain = pickle.dumps(_PackedTask(task))
    write(folder / "spelling.toml", "")
    spelled = pickle.dumps(_PackedTask(task))
    shutil.rmtree(folder)
    assert copy_context().run(pickle.loads(plain), document) == 2
    with pytest.raises(AnaphoraError, match=r"spelling\.toml: is not sent"):
        copy_context().run(pickle.loads(spelled), document)


def test_the_default_is_no_folder_that_lies_here(folder, write):
    write("en/language.lp", "")
    assert language_of("en") == ENGLISH != language_of("./en")
    assert language_of(folder / "language.lp") == language_of(folder)


def test_an_experiment_finds_the_folder_beside_it(folder, write, run, tmp_path, monkeypatch):
    study = write(
        "study.toml", 'language = "mine/de"\n[corpora]\nall = "text.conllu"\n[[variant]]\nalgorithm = "lrc"\n'
    )
    monkeypatch.chdir(folder)
    printed = run("experiment", study, "--format", "json").stdout
    results = json.loads(printed)
    assert (results["language"], results["variants"]["lrc"]["options"]) == ("mine/de", "-a lrc --language mine/de")
    assert results["rule_files"] == FILES
    assert str(tmp_path) not in printed
    write("mine/de/language.lp", 'leave_unresolved(W) :- word_form(W, "er").\n')
    assert json.loads(run("experiment", study, "--format", "json").stdout)["tables"][0]["rows"][0]["anaphoric"] == 2
