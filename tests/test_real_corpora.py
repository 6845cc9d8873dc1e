import pytest
from trees import rows

from anaphora_asp import InputError, Resolver, algorithms, evaluate, read


def test_accuracy_on_gum_dev(corpora):
    floors = {"hobbs": 67, "lrc": 65, "bfp": 50, "s-list": 60}
    for result in evaluate([Resolver(name) for name in floors], read(corpora / "gum-conll" / "dev")):
        assert result.overall.anaphoric == 739
        assert result.overall.accuracy >= floors[result.algorithm]


def test_a_checkout_reads_like_its_conll_files(corpora, gum_dev, run):
    def chains(document):
        return {
            frozenset(span for span, entity in document.gold.items() if entity == name)
            for name in document.gold.values()
        }

    for ours, theirs in zip(read(corpora / "gum", split="dev"), gum_dev, strict=True):
        assert (ours.id, ours.tags, chains(ours)) == (theirs.id, theirs.tags, chains(theirs))
    options = "-a", "bfp", "--format", "jsonl", "--split", "dev"
    assert rows(run("evaluate", corpora / "gum", *options)) == rows(run("evaluate", corpora / "gum-conll", *options))


@pytest.fixture(scope="module")
def wsj_documents(wsj):
    return list(read(wsj))


@pytest.mark.parametrize("algorithm", algorithms())
def test_the_wsj_sample_resolves(algorithm, wsj, wsj_documents, run):
    assert sum(len(document.sentences) for document in wsj_documents) == 3914
    found = rows(run("resolve", wsj, "-a", algorithm, "--format", "jsonl"))
    assert sum(row["antecedent"] is not None for row in found) > 0.9 * len(found) > 1500


@pytest.mark.parametrize("algorithm", algorithms())
def test_trees_from_the_wild_resolve(algorithm, corpora):
    documents = list(read(corpora / "brackets", skip_bad_trees=True))
    assert len(documents) == 5
    links = [link for each in documents for link in Resolver(algorithm).resolve(each).links]
    assert sum(link.antecedent is not None for link in links) > 0.9 * len(links) > 100


def test_unbalanced_brackets_are_located(corpora):
    with pytest.raises(InputError, match=r"159550.mrg:343: .*too many"):
        list(read(corpora / "brackets" / "masc" / "enron-thread-159550.mrg"))
