"""Surface structures come to canonical patterns, over the same lemmas in every format."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from trees import document

from anaphora_asp import parse_trees
from anaphora_asp.evidence.counts.acquisition import count_patterns
from anaphora_asp.lexicon.lemmas import adjective_lemma, noun_lemma, verb_lemma
from anaphora_asp.readers.plain_text import parse_text

MENDS = {"subject-verb mend sailor", "verb-object mend net"}
TO_MEND = "[S [VP to [VP mend/VB [NP nets]]]]"


def found(text):
    return {" ".join(key) for key in count_patterns(text)}


@pytest.mark.parametrize(
    "tree",
    [
        "[S [NP sailors] [VP mended [NP the nets]]]",
        "[S [NP the sailor] [VP has/VBZ [VP mended/VBN [NP a net]]]]",
        "[S [NP the net] [VP was [VP being/VBG [VP mended/VBN [PP by/IN [NP sailors]]]]]]",
        "[NP [NP nets] [VP mended/VBN [PP by/IN [NP sailors]]]]",
        "[NP [NP sailors] [VP mending/VBG [NP nets]]]",
        "[NP [NP the sailor] [SBAR [WHNP who] [S [VP mended [NP nets]]]]]",
        "[NP [NP the net] [SBAR [WHNP that/WDT] [S [NP sailors] [VP mended]]]]",
        "[NP [NP the net] [SBAR [S [NP sailors] [VP were/VBD [VP going/VBG [S [VP to [VP mend/VB]]]]]]]]",
        "[NP [NP the net] [SBAR [S [NP I] [VP said [SBAR [S [NP sailors] [VP mended]]]]]]]",
        "[NP [NP sailors] [SBAR [WHNP who] [S [NP I] [VP said [SBAR [S [VP mended [NP nets]]]]]]]]",
        "[SBARQ [WHNP which/WDT net] [SQ did/VBD [NP the sailor] [VP mend/VB]]]",
        "[SBARQ [WHNP which/WDT sailor] [SQ [VP mended [NP nets]]]]",
        "[SQ were/VBD [NP nets] [VP mended/VBN [PP by/IN [NP sailors]]]]",
        f"[S [NP the sailor] [VP is/VBZ [VP going/VBG {TO_MEND}]]]",
        f"[S [NP the sailor] [VP seemed {TO_MEND}]]",
        f"[S [NP the sailor] [VP is/VBZ [ADJP likely/JJ {TO_MEND}]]]",
    ],
)
def test_every_construction_gives_the_same_patterns(tree):
    assert found(document(tree)) == MENDS


@pytest.mark.parametrize(
    ("tree", "expected"),
    [
        (f"[S [NP sailors] [VP hoped {TO_MEND}]]", {*MENDS, "subject-verb hope sailor"}),
        (f"[S [NP I] [VP asked [NP sailors] {TO_MEND}]]", {*MENDS, "verb-object ask sailor"}),
        (f"[S [NP sailors] [VP were/VBD [VP asked/VBN {TO_MEND}]]]", {*MENDS, "verb-object ask sailor"}),
        ("[S [NP I] [VP gave [NP sailors] [NP nets]]]", {"verb-object give net"}),
        ("[S [NP sailors] [VP were/VBD [VP given/VBN [NP nets]]]]", {"verb-object give net"}),
        ("[S [NP I] [VP lost [NP [NP nets] and [NP oars]]]]", {"verb-object lose net", "verb-object lose oar"}),
        ("[S [NP nets] [VP [VP tore/VBD] and [VP sank/VBD]]]", {"subject-verb tear net", "subject-verb sink net"}),
        ("[S [NP the older/JJR net] [VP was [ADJP wet/JJ]]]", {"adjective-noun old net", "adjective-noun wet net"}),
        (
            "[S [NP nets] [VP are/VBP [ADJP easy [S [VP to [VP mend/VB]]]]]]",
            {"adjective-noun easy net", "verb-object mend net"},
        ),
        ("[S [NP the cook] [VP was [NP a sailor]]]", set()),
        ("[NP the fact [SBAR that/IN [S [NP I] [VP left]]]]", set()),
        ("[NP [NP the day] [SBAR [S [NP I] [VP left]]]]", set()),
        ("[NP [NP the boat] [SBAR [S [NP I] [VP slept/VBD [PP in]]]]]", set()),
        ("[NP [NP the boat] [SBAR [WHADVP where/WRB] [S [NP I] [VP slept/VBD]]]]", set()),
    ],
)
def test_control_coordination_adjectives_and_clauses_with_no_gap(tree, expected):
    assert found(document(tree)) == expected


def test_a_trace_names_the_understood_subject():
    tree = (
        "(S (NP-SBJ-1 (NNS sailors)) (VP (VBD left) (NP (NN port))"
        " (S (NP-SBJ (-NONE- *-1)) (VP (TO to) (VP (VB mend) (NP (NNS nets)))))))"
    )
    assert found(parse_trees(tree)) == {*MENDS, "subject-verb leave sailor", "verb-object leave port"}


LEAVES = st.sampled_from(["net", "it", "was", "mended/VBN", "to", "and", "that/IN", "who/WHNP", "easy", "'s", ","])
LABELS = st.sampled_from(["S", "SQ", "SBAR", "SBARQ", "NP", "NP-SBJ", "NML", "VP", "PP", "ADJP", "WHNP"])


def phrases(parts):
    return st.builds(
        lambda label, children: f"[{label} {' '.join(children)}]", LABELS, st.lists(parts, min_size=1, max_size=4)
    )


@settings(derandomize=True, deadline=None, max_examples=300, database=None)
@given(phrases(st.recursive(LEAVES, phrases, max_leaves=12)))
def test_any_tree_gives_only_patterns_of_its_words(tree):
    assert all(noun == "net" and head in ("mend", "easy") for _, head, noun in count_patterns(document(tree)))


@pytest.mark.parametrize(
    "text",
    [
        "The nets were mended by the sailors.",
        "The sailor is going to mend the net.",
        "This is the net that the sailors mended.",
        "Which net did the sailor mend?",
    ],
)
def test_plain_text_gives_what_trees_do(text, model):
    assert found(parse_text(text)) == MENDS


@pytest.mark.parametrize(
    "forms",
    [
        "see sees saw seen seeing",
        "hope hopes hoped hoping",
        "hop hopped hopping",
        "carry carries carried",
        "sing sang singing",
        "vlog vlogs vlogged vlogging",
    ],
)
def test_a_verbs_forms_meet_its_lemma(forms):
    lemma, *inflected = forms.split()
    assert {verb_lemma(lemma), *(verb_lemma(form, True) for form in inflected)} == {lemma}


def test_lemmas():
    assert [verb_lemma("found"), verb_lemma("found", True), verb_lemma("founded", True)] == ["found", "find", "found"]
    nouns = "Companies glasses mice women boxes houses bus news Texas James vlogs"
    lemmas = "company glass mouse woman box house bus news texas james vlog"
    assert [noun_lemma(word) for word in nouns.split()] == lemmas.split()
    assert [noun_lemma(word) for word in lemmas.split()] == lemmas.split()
    assert [adjective_lemma(word) for word in ("Larger", "best", "honest")] == ["large", "good", "honest"]
