"""The default algorithm: its features, its explanations, and learning their weights."""

import math
import re

import pytest
from trees import antecedents, clause, conll, document, random_document, referents, rows

from anaphora_asp import Explainer, Resolver, RuleError, evaluate, read, why_not
from anaphora_asp.learning.learner import Learner
from anaphora_asp.resources import EXAMPLES, RULES

TOM_MET_BEN, HE_LEFT = clause("Tom", "met", "[NP Ben]"), clause("he", "left")
STORY = TOM_MET_BEN, HE_LEFT
IS_BEN = 'feature(P, M, is_ben) :- viable(P, M), word(M, "ben").\n'
WEIGHTS = RULES / "languages" / "en" / "salience" / "weights.lp"


def weights_in(text):
    return {
        name: int(points)
        for name, points in re.findall(r"^(?:learned_weight\(|    )(.*), (-?\d+)(?:;|\)\.)$", text, re.M)
    }


@pytest.mark.parametrize(
    ("sentences", "expected"),
    [
        ([clause("Tom", "was", "[NP a pilot]"), HE_LEFT], ["Tom"]),
        ([clause("the crew", "lost", "[NP their boat]")], ["the crew"]),
        ([clause("a pilot", "lost", "[NP their oar]")], ["a pilot"]),
        ([clause("Tom", "lost", "[NP their oar]")], [None]),
        ([clause("Eva", "left"), f"[S [SBAR when {clause('she', 'woke/VBD')}] , [NP Ida] [VP rowed]]"], ["Ida"]),
        ([clause("Ida Berg &/CC Co.", "failed"), clause("Ida Berg", "lost", "[NP its boat]")], ["Ida Berg"]),
        ([clause("I", "made", "[NP a lamp]"), clause("it", "was", "[ADJP easy [S [VP to [VP use/VB]]]]")], ["a lamp"]),
        ([clause("the controller", "failed"), clause("it", "burned")], ["the controller"]),
        ([clause("Ida", "left"), *[clause("the lamp", "burned")] * 5, clause("she", "waited")], ["Ida"]),
    ],
)
def test_general_rules_of_english(sentences, expected):
    assert referents("salience", *sentences) == expected


def test_the_points_are_the_same_for_he_and_she():
    def points(name, other, pronoun):
        text = document(clause(name, "met", f"[NP {other}] [PP near [NP the nurse]]"), clause(pronoun, "left"))
        return [each.points for each in Explainer(Resolver()).explain(text)[0].candidates]

    assert points("Tom", "Ben", "he") == points("Ida", "Eva", "she")


def test_gender_is_carried_along_a_chain():
    for pronoun, expected in {"his": None, "her": "the doctor"}.items():
        text = clause("the doctor", "lost", f"[NP {pronoun} oar]"), clause("she", "left")
        assert referents("salience", *text) == ["the doctor", expected]


def test_an_explanation_gives_the_chances_and_the_features():
    (explanation,) = Explainer(Resolver(parameters={"name_points": 0})).explain(document(*STORY))
    tom, ben = explanation.candidates
    assert tom.reasons[0].text == f"'Tom' has a chance of {tom.chance:.0%}, against {ben.chance:.0%} for 'Ben'"
    assert tom.chance == explanation.link.confidence and 0.9 < tom.chance + ben.chance <= 1
    assert [reason.name for reason in ben.reasons[:2]] == ["salience", "role"]
    odds = math.exp(ben.reasons[1].points / 100)
    assert ben.reasons[1].text == f"'Tom' is a subject, while 'Ben' is an object ({odds:.2g} to 1 for 'Tom')"
    file, _, line = ben.reasons[1].rule.rpartition(":")
    assert "role(Use, Role)" in (RULES / file).read_text(encoding="utf-8").split("\n")[int(line) - 1]


def test_having_no_antecedent_is_explained():
    text = document(
        clause("we", "saw", "[NP a boat]"), clause("it", "was", "[ADJP easy] [S [VP to [VP see [NP Tom]]]]")
    )
    (explanation,) = Explainer(Resolver()).explain(text)
    assert explanation.link.reasons == ("no_antecedent",)
    assert [reason.name for reason in explanation.reasons[:2]] == ["no_antecedent", "salience"]
    assert "it_before" in [reason.name for reason in explanation.reasons]
    assert Resolver(parameters={"reluctance": 2000}).resolve(text).links[0].antecedent.text == "a boat"


def test_why_not_finds_features_to_switch_off():
    text = document(*STORY)
    plain = {"parameters": {"name_points": 0}}
    flip = why_not(Explainer(Resolver(**plain)), text, "he", "Ben").flip
    assert flip and set(flip) <= set(Resolver().rulebook.features)
    assert Resolver(without=flip, **plain).resolve(text).links[0].antecedent.text == "Ben"


def test_a_users_feature_and_weights(write, caplog):
    def chosen(rules):
        return antecedents("salience", *STORY, rules=[write("mine.lp", rules)])

    assert chosen(IS_BEN) == ["Tom"]
    assert "is_ben does nothing until it has a weight" in caplog.text
    caplog.clear()
    assert chosen(IS_BEN + "weight(is_ben, 500).") == chosen("weight(role(subject, subject), -300).") == ["Ben"]
    assert chosen("feature(P, M, late, M) :- viable(P, M).\nweight(late, 500).") == ["Ben"]
    assert not caplog.text
    chosen("weight(role(subject, subjcet), 5).")
    assert "did you mean role(subject,subject)?" in caplog.text


def test_a_filter_may_read_what_the_others_left(write):
    rules = write("mine.lp", "reject(P, M, no_subjects) :- viable(P, M), role(M, subject).")
    assert antecedents("salience", *STORY, rules=[rules]) == ["Ben"]


def test_a_criterion_that_never_fires_changes_nothing(write):
    again = write("again.lp", "feature(P, M, again) :- viable(P, M), antecedent(Q, _), Q < P.\nweight(again, -5000).")
    idle = write("idle.lp", 'criterion(idle, 95).\ncost(P, M, idle, 1) :- candidate(P, M), word(M, "zebra").')
    for rules in ([again], [again, idle]):
        assert antecedents("salience", *STORY, HE_LEFT, rules=rules) == ["Tom", None]


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ("weight(rol(subject, subject), 5).", "did you mean role?"),
        ("weight(role, 0).", "did you mean role(Use,Role), or --without role?"),
        ('skip(P, mine) :- candidate(P, M), word(M, "ben").', "undo its own condition"),
        ("weight(length, high).", "a whole number"),
        ("weight(length, 1).\nweight(length, 2).", "two weights"),
        ("weights_version(2).", "not of version 1"),
        ("skip(P, tired) :- pronoun(P), antecedent(Q, _), Q < P.", "would depend on the links"),
    ],
)
def test_mistakes_in_weights_are_located(rules, message, write):
    with pytest.raises(RuleError, match=rf"mine.lp:1: .*{re.escape(message)}"):
        antecedents("salience", *STORY, rules=[write("mine.lp", rules)])


def test_rules_that_read_links_stay_out_of_the_sums(write):
    rules = """
        reject(P, M, taken) :- candidate(P, M), antecedent(Q, M), Q < P.
        feature(P, M, follows_link) :- viable(P, M), antecedent(M, _).
        weight(follows_link, -900).
    """
    resolver = Resolver(rules=[write("mine.lp", rules)])
    text = document(*STORY, HE_LEFT)
    assert [link.antecedent.text for link in resolver.resolve(text).links] == ["Tom", "Ben"]
    assert "taken" in [
        reason.name for each in Explainer(resolver).explain(text)[1].candidates for reason in each.reasons
    ]
    long = resolver.describe(random_document(2, 20))
    solver, _ = resolver.solver(long).solve(resolver.rulebook.program(()), range(len(long.utterances)))
    assert all(map(solver.is_certain, scores := list(solver.possible(("score", 3))))) and scores


def test_the_points_can_be_given_another_priority(write):
    text = random_document(4, 12)
    expected = Resolver().resolve(text)
    assert Resolver(rules=[write("mine.lp", "criterion(salience, 70).")]).resolve(text) == expected
    assert Resolver(priorities={"salience": 20}).resolve(text) == expected


def test_another_criterion_chooses_among_antecedents_and_never_for_none(write):
    rules = write("names.lp", "criterion(names, 95).\ncost(P, M, names, 1) :- candidate(P, M), not name(M, _).")
    assert antecedents("salience", clause("a sailor", "waited"), HE_LEFT, rules=[rules]) == ["a sailor"]


@pytest.fixture
def bens(write):
    """A corpus in which "he" is always Ben, wherever he stands."""
    for number in range(12):
        names, ben = (("Tom", "Ben"), 2) if number % 2 else (("Ben", "Tom"), 0)
        story = [clause(names[0], "met", f"[NP {names[1]}]"), HE_LEFT]
        path = write(f"bens/{number:02}.conll", conll(f"story{number}", story, [(ben, ben + 1), (3, 4)]))
    return path.parent


def test_learning_fits_a_users_feature(bens, write, run, tmp_path):
    features, weights = write("mine.lp", IS_BEN), tmp_path / "weights.lp"
    run("learn", bens, "--rules", features, "--output", weights)
    assert weights_in(weights.read_text(encoding="utf-8"))["is_ben"] > 50
    assert run("learn", bens, "--rules", features, "--jobs", 2).stdout == weights.read_text(encoding="utf-8")
    before, after = evaluate([Resolver(), Resolver(rules=[features, weights])], bens)
    assert (before.overall.accuracy, after.overall.accuracy) == (50, 100)
    assert "is not replaced" in run("learn", bens, "--output", features, status=2).stderr


def test_learning_any_rule_file_that_weighs(bens, write, run):
    mine = write("mine.lp", '#include "filters/standard.lp".\n#include "search/weighing.lp".\n' + IS_BEN)
    assert list(weights_in(run("learn", bens, "-a", mine).stdout)) == ["is_ben"]
    assert "no features to weigh" in run("learn", bens, "-a", "hobbs", status=2).stderr


def test_cross_validation_holds_documents_out(bens, write, run):
    def accuracy(*options):
        return rows(run("learn", bens, "--folds", 2, "--format", "jsonl", *options))[0]["accuracy"]

    # Each fold has Ben in one place only, so what is learned of places is wrong for the other.
    assert accuracy() == 0
    assert (
        accuracy("-a", write("mine.lp", '#include "filters/standard.lp".\n#include "search/weighing.lp".\n' + IS_BEN))
        == 100
    )


def test_learning_scores_held_out_documents_unasked(bens, write, run, tmp_path):
    learning = (
        "learn",
        bens,
        "-a",
        write("mine.lp", '#include "filters/standard.lp".\n#include "search/weighing.lp".\n' + IS_BEN),
    )
    (score,) = rows(run(*learning, "-o", tmp_path / "weights.lp", "--format", "jsonl"))
    assert (score["accuracy_a"], score["accuracy_b"], score["anaphoric"], score["fixed"]) == (50, 100, 12, 6)
    # There are two texts, and each is held out with its copies: what it teaches of places is wrong for the other.
    result = run("learn", bens)
    assert re.search(r"12 documents in 2 of 2 folds.* 50.0 +0.0 +-50.0 .*before score higher", result.stderr, re.DOTALL)
    assert result.stdout == run("learn", bens, "--no-score").stdout


def test_a_large_corpus_has_only_some_folds_scored(bens, monkeypatch):
    monkeypatch.setattr("anaphora_asp.learning.learner.ENOUGH_PRONOUNS", 6)
    scores = Learner(Resolver(), bens).score_by_folds()
    assert (scores.folds, scores.scored, scores.comparisons[0].anaphoric) == (2, 1, 6)


@pytest.mark.parametrize("scope", ["third", "all"])
def test_evaluate_repeats_the_score_on_a_held_out_corpus(scope, bens, write, run, tmp_path):
    other, weights, options = EXAMPLES / "lighthouse.conll", tmp_path / "w.lp", ("--scope", scope, "--format", "jsonl")
    learned = write("own.conll", conll("own", [clause("Ben", "left")] * 2 + [HE_LEFT], [(0, 1), (2, 3), (4, 5)]))
    (score,) = rows(run("learn", bens, learned, "--held-out", other, "-o", weights, *options))
    before, after = (
        rows(run("evaluate", other, "-a", "salience", *options, *more))[0] for more in ([], ["--rules", weights])
    )
    assert before != after and score["anaphoric"] == after["anaphoric"]
    assert [score["accuracy_a"], score["accuracy_b"]] == [before["accuracy"], after["accuracy"]]
    assert score.get("chains", {}).get("conll_b") == pytest.approx(after.get("conll"), abs=0.01)


def test_learning_says_what_is_not_held_out(bens, run):
    assert "not scored, since holding a document out takes two" in run("learn", bens / "00.conll").stderr
    assert "1 document of the held-out corpus had been" in run("learn", bens, "--held-out", bens / "00.conll").stderr
    assert not run("learn", bens, "--held-out", bens / "missing.conll", status=2).stdout


def test_the_weights_are_few_enough_to_read():
    assert 100 < len(weights_in(WEIGHTS.read_text(encoding="utf-8"))) <= 1500


def test_retraining_reproduces_the_shipped_weights(slow, corpora):
    learned = weights_in(Learner(Resolver(), read(corpora / "gum", split="train")).text())
    shipped = weights_in(WEIGHTS.read_text(encoding="utf-8"))
    # Another processor may round a weight the other way.
    assert max(abs(learned.get(name, 0) - shipped.get(name, 0)) for name in {*learned, *shipped}) <= 1


@pytest.mark.parametrize("label", ["ORG", "GPE"])
def test_a_given_name_is_not_they_whatever_the_parser_calls_it(label):
    text = document(clause("Georgia", "waved"), clause("they", "left"))
    text.name_kinds = {0: label}
    assert Resolver().resolve(text).links[0].antecedent is None


def test_a_feature_with_no_weight_gets_a_warning(write, run, tmp_path):
    def warnings(*options):
        return run("rules", "list", "--format", "jsonl", *options).stderr

    feature = "feature(P, M, headline) :- viable(P, M), in_title(M).\n"
    assert "mine.lp:1: the feature headline does nothing" in warnings("--rules", write("mine.lp", feature))
    assert not warnings("--rules", write("mine.lp", f"{feature}weight(headline, -80)."))
    run("rules", "copy", tmp_path / "copy.lp")
    assert not warnings("-a", tmp_path / "copy.lp")
