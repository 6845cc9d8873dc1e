"""Explanations and centers speak of entities, in a reader's words."""

import re

import pytest
from trees import EXAMPLE, clause, document, random_document, rows

from anaphora_asp import Explainer, Resolver, RuleError, parse_trees, read
from anaphora_asp.writers import summaries

RIVALS = (
    clause("Nora", "drove", "[NP a car]"),
    clause("she", "sped"),
    clause("Ida", "raced", "[NP her/PRP]"),
    clause("she", "beat", "[NP her/PRP]"),
)
TOM_MET_BEN = clause("Tom", "met", "[NP Ben]"), clause("he", "left")


def explained(algorithm, sentences, pronoun=None, **options):
    return Explainer(Resolver(algorithm, **options)).explain(document(*sentences), pronoun)[-1]


@pytest.mark.parametrize("algorithm", ["bfp", "lrc", "hobbs"])
def test_centers_name_who_is_meant(algorithm):
    *_, retained, shifted = Resolver(algorithm).centers(document(*RIVALS))
    assert (retained.cb_name, retained.cf_names, retained.cb.text) == ("Nora", ("Ida", "Nora"), "her")
    assert (shifted.cb_name, shifted.cf_names) == ("Ida", ("Ida", "Nora"))


def test_an_entity_has_one_name_however_long_the_text():
    text = document(clause("Ida Berg", "left"), *[clause("she", "saw", "[NP her boat]")] * 40, clause("Ida", "slept"))
    for algorithm in ("lrc", "salience"):
        assert {each.cb_name for each in Resolver(algorithm, block_size=300).centers(text)[1:]} == {"Ida Berg"}


def test_gold_centers_and_parts_of_sentences_are_named_in_every_format(run):
    asking = "centers", EXAMPLE.with_suffix(".conll"), "--gold"
    row = rows(run(*asking, "--format", "jsonl"))[5]
    assert (row["label"], row["cb"]["text"], row["cb_name"]) == ("4b", "them", "Nora and Felix")
    assert '"Nora and Felix","Ida Berg > Nora and Felix > a rope","4b"' in run(*asking, "--format", "csv").stdout
    assert "Ida Berg > Nora and Felix > a rope" in run(*asking).stdout


def test_each_reading_names_its_own_entities():
    readings = explained("bfp", RIVALS, "she@3").readings
    table = {each.names: (each.centers.cb_name, each.centers.cf_names) for each in readings}
    assert table["Ida", "Nora"] == ("Ida", ("Ida", "Nora"))
    assert table["Nora", "Ida"] == ("Ida", ("Nora", "Ida"))
    assert table["Nora", "Nora"] == ("Nora", ("Nora",))


def test_a_reading_has_what_each_constraint_charges():
    costs = {each.names: dict(each.costs) for each in explained("cot", RIVALS, "she@3").readings}
    assert [*costs["Ida", "Nora"]] == ["agree", "disjoint", "pro_top", "fam_def", "cohere", "align"]
    assert [[*costs[names].values()][-2:] for names in (("Ida", "Nora"), ("Nora", "Ida"))] == [[1, 0], [1, 1]]


@pytest.mark.parametrize(
    ("algorithm", "options", "since"),
    [
        ("lrc", {}, "since the subject outranks the object"),
        (
            "lrc",
            {"parameters": {"cf_order": "surface"}},
            "since 'Ida' ranks first among the mentions of its utterance",
        ),
        ("bfp", {}, "since a smooth shift is preferred to a rough shift"),
        ("cot", {}, "since with 'her' (Nora), the topic is not the subject"),
        ("hobbs", {}, "since the search is breadth-first, and 'Ida' is higher in its tree than 'her' (Nora)"),
    ],
)
def test_one_sentence_says_what_settled_it(algorithm, options, since):
    assert explained(algorithm, RIVALS, "she@3", **options).summary.startswith(
        f"'she' means 'Ida', not 'Nora', {since}"
    )


@pytest.mark.parametrize(
    ("sentences", "options", "summary"),
    [
        (
            RIVALS[:3],
            {"parameters": {"pronouns_first": "yes"}},
            "'her' means 'Nora', not 'Ida', since 'Ida' is a fellow",
        ),
        ((clause("Tom", "left"), TOM_MET_BEN[1]), {}, "'he' means 'Tom', since the search met no other entity"),
        (TOM_MET_BEN, {"without": ["cf_rank"]}, "'he' means 'Ben', not 'Tom', by a tie-break alone: 'Ben' is nearer"),
        (TOM_MET_BEN, {"pins": ["he@1=Ben@0"]}, "'he' means 'Ben', since the link is pinned."),
        ((clause("it", "rained"),), {}, "'it' has no antecedent, since 'it' is the empty subject"),
        (
            (clause("a man", "left"), clause("a man", "came"), TOM_MET_BEN[1]),
            {"priorities": {"cf_rank": 85}},
            "'he' means 'a man' of sentence 1, not 'a man' of sentence 0, since",
        ),
    ],
)
def test_each_way_of_being_settled_has_its_sentence(sentences, options, summary):
    assert explained("lrc", sentences, **options).summary.startswith(summary)


def test_a_rank_is_put_down_to_what_gave_it():
    by_status = {"parameters": {"cf_order": "information_status"}}
    text = clause("a sailor", "met", "[NP Ben]"), TOM_MET_BEN[1]
    assert explained("lrc", text, **by_status).summary.endswith("the old entity outranks the brand-new entity.")
    promoted = explained("lrc", (*RIVALS[:3], clause("she", "won")), parameters={"pronouns_first": "yes"})
    assert promoted.summary.endswith("since the pronoun outranks the subject.")


def test_a_user_words_a_contrast(write):
    rule = "cost(P, M, later, -N) :- candidate(P, M), place(M, N).\ncriterion(later, 70)."
    rules = [write("mine.lp", f"%>> a {{role M}} in {{N}}(th) place beats ... a {{role M}}\n{rule}")]
    assert explained("lrc", TOM_MET_BEN, rules=rules).summary.endswith(
        "since an object in second place beats a subject."
    )
    with pytest.raises(RuleError, match="between what it says of the winner and of the loser"):
        Resolver("lrc", rules=[write("bad.lp", f"%>> {{M}} wins\n{rule}")])


def test_chances_are_of_entities_and_add_up():
    for explanation in Explainer(Resolver()).explain(random_document(1, 12)):
        winner = next((each for each in explanation.candidates if each.verdict == "chosen"), None)
        assert (winner and winner.chance) == explanation.link.confidence
        assert sum({each.chance for each in explanation.candidates if each.chance}) < 1.01
    she, *others = explained("salience", RIVALS, "she@3").candidates
    assert {each.chance == she.chance for each in others if each.name == she.name} == {True}


@pytest.mark.parametrize("algorithm", ["lrc", "bfp", "s-list", "salience"])
def test_every_sentence_that_is_cited_is_shown_and_no_cost_is(algorithm):
    for explanation in Explainer(Resolver(algorithm)).explain(next(iter(read(EXAMPLE)))):
        shown = {str(each.number) for each in explanation.context}
        shown |= {label for each in explanation.context for _, label in each.parts}
        assert set(re.findall(r"\d+[a-z]?", " ".join(each.found_in for each in explanation.candidates))) <= shown
        said = " ".join(reason.text for each in explanation.candidates for reason in each.reasons)
        assert not re.search(r"scores|costs|[ (][-+]\d", said)


@pytest.mark.parametrize(
    ("phrase", "name"),
    [
        ("(NP (NP (NNP Tom) (POS 's)) (NN boat))", "Tom"),
        ("(NP (NP (NNP Tom)) (, ,) (SBAR (WHNP (WP who)) (S (VP (VBD rowed)))) (, ,))", "Tom"),
        ("(NP (DT a) (JJ tall) (, ,) (JJ thin) (NN man))", "a tall , thin man"),
    ],
)
def test_a_name_has_no_ending_or_aside(phrase, name):
    text = parse_trees(f"(S {phrase} (VP (VBD sank)))\n(S (NP (PRP He)) (VP (VBD swam)))")
    assert Resolver("lrc").resolve(text).links[0].name == name


@pytest.mark.parametrize(
    ("rule", "since"),
    [
        (':- antecedent(P, M), word(M, "tom").', "with 'Tom', a constraint is broken by antecedent('he', 'Tom')"),
        (':~ antecedent(P, M), word(M, "tom"). [2@95, P]', "with 'Tom', 2 is charged for antecedent('he', 'Tom')"),
        (
            'criterion(mine, 95).\nreading_cost(U, mine, 1) :- utterance(P, U), antecedent(P, M), word(M, "tom").',
            "with 'Tom', 1 is charged for utterance('he', 1)",
        ),
    ],
)
def test_what_holds_only_of_the_other_link_is_said_of_that(rule, since, write):
    summary = explained("bfp", TOM_MET_BEN, rules=[write("mine.lp", rule)]).summary
    assert summary.startswith(f"'he' means 'Ben', not 'Tom', since {since}")


def test_centers_and_explanations_give_an_entity_the_same_name():
    text = clause("Tom Berg", "came"), clause("Berg", "sat"), clause("he", "slept")
    explanation = explained("bfp", text)
    assert explanation.summary.startswith("'he' means 'Tom Berg'")
    assert explanation.readings[0].centers.cb_name == Resolver("bfp").centers(document(*text))[-1].cb_name == "Tom Berg"


def test_a_stranded_pronoun_is_given_an_example():
    summary = explained("hobbs", (clause("Ida", "left"), TOM_MET_BEN[1])).summary
    assert summary.endswith("every candidate is rejected: for one, 'Ida' is feminine, but 'he' is masculine.")


def test_readings_that_mean_the_same_are_listed_once():
    text = clause("Ida", "saw", "[NP her boat]"), clause("she", "left")
    readings = explained("bfp", text).readings
    assert ([each.names for each in readings], len(summaries.distinct(readings))) == ([("Ida",), ("Ida",)], 1)
