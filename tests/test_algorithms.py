"""What each algorithm does on sentences built to tell them apart."""

import pytest
from trees import antecedents, clause, document, referents

from anaphora_asp import Resolver
from anaphora_asp.engine.rulebook.book import algorithm_names

TOM_MET_BEN = clause("Tom", "met", "[NP Ben]")


@pytest.mark.parametrize("algorithm", algorithm_names(with_model=False))
class TestEveryAlgorithm:
    def test_agreement(self, algorithm):
        scene = clause("I", "gave", "[NP Ida] [NP the oars] [PP in [NP Tom 's/POS]] [PP near [NP the boat]]")
        for pronoun, expected in {"she": "Ida", "they": "the oars", "it": "the boat"}.items():
            assert antecedents(algorithm, scene, clause(pronoun, "left")) == [expected]

    def test_a_filter_can_be_switched_off(self, algorithm):
        text = clause("Tom", "left"), clause("she", "waited")
        assert antecedents(algorithm, *text) == [None]
        assert antecedents(algorithm, *text, without=["gender"]) == ["Tom"]

    def test_reflexives_are_bound_in_their_clause(self, algorithm):
        embedded = clause("Ben", "hurt", "[NP himself]")
        assert antecedents(algorithm, clause("Tom", "said", f"[SBAR {embedded}]")) == ["Ben"]
        assert antecedents(algorithm, clause("Tom", "hoped", "[S [VP to [VP help [NP himself]]]]")) == ["Tom"]
        assert antecedents(algorithm, clause("Tom", "left"), clause("Ida", "hurt", "[NP himself]")) == [None]

    @pytest.mark.parametrize(
        "rest", ["[NP him]", "[S [VP to [VP see [NP him]]]]", "[S [NP him] [VP to [VP go]]]", "[PP about [NP him]]"]
    )
    def test_principle_b(self, algorithm, rest):
        assert antecedents(algorithm, clause("Ben", "left"), clause("Tom", "wanted", rest)) == ["Ben"]

    def test_objects_of_conjoined_verbs_may_corefer(self, algorithm):
        both = "[S [NP Ida] [VP [VP took [NP it]] and [VP lost [NP it]]]]"
        assert referents(algorithm, clause("the lamp", "arrived"), both) == ["the lamp"] * 2

    def test_principle_c(self, algorithm):
        assert antecedents(algorithm, clause("he", "said", f"[SBAR {clause('Tom', 'left')}]")) == [None]

    def test_i_within_i(self, algorithm):
        assert antecedents(algorithm, clause("[NP the picture] [PP of [NP it]]", "left")) == [None]

    def test_pronouns_of_one_clause_differ(self, algorithm):
        assert sorted(referents(algorithm, TOM_MET_BEN, clause("he", "thanked", "[NP him]"))) == ["Ben", "Tom"]

    def test_a_repeated_name_is_no_way_around_binding(self, algorithm):
        assert referents(algorithm, TOM_MET_BEN, clause("Tom", "thanked", "[NP him]")) == ["Ben"]

    def test_the_search_goes_back_to_the_start(self, algorithm):
        text = [clause("Ida", "left"), *[clause("the lamp", "burned")] * 120, clause("she", "returned")]
        assert antecedents(algorithm, *text) == antecedents(algorithm, *text, block_size=30) == ["Ida"]

    def test_non_referring_it(self, algorithm):
        text = (
            clause("the lamp", "burned"),
            clause("it", "was", "[ADJP important] [S [VP to [VP go]]]"),
            clause("it", "died"),
        )
        assert antecedents(algorithm, *text) == [None, "the lamp"]

    def test_an_unresolved_pronoun_has_reasons(self, algorithm):
        def reasons(*sentences):
            return Resolver(algorithm).resolve(document(*sentences)).links[0].reasons

        assert reasons("[FRAG [NP him]]") == ("no_candidate",)
        assert reasons(clause("the lamps", "burned"), "[FRAG [NP him]]") == ("gender", "number")


def test_hobbs_step_6_depends_on_n_bar():
    def seen(preposition):
        return clause("Tom", "saw", f"[NP [NP a sailor] [PP {preposition} [NP his boat]]]")

    assert antecedents("hobbs", seen("in")) == ["a sailor in his boat"]
    assert antecedents("hobbs", seen("of")) == ["Tom"]


def test_hobbs_step_3_needs_a_node_between():
    assert antecedents("hobbs", clause("[NP Ida 's] lamp", "burned", "[NP her/PRP]")) == ["Ida 's"]


def test_hobbs_step_8_comes_before_earlier_sentences():
    text = clause("Ben", "left"), "[S [PP in [NP his boat]] , [NP Tom] [VP waited]]"
    assert [antecedents(name, *text) for name in ("hobbs", "lrc", "lrc-f")] == [["Tom"], ["Ben"], ["Tom"]]


def test_lrc_looks_ahead_only_as_a_last_resort():
    assert antecedents("lrc", "[S [PP in [NP his boat]] , [NP Tom] [VP waited]]") == ["Tom"]


def test_cf_rankings():
    text = "[S [PP near [NP Ben]] , [NP Tom] [VP waited]]", clause("he", "left")
    assert [antecedents(name, *text)[0] for name in ("lrc", "lrc-surface", "lrc-f")] == ["Tom", "Ben", "Tom"]
    text = clause("Ben", "left"), clause("Tom", "saw", "[NP him]"), clause("he", "waited")
    assert [referents(name, *text)[1] for name in ("lrc-f", "lrc-p", "recent")] == ["Tom", "Ben", "Ben"]


CENTERED_ON_NORA = clause("Nora", "left"), clause("she", "rowed"), clause("Ida", "saw", "[NP her/PRP]")


def test_bfp_prefers_continue_and_then_a_smooth_shift():
    assert referents("bfp", *CENTERED_ON_NORA, clause("she", "waved"))[-1] == "Nora"
    assert referents("bfp", *CENTERED_ON_NORA, clause("she", "thanked", "[NP her/PRP]"))[-2:] == ["Ida", "Nora"]
    assert referents("s-list", *CENTERED_ON_NORA, clause("she", "waved"))[-1] == "Ida"


def test_all_four_transitions():
    text = document(
        *CENTERED_ON_NORA,
        clause("she", "thanked", "[NP her/PRP]"),
        clause("Tom", "saw", "[NP Nora]"),
        clause("the lamp", "burned"),
    )
    centers = Resolver("bfp").centers(text)
    assert [row.transition for row in centers] == [None, "continue", "retain", "smooth-shift", "rough-shift", None]
    assert [row.cb and row.cb.text for row in centers] == [None, "she", "her", "she", "Nora", None]


def test_cf_has_possessors_first_and_each_entity_once():
    (row,) = Resolver("lrc").centers(
        document(clause("[NP Ida 's] aunt", "saw", "[NP Tom and [NP his/PRP$ dog]]".replace("Tom", "[NP Tom]")))
    )
    assert [mention.text for mention in row.cf] == ["Ida 's", "Ida 's aunt", "Tom and his dog", "Tom", "his dog"]


def test_rule_1_filters_a_reading():
    text = clause("Ida", "saw", "[NP a boat]"), clause("Ida", "took", "[NP a lamp] [PP in [NP its box]]")
    assert antecedents("bfp", *text) == ["a lamp"]
    assert antecedents("bfp", *text, without=["rule_1"]) == ["a boat"]


def test_carter_starts_in_the_sentence_until_there_is_a_center():
    last = clause("Ben", "lost", "[NP his oar]")
    assert [referents(name, clause("Tom", "left"), last) for name in ("bfp", "bfp-carter")] == [["Tom"], ["Ben"]]
    assert referents("bfp-carter", clause("Tom", "left"), clause("he", "rowed"), last)[-1] == "Tom"


def test_s_list_ranks_by_familiarity():
    text = clause("a sailor", "told", "[NP the doctor] [PP about [NP Ben]]"), clause("he", "left")
    assert antecedents("s-list", *text) == ["Ben"]
    assert antecedents("s-list", text[0].replace("Ben", "Ida"), text[1]) == ["the doctor"]


def test_tie_breaks_are_reported():
    def tied(algorithm, *sentences, **options):
        return [link.tied for link in Resolver(algorithm, **options).resolve(document(*sentences), ties=True).links]

    text = TOM_MET_BEN, clause("he", "left")
    assert tied("bfp", *text) == [True]
    assert tied("bfp", *CENTERED_ON_NORA, clause("she", "waved")) == [False] * 3
    assert tied("lrc", *text) == [False]
    assert tied("lrc", *text, without=["cf_rank"]) == [True]
    assert antecedents("lrc", *text, without=["cf_rank"]) == ["Ben"]


BEN_LEFT = clause("Ben", "left")
TO_HELP_HIMSELF = "[VP to [VP help [NP himself]]]"
BINDING = {
    "one noun fits both pronouns": (
        [clause("the doctor", "left"), clause("he", "thanked", "[NP her/PRP]")],
        ["the doctor", None],
    ),
    "a wh-gap is a subject": ([clause("Tom", "wondered", "[SBAR [WHNP who] [S [VP saw [NP him]]]]")], ["Tom"]),
    "an appositive is its host": ([BEN_LEFT, clause("[NP Tom] , [NP the baker] ,", "saw", "[NP him]")], ["Ben"]),
    "a conjunct of the object": ([BEN_LEFT, clause("Tom", "saw", "[NP [NP him] and [NP Ida]]")], ["Ben"]),
    "conjuncts differ": ([BEN_LEFT, clause("[NP Tom] and [NP he]", "waited")], ["Ben"]),
    "a relative clause": (
        [clause("Tom", "met", "[NP [NP a man] [SBAR [WHNP who] [S [VP hurt [NP himself]]]]]")],
        ["a man"],
    ),
    "a conjoined verb": (["[S [NP Tom] [VP [VP met [NP Ben]] and [VP hurt [NP himself]]]]"], ["Tom"]),
    "a reflexive for stress": ([clause("Tom", "gave", "[NP Ben] [NP a lamp] [NP-ADV himself]")], ["Tom"]),
    "a trace to the subject": (
        [f"[S [NP-SBJ-1 Tom] [VP vowed [NP Ben] [S [NP-SBJ *-1/-NONE-] {TO_HELP_HIMSELF}]]]"],
        ["Tom"],
    ),
    "a trace to the object": (
        [f"[S [NP-SBJ Tom] [VP dared [NP-1 Ben] [S [NP-SBJ *-1/-NONE-] {TO_HELP_HIMSELF}]]]"],
        ["Ben"],
    ),
    "a marked expletive": (
        [clause("the lamp", "burned"), clause("[NP it] [S *EXP*-1/-NONE-]", "was", "[ADJP easy]")],
        [None],
    ),
    "one name with and in it": (
        [clause("the Light and Power Board", "lost", "[NP its boat]")],
        ["the Light and Power Board"],
    ),
    "numbered names": (
        [clause("Olaf II", "met", "[NP Olaf III]"), clause("Olaf II", "thanked", "[NP him]")],
        ["Olaf III"],
    ),
    "each of": ([clause("[NP each/DT] [PP of [NP the boys]]", "lost", "[NP his oar]")], ["each of the boys"]),
}


@pytest.mark.parametrize("case", BINDING)
@pytest.mark.parametrize("algorithm", ["hobbs", "lrc", "bfp", "s-list", "recent"])
def test_binding_and_entities(algorithm, case):
    sentences, expected = BINDING[case]
    assert referents(algorithm, *sentences) == expected


def test_hers_may_be_bound():
    assert antecedents("lrc", clause("Ida", "took", "[NP hers/PRP]")) == ["Ida"]


def test_a_common_noun_is_kept_apart_as_an_entity():
    sold = clause("the men/NNS", "gave", "[NP their dog] [PP to [NP them]]")
    assert referents("lrc", clause("the girls", "left"), sold) == ["the men", "the girls"]


def test_bfp_ranks_the_main_clause_above_its_complement():
    (row,) = Resolver("bfp").centers(document(clause("Ida", "told", f"[NP Tom] [SBAR {BEN_LEFT}]")))
    assert [mention.text for mention in row.cf] == ["Ida", "Tom", "Ben"]
