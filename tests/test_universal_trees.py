"""Trees and mentions from Universal Dependencies."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from parses import shape
from treebanks import GERMAN, treebank

from anaphora_asp import Resolver
from anaphora_asp.languages import language_of
from anaphora_asp.readers.conll2012 import Part
from anaphora_asp.readers.conll_u import parse_document

TAGS = "NOUN NOUN PROPN PRON VERB VERB AUX ADJ ADV ADP DET NUM CCONJ SCONJ PUNCT X".split()  # noqa: SIM905
RELATIONS = """nsubj obj obl nmod nmod:poss conj conj conj cc punct case mark det cop aux appos acl:relcl advcl ccomp
    csubj parataxis flat compound expl amod dep""".split()  # noqa: SIM905
FEATURES = ["", "3+prs", "3+prs+poss", "fin", "m+sg"]
VIEWS = [{}, {"utterance_unit": "finite_clause", "clause_mentions": "yes"}, {"mentions": "annotated"}]
RESOLVERS = [Resolver("hobbs", language="de", parameters=each) for each in VIEWS]


def document_of(text):
    return parse_document("text", Part(1, text), None, language=language_of("de"))


def cards_of(sentence):
    text = RESOLVERS[0].describe(document_of(treebank(sentence)))
    return [(text.mention(card.id).text, card.role) for card in text.cards]


@st.composite
def sentences(draw):
    """Any forest, crossing itself or not, with empty nodes and one annotated run of words."""
    order = draw(st.permutations(range(1, draw(st.integers(1, 14)) + 1)))
    heads = {word: draw(st.sampled_from([*order[:at], *order[at - 1 : at], 0])) for at, word in enumerate(order)}
    first, last = sorted(draw(st.sampled_from(order)) for _ in "ab")
    marks = {first: "Entity=(e1--1", last: "Entity=e1)"} if first < last else {first: "Entity=(e1--1)"}
    items = []
    for word in sorted(heads):
        tag, relation, features = (draw(st.sampled_from(each)) for each in (TAGS, RELATIONS, FEATURES))
        form = "," if tag == "PUNCT" else f"w{word}"
        items.append(f"{form}/{tag}/{heads[word]}/{relation}/{features}/{marks.get(word, '')}")
        if draw(st.integers(0, 5)) == 5:
            items.append(f"*/PRON/{draw(st.sampled_from(order))}/{draw(st.sampled_from(RELATIONS[:5]))}")
    return " ".join(items)


@given(st.lists(sentences(), min_size=1, max_size=4))
@settings(max_examples=settings().max_examples * 3)
def test_every_token_is_one_leaf_and_every_mention_has_its_own_head(written):
    document = document_of(treebank(*written))
    forms = [item.split("/")[0] for each in written for item in each.split() if item[0] != "*"]
    for resolver in RESOLVERS:
        text = resolver.describe(document)
        assert [(leaf.start, leaf.word) for each in text.utterances for leaf in each.tree.leaves()] == [
            *enumerate(forms)
        ]
        assert len({card.head for card in text.cards}) == len(text.cards)
        assert all(card.start <= card.head < card.end or text.mention(card.id).is_zero for card in text.cards)
    assert all(link.antecedent != link.pronoun for link in resolver.resolve(text).links)


def test_a_clause_with_its_verb_last():
    assert shape(document_of(GERMAN).sentences[1].tree) == (
        "[S [NP-SBJ Sie] [VP-FIN beleuchtet [NP ihn] [SBAR-ADV , weil [S [NP-SBJ er] [VP-FIN dunkel bleibt]]]] .]"
    )


def test_an_appositive_of_a_coordination_is_no_conjunct():
    assert cards_of(
        "Ida/PROPN/7/nsubj und/CCONJ/3/cc Tom/PROPN/1/conj ,/PUNCT/5/punct Freunde/NOUN/1/appos ,/PUNCT/5/punct"
        " lachen/VERB/0/root"
    ) == [("Ida und Tom , Freunde", "subject"), ("Ida", "conjunct"), ("Tom", "conjunct"), ("Freunde", "appositive")]


def test_an_adjective_is_no_mention_for_being_conjoined_with_a_predicate_noun():
    found = cards_of(
        "Er/PRON/3/nsubj/3+prs ist/AUX/3/cop Arzt/NOUN/0/root und/CCONJ/7/cc sie/PRON/7/nsubj/3+prs ist/AUX/7/cop"
        " froh/ADJ/3/conj"
    )
    assert found == [("Er", "subject"), ("Arzt", "predicate"), ("sie", "subject")]


def test_a_light_verb_is_no_clause():
    tree = document_of(treebank("Ali/PROPN/2/nsubj yardım/NOUN/0/root etti/VERB/2/compound:lvc")).sentences[0].tree
    assert shape(tree).count("[S") == 1


def long_sentence(kind, words):
    """Of about so many words."""
    if kind == "list":
        items = ["a/NOUN/0/root", *(f",/PUNCT/{at + 1}/punct a/NOUN/1/conj" for at in range(2, words, 2))]
    elif kind == "crossing":
        items = [f"a/NOUN/{max(at - 2, 0)}/nmod" for at in range(1, words)]
    elif kind == "zeros":
        items = [f"*/PRON/{at}/nsubj v/VERB/{int(at > 1)}/conj" for at in range(1, words)]
    else:  # every layer of a clause, at each depth
        parts = "m/SCONJ/{0}/mark s/NOUN/{0}/nsubj c/AUX/{0}/cop p/ADP/{0}/case n/NOUN/{1}/nmod"
        inner = " a/NOUN/{0}/conj v/VERB/{0}/conj w/VERB/{0}/parataxis"
        heads = range(5, words // 8 * 5 + 1, 5)
        items = [*(parts.format(at, at - 5) for at in heads), *(inner.format(at) for at in reversed(heads))]
    return treebank(" ".join(items))


@pytest.mark.parametrize("kind", ["list", "crossing", "zeros", "deep"])
def test_a_sentence_at_the_limit_is_described(kind):
    document = document_of(long_sentence(kind, 2000))
    assert len(document.words) > 1990
    assert len(RESOLVERS[0].describe(document).cards) > 500
