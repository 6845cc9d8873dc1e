import re

import pytest
from effort import usually
from test_docs import page
from test_output_files import udapi_chains
from trees import rows

from anaphora_asp import InputError, Resolver, evaluate, read
from anaphora_asp.engine.rulebook.book import algorithm_names


@pytest.fixture(scope="module")
def scores(corpora):
    return evaluate(["hobbs", "lrc", "salience", "bfp", "s-list"], read(corpora / "gum-conll" / "dev"))


def test_accuracy_on_gum_dev_is_the_manuals(scores):
    stated = dict(re.findall(r"^\| `([\w-]+)` \| ([\d.]+) \|", page("docs/results.md"), re.MULTILINE))
    for result in scores:
        assert result.overall.anaphoric == 739
        assert f"{result.overall.accuracy:.1f}" == stated[result.algorithm]


def test_a_checkout_reads_like_its_conll_files(corpora, gum_dev, scores, run):
    def chains(document):
        return {
            frozenset(span for span, entity in document.gold.items() if entity == name)
            for name in document.gold.values()
        }

    for ours, theirs in zip(read(corpora / "gum", split="dev"), gum_dev, strict=True):
        assert (ours.id, ours.tags, chains(ours)) == (theirs.id, theirs.tags, chains(theirs))
    options = "-a", "lrc", "--format", "jsonl", "--split", "dev"
    (row,) = rows(run("evaluate", corpora / "gum", *options))
    assert (row["anaphoric"], row["accuracy"]) == (739, pytest.approx(scores[1].overall.accuracy, abs=0.05))


COMPARED = usually(["hobbs"], thoroughly=["hobbs", "lrc"])


def accuracies(documents):
    return [result.overall.accuracy for result in evaluate(COMPARED, documents, jobs=1)]


@pytest.fixture(scope="module")
def from_trees(scores):
    return [result.overall.accuracy for result in scores if result.algorithm in COMPARED]


def test_dependencies_do_as_well_as_trees(corpora, from_trees):
    assert accuracies(read(corpora / "gum" / "dep", split="dev")) == pytest.approx(from_trees, abs=2)


def test_spacys_parse_does_nearly_as_well(slow, corpora, from_trees, model):
    assert accuracies(read(corpora / "gum", split="dev", reparse=True)) == pytest.approx(from_trees, abs=5)


@pytest.mark.usefixtures("slow")
def test_litbank_is_scored_and_written_back(corpora, model, run, tmp_path):
    source = sorted((corpora / "litbank" / "conll").iterdir())[1]
    (row,) = rows(run("evaluate", source, "-a", "hobbs", "--format", "jsonl"))
    assert row["anaphoric"] > 50 and row["accuracy"] > 50
    written = run("resolve", source, "--format", "conll").stdout.splitlines()
    assert [line.rsplit("\t", 1)[0] for line in written] == [
        line.rsplit("\t", 1)[0] for line in source.read_text().splitlines()
    ]


def test_udapi_reads_our_chains_in_gum(corpora, run, tmp_path):
    run("resolve", *sorted((corpora / "gum" / "dep").glob("GUM_vlog_*"))[:3], "-o", tmp_path / "out.conllu")
    assert (
        sum(map(len, udapi_chains(tmp_path / "out.conllu")))
        == sum(len(document.gold) for document in read(tmp_path / "out.conllu"))
        > 50
    )


def test_the_wsj_sample_resolves(wsj, run):
    assert sum(len(document.sentences) for document in read(wsj)) == 3914
    found = rows(run("resolve", wsj, "-a", "hobbs", "--format", "jsonl"))
    assert sum(row["antecedent"] is not None for row in found) > 0.9 * len(found) > 1500


@pytest.mark.parametrize("algorithm", algorithm_names(with_model=False))
def test_every_algorithm_resolves_a_part_of_it(algorithm, wsj, run):
    found = rows(run("resolve", *sorted(wsj.glob("*.mrg"))[::20], "-a", algorithm, "--format", "jsonl", "--jobs", 1))
    assert sum(row["antecedent"] is not None for row in found) > 0.9 * len(found) > 50


@pytest.fixture(scope="module")
def wild(corpora):
    return list(read(corpora / "brackets", skip_bad_trees=True))


@pytest.mark.parametrize("algorithm", algorithm_names(with_model=False))
def test_trees_from_the_wild_resolve(algorithm, wild):
    assert len(wild) == 5
    links = [link for each in Resolver(algorithm).resolve_all(wild) for link in each.links]
    linked = sum(link.antecedent is not None for link in links)
    declined = sum(link.reasons == ("no_antecedent",) for link in links)
    assert linked + declined > 0.9 * len(links) > 100
    assert declined < 0.2 * len(links)


def test_unbalanced_brackets_are_located(corpora):
    with pytest.raises(InputError, match=r"159550.mrg:343: .*too many"):
        list(read(corpora / "brackets" / "masc" / "enron-thread-159550.mrg"))
