"""The hooks for a ranking of Cf, an utterance unit and an order of transitions."""

import pytest
from test_docs import blocks, check, transcripts
from test_one_meaning import plain_links, spans
from trees import EXAMPLE, annotated, antecedents, clause, document, random_document

from anaphora_asp import Explainer, Resolver
from anaphora_asp.engine.diagnostics.slowness import slow_rules

PAGE = "docs/own-theory.md"
SHOWN = {text[2:].partition(":")[0]: text for text in blocks(PAGE, "prolog")}
PEOPLE, ADVERBIALS, SHIFTS = SHOWN.values()
OLD_CB_FIRST = "rank_by(M, 1) :- utterance(M, U), entity(M, E), previous(U, V), center(V, E)."
GAVE = clause("a sailor", "gave", "[NP Tom] [NP a lamp] [PP near [NP the boat]]")
LEFT, RAINED = clause("Ben", "left"), clause("it", "rained")
SAID = f"[S [SBAR when {RAINED}] , [NP Tom] [VP said [SBAR that/IN {LEFT}]]]"
# Ida is the Cb of the second sentence. "She" is she in a continue, and Nora in a smooth shift.
WOMEN = clause("Ida", "left"), clause("she", "met", "[NP Nora]"), clause("she", "waited")


@pytest.fixture
def own(write):
    def resolver(rules, algorithm="lrc", **parameters):
        return Resolver(algorithm, rules=[write("mine.lp", rules)], parameters=parameters)

    return resolver


def cf(resolver, sentence):
    return [mention.text for mention in resolver.centers(document(sentence))[0].cf]


def utterances(resolver, sentence):
    text = resolver.describe(document(sentence))
    return [text.document.text(each.tree.start, each.tree.end) for each in text.utterances]


def last_link(resolver, *sentences):
    return resolver.resolve(document(*sentences)).links[-1].referent.text


def test_the_page_on_gum(write, tmp_path, monkeypatch, corpora, run):
    for name, text in SHOWN.items():
        write(name, text)
    (tmp_path / "gum").symlink_to(corpora / "gum")
    monkeypatch.chdir(tmp_path)
    check(list(transcripts(PAGE)), run)


@pytest.mark.parametrize("algorithm", ["lrc", "bfp", "cot"])
def test_a_ranking_changes_cf_and_links(algorithm, own):
    assert cf(own(PEOPLE, algorithm), clause("a lamp", "hurt", "[NP Tom] [PP near [NP me]]")) == ["me", "Tom", "a lamp"]
    story, objects = (clause("Tom", "met", "[NP Ben]"), clause("he", "left")), "rank_by(M, 1) :- role(M, object)."
    assert (last_link(Resolver(algorithm), *story), last_link(own(objects, algorithm), *story)) == ("Tom", "Ben")


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ('rank_by(M, 900) :- word(M, "lamp").', "a lamp, a sailor, Tom, the boat"),
        ("rank_by(M, 1) :- animacy(M, inanimate).", "a lamp, the boat, a sailor, Tom"),
        ('rank_by(M, (1; 3)) :- word(M, "boat"). rank_by(M, 2) :- word(M, "tom").', "the boat, Tom, a sailor, a lamp"),
        ("rank_by(M, (0, -Place)) :- place(M, Place).", "the boat, a lamp, Tom, a sailor"),
        ('rank_by(M, 1) :- word(M, ("tom"; "boat")). demoted(M) :- type(M, name).', "the boat, a sailor, a lamp, Tom"),
    ],
)
def test_every_mention_has_one_rank(rules, expected, own):
    assert ", ".join(cf(own(rules), GAVE)) == expected


def test_a_ranking_holds_for_gold_centers_and_explanations(own):
    resolver = own("rank_by(M, 1) :- role(M, object).", "bfp")
    text = annotated(
        [clause("Tom", "met", "[NP Ben]"), clause("he", "saw", "[NP him]")], [(0, 1), (3, 4)], [(2, 3), (5, 6)]
    )
    assert [each.centers(text, gold=True)[1].cb.text for each in (Resolver("bfp"), resolver)] == ["he", "him"]
    first, _ = Explainer(resolver).explain(text)
    assert first.link.antecedent.text == "Tom" and first.readings[0].centers.cb.text == "him"


@pytest.mark.parametrize(
    ("rules", "unit", "sentence", "expected"),
    [
        (ADVERBIALS, "conjunct", SAID, "when it rained , | Tom said that Ben left"),
        (
            'split_off(C) :- host_verb(C, "say"), not fronted_clause(C).',
            "sentence",
            SAID,
            "when it rained , Tom said | that Ben left",
        ),
        (
            "never_split(C) :- clause_kind(C, complement).",
            "finite_clause",
            SAID,
            "when it rained , | Tom said that Ben left",
        ),
        (ADVERBIALS, "conjunct", clause("Tom", "asked", f"[SBAR if/IN {RAINED}]"), "Tom asked if it rained"),
        (ADVERBIALS, "conjunct", clause("Tom", "left", f"[PP after {RAINED}]"), "Tom left | after it rained"),
        (ADVERBIALS, "conjunct", clause("Tom", "left", f"[SBAR-TMP now/RB {RAINED}]"), "Tom left | now it rained"),
        (ADVERBIALS, "conjunct", f"[S [NP Tom] [SBAR when {RAINED}] [VP left]]", "Tom when it rained left"),
        (
            'split_off(C) :- clause_kind(C, relative), clause_verb(C, "leave"), clause_length(C, 2).',
            "conjunct",
            clause("Tom", "saw", "[NP [NP a man] [SBAR [WHNP who] [S [VP left]]]]"),
            "Tom saw a man | who left",
        ),
        (
            'never_split(C) :- clause_kind(C, conjunct), clause_opener(C, "and").',
            "conjunct",
            f"[S {LEFT} and {RAINED} , but {LEFT} and {RAINED} ./.]",
            "Ben left and it rained , | but Ben left and it rained .",
        ),
        (
            'split_off(C) :- clause_opener(C, "but").',
            "sentence",
            f"[S {LEFT} but {RAINED} and {LEFT}]",
            "Ben left | but it rained and Ben left",
        ),
    ],
)
def test_the_rules_say_what_an_utterance_is(rules, unit, sentence, expected, own):
    assert " | ".join(utterances(own(rules, utterance_unit=unit), sentence)) == expected


@pytest.mark.parametrize(
    "rules", ["split_off(C) :- clause_length(C, _).", "split_off(C) :- clause_length(C, N), N \\ 2 = 0."]
)
def test_no_split_loses_a_word_or_mention(rules, own):
    text = random_document(rules, 60)
    whole, split = Resolver().describe(text), own(rules, utterance_unit="sentence").describe(text)
    assert [leaf.word for each in split.utterances for leaf in each.tree.leaves()] == text.words
    assert [card.head for card in split.cards] == [card.head for card in whole.cards]
    assert len(split.utterances) > len(whole.utterances)


def test_only_the_algorithm_goes_by_the_new_utterances(write):
    resolver = Resolver("lrc", scope="all", rules=[write("mine.lp", "".join(SHOWN.values()))])
    assert [len(utterances(each, SAID)) for each in resolver.passes] == [1, 2]
    assert len(resolver.centers(document(SAID))) == 2


def test_a_split_sentence_is_not_held_to_the_corpuss_transition(own):
    text = document(LEFT, SAID, LEFT)
    for sentence in text.sentences:
        sentence.transition = "retain"
    rows = own(ADVERBIALS, utterance_unit="sentence", transition_set="extended").centers(text)
    assert [row.annotated for row in rows] == ["retain", None, None, "retain"]


def test_the_pages_order_puts_a_smooth_shift_before_a_retain(own):
    story = *WOMEN[:2], clause("Nora", "thanked", "[NP her aunt]")
    free = {"rule_1_as": "preference"}
    assert last_link(Resolver("bfp", parameters=free), *story) == "Ida"
    assert last_link(own(SHIFTS, "bfp", **free), *story) == "Nora"


@pytest.mark.parametrize(
    ("rules", "story", "before", "after"),
    [
        ("transition_cost(continue, 3).", WOMEN, "Ida", "Nora"),
        ("transition_cost(smooth_shift, -1).", WOMEN, "Ida", "Nora"),
        ("transition_cost(establish, 9).", WOMEN, "Ida", "Ida"),
        ("transition_cost(continue, 9). transition_cost(establish, 0).", WOMEN, "Ida", "Nora"),
    ],
)
def test_a_transition_that_is_not_named_keeps_its_cost(rules, story, before, after, own):
    assert (last_link(Resolver("bfp"), *story), last_link(own(rules, "bfp"), *story)) == (before, after)


@pytest.mark.parametrize(
    ("transition", "earlier"), [("null", [clause("Ida", "left")]), ("zero", [clause("Ida", "left")] * 2)]
)
def test_having_no_cb_may_cost_less(transition, earlier, write):
    story = *earlier, clause("Nora", "lost", "[NP her oar]")
    other = {"null": "zero", "zero": "null"}[transition]
    found = [
        antecedents("bfp", *story, rules=[write("mine.lp", rules)], without=["distance", "fallback_order"])
        for rules in (
            f"transition_cost({transition}, -1).",
            f"transition_cost({other}, -1).",
            "transition_cost(establish, 5).",
        )
    ]
    assert found == [["Nora"], ["Ida"], ["Nora" if transition == "null" else "Ida"]]


@pytest.mark.parametrize("algorithm", ["lrc", "bfp", "cot"])
@pytest.mark.parametrize("ranking", [PEOPLE, OLD_CB_FIRST], ids=["by_facts", "by_links"])
def test_the_printed_program_has_the_same_links(algorithm, ranking, write):
    more = "split_off(C) :- clause_kind(C, complement). transition_cost(zero, 0)."
    rules, text = [write("mine.lp", ranking + ADVERBIALS + SHIFTS + more)], random_document(algorithm, 6)
    resolver = Resolver(algorithm, rules=rules, block_size=1)
    assert spans(resolver.resolve(text)) == plain_links(resolver.program(text))


def test_the_hooks_keep_a_long_document_in_blocks(own):
    assert not slow_rules(own("".join(SHOWN.values()), "bfp").rulebook)


@pytest.mark.parametrize(
    ("rule", "said"),
    [
        ("rank_by(1, M) :- role(M, subject).", "did you mean rank_by(M, Key)?"),
        ("rank_by(M, Role) :- role(M, Role).", "words rank by the alphabet"),
        ("rank_by(M, 1) :- role(M, subject). rank_by(M, (0, D)) :- depth(M, D).", "differ in length"),
        ("rank_by(M) :- role(M, subject).", "did you mean rank_by/2?"),
        ("rankby(M, 1) :- role(M, subject).", "did you mean rank_by/2?"),
        ("transition_cost(smooth-shift, 1).", "did you mean smooth_shift?"),
        ('transition_cost("retain", 1).', "did you mean retain?"),
        ("transition_cost(retain, low).", "did you mean a whole number"),
        ("transition_cost(retain, (1; 2)).", "retain has two costs"),
        ("split_off(C) :- role(C, adverbial).", "did you mean one of clause_kind, "),
        ("split_off(C) :- clause_kind(C, adverbal).", "did you mean adverbial?"),
        ("split_off(C) :- clause_opener(C, because).", 'did you mean "because"?'),
        ('split_off(C) :- clause_tag(C, "tmp").', 'did you mean "TMP"?'),
        ("split_off(adverbial).", "did you mean a variable"),
        ("rank_by(M, 1) :- parent(M, C), clause_kind(C, adverbial).", "known only while a text is described"),
    ],
)
def test_a_slip_is_refused_with_its_line(rule, said, write, run):
    error = run("rules", "check", write("mine.lp", f"% Mine.\n{rule}"), "-a", "bfp", status=2).stderr
    assert "mine.lp:2: " in error and said in error


@pytest.mark.parametrize(
    ("rules", "options", "warns"),
    [
        (PEOPLE, ["-a", "hobbs"], True),
        (PEOPLE, ["-a", "cot"], False),
        (SHIFTS, ["-a", "lrc"], True),
        (SHIFTS, ["-a", "bfp", "--set", "rule_2_form=cheapness"], True),
        (SHIFTS, ["-a", "bfp-carter"], False),
    ],
)
def test_a_hook_that_is_not_read_gets_a_warning(rules, options, warns, write, run):
    assert ("no link" in run("resolve", EXAMPLE, "--rules", write("mine.lp", rules), *options).stderr) == warns


def test_a_second_rank_for_a_transition_points_to_the_hook(write, run):
    rules = write("mine.lp", "transition_rank(retain, 5).")
    assert "mine.lp:1: this adds to the built-in rank" in run("rules", "check", rules, "-a", "bfp").stderr
