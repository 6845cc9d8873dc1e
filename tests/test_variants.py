"""Each parameter of centering, on sentences built to tell its values apart."""

import pytest
from effort import usually
from trees import annotated, antecedents, clause, document, random_document, referents

from anaphora_asp import Explainer, InputError, Resolver, RuleError
from anaphora_asp.engine.solving import blocks

TOM_MET_BEN, BEN_LEFT, HE_LEFT = clause("Tom", "met", "[NP Ben]"), clause("Ben", "left"), clause("he", "left")
QUOTED_BEN = "[S `` [NP Ben] [VP left] '']"


def centers(*sentences, algorithm="lrc", **parameters):
    return Resolver(algorithm, parameters=parameters).centers(document(*sentences))


def cf(sentence, **parameters):
    return [mention.text for mention in centers(sentence, **parameters)[0].cf]


def links(algorithm, *sentences, **parameters):
    return referents(algorithm, *sentences, parameters=parameters)


def utterances(sentence):
    return [row.text for row in centers(sentence, utterance_unit="finite_clause")]


def test_the_rankings_differ():
    text = "[S [PP near [NP the boat]] , [NP a sailor] [VP gave [NP-TMP today] [PP to [NP Ida]]]]"
    assert cf(text, cf_order="surface") == ["the boat", "a sailor", "today", "Ida"]
    assert cf(text, cf_order="breadth_first") == ["a sailor", "the boat", "today", "Ida"]
    assert cf(text, cf_order="grammatical_role") == ["a sailor", "the boat", "Ida", "today"]
    assert cf(text, cf_order="information_status") == ["today", "Ida", "the boat", "a sailor"]


def test_a_random_ranking_is_seeded_and_fair():
    text = clause("Tom", "gave", "[NP Ben] [NP [NP Ida 's] lamp]")

    def orders_under(seed):
        rows = centers(*[text] * 20, cf_order="random", cf_seed=seed)
        return [tuple(mention.text for mention in row.cf) for row in rows]

    by_seed = list(map(orders_under, range(5)))
    assert by_seed[3] == orders_under(3) and len(set(map(tuple, by_seed))) == 5
    orders = [order for each in by_seed for order in each]
    assert all(len(order) == 4 for order in orders) and len(set(orders)) > 20
    assert all(12 < sum(order[0] == first for order in orders) < 40 for first in orders[0])


def test_cf_partial_may_be_ranked():
    text = "[S [PP near [NP Ben]] , [NP Tom] [VP lost [NP his oar]]]"
    assert [links("lrc", text, cf_partial=value) for value in ("as_spoken", "ranked")] == [["Ben"], ["Tom"]]


@pytest.mark.parametrize(
    ("value", "looks_ahead", "demotes"),
    [("in_place", 0, 0), ("last", 1, 1), ("last_in_processing", 1, 0), ("last_in_cf", 0, 1)],
)
def test_prepended_phrases_move_before_or_after_processing(value, looks_ahead, demotes):
    fronted = "[S [PP in [NP his boat]] , [NP Tom] [VP waited]]"
    assert links("lrc", BEN_LEFT, fronted, prepended_phrases=value) == [["Ben", "Tom"][looks_ahead]]
    assert cf(fronted, prepended_phrases=value, cf_order="surface")[0] == ["his", "Tom"][demotes]


def test_phrases_are_prepended_to_the_first_or_the_top_subject():
    text = f"[S [SBAR when {BEN_LEFT}] , [NP Tom] [VP waited]]"
    settings = {"prepended_phrases": "last", "cf_order": "surface"}
    assert cf(text, **settings) == ["Ben", "Tom"]
    assert cf(text, **settings, prepended_to="top_subject") == ["Tom", "Ben"]


def test_possessors_before_or_after_the_possessed():
    names, pronoun = clause("[NP [NP Ida 's] aunt 's] boat", "left"), clause("my aunt", "saw", "[NP Tom]")
    assert cf(names) == cf(names, possessors="pronouns_last") == ["Ida 's", "Ida 's aunt 's", "Ida 's aunt 's boat"]
    assert cf(names, possessors="last") == cf(names)[::-1]
    assert cf(pronoun) == ["my", "my aunt", "Tom"]
    assert cf(pronoun, possessors="pronouns_last") == ["my aunt", "my", "Tom"]
    within = clause("[NP Ida 's] aunt", "lost", "[NP her oar]")
    assert [links("lrc", within, possessors=value) for value in ("first", "last")] == [["Ida 's"], ["Ida 's aunt"]]


def test_finite_clauses_are_utterances():
    said = clause("Tom", "said", f"[SBAR that/IN [S {BEN_LEFT} and {HE_LEFT}]]")
    assert utterances(said) == ["Tom said", "that Ben left", "and he left"]
    assert utterances(f"[S [SBAR when {BEN_LEFT}] , [NP Tom] [VP waited [SBAR because {HE_LEFT}]] ./.]") == [
        "when Ben left ,",
        "Tom waited",
        "because he left .",
    ]
    relative = clause("Tom", "saw", "[NP [NP a man] [SBAR [WHNP who] [S [VP left]]]]")
    assert len(utterances(relative)) == len(utterances(clause("Tom", "hoped", "[S [VP to [VP go]]]"))) == 1


@pytest.mark.parametrize("seed", range(5))
def test_finite_clauses_lose_no_word_or_mention(seed):
    text = random_document(seed, 30)
    whole, split = (
        Resolver(parameters={"utterance_unit": unit}).describe(text) for unit in ("sentence", "finite_clause")
    )
    assert [leaf.word for each in split.utterances for leaf in each.tree.leaves()] == text.words
    assert [(card.start, card.end) for card in split.cards] == [(card.start, card.end) for card in whole.cards]
    assert len(split.utterances) > len(whole.utterances)


@pytest.mark.parametrize("algorithm", ["hobbs", "lrc", "bfp", "s-list", "cot"])
class TestReach:
    def test_quoted_speech(self, algorithm):
        text = clause("Tom", "waited"), QUOTED_BEN, HE_LEFT, "[S `` [NP he] [VP left] '']"
        assert links(algorithm, *text) == ["Ben", "Ben"]
        assert links(algorithm, *text, quoted_speech="out") == ["Tom", None]

    def test_look_back(self, algorithm):
        text = BEN_LEFT, clause("the lamp", "burned"), HE_LEFT
        assert [links(algorithm, *text, look_back=most) for most in (0, 1, 2)] == [[None], [None], ["Ben"]]

    def test_paragraphs(self, algorithm):
        text = document(BEN_LEFT, HE_LEFT, HE_LEFT)
        text.sentences[2].opens_paragraph = True
        assert all(link.antecedent for link in Resolver(algorithm).resolve(text).links)
        by_paragraph = Resolver(algorithm, parameters={"segments": "paragraph"})
        assert [bool(link.antecedent) for link in by_paragraph.resolve(text).links] == [True, False]
        assert [row.counted for row in by_paragraph.centers(text)] == [False, True, False]


@pytest.mark.parametrize("value", ["-1", "far"])
def test_look_back_is_a_count(value):
    with pytest.raises(RuleError, match="look_back cannot be"):
        Resolver(parameters={"look_back": value})


def test_a_quotation_that_is_left_out_does_not_break_the_center():
    text = document(BEN_LEFT, HE_LEFT, *[QUOTED_BEN.replace("Ben", "Ida")] * 30, HE_LEFT, HE_LEFT)
    for size in (1, 10**6):
        rows = Resolver("lrc", parameters={"quoted_speech": "out", "transition_set": "extended"}, block_size=size)
        assert [row.transition for row in rows.centers(text) if row.counted] == ["establish", "continue", "continue"]


def test_speech_participants_and_predicatives():
    text = clause("I", "was", "[NP a sailor]")
    assert cf(text) == ["I", "a sailor"]
    assert (cf(text, speech_participants="out"), cf(text, predicatives="out")) == (["a sailor"], ["I"])
    for algorithm in ("lrc", "bfp"):
        assert links(algorithm, BEN_LEFT, text, HE_LEFT) == ["a sailor"]
        assert links(algorithm, BEN_LEFT, text, HE_LEFT, predicatives="out") == ["Ben"]


def test_annotated_mentions_replace_those_of_the_tree():
    text = annotated([clause("the harbour pilot", "saw", "[NP a boat]"), clause("it", "flooded")], [(1, 2), (6, 7)])
    assert Resolver("lrc").resolve(text).links[0].antecedent.text == "a boat"
    resolver = Resolver("lrc", parameters={"mentions": "annotated"})
    assert resolver.resolve(text).links[0].antecedent.text == "harbour"
    with pytest.raises(InputError, match="no gold coreference"):
        resolver.resolve(document(BEN_LEFT))


def test_an_annotated_clause_does_not_take_its_subjects_place():
    text = annotated([TOM_MET_BEN], [(0, 3)], [(0, 1)])
    (row,) = Resolver("lrc", parameters={"mentions": "annotated"}).centers(text)
    assert {(mention.text, mention.head) for mention in row.cf} == {("Tom", 0), ("Tom met Ben", 1)}


def house_and_door():
    text = annotated(
        [clause("the house", "burned"), clause("the door", "fell"), clause("it", "cracked")], [(0, 2)], [(3, 5), (6, 7)]
    )
    text.bridges = [((3, 5), "0")]
    return text


@pytest.mark.parametrize("gold", [False, True])
def test_indirect_realization(gold):
    direct, indirect = (
        Resolver("lrc", parameters={"realization": value}).centers(house_and_door(), gold=gold)
        for value in ("direct", "indirect")
    )
    assert [row.cb and row.cb.text for row in direct] == [None, None, "it"]
    assert [row.cb and row.cb.text for row in indirect] == [None, "the door", "it"]
    assert [row.transition for row in indirect] == [None, "retain", "smooth-shift"]


def test_no_parameter_tells_a_resolver_what_a_pronoun_refers_to():
    resolver = Resolver("bfp", parameters={"mentions": "annotated", "realization": "indirect"})
    text, other = house_and_door(), house_and_door()
    other.gold[6, 7] = "0"
    assert resolver.facts(text) == resolver.facts(other)
    assert "bridge(1,0)." in resolver.facts(text)
    other.gold, other.bridges = None, []
    assert Resolver("bfp").facts(text) == Resolver("bfp").facts(other)


def test_the_three_forms_of_rule_1():
    rows = centers(
        TOM_MET_BEN, clause("Tom", "left"), clause("Tom", "saw", "[NP Ben]"), clause("Tom", "saw", "[NP him]")
    )
    forms = [[name for name in row.breaks if name in ("gjw95", "gjw83", "gordon")] for row in rows]
    assert forms == [[], ["gordon"], ["gjw83", "gordon"], ["gjw83", "gjw95", "gordon"]]


def test_rule_1_as_a_filter_or_a_preference():
    text = clause("Ida", "saw", "[NP a boat]"), clause("Ida", "took", "[NP a lamp] [PP in [NP its box]]")
    assert links("bfp", *text) == ["a lamp"]
    assert links("bfp", *text, rule_1_as="preference") == ["a boat"]
    assert links("bfp", *text, rule_1_form="gjw83") == links("bfp", *text, rule_1_form="gordon") == ["a boat"]


RETAINED = clause("Nora", "left"), clause("she", "rowed"), clause("Ida", "saw", "[NP her/PRP]")


def test_rule_2_as_cheapness():
    assert links("bfp", *RETAINED, clause("she", "waved"))[-1] == "Nora"
    assert links("bfp", *RETAINED, clause("she", "waved"), rule_2_form="cheapness")[-1] == "Ida"


def test_rule_2_over_the_whole_sequence_looks_ahead():
    text = TOM_MET_BEN, HE_LEFT, clause("Ben", "rowed"), clause("Ben", "waited")
    assert links("bfp", *text) == ["Tom"]
    assert links("bfp", *text, reading_scope="segment") == ["Ben"]
    resolver = Resolver("bfp", parameters={"reading_scope": "segment"}, block_size=1)
    (explanation,) = Explainer(resolver).explain(document(*text))
    assert {each.mention.text: each.reasons[0].name for each in explanation.candidates}["Tom"] == "transition"


def test_a_segment_over_the_limit_is_refused():
    text = document(*[BEN_LEFT] * (blocks.MAX_WHOLE_SEGMENT + 1), HE_LEFT)
    with pytest.raises(InputError, match=r"over the limit.*segments=paragraph"):
        Resolver("bfp", parameters={"reading_scope": "segment"}).resolve(text)
    text.sentences[300].opens_paragraph = True
    resolver = Resolver("bfp", parameters={"reading_scope": "segment", "segments": "paragraph"})
    assert resolver.resolve(text).links[0].antecedent.text == "Ben"


def test_the_extended_transitions():
    lamp, boat = clause("the lamp", "burned"), clause("a boat", "left")
    rows = centers(BEN_LEFT, HE_LEFT, HE_LEFT, lamp, boat, transition_set="extended")
    assert [row.transition for row in rows] == [None, "establish", "continue", "zero", "null"]


def test_no_antecedent_may_compete(write):
    rules = "may_decline(P) :- pronoun(P).\ncriterion(distance, 80).\ncost(P, none, distance, 1) :- pronoun(P)."
    near, far = (BEN_LEFT, "[S [NP Tom] [VP lost [NP his oar]]]"), (BEN_LEFT, clause("a boat", "left"), HE_LEFT)
    options = {"rules": [write("declining.lp", rules)]}
    assert (antecedents("lrc", *near, **options), antecedents("lrc", *far, **options)) == (["Tom"], [None])
    (explanation,) = Explainer(Resolver("lrc", **options)).explain(document(*far))
    assert (explanation.link.reasons, explanation.reasons[0].name) == (("no_antecedent",), "no_antecedent")


EVERYTHING = [
    {"utterance_unit": "finite_clause", "cf_order": "random", "possessors": "last", "look_back": 3},
    {"cf_order": "information_status", "prepended_phrases": "last", "prepended_to": "top_subject"},
    {"segments": "paragraph", "predicatives": "out", "speech_participants": "out", "transition_set": "extended"},
]


@pytest.mark.parametrize("parameters", EVERYTHING)
@pytest.mark.parametrize("algorithm", ["lrc", "bfp", "cot"])
def test_variants_do_not_depend_on_the_block_size(algorithm, parameters):
    text = random_document(algorithm, usually(14, thoroughly=24))
    for sentence in text.sentences[::11]:
        sentence.opens_paragraph = True
    small, whole = (Resolver(algorithm, parameters=parameters, block_size=size) for size in (200, 10**9))
    assert small.resolve(text) == whole.resolve(text)
    assert small.centers(text) == whole.centers(text)
