import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from parses import parse, shape

from anaphora_asp import Resolver
from anaphora_asp.model.document import Word
from anaphora_asp.readers.building import add_sentence, new_document
from anaphora_asp.readers.universal_tags import PENN_TAGS
from anaphora_asp.syntax.dependencies import OF_THE_CLAUSE, RELATIONS
from anaphora_asp.syntax.projection import project

# A tree, then the same sentence in Universal Dependencies and in spaCy's labels.
BOTH_WAYS = [
    (
        "[S [NP-SBJ Ida] [VP wants [S [NP-SBJ him] [VP to [VP go]]]]]",
        "Ida/NNP/2/nsubj wants/VBZ/0/root him/PRP/2/obj to/TO/5/mark go/VB/2/xcomp",
        "Ida/NNP/2/nsubj wants/VBZ/0/ROOT him/PRP/5/nsubj to/TO/5/aux go/VB/2/ccomp",
    ),
    (
        "[S [NP-SBJ Ida] [VP knows [SBAR [WHNP what] [S [NP-SBJ he] [VP sold]]]]]",
        "Ida/NNP/2/nsubj knows/VBZ/0/root what/WP/2/obj he/PRP/5/nsubj sold/VBD/3/acl:relcl",
        "Ida/NNP/2/nsubj knows/VBZ/0/ROOT what/WP/5/dobj he/PRP/5/nsubj sold/VBD/2/ccomp",
    ),
    (
        "[S [NP-SBJ Our plan] [VP is [S [VP to [VP row]]]]]",
        "Our/PRP$/2/nmod:poss plan/NN/5/nsubj:outer is/VBZ/5/cop to/TO/5/mark row/VB/0/root",
        "Our/PRP$/2/poss plan/NN/3/nsubj is/VBZ/0/ROOT to/TO/5/aux row/VB/3/xcomp",
    ),
    (
        "[S [NP-SBJ Ida] [VP is [NP-PRD [NP a cook] [PP on [NP ships]]]] .]",
        "Ida/NNP/4/nsubj is/VBZ/4/cop a/DT/4/det cook/NN/0/root on/IN/6/case ships/NNS/4/nmod ././4/punct",
        "Ida/NNP/2/nsubj is/VBZ/0/ROOT a/DT/4/det cook/NN/2/attr on/IN/4/prep ships/NNS/5/pobj ././2/punct",
    ),
    (
        "[S [NP-SBJ [NP Ida] , [NP Tom] and [NP Eva]] [VP have [VP left]]]",
        "Ida/NNP/7/nsubj ,/,/3/punct Tom/NNP/1/conj and/CC/5/cc Eva/NNP/1/conj have/VBP/7/aux left/VBN/0/root",
        "Ida/NNP/7/nsubj ,/,/1/punct Tom/NNP/1/conj and/CC/3/cc Eva/NNP/3/conj have/VBP/7/aux left/VBN/0/ROOT",
    ),
    (
        "[S [S [NP-SBJ Ida] [VP rowed]] but [S [NP-SBJ he] [VP was [ADJP-PRD sick]]]]",
        "Ida/NNP/2/nsubj rowed/VBD/0/root but/CC/6/cc he/PRP/6/nsubj was/VBD/6/cop sick/JJ/2/conj",
        "Ida/NNP/2/nsubj rowed/VBD/0/ROOT but/CC/2/cc he/PRP/5/nsubj was/VBD/2/conj sick/JJ/5/acomp",
    ),
    (
        "[S [S [NP-SBJ Ida] [VP rowed]] ; [S [NP-SBJ Tom] [VP slept]]]",
        "Ida/NNP/2/nsubj rowed/VBD/0/root ;/:/5/punct Tom/NNP/5/nsubj slept/VBD/2/parataxis",
        "Ida/NNP/2/nsubj rowed/VBD/5/ccomp ;/:/5/punct Tom/NNP/5/nsubj slept/VBD/0/ROOT",
    ),
    (
        "[NP [NP [NP Ida 's] cook] [SBAR [WHNP who] [S [VP hurt [NP him]]]]]",
        "Ida/NNP/3/nmod:poss 's/POS/1/case cook/NN/0/root who/WP/5/nsubj hurt/VBD/3/acl:relcl him/PRP/5/obj",
        "Ida/NNP/3/poss 's/POS/1/case cook/NN/0/ROOT who/WP/5/nsubj hurt/VBD/3/relcl him/PRP/5/dobj",
    ),
    (
        "[S [NP-SBJ There] [VP was [NP-PRD a storm]]]",
        "There/EX/2/expl was/VBD/0/root a/DT/4/det storm/NN/2/nsubj",
        "There/EX/2/expl was/VBD/0/ROOT a/DT/4/det storm/NN/2/attr",
    ),
    (
        "[S [SBAR-ADV If [S [NP-SBJ she] [VP can]]] , [NP-SBJ Ida] [VP hopes [S [VP to [VP sail]]]]]",
        "If/IN/3/mark she/PRP/3/nsubj can/MD/6/advcl ,/,/3/punct Ida/NNP/6/nsubj hopes/VBZ/0/root "
        "to/TO/8/mark sail/VB/6/xcomp",
        "If/IN/3/mark she/PRP/3/nsubj can/MD/6/advcl ,/,/6/punct Ida/NNP/6/nsubj hopes/VBZ/0/ROOT "
        "to/TO/8/aux sail/VB/6/xcomp",
    ),
    (
        "[S [NP-SBJ [NP The yard] ( [PRN [NP BY]] )] [VP closed]]",
        "The/DT/2/det yard/NN/6/nsubj (/-LRB-/4/punct BY/NNP/2/appos )/-RRB-/4/punct closed/VBD/0/root",
        "The/DT/2/det yard/NN/6/nsubj (/-LRB-/2/punct BY/NNP/2/appos )/-RRB-/6/punct closed/VBD/0/ROOT",
    ),
]


@pytest.mark.parametrize(("tree", "universal", "spacy"), BOTH_WAYS)
def test_both_sets_of_labels_give_one_tree(tree, universal, spacy):
    assert shape(project(parse(universal))) == tree
    assert shape(project(parse(spacy))) == tree


def test_a_crossing_arc_is_lifted():
    words = parse("A/DT/2/det man/NN/3/nsubj came/VBD/0/root who/WP/5/nsubj sang/VBD/2/acl:relcl")
    assert shape(project(words)) == "[S [NP-SBJ A man] [VP came [SBAR [WHNP who] [S [VP sang]]]]]"


def test_an_expletive_before_a_clause_is_marked():
    words = parse("It/PRP/3/expl is/VBZ/3/cop odd/JJ/0/root we/PRP/5/nsubj sank/VBD/3/csubj")
    assert shape(project(words)).startswith("[S [NP-SBJ-EXP It] [VP is [ADJP-PRD odd] [SBAR ")


def test_a_very_deep_parse_stays_within_the_limit():
    words = [Word("think", "VBP", at - 1 if at else None, "ccomp") for at in range(1_500)]
    document = new_document("deep")
    add_sentence(document, project(words), None)
    assert len(document.words) == 1_500


@st.composite
def any_parse(draw):
    order = draw(st.permutations(range(draw(st.integers(1, 12)))))
    heads = {at: draw(st.sampled_from([*order[:place][-3:], *order[:place], None])) for place, at in enumerate(order)}
    relations = st.sampled_from([*RELATIONS, *sorted(OF_THE_CLAUSE), "ccomp", "acl", "appos", "punct"])
    relations |= st.sampled_from(["conj", "cc", "case", "cop", "nsubj"])
    tags = st.sampled_from(sorted(PENN_TAGS)) | st.sampled_from(["VBD", "NN", "POS"])
    forms = st.sampled_from(["her", "that", "to", "&", "(", "both", "oar"])
    return [Word(draw(forms), draw(tags), heads[at], draw(relations)) for at in range(len(order))]


@settings(max_examples=500, deadline=None)
@given(any_parse())
def test_any_parse_keeps_its_words_in_order(words):
    tree = project(words)
    assert [leaf.start for leaf in tree.leaves()] == list(range(len(words)))
    document = new_document("any")
    add_sentence(document, tree, None)
    cards = RESOLVER.describe(document).cards
    assert all(card.start <= card.head < card.end for card in cards)


RESOLVER = Resolver()
