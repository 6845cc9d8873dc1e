"""Quoted speech as a segment of its own."""

from functools import cache

import pytest
from trees import clause, document

from anaphora_asp import Explainer, Resolver

EMBEDDED = {"quoted_speech": "embedded"}
TOM_WAITED, HE_LEFT = clause("Tom", "waited"), clause("he", "left")


def quoted(subject):
    return f"[S `` [NP {subject}] [VP left] '']"


def said(subject, sayer):
    return f"[S `` {clause(subject, 'left')} '' [NP {sayer}] [VP said]]"


@cache
def embedding(algorithm, block_size=10**6):
    extended = {"transition_set": "extended"} if algorithm == "lrc" else {}
    return Resolver(algorithm, parameters=EMBEDDED | extended, block_size=block_size)


def antecedents(resolver, *sentences):
    return [link.antecedent and link.antecedent.text for link in resolver.resolve(document(*sentences)).links]


@pytest.mark.parametrize("algorithm", ["hobbs", "lrc", "bfp", "s-list"])
def test_speech_is_seen_out_of_but_not_into(algorithm):
    resolver = embedding(algorithm)
    assert antecedents(resolver, TOM_WAITED, quoted("Ben"), quoted("he"), HE_LEFT) == ["Ben", "Tom"]
    assert antecedents(resolver, TOM_WAITED, quoted("he")) == ["Tom"]
    assert antecedents(resolver, clause("Tom", "met", "[NP `` Ida '']"), clause("she", "left")) == ["`` Ida ''"]


def test_bfp_tries_the_cf_before_the_speech_first():
    text = TOM_WAITED, quoted("Ida"), quoted("Eva"), clause("Ben", "lost", "[NP his cap]")
    assert antecedents(Resolver("bfp"), *text) == ["Ben"]
    assert antecedents(embedding("bfp"), *text) == antecedents(embedding("bfp", 1), *text) == ["Tom"]


def test_a_mention_in_speech_takes_no_place_on_the_s_list():
    link = embedding("s-list").resolve(document(TOM_WAITED, quoted("Tom"), HE_LEFT)).links[0]
    assert link.antecedent.head == 0


@pytest.mark.parametrize("block_size", [1, 10**6])
def test_each_level_keeps_its_center(block_size):
    text = document(TOM_WAITED, HE_LEFT, *[quoted("Ida")] * 12, "[S `` [INTJ yes/UH] '']", HE_LEFT)
    transitions = [row.transition for row in embedding("lrc", block_size).centers(text)]
    assert transitions[1:] == ["establish", "zero", "establish", *["continue"] * 10, "zero", "continue"]


def test_speech_in_a_narrated_utterance_counts_only_for_more_speech():
    rows = embedding("lrc").centers(document(clause("Ida", "waited"), said("Ida", "Tom"), quoted("Ida")))
    assert [mention.text for mention in rows[1].cf] == ["Tom", "Ida"]
    assert [row.cb and row.cb.text for row in rows] == [None, None, "Ida"]


def test_the_filter_is_named_and_can_be_switched_off():
    text = TOM_WAITED, quoted("Ben"), HE_LEFT
    (explanation,) = Explainer(embedding("lrc")).explain(document(*text))
    reasons = {each.mention.text: [reason.name for reason in each.reasons] for each in explanation.candidates}
    assert reasons["Ben"] == ["embedded_speech"]
    assert antecedents(Resolver("lrc", parameters=EMBEDDED, without=["embedded_speech"]), *text) == ["Ben"]
