"""`salience-lm` and the selection filter, with the real encoder."""

import re

import pytest
import spacy
from test_engine import plain_clingo_links, spans
from trees import EXAMPLE, antecedents, clause, document, random_document

from anaphora_asp import Explainer, Resolver, evaluate, parse_text, rewritten, run_experiment, why_not
from anaphora_asp.engine.rulebook.predicates import ANTECEDENT, ODDS
from anaphora_asp.resources import EXAMPLES

pytestmark = pytest.mark.usefixtures("encoder")
LM = "salience-lm"


def sentence(*parts):
    return f"{clause(*parts)[:-1]} ./.]"


LETTER = (
    sentence("The wind", "blew/VBD", "[NP a letter] [PP onto/IN [NP the porch]]"),
    sentence("It", "was", "[VP addressed/VBN [PP to [NP Ida]]]"),
)
LIE = sentence("Tom", "lied", "[PP to [NP Ida]]"), sentence("He", "regretted", "[NP it]")


@pytest.fixture(scope="module")
def resolver():
    return Resolver(LM)


def test_meaning_overturns_prominence_and_the_explanation_says_so(resolver):
    text = document(sentence("A letter", "arrived"), sentence("The door", "opened"), LETTER[1])
    (explanation,) = Explainer(resolver).explain(text)
    chosen = explanation.candidates[0]
    summary, overturned, model, *_ = chosen.reasons
    assert chosen.mention.text == "A letter"
    assert f"has a chance of {explanation.link.confidence:.0%}" in summary.text
    assert "mainly since the language model overturned the rules" in explanation.summary
    assert overturned.name == "overturned" and "'The door'" in overturned.text
    assert model.name == "lm_fit" and "gives no reasons" in model.text
    assert chosen.model_points == int(re.search(r"lm_fit\(\d+,0,(\d+)\)", resolver.facts(text))[1])


def test_nothing_is_overturned_where_the_two_agree(resolver):
    (explanation,) = Explainer(resolver).explain(document(clause("Ida", "met", "[NP Tom]"), clause("she", "waved")))
    assert "overturned" not in [reason.name for reason in explanation.candidates[0].reasons]
    assert [each.reasons[0].name for each in explanation.candidates if each.mention.text == "Tom"] == ["gender"]


@pytest.mark.parametrize(
    "rule",
    [
        'reject(P, M, mine) :- candidate(P, M), not word(M, "porch").',
        'criterion(mine, 60). cost(P, M, mine, 1) :- candidate(P, M), not word(M, "porch").',
        'feature(P, M, mine) :- viable(P, M), word(M, "porch"). weight(mine, 5000).',
    ],
)
def test_a_users_rule_has_the_last_word(rule, write):
    assert antecedents(LM, *LETTER, rules=[write("mine.lp", rule)], parameters={"reluctance": 1000}) == ["the porch"]


def test_so_does_a_pin_and_a_flip_replays(resolver):
    assert antecedents(LM, *LETTER, pins=["it@1=wind@0"]) == ["The wind"]
    text = sentence("A letter", "arrived"), sentence("The door", "opened"), LETTER[1]
    flip = why_not(Explainer(resolver), document(*text), "it", "door").flip
    assert "lm_fit" in flip and antecedents(LM, *text, without=flip) == ["The door"]


def test_a_guessed_number_is_evidence_and_a_lexicons_is_a_veto(write):
    sentences = clause("the bakery", "closed"), clause("they", "blamed", "[NP the rent]")
    assert antecedents("salience", *sentences) == [None]
    assert antecedents(LM, *sentences) == ["the bakery"]
    assert antecedents(LM, *sentences, lexicon=write("words.tsv", "word\tgender\tnumber\nbakery\tn\tsingular\n")) == [
        None
    ]


@pytest.mark.parametrize("subject", ["John", "the table", "Mr. Robinson", "the king"])
def test_a_plain_mismatch_stays_one(subject):
    assert antecedents(LM, clause(subject, "fell/VBD"), clause("she", "smiled")) == [None]


def test_a_lone_surname_may_be_a_womans():
    assert antecedents(LM, sentence("Wilson", "lost", "[NP her oar]")) == ["Wilson"]
    assert antecedents(LM, sentence("Tom Wilson", "lost", "[NP her oar]")) == [None]


def test_it_is_never_a_woman():
    assert antecedents(LM, sentence("I", "called", "[NP the waitress]"), sentence("It", "smiled")) != ["the waitress"]


def test_it_may_stand_for_a_clause_which_is_never_rewritten_and_is_no_center(resolver):
    text = resolver.describe(document(*LIE))
    resolution = resolver.resolve(text)
    stated = resolution.links[1].antecedent
    assert (stated.text, text.document.words[stated.head]) == ("Tom lied to Ida", "lied")
    assert rewritten(text, resolution).splitlines()[1] == "Tom regretted it."
    assert [each.text for each in resolver.centers(text)[0].cf] == ["Tom", "Ida"]


def test_the_search_goes_further_back_but_not_past_a_limit():
    filler = [clause("I", verb, "[NP the wall]") for verb in ("washed", "painted", "touched", "passed", "admired")]
    sentences = clause("I", "ordered", "[NP a cake]"), *filler, clause("I", "ate/VBD", "[NP it]")
    reached = [
        {each.mention.text for each in Explainer(Resolver(name, **more)).explain(document(*sentences))[0].candidates}
        for name, more in ((LM, {}), ("salience", {}), (LM, {"parameters": {"look_back": 4}}))
    ]
    assert ["a cake" in each for each in reached] == [True, False, False]


@pytest.mark.parametrize("algorithm", ["hobbs", "lrc", "bfp", "s-list"])
def test_the_selection_filter(algorithm):
    assert antecedents(algorithm, *LETTER) == ["The wind"]
    assert antecedents(algorithm, *LETTER, rules=["filters/lm_selection.lp"]) == ["a letter"]


def test_plain_clingo_any_block_size_and_a_batch_give_the_same_links(resolver):
    texts = [random_document(seed, sentences=14 - 5 * seed) for seed in range(3)]
    alone = list(map(Resolver(LM, block_size=10**9).resolve, texts))
    assert len(spans(alone[0])) > 10
    assert plain_clingo_links(resolver.program(texts[0])) == spans(alone[0])
    assert Resolver(LM, block_size=1).resolve(texts[0]) == alone[0]
    assert list(Resolver(LM, block_size=2_000).resolve_all(texts * 2)) == alone * 2
    assert resolver.rulebook.program({ANTECEDENT, *ODDS}).plan.may_share


def test_in_spacy(model, resolver):
    nlp, text = spacy.load(model), "The wind blew a letter onto the porch. Ida read it."
    nlp.add_pipe("anaphora", config={"algorithm": LM})
    (pronoun,) = nlp(text)._.pronouns
    assert pronoun._.antecedent.text == "a letter"
    assert pronoun._.confidence == resolver.resolve(parse_text(text)).links[0].confidence > 0.5
    assert pronoun._.explanation.candidates[0].model_points


def test_in_an_experiment(write):
    grid = '[[grid]]\nalgorithm = "salience-lm"\nvary.without = ["", "lm_fit"]\n'
    grid += '[[variant]]\nalgorithm = "hobbs"\nrules = "filters/lm_selection.lp"\nlm = "FacebookAI/roberta-base"\n'
    study = write("study.toml", f'version = 1\n[corpora]\na = "{EXAMPLES / "lighthouse.conll"}"\n{grid}')
    results = run_experiment(study)
    assert len({each["sha256"] for each in results["variants"].values()}) == 3
    assert all(row["accuracy"] > 50 for row in results["tables"][0]["rows"])


def test_every_format(run):
    for form in ("terminal", "text", "csv", "conll", "conllu"):
        assert "lighthouse" in run("resolve", EXAMPLE, "-a", LM, "--format", form).stdout
    assert (
        "the language model, which gives no reasons"
        in run("explain", EXAMPLE, "-a", LM, "--format", "html", "--derive").stdout
    )


def test_it_has_far_fewer_errors_than_salience_on_gum(gum_dev):
    plain, helped = (each.overall.accuracy for each in evaluate(["salience", LM], gum_dev[::5], jobs=1))
    assert 100 - helped < 0.8 * (100 - plain)


@pytest.mark.parametrize("whole", [[], ["--whole"]])
def test_a_copy_gives_the_same_links(whole, run, tmp_path):
    run("rules", "copy", tmp_path / "copy.lp", "-a", LM, *whole)
    own, copied = (run("resolve", EXAMPLE, "--format", "jsonl", "-a", name) for name in (LM, tmp_path / "copy.lp"))
    assert (copied.stdout, copied.stderr) == (own.stdout, "")
