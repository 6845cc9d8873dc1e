"""Centers from gold coreference, and what is counted of them."""

import pytest
from trees import clause, conll, rows

from anaphora_asp import Resolver, evaluate, read
from anaphora_asp.experiments.disclosure import disclosure

# Ben is the one who leaves and rows, whatever a resolver makes of it.
STORY = [
    clause("Tom", "met", "[NP Ben]"),
    clause("he", "left"),
    clause("the sailor", "rowed"),
    clause("Ida", "saw", "[NP him]"),
    clause("it", "was", "[ADJP easy]"),
]
CHAINS = [(0, 1)], [(2, 3), (3, 4), (5, 7), (10, 11)], [(8, 9)]


@pytest.fixture
def story(write):
    return write("GUM_news_one.conll", conll("GUM_news_one", STORY, *CHAINS))


def centers(run, *arguments):
    return rows(run("centers", *arguments, "--format", "jsonl"))


def test_gold_and_resolved_centers_differ(story, run):
    assert [row["transition"] for row in centers(run, story, "--gold")] == [
        None,
        "continue",
        "continue",
        "retain",
        None,
    ]
    assert centers(run, story, "-a", "lrc")[2]["cb"] is None
    assert centers(run, story, "--gold")[-1]["cf"] == []


def test_gold_centers_do_not_depend_on_the_algorithm_or_the_blocks(story):
    (document,) = read(story)
    assert Resolver("hobbs", block_size=1).centers(document, gold=True) == Resolver("lrc").centers(document, gold=True)


def test_statistics_by_genre(story, run, write):
    other = write("GUM_bio_two.conll", conll("GUM_bio_two", STORY[:2], [(0, 1), (3, 4)]))
    options = "--gold", "--report", "statistics", "--set", "transition_set=extended"
    bio, news, both = centers(run, story, other, *options)
    assert [row["genre"] for row in (bio, news, both)] == ["bio", "news", "all"]
    assert [news[name] for name in ("utterances", "no_cb", "establish", "continue", "retain", "zero")] == [4, *[25] * 5]
    assert [both[name] for name in ("utterances", "cheap", "gjw95", "gjw83", "gordon")] == [5, 75, 0, 25, 25]
    assert "Claims of centering" in run("centers", story, *options).stdout


def test_coherence(story, run):
    (row,) = centers(run, story, "--gold", "--report", "coherence")
    assert [row[name] for name in ("nocb", "cheap", "kp", "bfp")] == [1, 1, 3, [2, 1, 0, 0]]


@pytest.mark.parametrize(("name", "opening"), [("a.svg", b"<?xml"), ("a.PNG", b"\x89PNG"), ("a.pdf", b"%PDF")])
def test_a_plot(name, opening, story, run, tmp_path):
    run("centers", story, "--plot", tmp_path / name)
    assert (tmp_path / name).read_bytes().startswith(opening)


def test_what_the_corpus_lacks_is_named(story, run, write):
    assert "no `# transition` lines" in run("centers", story, "--report", "agreement", status=2).stderr
    assert "no gold" in run("centers", write("a.mrg", "(S (NP (NN rain)))"), "--gold", status=2).stderr


def test_agreement_with_gum(corpora, run):
    options = "--split", "dev", "--gold", "--report", "agreement", "--set", "mentions=annotated"
    found = centers(run, corpora / "gum", *options, "--set", "pronouns_first=yes")
    assert sum(row[row["annotated"]] for row in found) > 0.85 * sum(n for row in found for n in list(row.values())[1:])


def test_the_disclosure_accounts_for_every_pronoun(write):
    sentences = [
        clause("she", "told", "[NP me] [NP that]"),
        clause("Tom", "lost", "[NP his oar]"),
        "[S `` [NP he] [VP left] '']",
        clause("it", "rained"),
        clause("she", "waited"),
    ]
    chains = [(0, 1), (14, 15)], [(2, 3)], [(3, 4)], [(4, 5), (6, 7), (9, 10)]
    (result,) = evaluate(["lrc"], write("a.conll", conll("a", sentences, *chains)), unquoted=True)
    total = disclosure(result)["total"]
    assert [total[name] for name in ("raw_count", "unannotated", "referential", "evaluation_set")] == [7, 1, 6, 2]
    assert [total[name] for name in ("speech_participant", "demonstrative", "quoted", "no_earlier_mention")] == [1] * 4
    assert [total[name] for name in ("right_within", "right_across", "recall", "resolution_rate")] == [1, 1, 100, 33.3]
    assert disclosure(result)["she"]["raw_count"] == 2


def test_evaluate_discloses(story, run):
    (row,) = rows(run("evaluate", story, "-a", "lrc", "--format", "jsonl"))
    assert (row["disclosure"]["total"]["raw_count"], row["disclosure"]["it"]["unannotated"]) == (3, 1)
    assert "less unannotated" in run("evaluate", story, "-a", "lrc").stdout
