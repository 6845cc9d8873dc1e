"""How sure a link is, and what is done with one that is not."""

import csv
import io
import math

import pytest
from trees import EXAMPLE, clause, conll, document, random_document, rows

from anaphora_asp import Explainer, Resolver, RuleError, rewritten, run_experiment, why_not

# Every option has no points but these, so each share can be worked out by hand.
PLAIN = """
#include "filters/agreement.lp".
#include "search/weighing.lp".
feature(P, M, subject) :- viable(P, M), role(M, subject).
weight(subject, 100).
"""
MEETING = clause("Tom", "met", "[NP Ben]")
LEFT = clause("he", "left")
E = math.e


@pytest.fixture
def plain(write):
    return lambda more="", **options: Resolver(write("plain.lp", PLAIN + more), **options)


def confidences(resolver, *sentences):
    return [link.confidence for link in resolver.resolve(document(*sentences)).links]


def near(*shares):
    return pytest.approx(list(shares), abs=0.001)


def test_confidence_is_the_share_of_the_odds_whatever_the_reluctance(plain):
    for reluctance in (0, 500):
        assert confidences(plain(parameters={"reluctance": reluctance}), MEETING, LEFT) == near(E / (E + 2))


def test_the_options_of_one_entity_count_together(plain):
    assert confidences(plain(), MEETING, clause("Tom", "slept"), LEFT) == near(2 * E / (2 * E + 2))


def test_a_referent_is_only_as_sure_as_the_links_that_lead_to_it(plain):
    _, second = plain().resolve(document(MEETING, LEFT, clause("he", "slept"))).links
    share = E / (2 * E + 2)
    assert [second.confidence, second.referent_confidence] == near(2 * share, share + share * E / (E + 2))


def test_calibration_moves_the_log_odds(plain):
    resolver = plain(parameters={"confidence_slope": 50, "confidence_shift": 100})
    assert confidences(resolver, MEETING, LEFT) == near(1 / (1 + math.exp(-math.log(E / 2) / 2 - 1)))


@pytest.mark.parametrize(
    ("rule", "share"),
    [
        ('reject(P, M, mine) :- candidate(P, M), word(M, "ben").', E / (E + 1)),
        ('criterion(mine, 50). cost(P, M, mine, 100) :- candidate(P, M), word(M, "ben").', E / (E + 1 / E + 1)),
        ('criterion(mine, 90). cost(P, M, mine, 1) :- candidate(P, M), word(M, "tom").', (E + 1) / (E + 2)),
        ('criterion(mine, 9). cost(P, M, mine, 1) :- candidate(P, M), word(M, "tom").', E / (E + 2)),
    ],
)
def test_what_a_users_rule_puts_out_is_no_rival(rule, share, plain):
    assert confidences(plain(rule), MEETING, LEFT) == near(share)


def test_what_reads_links_counts_too(plain):
    taken = 'candidate(P, M), antecedent(Q, M), Q < P, word(Q, "he")'
    sentences = MEETING, LEFT, clause("I", "saw", "[NP him]")
    assert confidences(plain(f"reject(P, M, taken) :- {taken}."), *sentences)[1:] == near(E / (E + 2))
    weighed = plain(f"feature(P, M, taken) :- {taken}. weight(taken, -100).")
    assert confidences(weighed, *sentences)[1:] == near((E + 1) / (E + 3))


def test_a_pin_is_certain_and_an_algorithm_without_points_has_no_confidence():
    assert confidences(Resolver(pins=["he@1=Ben@0"]), MEETING, LEFT) == [1]
    for resolver in (Resolver("hobbs"), Resolver(without=["salience"])):
        assert confidences(resolver, MEETING, LEFT) == [None]


def test_blocks_and_batches_change_no_confidence():
    documents = [random_document(seed, sentences=8) for seed in range(3)]
    alone = list(map(Resolver(block_size=10**9).resolve, documents))
    assert len({link.confidence for each in alone for link in each.links}) > 10
    assert list(Resolver(block_size=3_000).resolve_all(documents)) == alone


def test_an_unsure_link_is_dropped_with_the_referents_that_rest_on_it(plain):
    text, resolver = document(MEETING, LEFT, clause("he", "slept")), plain(min_confidence=0.6)
    first, second = resolver.resolve(text).links
    assert (first.antecedent, first.reasons, first.confidence) == (None, ("unsure",), None)
    assert (second.antecedent.text, second.referent) == ("he", None)
    assert [each.cb and each.cb.text for each in resolver.centers(text)] == [None, None, "he"]
    explanation = Explainer(resolver).explain(text)[0]
    assert [reason.name for reason in explanation.reasons] == ["unsure"]
    assert "chosen" not in {each.verdict for each in explanation.candidates}
    assert why_not(Explainer(resolver), text, "he@1", "Tom").why_not.verdict == "rejected"


@pytest.mark.parametrize(("least", "subject"), [(None, "he"), (0, "Tom"), (0.4, "Tom"), (0.9, "he")])
def test_rewriting_keeps_a_pronoun_whose_referent_is_more_likely_wrong(least, subject, plain):
    resolver = plain(min_confidence=least)
    text = resolver.describe(document(clause("Tom", "met", "[NP Ben] [PP near [NP Peter]]"), LEFT))
    assert rewritten(text, resolver.resolve(text)).splitlines()[1] == f"{subject} left"


def test_every_output_has_it(run):
    sure = [row["confidence"] for row in rows(run("resolve", EXAMPLE, "--format", "jsonl")) if row["antecedent"]]
    assert len(set(sure)) > 3
    table = csv.DictReader(io.StringIO(run("resolve", EXAMPLE, "--format", "csv").stdout))
    assert [float(row["confidence"]) for row in table if row["confidence"]] == sure
    conllu = run("resolve", EXAMPLE, "--format", "conllu").stdout
    assert [float(each.partition("\n")[0].partition("|")[0]) for each in conllu.split("LinkConfidence=")[1:]] == sure
    again = run("resolve", "-", "--format", "conllu", "-a", "hobbs", stdin=conllu).stdout
    assert "LinkConfidence" not in again
    assert f"{sure[0]:.0%}]" in run("resolve", EXAMPLE).stdout
    for form in ("terminal", "html"):
        assert f"({sure[0]:.0%}), not" in run("explain", EXAMPLE, "--format", form).stdout


def test_the_option_is_refused_where_it_could_do_nothing(run):
    assert "no confidence" in run("resolve", EXAMPLE, "-a", "hobbs", "--min-confidence", 0.5, status=2).stderr
    for bad in (80, -0.1, "nan"):
        assert "--min-confidence" in run("resolve", EXAMPLE, "--min-confidence", bad, status=2).stderr
    with pytest.raises(RuleError, match="from 0 to 1"):
        Resolver(min_confidence=80)


def test_a_flip_keeps_the_points_that_the_option_needs():
    text = document(clause("Tom", "left"), clause("Ben", "met", "[NP Peter]"), LEFT)
    assert "salience" not in (why_not(Explainer(Resolver(min_confidence=0.99)), text, "he", "Peter").flip or ())


def test_evaluate_and_experiments_take_it(run, write):
    corpus = write("a.conll", conll("a", [MEETING, LEFT], [(0, 1), (3, 4)]))
    scores = rows(run("evaluate", corpus, "-a", "hobbs,salience", "--min-confidence", 1, "--format", "jsonl"))
    assert [row["accuracy"] for row in scores] == [100, 0]
    study = write("study.toml", 'version = 1\n[corpora]\na = "a.conll"\n[[grid]]\nvary.min_confidence = [0.1, 1]\n')
    assert [row["accuracy"] for row in run_experiment(study)["tables"][0]["rows"]] == [100, 0]
