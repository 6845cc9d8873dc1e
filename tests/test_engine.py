"""One program or many, ours or plain clingo's: the links are the same."""

import json
import re
import subprocess
import sys

import pytest
from effort import share_of
from hypothesis import given, settings
from hypothesis import strategies as st
from nltk import Tree
from trees import antecedents, clause, document, random_document

from anaphora_asp import Resolver, from_nltk
from anaphora_asp.engine.rulebook.book import algorithm_names
from anaphora_asp.engine.rulebook.predicates import ABOUT_LINKS
from anaphora_asp.model.escaping import printable


def plain_clingo_links(program):
    command = [sys.executable, "-m", "clingo", "--opt-strategy=usc,oll,stratify", "--outf=2", "--quiet=1"]
    done = subprocess.run(command, input=program.encode(), capture_output=True, check=False)
    assert b"info:" not in done.stderr and b"error" not in done.stderr
    shown = " ".join(json.loads(done.stdout)["Call"][-1]["Witnesses"][-1]["Value"])
    spans = {name: (int(start), int(end)) for name, start, end in re.findall(r"span\((\d+),(\d+),(\d+)\)", shown)}
    return {spans[pronoun]: spans[mention] for pronoun, mention in re.findall(r"antecedent\((\d+),(\d+)\)", shown)}


def spans(resolution):
    links = [link for link in resolution.links if link.antecedent]
    return {(link.pronoun.start, link.pronoun.end): (link.antecedent.start, link.antecedent.end) for link in links}


@pytest.mark.parametrize("algorithm", algorithm_names(with_model=False))
def test_plain_clingo_and_any_block_size_give_the_same_links(algorithm):
    document = random_document(algorithm, sentences=14)
    resolver = Resolver(algorithm)
    resolution = resolver.resolve(document, ties=True)
    assert len(spans(resolution)) > 10
    assert plain_clingo_links(resolver.program(document)) == spans(resolution)
    centers = resolver.centers(document)
    for size in (*share_of((1, 400), algorithm_names().index(algorithm), 2), 10**9):
        other = Resolver(algorithm, block_size=size)
        assert other.resolve(document, ties=True) == resolution
        assert other.centers(document) == centers


def test_the_printed_program_carries_the_users_changes(write):
    rules = write(
        "mine.lp", 'criterion(cf_rank, 5).\nreject(P, M, no_dogs) :- candidate(P, M), word(M, "dog").\n#show cost/4.'
    )
    resolver = Resolver("lrc", rules=[rules], without=["gender", "left_to_right"], parameters={"cf_order": "surface"})
    document = random_document(1, sentences=20)
    assert plain_clingo_links(resolver.program(document)) == spans(resolver.resolve(document))
    assert spans(resolver.resolve(document)) != spans(Resolver("lrc").resolve(document))


@pytest.fixture(scope="module")
def resolver():
    return Resolver("recent")


@settings(derandomize=True, deadline=None, max_examples=60, database=None)
@given(
    st.text(min_size=1).filter(lambda word: "\0" not in word)
    | st.sampled_from(['"', "\\", "%*", "not", "a).b(", "#include"])
)
def test_any_word_survives_in_the_facts(resolver, word):
    document = from_nltk(Tree("S", [Tree("NP", [Tree("NN", [word])])]))
    (answer,) = resolver.solver(resolver.describe(document)).answers({("word", 2)})
    assert answer.atoms["word", 2] == [(0, printable(word.lower()))]


def test_awkward_words_survive_in_the_printed_program():
    words = ['"', "\\", "%*", "*%", "not", "a).b(", "José", "x\ny.", "\0"]
    trees = [Tree("S", [Tree("NP", [Tree("NN", [word])]), Tree("VP", [Tree("VBD", [word])])]) for word in words]
    document = from_nltk([*trees, Tree.fromstring("(S (NP (PRP it)) (VP (VBD left)))")], name='a "name"')
    assert plain_clingo_links(Resolver().program(document)) == {(18, 19): (16, 17)}


@pytest.mark.parametrize("algorithm", algorithm_names(with_model=False))
def test_a_users_criterion_above_distance_is_not_idle(algorithm, write):
    rules = write("names.lp", "criterion(names, 95).\ncost(P, M, names, 1) :- candidate(P, M), not name(M, _).")
    text = (
        clause("we", "met", "[NP Tom]"),
        clause("the lamp", "burned"),
        clause("the sailor", "waited"),
        clause("he", "rowed"),
    )
    assert antecedents(algorithm, *text) == ["the sailor"]
    assert antecedents(algorithm, *text, rules=[rules]) == ["Tom"]


@pytest.mark.parametrize(("priority", "expected"), [(95, "Ben"), (5, "Tom")])
def test_a_reading_cost_decides_by_its_priority(priority, expected, write):
    rule = 'reading_cost(U, no_tom, 1) :- antecedent(P, M), utterance(P, U), word(M, "tom").'
    rules = write("reading.lp", f"criterion(no_tom, {priority}).\n{rule}")
    assert antecedents("lrc", clause("Tom", "met", "[NP Ben]"), clause("he", "left"), rules=[rules]) == [expected]


@pytest.mark.parametrize("algorithm", algorithm_names(with_model=False))
def test_documents_that_share_a_program_get_the_links_that_they_get_alone(algorithm):
    without_pronouns = from_nltk(Tree.fromstring("(S (NP (NNP Tom)) (VP (VBD left)))"))
    documents = [random_document(seed, sentences=1 + seed % 5) for seed in range(12)]
    documents[3:3] = [without_pronouns, random_document("long", sentences=25), without_pronouns]
    resolver = Resolver(algorithm, block_size=4_000)
    assert list(resolver.resolve_all(documents)) == list(map(resolver.resolve, documents))


@pytest.mark.parametrize("changes", [{"counts": "built-in"}, {"parameters": {"cf_order": "random"}}])
def test_counting_mentions_afresh_changes_no_link(changes):
    documents = [random_document(seed, sentences=12) for seed in range(3)]
    resolver = Resolver("lrc", block_size=300, **changes)
    expected = [plain_clingo_links(resolver.program(document)) for document in documents]
    assert [spans(resolver.resolve(document)) for document in documents] == expected
    assert list(map(spans, Resolver("lrc", **changes).resolve_all(documents))) == expected


@pytest.mark.parametrize("algorithm", algorithm_names(with_model=False))
def test_the_shortcuts_change_no_link_reason_or_tie(algorithm, write):
    """A choice that belongs to no pronoun, even an idle one, turns them all off."""
    idle = write("idle.lp", '{ strict }. reject(P, M, idle) :- strict, candidate(P, M), word(M, "nothing").')
    quick, plain = Resolver(algorithm, block_size=600), Resolver(algorithm, rules=[idle])
    assert [each.rulebook.program(ABOUT_LINKS).plan.may_share for each in (quick, plain)] == [True, False]
    stranded = document(clause("Tom", "left"), clause("she", "met", "[NP it]"))
    assert any(link.reasons for link in plain.resolve(stranded).links)
    seeds = share_of(range(3), algorithm_names().index(algorithm), 3)
    for each in (*(random_document(seed, sentences=15) for seed in seeds), stranded):
        assert quick.resolve(each, ties=True) == plain.resolve(each, ties=True)


def test_a_name_gathers_no_salience_from_the_document_before():
    before = document(clause("Ben", "left"), clause("Ben", "waited"), clause("Ben", "lost", "[NP it]"))
    own = document(clause("Tom", "met", "[NP Ben]"), clause("he", "left"))
    *_, resolution = Resolver("rap").resolve_all([before, own] * 9)
    assert resolution.links[0].antecedent.text == "Tom"


def test_a_name_gathers_no_salience_from_the_part_before():
    text = document(*[clause("Ben", "left")] * 3, clause("Tom", "met", "[NP Ben]"), clause("he", "left"))
    assert Resolver("rap").resolve(text).links[0].antecedent.text == "Ben"
    text.part_starts = {0, 3}
    assert Resolver("rap").resolve(text).links[0].antecedent.text == "Tom"


@pytest.mark.parametrize("part", ["rule_1", "rule_2"])
def test_a_built_in_part_added_to_lrc_gets_every_cf_that_it_reads(part, write):
    resolver = Resolver(
        "lrc", rules=[write("more.lp", f'#include "centering/{part}.lp".')], priorities={"distance": 20}
    )
    for each in (random_document(seed, sentences=15) for seed in range(3)):
        assert spans(resolver.resolve(each)) == plain_clingo_links(resolver.program(each))
