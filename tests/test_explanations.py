import random
from functools import cache
from itertools import combinations, pairwise
from pathlib import Path

import pytest
from effort import share_of
from trees import EXAMPLE, antecedents, clause, document, random_document, rows

from anaphora_asp import Explainer, InputError, Resolver, explain_errors, parse_trees, read, why_not
from anaphora_asp.cli.explaining import Request
from anaphora_asp.engine.rulebook.book import algorithm_names
from benchmarks.measuring import trees_in

THIRD_PERSON = {"he", "him", "his", "she", "her", "it", "its", "they", "them", "their"}
TOM_MET_BEN = clause("Tom", "met", "[NP Ben]")
HE_LEFT = clause("he", "left")
CENTERED_ON_NORA = clause("Nora", "left"), clause("she", "rowed"), clause("Ida", "saw", "[NP her/PRP]")


def explained(algorithm, *sentences, pronoun=None, derive=False, **options):
    return Explainer(Resolver(algorithm, **options), derive=derive).explain(document(*sentences), pronoun)[-1]


def by_text(explanation):
    return {candidate.mention.text: candidate for candidate in explanation.candidates}


@cache
def lines_of(file):
    return Path(file).read_text(encoding="utf-8").split("\n")


def pronouns_in(text):
    return sum(word.lower() in THIRD_PERSON for word in text.words)


@pytest.fixture(scope="module")
def pairs(corpora, gum_dev):
    """For each document, its pairs of neighbouring sentences that have a pronoun."""
    files = [corpora / "gum" / "const" / f"{each.id}.ptb" for each in gum_dev]
    return [list(filter(pronouns_in, map(parse_trees, map("\n".join, pairwise(trees_in(file)))))) for file in files]


def check_explanations(resolver, documents):
    explainer = Explainer(resolver)
    for each in documents:
        resolution = resolver.resolve(each)
        for link, explanation in zip(resolution.links, explainer.explain(each, resolution=resolution), strict=True):
            chosen = [candidate.mention for candidate in explanation.candidates if candidate.verdict == "chosen"]
            assert chosen == ([link.antecedent] if link.antecedent else [])
            assert chosen or explanation.reasons
            assert explanation.summary.startswith(f"'{link.pronoun.text}' {'means' if chosen else 'has no'}")
            assert (link.name or "") in explanation.summary and "unknown" not in explanation.summary
            assert all(candidate.reasons for candidate in explanation.candidates if candidate.verdict != "chosen")
            assert not explanation.readings or explanation.readings[0].chosen
            for reason in (*explanation.reasons, *(one for each in explanation.candidates for one in each.reasons)):
                file, _, line = reason.rule.rpartition(":")
                cited = lines_of(file)[int(line) - 1]
                assert reason.name in cited and not cited.lstrip().startswith("%")
                assert reason.text and "{" not in reason.text.replace("'{", "")


@pytest.mark.parametrize("algorithm", algorithm_names(with_model=False))
def test_explanations_agree_with_links_on_generated_trees(algorithm):
    seeds = share_of(range(3), algorithm_names().index(algorithm), 3)
    check_explanations(Resolver(algorithm, block_size=900), [random_document(seed, 12) for seed in seeds])


@pytest.mark.parametrize("algorithm", algorithm_names(with_model=False))
def test_explanations_agree_with_links_on_gum_dev(algorithm, pairs):
    """From each document, the shortest passage with two pronouns, or else with one."""
    passages = [min(each, key=lambda pair: (pronouns_in(pair) < 2, len(pair.words))) for each in pairs]
    check_explanations(Resolver(algorithm), share_of(passages, algorithm_names().index(algorithm), 6))


def test_reasons_are_sentences_about_the_words():
    found = by_text(
        explained("lrc", clause("the report", "named", "[NP Ida] [PP with [NP Nora]]"), clause("she", "left"))
    )
    assert [(reason.name, reason.text) for reason in found["the report"].reasons] == [
        ("gender", "'the report' is neuter, but 'she' is feminine")
    ]
    (loss,) = found["Nora"].reasons
    assert (found["Nora"].verdict, loss.name, loss.values) == ("outranked", "cf_rank", (3, 2))
    assert loss.text.startswith("the object outranks the object of a preposition: 'Ida' ranks second among the")


def test_a_tie_break_is_called_one():
    assert explained("lrc", TOM_MET_BEN, HE_LEFT, without=["cf_rank"]).link.tied
    assert not explained("lrc", TOM_MET_BEN, HE_LEFT).link.tied


def test_unresolved_pronouns_say_why():
    assert "no noun phrase" in explained("hobbs", HE_LEFT).reasons[0].text
    assert "rejected, by gender" in explained("hobbs", clause("Ida", "left"), HE_LEFT).reasons[0].text
    assert explained("hobbs", clause("it", "rained")).reasons[0].name == "non_referring"


def test_each_theory_names_where_it_found_a_candidate():
    text = clause("Ben", "left"), clause("Tom", "saw", "[NP [NP a sailor] [PP in [NP his boat]]]")

    def sources(algorithm):
        return [(each.mention.text, each.found_in) for each in explained(algorithm, *text).candidates if each.found_in]

    assert sources("hobbs") == [("a sailor in his boat", "step 6"), ("Tom", "step 7")]
    assert sources("lrc")[:2] == [("Tom", "Cf-partial"), ("a sailor in his boat", "Cf-partial")]
    assert sources("s-list") == [("Tom", "S-list"), ("Ben", "S-list"), ("a sailor in his boat", "S-list")]


def test_bfp_tabulates_its_readings():
    explanation = explained("bfp", *CENTERED_ON_NORA, clause("she", "thanked", "[NP her/PRP]"), pronoun="she@3")
    table = {
        tuple(mention.text for _, mention in reading.links): (
            reading.failed,
            reading.centers.transition,
            reading.chosen,
        )
        for reading in explanation.readings
    }
    assert table["Ida", "her"] == ((), "smooth-shift", True)
    assert table["her", "Ida"] == ((), "rough-shift", False)
    assert table["her", "her"] == (("contra_index",), "continue", False)
    (loss,) = next(each for each in explanation.candidates if each.verdict == "outranked").reasons
    assert (loss.name, loss.values) == ("transition", (3, 2))


@pytest.mark.parametrize("most", [200, 1])
def test_the_chosen_reading_may_leave_a_pronoun_unlinked(most, monkeypatch):
    monkeypatch.setattr("anaphora_asp.explain.readings.MAX_READINGS", most)
    explanation = explained("bfp", clause("Ida", "left"), clause("she", "saw", "[NP her/PRP]"), pronoun="she")
    table = [([pronoun.text for pronoun, _ in each.links], each.failed, each.chosen) for each in explanation.readings]
    assert table == [(["she"], (), True), (["she", "her"], ("contra_index",), False)][:most]


def test_rule_1_is_explained_as_a_filter():
    text = clause("Ida", "saw", "[NP a boat]"), clause("Ida", "took", "[NP a lamp] [PP in [NP its box]]")
    boat = by_text(explained("bfp", *text))["a boat"]
    assert (boat.verdict, boat.reasons[0].name) == ("rejected", "rule_1")


@pytest.mark.parametrize(
    ("rule", "verdict", "name", "text"),
    [
        ('reject(P, M, mine) :- candidate(P, M), word(M, "tom").', "rejected", "mine", "because word('Tom', \"tom\")"),
        (
            "%> '{M}' is a {role M}\nreject(P, M, mine(1)) :- candidate(P, M), role(M, subject).",
            "rejected",
            "mine",
            "'Tom' is a subject",
        ),
        (
            "criterion(mine, 90).\ncost(P, M, mine, 2) :- candidate(P, M), role(M, subject).",
            "outranked",
            "mine",
            "role('Tom', subject)",
        ),
        ("\n:- antecedent(P, M), role(M, subject).", "rejected", "constraint", "antecedent('he', 'Tom')"),
        ("\n:~ antecedent(P, M), role(M, subject). [1@500, P]", "outranked", "weak_constraint", "role('Tom', subject)"),
    ],
)
def test_a_users_rule_is_explained(rule, verdict, name, text, write):
    path = write("mine.lp", rule)
    tom = by_text(explained("hobbs", TOM_MET_BEN, HE_LEFT, rules=[path]))["Tom"]
    assert (tom.verdict, tom.reasons[0].name, tom.reasons[0].rule) == (
        verdict,
        name,
        f"{path}:{rule.count(chr(10)) + 1}",
    )
    assert text in tom.reasons[0].text


@pytest.mark.parametrize(
    ("rules", "name", "line", "text"),
    [
        (
            "skip(P, no) :- pronoun(P), quoted(P).\nreject(P, M, own) :- antecedent(P, M), role(M, subject).",
            "own",
            2,
            "if it were chosen",
        ),
        (
            "1 { reject(P, M, one) : candidate(P, M), role(M, subject) } :- pronoun(P).",
            "one",
            1,
            "role('Tom', subject)",
        ),
        (
            "%> {M} starts at '{S}'\nreject(P, M, first) :- candidate(P, M), span(M, S, _), S < 1.",
            "first",
            2,
            "'Tom' starts at '0'",
        ),
        (
            "cost(P, M, x, 1) :- candidate(P, M).\n"
            "cost(P, M, x, -2) :- candidate(P, M), role(M, object).\ncriterion(x, 95).",
            "x",
            1,
            "'Tom' costs 1 because",
        ),
        (
            "cost(P, M, x, 3) :- candidate(P, M), role(M, subject).\n"
            "cost(P, M, y, 2) :- candidate(P, M), role(M, object).\ncriterion((x; y), 95).",
            "x",
            1,
            "('Ben' costs 2 in all, and 'Tom' 3)",
        ),
    ],
)
def test_less_usual_rules_are_explained(rules, name, line, text, write):
    path = write("mine.lp", rules)
    (reason,) = by_text(explained("hobbs", TOM_MET_BEN, HE_LEFT, rules=[path]))["Tom"].reasons
    assert (reason.name, reason.rule) == (name, f"{path}:{line}")
    assert text in reason.text


def test_a_derivation_reaches_the_facts_and_their_sources(write):
    def sources(step):
        return [f"{step.text} {step.source}", *(line for premise in step.premises for line in sources(premise))]

    lexicon = write("words.csv", "word,gender\nKim,f\n")
    text = clause("Mrs. Berg", "gave", "[NP Kim] [NP a lamp]"), clause("Tom", "saw", "[NP him]")
    found = by_text(explained("lrc", *text, derive=True, lexicon=lexicon))
    derived = {name: "\n".join(sources(candidate.reasons[0].derivation)) for name, candidate in found.items()}
    assert "it is feminine, from the title" in derived["Mrs. Berg"]
    assert f"from {lexicon}:2" in derived["Kim"]
    assert "from the built-in table of nouns" in derived["a lamp"]
    assert "role('Tom', subject) from the text" in derived["Tom"]


def test_pronouns_are_picked_by_word_and_sentence():
    text = document(TOM_MET_BEN, clause("he", "said", f"[SBAR {HE_LEFT}]"), HE_LEFT)
    explainer = Explainer(Resolver())
    for selector, heads in {"HE": [3, 5, 7], "he@1": [3, 5], "he@1.2": [5], 7: [7], "he@9": []}.items():
        assert [each.link.pronoun.head for each in explainer.explain(text, selector)] == heads
    with pytest.raises(InputError, match=r"did you mean one of he@1\.1, he@1\.2"):
        why_not(explainer, text, "he@1", "Tom")


@pytest.mark.parametrize(
    ("mention", "verdict", "reached", "flip"),
    [
        ("Ben", "chosen", True, ()),
        ("Tom", "outranked", False, ("distance",)),
        ("Ida", "rejected", False, ("distance", "gender")),
        ("Carl", "rejected", False, None),
    ],
)
def test_why_not(mention, verdict, reached, flip):
    text = document(
        clause("Tom", "met", "[NP Ida]"), clause("a lamp", "hurt", "[NP Ben]"), HE_LEFT, clause("Carl", "left")
    )
    if mention == "Ida":
        text = document(clause("Ida", "left"), "[S [VP help [NP Ben]]]", HE_LEFT)
    answer = why_not(Explainer(Resolver("hobbs")), text, "he", mention)
    assert (answer.why_not.verdict, answer.why_not.reached, answer.flip) == (verdict, reached, flip)


def wins(resolver, text, pronoun, mention):
    links = resolver.resolve(text).links
    return any(link.pronoun == pronoun and link.antecedent == mention for link in links)


def questions(resolver, documents, count, dice):
    """Of a pronoun and one of the eight mentions before it."""
    texts = [resolver.describe(each) for each in documents]
    pronouns = [(text, card) for text in texts for card in text.cards[8:] if card.resolvable]
    for text, card in dice.sample(pronouns, count):
        pronoun, mention = text.mention(card.id), text.mention(card.id - dice.randint(1, 8))
        yield text, pronoun, why_not(Explainer(resolver), text, pronoun.head, mention.head)


@pytest.mark.parametrize("algorithm", algorithm_names(with_model=False))
@pytest.mark.usefixtures("slow")
def test_each_flip_selects_its_mention_on_gum_dev(algorithm, pairs):
    """It asks about the best of the losers, since finding that nothing would flip takes far longer."""
    explainer, flips = Explainer(Resolver(algorithm, block_size=900)), 0
    short = [pair for each in pairs for pair in each if len(pair.words) <= 40]
    for text in random.Random(algorithm).sample(short, 40):
        for explanation in explainer.explain(text)[-1:]:
            pronoun = explanation.link.pronoun
            for loser in [each.mention for each in explanation.candidates if len(each.reasons) == 1][:1]:
                answer = why_not(explainer, text, pronoun.head, loser.head)
                if answer.flip is not None:
                    assert wins(Resolver(algorithm, without=answer.flip), text, pronoun, answer.why_not.mention)
                    flips += bool(answer.flip)
        if flips == 2:
            break
    assert flips == 2


@pytest.mark.usefixtures("slow")
def test_no_smaller_set_flips():
    dice = random.Random(0)
    for resolver in map(Resolver, dice.sample(algorithm_names(with_model=False), 5)):
        ((text, pronoun, answer),) = questions(resolver, [random_document(seed, 4) for seed in range(6)], 1, dice)
        switches = {*resolver.rulebook.filters, *resolver.rulebook.criteria} - {"salience"}
        for size in range(3 if answer.flip is None else len(answer.flip)):
            for names in combinations(switches, size):
                variant = resolver.following(resolver.rulebook.variant(without=names))
                assert not wins(variant, text, pronoun, answer.why_not.mention)


def test_a_flip_never_names_the_whole_sum():
    text = clause("Tom", "left"), clause("he", "met", "[NP his friend] [PP with [NP a sailor]]"), HE_LEFT
    assert antecedents("salience", *text, without=["salience"])[-1] == "a sailor"
    assert why_not(Explainer(Resolver()), document(*text), "he@2", "sailor").flip is None


def test_a_given_resolution_is_not_worked_out_again(monkeypatch):
    calls, resolve = [], Resolver.resolve
    monkeypatch.setattr(Resolver, "resolve", lambda *arguments: calls.append(1) or resolve(*arguments))
    request = Request(Explainer(Resolver("recent")), None, None, errors=True, is_only_document=True)
    request.with_text(next(iter(read(EXAMPLE.with_suffix(".conll")))))
    assert len(calls) == 1


def test_summed_criteria_come_largest_first_and_give_their_sums_once():
    (explanation,) = Explainer(Resolver("rap")).explain(next(iter(read(EXAMPLE))), "its")
    first, second = by_text(explanation)["every morning"].reasons
    assert first.name == "cataphora_penalty"
    assert first.text.endswith("('the lighthouse' earns 140 in all, and 'every morning' 55)")
    assert second.text == "'the lighthouse' earns 25 as a direct object 1 sentence back"


@pytest.mark.parametrize(
    ("span", "kind", "name"),
    [
        ((1, 2), "not a mention", ""),
        ((0, 1), "not reached", ""),
        ((2, 3), "rejected", "gender"),
        ((5, 6), "outranked", "cf_rank"),
    ],
)
def test_errors_are_sorted_by_cause(span, kind, name):
    text = document(clause("Carl", "left"), clause("Ida", "gave", "[NP Tom] [NP Ben]"), HE_LEFT)
    text.gold = {span: "e", (6, 7): "e"}
    (error,) = explain_errors(Explainer(Resolver("lrc")), text)
    assert (error.miss.kind, error.miss.name) == (kind, name)


def test_json_lines(run):
    (row,) = rows(run("explain", EXAMPLE, "-a", "hobbs", "--pronoun", 11, "--why-not", 4, "--format", "jsonl"))
    assert row["antecedent"] == rows(run("resolve", EXAMPLE, "-a", "hobbs", "--format", "jsonl"))[2]["antecedent"]
    assert row["flip"] == ["distance"]
    assert {candidate["verdict"] for candidate in row["candidates"]} == {"chosen", "rejected", "outranked"}
    assert all({"name", "rule", "text"} <= reason.keys() for each in row["candidates"] for reason in each["reasons"])


def test_words_stay_words_on_the_screen_and_the_page(run, write):
    path = write("t.mrg", "(S (NP (NN <script>[bold]{M})) (VP (VBD hurt) (NP (NN x)) (NP (PRP him))))")
    for algorithm in ("hobbs", "bfp"):
        assert "'<script>[bold]{M}' is neuter" in run("explain", path, "-a", algorithm, "--details", "--derive").stdout
        page = run("explain", path, "-a", algorithm, "--format", "html", "--derive").stdout
        assert page.count("<script>") == 1
        assert "&lt;script&gt;[bold]{M}" in page
        assert "http" not in page.replace("http-equiv", "")
