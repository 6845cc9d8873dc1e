import pytest
from trees import clause, document, rows

from anaphora_asp import Explainer, Resolver, RuleError, why_not, why_not_fired

TOM_MET_BILL = clause("Tom", "met", "[NP Bill]"), clause("he", "left")


@pytest.fixture
def tried(write):
    def try_rules(rules, text=TOM_MET_BILL, mention="Bill", rule=None, algorithm="hobbs", **options):
        explainer = Explainer(Resolver(algorithm, rules=[write("mine.lp", rules)], **options))
        return why_not_fired(explainer, document(*text), "he", mention, rule=rule).unfired

    return try_rules


@pytest.mark.parametrize(
    ("conditions", "met", "failed", "found"),
    [
        ("gender(M, m), role(M, oblique)", ["gender('Bill', m)"], "role('Bill', oblique)", ["role('Bill', object)"]),
        (
            "role(M, (oblique; vocative))",
            [],
            "role('Bill', oblique) or role('Bill', vocative)",
            ["role('Bill', object)"],
        ),
        ("not gender(M, _)", [], "not gender('Bill', _)", ["gender('Bill', m)"]),
        ("N > 4, place(M, N)", ["place('Bill', 2)"], "N > 4", ["N = 2"]),
        ("wide_reach = 9", [], "wide_reach = 9", ["wide_reach = 4"]),
        ("P < M", [], "'he' < 'Bill'", []),
        ("quoted(P)", [], "quoted('he')", []),
        (
            "#count { X : utterance(X, U) } > 3, utterance(M, U)",
            ["utterance('Bill', 0)"],
            "3 < #count { X: utterance(X, 0) }",
            ["a value of 2"],
        ),
        ("role(M, object)", ["role('Bill', object)"], "", []),
    ],
)
def test_the_first_failing_condition_and_the_facts_it_met(conditions, met, failed, found, tried):
    bill, *_ = tried(f"reject(P, M, mine) :- candidate(P, M), {conditions}.")
    assert (bill.name, bill.mention.text, bill.rule[-9:]) == ("mine", "Bill", "mine.lp:1")
    assert (bill.met, bill.failed, bill.found) == (("candidate('he', 'Bill')", *met), failed, tuple(found))


def test_the_winner_is_tried_too_and_a_skip_only_once(tried):
    found = tried("reject(P, M, mine) :- candidate(P, M), quoted(M).\nskip(P, odd) :- pronoun(P), quoted(P).")
    assert [(each.name, each.mention and each.mention.text) for each in found] == [
        ("mine", "Bill"),
        ("mine", "Tom"),
        ("odd", None),
    ]


def test_a_lacking_atom_is_followed_into_the_users_rules(tried):
    rules = 'reject(P, M, mine) :- candidate(P, M), old(M).\nold(X) :- word(X, W), listed_word(W).\nlisted_word("ida").'
    (cause,) = tried(rules)[0].causes
    assert (cause.rule[-2:], cause.met, cause.failed) == (":2", ("word('Bill', \"bill\")",), 'listed_word("bill")')


def test_a_mention_that_the_search_did_not_reach_is_tried_as_a_candidate(tried):
    text = clause("Bill", "left"), clause("Tom", "came"), clause("he", "sat")
    assert tried("reject(P, M, mine) :- candidate(P, M), quoted(M).", text)[0].failed == "quoted('Bill')"


def test_a_rule_that_is_switched_off_says_so(tried):
    bill, _ = tried("reject(P, M, mine) :- candidate(P, M), role(M, object).", without=["mine"])
    assert (bill.failed, bill.is_off) == ("", True)


@pytest.mark.parametrize(("word", "failed"), [("epilogue", "quoted(X)"), ("preface", 'word(X, "preface")')])
@pytest.mark.parametrize("nearby", ["", ", utterance(X, U), utterance(P, U)"])
def test_conditions_are_tried_on_the_whole_of_a_long_document(word, failed, nearby, tried):
    text = *TOM_MET_BILL, *[clause("Ida", "saw", "[NP her boat]")] * 60, clause("the epilogue", "ended")
    rule = f'reject(P, M, mine) :- candidate(P, M), word(X, "{word}"), quoted(X){nearby}.'
    assert tried(rule, text, block_size=200)[0].failed == failed.replace("(X)", "('the epilogue')")


@pytest.mark.parametrize("rule", ["mine", "mine.lp:3", "mine.lp:2", "mine.lp"])
def test_a_rule_is_picked_by_name_or_place(rule, tried):
    rules = "criterion(mine, 85).\ncost(P, M, mine, 1) :-\n    candidate(P, M), quoted(M)."
    assert [each.failed for each in tried(rules, rule=rule)] == ["quoted('Bill')", "quoted('Tom')"]


def test_built_in_rules_constraints_and_reading_costs_can_be_asked_about(tried):
    assert tried("", rule="gender")[0].failed.startswith("not gender('Bill'")
    assert tried("\n:- antecedent(P, M), quoted(M).", mention="Tom", rule="mine.lp:2")[0].failed == "quoted('Tom')"
    (rule_1,) = tried("", rule="rule_1", algorithm="bfp")
    assert (rule_1.mention, rule_1.causes[0].failed) == (None, "not center_is_pronoun(1)")


@pytest.mark.parametrize(
    ("rule", "cause"), [("gendr", "did you mean gender"), ("mine.lp:9", "no rule at"), ("mine.lp:1", "no condition")]
)
def test_a_rule_that_cannot_be_tried_is_refused(rule, cause, tried):
    with pytest.raises(RuleError, match=cause):
        tried("min_reach(2).", rule=rule)


def test_why_not_speaks_of_the_users_rules_unasked(run, write):
    rules = write("mine.lp", "reject(P, M, mine) :- candidate(P, M), role(M, oblique).")
    assert why_not(Explainer(Resolver(rules=[rules])), document(*TOM_MET_BILL), "he", "Bill").unfired[0].failed
    text = write("t.mrg", "(S (NP (NNP Tom)) (VP (VBD met) (NP (NNP Bill))))\n(S (NP (PRP he)) (VP (VBD left)))")
    asking = "explain", text, "--rules", rules, "--pronoun", "he@1"
    said = " ".join(run(*asking, "--why-not", "Bill@0").stdout.split())
    assert "mine, for 'Tom', did not fire: it needs role('Tom', oblique), but finds role('Tom', subject)." in said
    (row,) = rows(run(*asking, "--rule", "mine", "--format", "jsonl"))
    assert [each["found"] for each in row["unfired"]] == [["role('Tom', subject)"], ["role('Bill', object)"]]


def test_a_choice_has_fired_only_if_it_was_chosen(tried):
    bill, _ = tried('{ reject(P, M, maybe) } :- candidate(P, M), word(M, "bill").\n:- reject(_, _, maybe).')
    assert bill.failed == "reject('he', 'Bill', maybe)"
