"""Acquiring, storing and looking up counts, and selecting by them."""

import pickle
import sqlite3
from contextlib import closing
from itertools import product

import pytest
from test_engine import plain_clingo_links, spans
from trees import antecedents, brackets, clause, document, random_document, rows

from anaphora_asp import Explainer, InputError, Limits, Resolver
from anaphora_asp.cli import counting
from anaphora_asp.engine.rulebook.book import algorithm_names
from anaphora_asp.evidence.counts.files import read_counts
from anaphora_asp.evidence.counts.source import CountSource
from anaphora_asp.evidence.counts.store import SHIPPED, shipped_counts
from anaphora_asp.experiments.fingerprints import of_resolver
from anaphora_asp.experiments.variants import Variant

HEADER = "relation\thead\tnoun\tcount\n"
STORY = clause("the shelf", "held/VBD", "[NP the bread] [PP near [NP the lamp]]"), clause("Ida", "ate/VBD", "[NP it]")


@pytest.fixture
def table(write):
    def eaten(**counts):
        return write("counts.tsv", HEADER + "".join(f"verb-object\teat\t{noun}\t{n}\n" for noun, n in counts.items()))

    return eaten


@pytest.fixture
def corpus(write):
    sentences = [clause("gulls", "ate/VBD", f"[NP {food}]") for food in ("bread", "bread", "crabs")]
    return write("gulls.mrg", "\n".join(map(brackets, sentences)))


def looked_up(run, *arguments):
    return [tuple(row.values()) for row in rows(run("counts", *arguments, "--format", "jsonl"))]


def test_acquiring_merging_and_looking_up(run, corpus, table, tmp_path):
    stored = tmp_path / "what? #1.sqlite"
    run("counts", corpus, "-o", stored)
    assert looked_up(run, stored) == looked_up(run, corpus)
    assert looked_up(run, stored, "--noun", "Crabs") == [("verb-object", "eat", "crab", 1)]
    run("counts", stored, corpus, table(bread=10), "-o", stored, "--min-count", 3)
    assert looked_up(run, stored, "--head", "eaten") == [
        ("subject-verb", "eat", "gull", 6),
        ("verb-object", "eat", "bread", 14),
    ]
    assert read_counts(stored).count("verb-object", "eat") == 16
    unseen = looked_up(run, stored, "--relation", "verb-object", "--head", "eat", "--noun", "lamp")
    assert unseen == [("verb-object", "eat", "lamp", 0)]


def test_printed_counts_can_be_read_again(run, corpus, write):
    assert looked_up(run, write("out.csv", run("counts", corpus, "--format", "csv").stdout)) == looked_up(run, corpus)


def test_an_interrupted_or_faulty_run_leaves_the_file(run, corpus, write, tmp_path, monkeypatch):
    stored = tmp_path / "counts.sqlite"
    run("counts", corpus, "-o", stored)
    bad = write("bad.mrg", "(S (NP (NN net)")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert "not written" in run("counts", bad, "-o", stored, status=2).stderr

    def interrupt(_):
        raise KeyboardInterrupt

    monkeypatch.setattr(counting, "count_patterns", interrupt)
    run("counts", stored, corpus, "-o", stored, status=1)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_other_files_are_neither_overwritten_nor_misread(run, corpus, tmp_path):
    other, newer, cut = (tmp_path / f"{name}.sqlite" for name in ("other", "newer", "cut"))
    run("counts", corpus, "-o", newer)
    cut.write_bytes(newer.read_bytes()[:5_000])
    for path, sql in ((other, "CREATE TABLE notes (text)"), (newer, "PRAGMA user_version = 99")):
        with closing(sqlite3.connect(path)) as connection:
            connection.execute(sql)
    for path in (other, corpus):
        assert "left as it is" in run("counts", corpus, "-o", path, status=2).stderr
    for path, cause in ((other, "not one that"), (newer, "version 99"), (cut, "cannot be read")):
        assert cause in run("counts", path, status=2).stderr


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffRelation;Head;Noun;Count\r\nVerb-Object;Ate;Loaves;1200,0\r\n;;;\r\n",
        "My counts\n\ncount,noun,head,relation,note\n1 200,loaf,eat,verb_object,checked\n",
        HEADER + "verb-object\teats\tloaf\t1.0E+03\nverb object\teat up\trye loaves\t200\n",
    ],
)
def test_tables_as_people_save_them(text, write):
    assert read_counts(write("counts.txt", text)).count("verb-object", "eat", "loaf") == 1200


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("verb-objet\teat\tloaf\t3", "did you mean verb-object"),
        ("verb-object\teat\tloaf", "needs a relation"),
        *((f"verb-object\teat\tloaf\t{n}", "whole number") for n in ("-3", "2.5", "1.200", "2,000", "many", "9" * 30)),
    ],
)
def test_a_bad_row_is_named(row, cause, write):
    with pytest.raises(InputError, match=f"counts.tsv:2: .*{cause}"):
        read_counts(write("counts.tsv", HEADER + row))


def test_a_wrong_header_is_named(run, write):
    assert (
        "columns relation, head" in run("counts", write("counts.tsv", "relation\tverb\tnoun\tcount"), status=2).stderr
    )


def test_the_option_and_the_experiment_key(run, table, write):
    story = write("story.mrg", "\n".join(map(brackets, STORY)))
    (row,) = rows(run("resolve", story, "-a", "lrc", "--counts", table(lamp=9), "--format", "jsonl"))
    assert row["antecedent"]["text"] == "the lamp"
    variant = Variant(algorithm="lrc", counts="counts.tsv")
    assert variant.options == "-a lrc --counts counts.tsv"
    assert variant.resolver(story.parent, Limits()).resolve(document(*STORY)).links[0].antecedent.text == "the lamp"


@pytest.mark.parametrize("algorithm", algorithm_names(with_model=False))
def test_selection_overrules_any_algorithm_or_abstains(algorithm, table):
    for noun in ("shelf", "bread", "lamp"):
        assert antecedents(algorithm, *STORY, counts=table(**{noun: 6})) == [f"the {noun}"]
    counts = table(shelf=5, bread=5, lamp=5)
    assert antecedents(algorithm, *STORY, counts=counts) == antecedents(
        algorithm, *STORY, counts=counts, without=["selection"]
    )


def test_the_threshold_and_the_graded_variant(table):
    counts = table(bread=3 * 10**12, lamp=6)
    assert antecedents("recent", *STORY, counts=counts) == ["the lamp"]
    assert antecedents("recent", *STORY, counts=counts, parameters={"selection_threshold": 6}) == ["the bread"]
    assert antecedents("recent", *STORY, counts=counts, parameters={"selection_by": "frequency"}) == ["the bread"]


@pytest.mark.parametrize("by", ["threshold", "frequency"])
def test_only_it_is_selected_for_and_an_uncounted_name_is_kept(by, write):
    counts = write("counts.tsv", HEADER + "subject-verb\tsmile\tman\t90\nsubject-verb\topen\tshop\t90\n")

    def chosen(*sentences, **more):
        return antecedents("lrc", *sentences, counts=counts, parameters={"selection_by": by, **more})

    thanks = clause("the sailor", "thanked", "[NP the man]"), clause("he", "smiled")
    assert (chosen(*thanks), chosen(*thanks, selection_for="all")) == (["the sailor"], ["the man"])
    assert chosen(clause("Dmitri", "thanked", "[NP the man]"), thanks[1], selection_for="all") == ["Dmitri"]
    assert chosen(clause("Zorbex Corp.", "bought/VBD", "[NP a shop]"), clause("it", "opened")) == ["Zorbex Corp."]


def test_a_count_at_the_threshold_does_not_pass_it(table):
    assert antecedents("recent", *STORY, counts=table(bread=198, lamp=5)) == ["the bread"]


def test_a_candidate_that_another_filter_rejects_is_not_approved(table, write):
    rules = write("mine.lp", 'reject(P, M, stale) :- candidate(P, M), word(M, "bread").')
    assert antecedents("recent", *STORY, counts=table(bread=9), rules=[rules]) == ["the lamp"]


@pytest.mark.parametrize("block_size", [1, 10**9])
def test_the_reach_of_selection(block_size, table):
    text = clause("the bread", "arrived"), *[clause("the lamp", "burned")] * 11, STORY[1]
    options = {"counts": table(bread=9), "block_size": block_size}
    assert antecedents("lrc", *text, **options) == ["the lamp"]
    assert antecedents("lrc", *text, **options, parameters={"selection_reach": 12}) == ["the bread"]


def test_explanations_quote_the_counts(table):
    (explanation,) = Explainer(Resolver("recent", counts=table(bread=31, lamp=2))).explain(document(*STORY))
    lamp = next(each for each in explanation.candidates if each.mention.text == "the lamp")
    assert (lamp.verdict, lamp.reasons[0].name) == ("rejected", "selection")
    assert "2 times, not over the threshold of 5; 'the bread' does 31 times" in lamp.reasons[0].text


@pytest.mark.parametrize(
    ("algorithm", "parameters"),
    [
        ("lrc", {"selection_for": "all"}),
        ("hobbs", {"selection_by": "frequency", "selection_for": "all"}),
        ("rap", {"rapstat": "on", "rapstat_margin": 200}),
    ],
)
def test_plain_clingo_and_any_block_size_select_alike(algorithm, parameters, write):
    nouns = {"lamp": 90, "boat": 1, "dog": 8, "team": 1, "doctor": 400, "queen": 1, "tom": 1, "felix": 70, "ida": 1}
    slots = product(("subject-verb", "verb-object"), ("see", "take", "leave", "say", "hope"), nouns)
    lines = [f"{relation}\t{head}\t{noun}\t{nouns[noun]}\n" for relation, head, noun in slots]
    lines += [f"{relation}\tburn\t{noun}\t3000\n" for relation in ("subject-verb", "verb-object") for noun in nouns]
    options = {"counts": write("counts.tsv", HEADER + "".join(lines)), "parameters": parameters}
    text = random_document(5, sentences=30)
    links = spans(Resolver(algorithm, **options).resolve(text))
    assert links != spans(Resolver(algorithm).resolve(text))
    assert links == plain_clingo_links(Resolver(algorithm, **options).program(text))
    assert links == spans(Resolver(algorithm, **options, block_size=1).resolve(text))


def test_only_the_counts_that_a_document_needs_become_facts(table):
    facts = Resolver("lrc", counts=table(bread=9, cake=40)).facts(document(*STORY))
    assert [line for line in facts.splitlines() if "_count(" in line or "_total(" in line] == [
        'pattern_count(verb_object,"eat","bread",9).',
        'noun_total(verb_object,"bread",9).',
    ]


def test_rules_that_read_no_counts_look_nothing_up(monkeypatch):
    monkeypatch.delattr(CountSource, "facts")
    assert antecedents("lrc", *STORY) == ["the shelf"]
    assert antecedents("rap", *STORY) == ["the bread"]


def test_a_users_rule_reads_the_shipped_table(write):
    rules = write(
        "mine.lp",
        "criterion(usual, 60).\ncost(P, M, usual, -100 * N / All) :- candidate(P, M), slot(P, R, H), lemma(M, Noun),"
        " pattern_count(R, H, Noun, N), slot_total(R, H, All).",
    )
    assert antecedents("lrc", *STORY, rules=[rules]) == ["the bread"]
    assert SHIPPED.stat().st_size <= 5_000_000
    assert shipped_counts().count("verb-object", "open", "door") > 100


def test_counts_reach_other_processes_and_fingerprints(table, run, corpus, tmp_path):
    stored = tmp_path / "counts.sqlite"
    prints = set()
    for bread in (7, 8):
        run("counts", table(bread=bread), "-o", stored)
        for file in (stored, table(bread=bread)):
            resolver = Resolver("lrc", counts=file)
            assert pickle.loads(pickle.dumps(resolver.counts)).count("verb-object", "eat", "bread") == bread
            prints.add(of_resolver(resolver))
    assert len(prints) == 2
