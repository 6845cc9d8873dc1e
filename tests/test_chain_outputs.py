"""Whole chains in each command and format, under the wider scopes."""

import csv
import io
import json
import logging
import re
from contextvars import copy_context
from dataclasses import replace

import pytest
from trees import brackets, clause, document, rows
lazy import spacy
lazy import udapi
lazy from udtools import Validator

from anaphora_asp import Chain, Limits, Link, Mention, Resolver, RuleError, evaluate, read, resolve
from anaphora_asp.evaluation.bracketing import bracketed
from anaphora_asp.evaluation.first_passes import sharing_first_passes
from anaphora_asp.experiments.fingerprints import of_resolver
from anaphora_asp.readers.spacy_parsing import pipeline
from anaphora_asp.resources import EXAMPLES
from anaphora_asp.writers import conll, jsonl
lazy from anaphora_asp.experiments.variants import Variant
lazy from anaphora_asp.workbench import questions, tasks
lazy from anaphora_asp.workbench.reports import Setup

GOLD = EXAMPLES / "lighthouse.conll"
ACME = clause("Acme", "reported", "[NP a loss/NN]"), clause("The company", "failed"), clause("It", "closed")
# The tests are of the formats, and so hold under any weights.
PINS = "--pin", "company=Acme", "--pin", "it=company"
QUICK = "-a", "recent"
SPLIT = clause("Marie", "married", "[NP Pierre]"), clause("They", "moved", "[PP to [NP Paris]]")


@pytest.fixture
def trees(write):
    return lambda *sentences: write("story.mrg", "\n".join(map(brackets, sentences)))


@pytest.fixture(scope="module")
def whole():
    return Resolver("recent", scope="all")


def test_chains_lists_each_entity_with_its_name(run, trees):
    (row,) = rows(run("chains", path := trees(*ACME), *PINS, *QUICK, "--format", "jsonl"))
    assert (row["document"], row["name"]) == ("story", {"start": 0, "end": 1, "head": 0, "text": "Acme"})
    assert [each["text"] for each in row["mentions"]] == ["Acme", "The company", "It"]
    assert "3  Acme: Acme@0 · The company@1 · It@2" in run("chains", path, *PINS, *QUICK).stdout


def test_chains_takes_a_narrower_scope_and_writes_a_table(run, trees):
    path = trees(*ACME)
    run("chains", path, "--scope", "third", "-a", "recent", "-o", table := path.with_name("chains.csv"))
    found = csv.DictReader(table.read_text().splitlines())
    assert [(each["chain"], each["mention"], each["sentence"]) for each in found] == [
        ("1", "The company", "1"),
        ("1", "It", "2"),
    ]


@pytest.fixture(scope="module")
def split():
    resolver = Resolver("recent", scope="all", pins=PINS[1::2])
    text = resolver.describe(document(*SPLIT, *ACME))
    resolution = resolver.resolve(text)
    both = Mention(0, 3, 0, "Marie and Pierre", parts=(text.phrase(0, 1, 0), text.phrase(2, 3, 2)))
    they = Link(text.phrase(3, 4, 3), both, both)
    return text, replace(resolution, links=[they, *(each for each in resolution.links if each.pronoun.head > 6)])


def test_conllu_is_valid_corefud_with_heads_and_split_antecedents(split, write):
    target = write("out.conllu", "".join(conll.filled([conll.chained("conllu", *split)])))
    said = io.StringIO()
    assert Validator(lang="en", check_coref=True, output=said).validate_files([str(target)]), said.getvalue()
    parsed = udapi.Document()
    parsed.from_conllu_string(target.read_text())
    heads = {entity: [each.head.form for each in entity.mentions] for entity in parsed.coref_entities}
    assert ["Acme", "company", "It"] in heads.values()
    splits = [(heads[each], [heads[part] for part in each.split_ante]) for each in heads if each.split_ante]
    assert splits == [(["They"], [["Marie"], ["Pierre"]])]


def test_a_split_antecedent_has_parts_in_json_lines(split):
    row = jsonl.resolution_rows(split[1])[0]
    assert [part["text"] for part in row["antecedent"]["parts"]] == ["Marie", "Pierre"]
    assert "parts" not in row["pronoun"]


def test_brackets_hold_no_span_twice_and_none_that_cross():
    def chain(*spans):
        return [Mention(start, end, start, "") for start, end in spans]

    found = bracketed([chain((0, 3), (1, 2), (2, 5), (6, 6)), chain((1, 2), (2, 5)), chain((0, 3))])
    assert found == [chain((0, 3), (1, 2)), chain((2, 5))]


def test_evaluate_scores_chains_only_under_a_wider_scope(run, whole):
    (narrow,) = rows(run("evaluate", GOLD, "-a", "recent", "--format", "jsonl"))
    (wide,) = rows(run("evaluate", GOLD, "-a", "recent", "--scope", "all", "--format", "jsonl"))
    assert wide.keys() - narrow.keys() == {"muc", "b_cubed", "ceaf_e", "lea", "conll"}
    assert wide["anaphoric"] == narrow["anaphoric"]
    plain, full = evaluate(["recent", whole], GOLD)
    assert plain.chains is None
    assert (round(full.chains.conll, 2), round(full.chains.lea.recall, 2)) == (wide["conll"], wide["lea"]["recall"])
    assert full.chains.conll > 50


def test_the_library_gives_chains(whole):
    assert {type(each) for each in whole.chains(*read(GOLD))} == {Chain}


def test_each_chain_has_a_colour_on_the_page(run, trees):
    path = trees(*ACME, clause("Ida", "left"), clause("She", "smiled"))
    page = run("explain", path, "--scope", "all", *PINS, *QUICK, "--format", "html").stdout
    colours = {word: colour for colour, word in re.findall(r'rx="3" fill="(#\w+)"/>(?:<[^>]*>)+(\w+)<', page)}
    assert colours["Acme"] == colours["company"] == colours["It"] != colours["Ida"] == colours["She"]
    assert "loss" not in colours
    assert re.search(r'<a [^>]*aria-label="company → Acme', page)


def test_rules_lists_and_shows_the_first_pass(run):
    listed = rows(run("rules", "--scope", "all", "--format", "jsonl"))
    later = {each["name"] for each in listed if each["pass"] == "algorithm"}
    first = next(each for each in listed if each["kind"] == "feature" and each["name"] not in later)
    assert (
        first["rule"].rpartition(":")[0].rpartition("rules/")[2]
        in run("rules", "show", first["name"], "--scope", "all").stdout
    )


def test_an_example_names_its_scope(run, write):
    rules = write("mine.lp", 'skip(P, mine) :- to_be_resolved(P), word(P, ("it"; "loss")).')
    written = "\n".join(map(brackets, ACME))
    example = f"[[example]]\nscope = \"all\"\ntrees = '''\n{written}\n'''\n"
    write("mine.examples.toml", example + 'links = { it = "none", loss = "none" }\n')
    assert "1 passed, 0 failed" in run("rules", "test", rules, *QUICK).stdout


def test_an_experiment_varies_the_scope_and_tests_conll_f1(run, write, whole):
    write("gold.conll", GOLD.read_text())
    plan = 'measure = "conll"\ncorpora.gold = "gold.conll"\n'
    plan += '[[grid]]\nalgorithm = "recent"\nvary.scope = ["third", "all"]\n'
    results = json.loads(run("experiment", write("study.toml", plan), "--format", "json").stdout)
    narrow, wide = results["tables"][0]["rows"]
    assert wide["conll"] == pytest.approx(evaluate([whole], GOLD)[0].chains.conll)
    assert wide["difference"] == pytest.approx(wide["conll"] - narrow["conll"])
    variant = results["variants"]["scope=all"]
    assert variant["options"] == "-a recent --scope all"
    assert "rules/chains/all.lp" in variant["rules"]


def test_a_fingerprint_covers_the_first_pass(whole):
    name = next(each for each in whole.first_pass.rulebook.features if each not in whole.rulebook.features)
    assert of_resolver(Resolver("recent", scope="all", without=[name])) != of_resolver(whole)


def test_compare_adds_conll_f1(run):
    (summary,) = rows(run("compare", "recent", "recent --scope all", GOLD, "--summary", "--format", "jsonl"))
    chains = summary["chains"]
    assert chains["difference"] == pytest.approx(chains["conll_b"] - chains["conll_a"])
    assert chains["conll_b"] > 0


def test_one_call_takes_a_scope(model, whole):
    found = resolve("The storm broke a mast. The storm passed.", "recent", scope="all")
    assert [[each.text for each in chain] for chain in found.chains] == [["The storm", "The storm"]]
    with pytest.raises(RuleError, match="has the scope all"):
        resolve("", whole, scope="third")


def test_the_spacy_component_fills_spans_under_a_wider_scope(model):
    nlp = spacy.blank("en", vocab=pipeline(model).nlp.vocab)
    nlp.add_pipe("anaphora", config={"algorithm": "recent", "scope": "all"})
    doc = nlp(pipeline(model).nlp("Ida lost her boat. Her boat sank. I knew I could help."))
    groups = {key: [span.text for span in group] for key, group in doc.spans.items()}
    assert list(groups) == [f"coref_clusters_{number + 1}" for number in range(len(doc._.chains))]
    assert ["her boat", "Her boat"] in groups.values()
    assert [doc[at]._.antecedent.text for at in (5, 6, 11)] == ["her", "her boat", "I"]
    assert doc[6]._.explanation.link.pronoun.text == "Her boat"


def test_check_counts_what_a_rule_does_in_the_first_pass(run, trees, write):
    rules = write("mine.lp", 'skip(P, mine) :- to_be_resolved(P), word(P, "storm").')
    story = trees(clause("The storm", "came"), clause("The storm", "passed"))
    own, *_ = rows(run("rules", "check", rules, story, "--scope", "all", *QUICK, "--format", "jsonl"))
    assert (own["fired"], own["changed"]) == (2, 1)


def test_algorithms_share_a_first_pass_only_if_it_is_the_same(whole):
    name = next(iter(whole.first_pass.rulebook.features))
    others = Resolver("hobbs", scope="all"), Resolver("recent", scope="all", without=[name])
    own, same, other = (each.first_pass for each in sharing_first_passes([whole, *others]))
    assert own is same is not other


def test_the_workbench_scores_colours_and_explains_the_first_pass(monkeypatch):
    monkeypatch.setattr(logging.getLogger("anaphora_asp"), "handlers", [])
    in_worker = copy_context().run
    parsed = tasks.read_source(next(iter(read(GOLD).sources(str(GOLD), False)))).parsed
    setup = Setup(Variant(algorithm="recent", scope="all")), Limits()
    assert "feature" in {each.kind for each in in_worker(tasks.check, *setup).first_pass}
    linked = in_worker(tasks.link, *setup, parsed)
    token, link = next(
        (token, each) for token, each in linked.links.items() if token not in linked.right and each.antecedent
    )
    assert linked.chains[token] == linked.chains[link.antecedent.head]
    assert linked.chain_score.conll > 50
    for each in token, min(linked.new):
        explained = in_worker(questions.explain, *setup, parsed, each).explanation.link
        assert (explained.pronoun.head, explained.antecedent) == (each, linked.link_at(each).antecedent)
