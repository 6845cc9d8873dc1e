"""A document's links are the optimum of its whole program, whoever wrote the rules and however it is solved."""

import os

import clingo
import pytest
from effort import slow_case, usually
from random_rules import random_rules
from trees import antecedents, clause, document, random_document, referents, rows

from anaphora_asp import Explainer, Limits, Resolver, RuleError, chains
from anaphora_asp.engine.rulebook.files import CONFINEMENT, Confinement
from anaphora_asp.engine.rulebook.predicates import CARRIED
from anaphora_asp.resources import RULES

# ANAPHORA_SEEDS=1000 looks for new faults.
USUAL_SEEDS = 18
SEEDS = range(int(os.environ.get("ANAPHORA_SEEDS", usually(USUAL_SEEDS, thoroughly=2 * USUAL_SEEDS))))
ALGORITHMS = ["hobbs", "salience", "lrc", "recent", "s-list", "hobbs", "salience", "bfp", "lrc-f"]


@pytest.fixture
def in_this_process(monkeypatch):
    """A user's rules are otherwise solved in a worker, which would parse and analyse them again."""
    monkeypatch.setattr("anaphora_asp.workers.serving.is_worker", True)


def generated(seed):
    """An algorithm, and rules to add to it."""
    algorithm = ALGORITHMS[seed % len(ALGORITHMS)]
    return algorithm, random_rules(seed, weighs=algorithm == "salience")


def plain_links(program):
    """None if it has no answer."""
    control, found = clingo.Control(["--opt-strategy=usc", "--warn=none"]), []
    control.add(program)
    control.ground([("base", [])])
    control.solve(on_model=lambda model: found.append(model.symbols(shown=True)))
    if not found:
        return None
    atoms = [(atom.name, [term.number for term in atom.arguments]) for atom in found[-1]]
    spans = {terms[0]: tuple(terms[1:]) for name, terms in atoms if name == "span"}
    return {spans[terms[0]]: spans[terms[1]] for name, terms in atoms if name == "antecedent"}


def spans(resolution):
    links = [link for link in resolution.links if link.antecedent]
    return {(link.pronoun.start, link.pronoun.end): (link.antecedent.start, link.antecedent.end) for link in links}


def our_links(resolver, document):
    try:
        return spans(resolver.resolve(document))
    except RuleError as error:
        assert "no answer" in error.cause or "contradicts" in error.cause
        return None


@pytest.mark.parametrize("seed", SEEDS)
def test_tiny_blocks_and_packed_batches_give_plain_clingos_links(seed, write, in_this_process):
    algorithm, text = generated(seed)
    rules = [write("mine.lp", text)]
    packing, tiny = (Resolver(algorithm, rules=rules, block_size=size) for size in (1_500, 1))
    long = random_document(seed, sentences=16)
    assert our_links(tiny, long) == plain_links(tiny.program(long)), text
    short = [random_document(f"{seed} {number}", sentences=2) for number in range(usually(3, thoroughly=6))]
    expected = [plain_links(tiny.program(document)) for document in short]
    if None not in expected:
        assert list(map(spans, packing.resolve_all(short))) == expected, text


@pytest.mark.parametrize("seed", SEEDS[::7])
def test_explanations_and_centers_do_not_depend_on_the_blocks(seed, write, in_this_process):
    algorithm, text = generated(seed)
    rules = [write("mine.lp", text)]
    whole, tiny = (Resolver(algorithm, rules=rules, block_size=size) for size in (10**6, 1))
    long = random_document(seed, sentences=9)
    if our_links(whole, long) is not None:
        assert tiny.centers(long) == whole.centers(long), text
        for each in Explainer(tiny).explain(long):
            chosen = [candidate.mention for candidate in each.candidates if candidate.verdict == "chosen"]
            assert chosen == [each.link.antecedent] * bool(each.link.antecedent), text


def way_of(resolver):
    plan = resolver.rulebook.program(CARRIED).plan
    if plan.locality.far:
        return "at once" if any(each.entangles for each in plan.locality.far) else "wide"
    return "tables" if plan.tables else "shared" if plan.may_share else "real numbers"


def test_the_generated_rules_take_every_way_through_the_engine(write):
    files = (write(f"{seed}.lp", generated(seed)[1]) for seed in range(USUAL_SEEDS))
    assert len({way_of(Resolver("recent", rules=[file])) for file in files}) == 5


@pytest.mark.parametrize(
    ("conditions", "way"),
    [
        ("M > P, not prepended(P)", "shared"),
        ("utterance(M, U), utterance(X, U - 2), role(X, subject)", "shared"),
        ("antecedent(M, A), role(A, subject)", "shared"),
        ("antecedent(Q, M), Q < P", "shared"),
        ("not parent(_, M)", "shared"),
        ("utterance(M, 1)", "real numbers"),
        ('document("story")', "real numbers"),
        ('word(X, "epilogue")', "tables"),
        ("word(M, W), #count { X : word(X, W) } = 1", "tables"),
        ("name(M, Name), name(X, Name), X < M", "tables"),
        ("lemma(M, Noun), pattern_count(_, _, Noun, _)", "tables"),
        ("entity(M, E), entity(X, E), X < M, role(X, subject)", "wide"),
        ("antecedent(Q, M), Q > P", "at once"),
        ("viable(M, _)", "at once"),
    ],
)
def test_a_rule_is_solved_in_the_quickest_way_that_is_exact(conditions, way, write, run):
    rule = write("mine.lp", f"criterion(mine, 50).\ncost(P, M, mine, 1) :- candidate(P, M), {conditions}.")
    assert way_of(Resolver("hobbs", rules=[rule])) == way
    slow = [row["rule"] for row in rows(run("rules", "check", rule, "-a", "hobbs", "--format", "jsonl")) if row["slow"]]
    assert slow == [f"{rule}:2"] * (way in ("wide", "at once"))


REJECT_TOM = 'reject(P, M, mine) :- candidate(P, M), word(M, "tom")'
COSTING = "criterion(mine, 95). within_reach(mine). cost(P, M, mine, {}) :- candidate(P, M), {}."


OTHER_SHAPES = [
    'mood(M, dark) :- word(M, "queen"). some(K) :- mood(_, K). skip(P, mine) :- pronoun(P), some(dark).',
    "class(M, human) :- name(M, _). class(M, thing) :- gender(M, n). "
    "size(K, N) :- class(_, K), N = #count { X : class(X, K) }. " + COSTING.format("N", "class(M, K), size(K, N)"),
    "share(U, 100 * K / N) :- utterance(_, U), K = #count { X : name(X, _), utterance(X, U) }, "
    "N = #count { X : word(X, _), utterance(X, U) }. " + COSTING.format("N", "utterance(M, U), share(U, N)"),
    "candidate(P, M) :- seeking(P), utterance(P, U), utterance(M, U - 3), role(M, subject). "
    + COSTING.format(-1, "utterance(M, U), utterance(X, U - 7), place(X, 3)"),
    f"#const start = 0. {REJECT_TOM}, sentence(start, _).",
    "#const early = 2 * 2. skip(P, mine) :- pronoun(P), utterance(P, U), U < early.",
    f"#const two = 1 + 1. #const same = two. {REJECT_TOM}, same = 2.",
    "skip(P, mine) :- pronoun(P), utterance(P, U), not utterance_span(U - 1, _, _).",
    '-wanted(M) :- word(M, "boat"), role(M, oblique). wanted(M) :- antecedent(_, M).',
    f"#external strict. [true] #external lax. {REJECT_TOM}, strict, not lax. "
    'loose(X) :- lax, word(X, "tom"). reject(P, M, far) :- candidate(P, M), word(M, "ida"), loose(_).',
    'lemma(M, "man") :- name(M, _). '
    + COSTING.format("-N", "slot(P, R, Head), lemma(M, Noun), pattern_count(R, Head, Noun, N)"),
    ':- word(M, "dog"), role(A, object), entity(A, M), M != A.',
    ":- role(A, subject), role(B, object), parent(A, C), parent(B, C), "
    "pronoun(B), not reflexive(B), entity(A, E), entity(B, E).",
]
# A weighted sum is slow to ground, so usually it meets only the rules that add a cost or a constraint on entities.
WITH_SUMS = [
    ("salience", rules) if "cost(" in rules or "entity(" in rules else slow_case("salience", rules)
    for rules in OTHER_SHAPES
]


@pytest.mark.parametrize(("algorithm", "rules"), [*(("hobbs", rules) for rules in OTHER_SHAPES), *WITH_SUMS])
def test_rules_of_other_shapes_give_plain_clingos_links_and_the_same_reasons(algorithm, rules, write, in_this_process):
    sizes = 1, 2_500, 10**6
    tiny, packing, whole = (Resolver(algorithm, rules=[write("mine.lp", rules)], block_size=size) for size in sizes)
    short = (random_document(seed, sentences=2) for seed in range(usually(3, thoroughly=8)))
    documents = [random_document("long", sentences=16), *short]
    expected = list(map(whole.resolve, documents))
    assert list(map(spans, expected)) == [plain_links(whole.program(each)) for each in documents]
    assert [tiny.resolve(documents[0]), *packing.resolve_all(documents[1:])] == expected


def test_a_constraint_on_the_entities_of_a_clause_is_solved_in_blocks(write):
    rule = write("mine.lp", ":- parent(A, C), parent(B, C), A < B, entity(A, E), entity(B, E).")
    assert not Resolver(rules=[rule]).rulebook.program(CARRIED).plan.locality.far


@pytest.mark.parametrize("algorithm", ["hobbs", "salience"])
def test_arithmetic_on_a_word_is_refused_in_a_filter_that_reads_links(algorithm, write):
    rule = write("mine.lp", "reject(P, M, mine) :- candidate(P, M), antecedent(M, A), word(A, W), W + 1 > 0.")
    with pytest.raises(RuleError, match=r"mine.lp:1: operation undefined"):
        antecedents(algorithm, *STORY, clause("he", "waited"), rules=[rule])


def test_each_negated_head_of_a_rule_contradicts_its_opposite(write):
    denying = '{ -wanted(M); -liked(M) } = 2 :- word(M, "tom").'
    for name in ("wanted", "liked"):
        rule = write("mine.lp", f"{denying} {name}(M) :- antecedent(_, M).")
        assert antecedents("hobbs", *STORY, rules=[rule]) == ["Ben"]


def test_a_limit_names_the_widest_join(write):
    cubic = "trio(A) :- word(A, _), word(B, _), word(C, _), A < B, B < C."
    rules = write("mine.lp", f'{REJECT_TOM}, word(X, "epilogue").\n{cubic}\nskip(P, mine) :- pronoun(P), trio(P).')
    with pytest.raises(RuleError, match=r"mine.lp:2: stopped on document at the time limit"):
        antecedents("hobbs", *STORY, *[FILLER] * 1_500, rules=[rules], limits=Limits(seconds=1))


def test_short_documents_share_a_program_under_a_users_rule(write, monkeypatch, in_this_process):
    made, control = [], clingo.Control
    resolver = Resolver("hobbs", rules=[write("mine.lp", "reject(P, M, ahead) :- candidate(P, M), M > P.")])
    monkeypatch.setattr(clingo, "Control", lambda *given, **named: made.append(1) or control(*given, **named))
    assert len(list(resolver.resolve_all(random_document(seed, sentences=2) for seed in range(60)))) == 60
    assert 0 < len(made) < 10


STORY = clause("Tom", "met", "[NP Ben]"), clause("he", "left")
FILLER = clause("the old lamp", "burned", "[PP near [NP the old boat]]")


def test_a_word_counts_however_far_on_it_is(write):
    rule = write("mine.lp", 'reject(P, M, late) :- candidate(P, M), word(M, "tom"), word(X, "epilogue").')
    assert antecedents("hobbs", *STORY, *[FILLER] * 2_500, rules=[rule]) == ["Tom"]
    assert antecedents("hobbs", *STORY, *[FILLER] * 2_500, "[S [NP Epilogue]]", rules=[rule]) == ["Ben"]


def test_a_closing_question_counts_for_every_pronoun(write):
    rule = write("mine.lp", "skip(P, asked) :- pronoun(P), question(_).")
    text = *STORY * 400, "[S [NP Ida] [VP left] ?/.]"
    assert antecedents("hobbs", *text, rules=[rule]) == [None] * 400


def test_an_edit_to_a_shipped_file_means_the_same_in_every_document():
    file = RULES / "filters" / "agreement.lp"
    edited = f"{file.read_text(encoding='utf-8')}skip(P, opening) :- pronoun(P), utterance(P, 1).\n"
    with CONFINEMENT.set(Confinement(None, {file: edited})):
        resolver = Resolver("hobbs", block_size=200)
    resolutions = resolver.resolve_all([document(*STORY, clause("he", "waited"))] * 8)
    assert [[link.reasons for link in each.links] for each in resolutions] == [[("opening",), ()]] * 8


def test_a_rule_over_all_pairs_of_mentions_keeps_within_the_limits(write):
    pairs = "pair(A, B) :- utterance(A, _), utterance(B, _), A != B."
    rule = write("mine.lp", f'{pairs}\nreject(P, M, mine) :- candidate(P, M), pair(P, M), word(M, "tom").')
    text = [*STORY, *[FILLER] * 60] * 12
    assert antecedents("hobbs", *text, rules=[rule], limits=Limits(megabytes=150)) == ["Ben"] * 12


def test_a_constraint_on_a_later_link_changes_an_earlier_one(write):
    rule = write("mine.lp", ':- antecedent(P, M), antecedent(M, A), word(A, "tom").')
    text = *STORY, clause("he", "waited")
    assert referents("hobbs", *text) == ["Tom", "Tom"]
    for size in (1, 10_000):
        assert referents("hobbs", *text, rules=[rule], block_size=size) == ["Ben", "Ben"]
        (first, _) = Explainer(Resolver("hobbs", rules=[rule], block_size=size)).explain(document(*text))
        assert [each.mention.text for each in first.candidates if each.verdict == "chosen"] == ["Ben"]


def test_equal_costs_get_a_warning_that_says_how_to_add_them_up(write, run):
    rules = (
        "criterion(mine, 85).\ncost(P, M, mine, 1) :- candidate(P, M), role(M, subject).\ncost(P, M, mine, 1) :- {}."
    )
    said = run("rules", "list", "--rules", write("a.lp", rules.format("candidate(P, M), name(M, _)"))).stderr
    assert "a.lp:3: where the rule on line 2 applies too, mine costs 1 only once. To add the two up" in said
    assert not run("rules", "list", "--rules", write("b.lp", rules.format("viable(P, M), not role(M, subject)"))).stderr


def test_only_a_version_line_replaces_the_shipped_weights(write):
    text = random_document(0, sentences=20)
    usual = Resolver().resolve(text)

    def under(rules):
        resolver = Resolver(rules=[write("mine.lp", rules)])
        resolution = resolver.resolve(text)
        assert plain_links(resolver.program(text)) == spans(resolution)
        return resolution

    assert under("learned_weight(wh_word, -1).") == usual
    assert under("weights_version(1). learned_weight(wh_word, -1).") != usual
    assert under("learned_weight(mentions_away, 500).") == under("weight(mentions_away, 500).") != usual


def chained(resolver, *sentences):
    text = resolver.describe(document(*sentences))
    return [[each.text for each in chain.mentions] for chain in chains(text, resolver.resolve(text))]


def test_chains_are_the_entities_of_the_rules(write):
    apposed = "[S [NP [NP Ida] , [NP a widow] ,] [VP waited]]"
    assert chained(Resolver("hobbs"), apposed, clause("she", "left"), clause("Ida", "rowed")) == [
        ["Ida , a widow", "a widow", "she", "Ida"]
    ]
    text = clause("a boat", "sank"), clause("it", "broke"), clause("the boat", "drifted")
    assert chained(Resolver("hobbs"), *text) == [["a boat", "it"]]
    same_noun = write("mine.lp", "own_entity(M, Noun) :- lemma(M, Noun).")
    assert chained(Resolver("hobbs", rules=[same_noun]), *text) == [["a boat", "it", "the boat"]]
