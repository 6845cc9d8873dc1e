"""What `rules/languages/en` decides of a text, and how a user changes each decision."""

import json
import os
import pickle
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from itertools import product
from pathlib import Path
from string import ascii_lowercase

import pytest
from hypothesis import given
from hypothesis import strategies as st
from trees import brackets, clause, document

import anaphora_asp
from anaphora_asp import Limits, Resolver, RuleError
from anaphora_asp.describing import decision
from anaphora_asp.engine.rulebook.files import CONFINEMENT, Confinement
from anaphora_asp.resources import GRAMMAR, RULES
from anaphora_asp.workers import guarding, remote

ENGLISH = RULES / "languages" / "en"


def about(*phrases):
    return document(*(clause(phrase, "left") for phrase in phrases))


def subjects(resolver, *phrases):
    return [card for card in resolver.describe(about(*phrases)).cards if card.role == "subject"]


def keys(resolver, *phrases):
    return [card.name for card in subjects(resolver, *phrases)]


def agreement(resolver, *phrases):
    found = subjects(resolver, *phrases)[-1].agreement
    return f"{''.join(found.genders)} {'/'.join(found.numbers)} {found.person}"


def category(resolver, *phrases):
    return subjects(resolver, *phrases)[-1].category


def links(resolver, *phrases):
    return [
        (link.pronoun.text, link.antecedent and link.antecedent.text)
        for link in resolver.resolve(about(*phrases)).links
    ]


@pytest.fixture
def adding(write):
    return lambda rules, **options: Resolver("hobbs", rules=[write("mine.lp", rules)], **options)


@contextmanager
def edited(name, old, new):
    text = (ENGLISH / name).read_text(encoding="utf-8")
    assert old in text
    token = CONFINEMENT.set(Confinement(None, {(ENGLISH / name).resolve(): text.replace(old, new, 1)}))
    try:
        yield
    finally:
        CONFINEMENT.reset(token)


@pytest.mark.parametrize(
    ("phrases", "expected"),
    [
        (["Ida Berg", "Berg", "Ida"], ["ida berg"] * 3),
        (["Ida Berg", "Tom Berg", "Berg"], ["ida berg", "tom berg", "ida berg"]),
        (["Ida Berg", "Tom Berg", "Tom", "Berg"], ["ida berg", *["tom berg"] * 3]),
        (["Ida Berg", "Tom Berg", "Tom Lund", "Tom", "Berg"], ["ida berg", "tom berg", "tom lund", *["tom berg"] * 2]),
        (["Ida Berg", "Berg", "Tom Berg", "Tom", "Tom", "Berg"], ["ida berg"] * 2 + ["tom berg"] * 4),
        (["Berg", "Ida Berg", "Ida", "Berg"], ["berg", *["ida berg"] * 3]),
        (["Ida Berg", "Berg", "Mr. Berg"], ["ida berg", "ida berg", "berg (2)"]),
        (["Dr. Berg", "Mr. Berg", "Mrs. Berg"], ["berg", "berg", "berg (2)"]),
        (["Zorbex Tools Inc.", "Zorbex"], ["zorbex tools inc."] * 2),
        (["Xqzt London", "London"], ["xqzt london", "london"]),
    ],
)
def test_which_names_are_one_entity(phrases, expected):
    assert keys(Resolver("hobbs"), *phrases) == expected


CHANGES = {
    'never_resolve("it").': (links, ["the boat", "it"], [("it", "the boat")], []),
    'word_to_resolve("this", demonstrative).': (links, ["the boat", "this"], [], [("this", "the boat")]),
    "word_to_resolve(W, pronoun) :- listed_word(W, pronoun, third, informal).": (
        links,
        ["the boats", "'em/PRP"],
        [],
        [("'em", "the boats")],
    ),
    'also_called(N, "Bill") :- name_written(N, "william berg").': (
        keys,
        ["William Berg", "Bill"],
        ["william berg", "bill"],
        ["william berg"] * 2,
    ),
    "goes_by(N, first_word) :- has_several_words(N).": (
        keys,
        ["Xqzt Berg", "Xqzt"],
        ["xqzt berg", "xqzt"],
        ["xqzt berg"] * 2,
    ),
    'different_names(N, Other) :- namesake_of(N, Other), name_title(N, "dr").': (
        keys,
        ["Ida Berg", "Dr. Berg"],
        ["ida berg"] * 2,
        ["ida berg", "berg (2)"],
    ),
    'sure_name(N) :- name_written(N, "george").': (
        keys,
        ["Ida George", "George"],
        ["ida george"] * 2,
        ["ida george", "george (2)"],
    ),
    'set_agreement(X, number, singular) :- phrase_word(X, "or").': (
        agreement,
        ["Ida or Nora"],
        "f singular/plural third",
        "f singular third",
    ),
    "set_agreement(X, gender, G) :- construction_of(X, coordination), last_part_gender(X, G).": (
        agreement,
        ["[NP I] and [NP Ida]"],
        "mf plural first",
        "f plural first",
    ),
    "set_agreement(X, gender, G) :- construction_of(X, apposition), lexical_gender(X, G).": (
        agreement,
        ["[NP Xqzt] , [NP a widow] ,"],
        "f singular third",
        "mfn singular third",
    ),
    'amount_word("heap").': (agreement, ["[NP a heap] [PP of [NP ropes]]"], "n singular third", "n plural third"),
    'set_category(N, group) :- name_written(N, "oslo").': (category, ["Oslo"], "location", "group"),
    "category_clue(N, 45, event) :- has_capital_head(N).": (category, ["NASA"], "group", "event"),
}


@pytest.mark.parametrize("rule", CHANGES)
def test_a_rule_of_the_users_changes_each_decision(rule, adding, caplog):
    look, phrases, before, after = CHANGES[rule]
    shipped, changed = Resolver("hobbs"), adding(rule)
    assert (look(shipped, *phrases), look(changed, *phrases)) == (before, after)
    assert look(shipped, *phrases) == before
    assert shipped.view != changed.view
    assert "mine.lp" not in caplog.text


@pytest.mark.parametrize("rule", CHANGES)
def test_the_same_rule_in_a_shipped_file_does_the_same(rule):
    look, phrases, _, after = CHANGES[rule]
    with edited("../common/facts.lp", "% It can only", f"{rule}\n% It can only"):
        resolver = Resolver("hobbs")
    assert look(resolver, *phrases) == after
    assert look(pickle.loads(pickle.dumps(resolver)), *phrases) == after


def test_a_shipped_rule_can_be_taken_out():
    with edited("../common/short_names.lp", "name_of_address(N, last_word) :- full_name(N).", ""):
        assert keys(Resolver("hobbs"), "Ida Berg", "Berg", "Ida") == ["ida berg", "berg", "ida berg"]


def test_a_parameter_of_a_describing_rule_is_part_of_the_view(adding):
    rules = '#const oslo_is = group.\nset_category(N, oslo_is) :- name_written(N, "oslo").'
    one, other = adding(rules), adding(rules, parameters={"oslo_is": "time"})
    assert (category(one, "Oslo"), category(other, "Oslo")) == ("group", "time")
    assert one.view != other.view


@pytest.mark.parametrize(
    "rule",
    [
        "set_category(N, event) :- listed_place(N), personal_name(_).",
        "set_category(N, event) :- listed_place(N), personal_name(Other), Other != N.",
        "set_category(N, event) :- listed_place(N), #count { Other : name_written(Other, _) } > 1.",
        "set_category(N, event) :- lexical_number(N, Number), lexical_number(Other, Number), Other < N.",
        "set_category(N, event) :- listed_place(N), N > 0.",
        "set_category(N, event) :- listed_place(N), someone. someone :- personal_name(_).",
        "set_category(N + 1, event) :- personal_name(N), listed_place(N + 1).",
    ],
)
def test_no_rule_sees_a_name_that_is_decided_apart(rule):
    with edited("../common/facts.lp", "% It can only", f"{rule}\n% It can only"):
        assert [card.category for card in subjects(Resolver("hobbs"), "Ida", "Oslo")] == ["person", "location"]


def test_the_shipped_rules_decide_many_names_in_one_call(monkeypatch):
    calls = []
    solve = decision.consequences
    monkeypatch.setattr(decision, "consequences", lambda *given: calls.append(given) or solve(*given))
    decision._answered.cache_clear()
    names = ["Ida Berg", "Berg", "Tom Lund", "Mr. Lund", "Oslo", "Ida and Tom", "Ida or Nora"]
    resolver = Resolver("hobbs")
    resolver.describe(about(*names))
    assert len(calls) == 5  # the words, short names, namesakes, coordinations and categories
    resolver.describe(about(*names))
    assert len(calls) == 5


@pytest.mark.parametrize(
    ("rule", "said"),
    [
        ("set_category(N, persn) :- has_title(N).", "category is never persn; did you mean person?"),
        ('set_category("berg", person).', "berg stands for no name or phrase"),
        ("set_category(N, (group; time)) :- has_title(N).", "has two categories, group and time"),
        ("goes_by(N, last_wrd) :- has_title(N).", "last_wrd is no part of a name; did you mean last_word?"),
        ('set_agreement(X, numbr, plural) :- phrase_word(X, "or").', "there is no feature numbr; did you mean number?"),
        ('set_agreement(X, number, dual) :- phrase_word(X, "or").', "number is never dual"),
        ('word_to_resolve("this", pronon).', "type is never pronon; did you mean pronoun?"),
        ('set_category(M, group) :- word(M, "berg").', "word/2 is not known when this is decided"),
        ("set_category(M, group) :- candidate(_, M).", "is not known when this is decided"),
        ("set_category(N, group) :- has_title(N), not quoted(N).", "quoted/1 is not known when this is decided"),
        ("set_category(X, group) :- part_is_pronoun(X).", "part_is_pronoun/1 is not known when this is decided"),
        ("reject(P, M, titled) :- candidate(P, M), has_title(M).", "has_title/1 is known only while a text is"),
        ("reject(P, M, sure) :- candidate(P, M), personal_name(M).", "personal_name/1 is known only while a text is"),
    ],
)
def test_a_mistake_is_named_at_its_line(rule, said, adding):
    with pytest.raises(RuleError) as caught:
        adding(f"% mine\n{rule}").describe(about("Dr. Berg", "Ida or Nora"))
    assert said in str(caught.value)
    assert (Path(caught.value.file).name, caught.value.line) == ("mine.lp", 2)


@pytest.mark.parametrize("helper", ["has_title", "full_name", "sure_name", "personal_name"])
def test_a_helper_may_have_the_name_of_a_describing_predicate(helper, adding):
    resolver = adding(f"{helper}(M) :- title(M, _).\nreject(P, M, titled) :- candidate(P, M), {helper}(M).")
    assert links(resolver, "Tom", "Mr. Berg", "he") == [("he", "Tom")]
    assert resolver.view == Resolver("hobbs").view


def test_a_rule_that_runs_away_is_stopped(adding):
    rules = (
        'never_resolve("it").\nrank(0).\nrank(R + 1) :- rank(R).\ncategory_clue(N, R, time) :- has_title(N), rank(R).'
    )
    with pytest.raises(RuleError, match=r"mine\.lp:3: stopped at the"):
        adding(rules, limits=Limits(seconds=0.5, megabytes=300)).describe(about("Dr. Berg"))


def test_no_worker_describes_unless_an_added_rule_takes_part(adding, monkeypatch):
    monkeypatch.setattr(guarding, "SHARED", None)
    decision._answered.cache_clear()
    resolver = adding("reject(P, M, quoted) :- candidate(P, M), quoted(M).", limits=Limits())
    assert keys(resolver, "Ida Berg", "Berg") == ["ida berg"] * 2


def test_rules_check_counts_the_links_that_a_describing_rule_changes(write, run):
    text = write("text.mrg", "\n".join(brackets(clause(phrase, "left")) for phrase in ("Tom", "Ben or Max", "they")))
    rules = write("mine.lp", 'set_agreement(X, number, singular) :- phrase_word(X, "or").')
    lines = run("rules", "check", rules, text, "-a", "hobbs", "--format", "jsonl").stdout.splitlines()
    assert [(each["fired"], each["changed"], each["unsatisfied"]) for each in map(json.loads, lines)] == [
        (None, 1, None)
    ] * 2


def test_the_manuals_example(adding):
    (rules,) = re.findall(r"```prolog\n(.*?)```", (RULES.parent / "docs" / "language.md").read_text("utf-8"), re.DOTALL)
    resolver = adding(rules)
    assert keys(resolver, "William Berg", "Bill") == ["william berg"] * 2
    assert agreement(resolver, "Ida or Nora") == "f singular third"
    assert category(resolver, "Amazon") == "group"
    assert links(resolver, "the boat", "this") == [("this", "the boat")]


NAMES = [
    *map(" ".join, product(["", "Mr.", "Mrs.", "Dr.", "the"], ["Berg", "Ida Berg", "Tom Berg", "Xqzt Berg"])),
    *("Ida", "Tom", "Tom Lund", "Ida Berg Inc.", "[NP Berg] , [NP a widow] ,", "[NP Berg] and [NP Tom]"),
]


@given(st.lists(st.sampled_from(NAMES), min_size=2, max_size=10))
def test_a_later_sentence_never_changes_an_earlier_description(phrases):
    resolver = Resolver("hobbs")

    def described(count):
        cards = resolver.describe(about(*phrases[:count])).cards
        return [(card.name, card.category, card.agreement, card.earlier_mentions) for card in cards]

    whole = described(len(phrases))
    for count in range(1, len(phrases)):
        assert (first := described(count)) == whole[: len(first)]


@pytest.mark.parametrize("form", ["Ida {} Berg", "{}-keeper Ida Berg"])
def test_thousands_of_namesakes_are_described_within_the_limits(form, adding):
    words = ["q" + "".join(letters) for letters in product(ascii_lowercase[:13], repeat=3)]
    names = [form.format(word if form[0] == "{" else word.title()) for word in words]
    in_worker = adding("different_names(N, Other) :- namesake_of(N, Other), has_capital_head(N).")
    found = keys(in_worker, *names, *["Berg"] * len(names), names[-1], "Dr. Berg")
    assert found[-3] == found[0]
    assert found[-1] == found[-2] == found[len(names) - 1]


@pytest.fixture
def with_table(tmp_path):
    """Runs the command from a copy of the package in which one table is edited."""

    def run_copy(table, old, new, *arguments):
        for folder in (Path(anaphora_asp.__file__).parent, RULES, GRAMMAR):
            shutil.copytree(folder, tmp_path / folder.name, ignore=shutil.ignore_patterns("page", "counts.*"))
        path = tmp_path / "rules" / "languages" / "en" / table
        path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
        return subprocess.run(
            [sys.executable, "-m", "anaphora_asp", *arguments, "-"],
            input=f"{brackets(clause('Ida', 'left'))}\n{brackets(clause('xe/PRP', 'left'))}",
            cwd=tmp_path,
            env=os.environ | {"PYTHONPATH": str(tmp_path)},
            capture_output=True,
            text=True,
            timeout=60,
        )

    return run_copy


def test_a_pronoun_that_is_added_to_the_paradigms_is_resolved(with_table):
    done = with_table("paradigms.tsv", "she her", "xe she her", "resolve", "-a", "hobbs", "--format", "jsonl")
    assert json.loads(done.stdout)["antecedent"]["text"] == "Ida"


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [("\tshe her", " she her", "a row has 7 cells"), ("f\tsingular", "f\tsinglar", "did you mean singular?")],
)
def test_a_faulty_table_is_named_at_its_line(old, new, said, with_table):
    done = with_table("paradigms.tsv", old, new, "resolve")
    assert done.returncode == 2
    assert "paradigms.tsv:4: " in done.stderr
    assert said in done.stderr
    assert "Traceback" not in done.stderr


def test_a_worker_with_other_tables_has_other_software(tmp_path, monkeypatch):
    before = remote.software()
    shutil.copytree(ENGLISH.parent, tmp_path / "languages")
    monkeypatch.setattr(remote, "RULES", tmp_path)
    assert remote.software() == before
    (tmp_path / "languages" / "en" / "raising_verbs.tsv").write_text("seem\tsubject\n", encoding="utf-8")
    assert remote.software() != before
