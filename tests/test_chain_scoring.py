"""The measures of whole chains, by their definitions and against CorefUD's scorer."""

import gc
import re
import runpy
import sys
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

import pytest
lazy from udapi.block.corefud.movehead import MoveHead
lazy from udapi.core.document import Document

from anaphora_asp import Resolver, read
from anaphora_asp.evaluation.chain_scoring import ChainScore, GoldChains, Phrase, score_entities
from anaphora_asp.evaluation.matching import best_pairs
from anaphora_asp.writers import conll

SCORERS_NAMES = {"muc": "muc", "bcub": "b_cubed", "ceafe": "ceaf_e", "lea": "lea"}


def entities(written):
    return [[Phrase(ord(letter), ord(letter) + 1, ord(letter)) for letter in each] for each in written.split()]


def scored(key, response):
    return score_entities(entities(key), entities(response))


def test_each_measure_follows_its_definition():
    score = scored("abc defg", "ab cd fghi")
    assert score.muc[:2] == pytest.approx((100 * 2 / 5, 100 * 2 / 5))
    assert score.b_cubed[:2] == pytest.approx((100 * (5 / 3 + 5 / 4) / 7, 100 * (2 + 1 + 1) / 8))
    assert score.ceaf_e[:2] == pytest.approx((100 * (4 / 5 + 1 / 2) / 2, 100 * (4 / 5 + 1 / 2) / 3))
    assert score.lea[:2] == pytest.approx((100 * (3 / 3 + 4 / 6) / 7, 100 * (2 + 4 / 6) / 8))
    assert score.conll == pytest.approx((40 + 45.4545 + 52) / 3, abs=1e-3)


def test_singletons_count_on_neither_side():
    assert scored("ab c", "ab d").conll == 100
    assert scored("ab", "a b").conll == scored("", "").conll == 0


def test_documents_add_up_by_their_counts():
    assert (scored("abc", "ab") + scored("de fg", "defg")).counts == pytest.approx(
        scored("abc de fg", "ab defg").counts
    )


def test_mentions_match_by_head_and_then_by_overlap():
    she, they = Phrase(10, 11, 10), Phrase(12, 13, 12)
    key = [[Phrase(0, 2, 1), she], [Phrase(0, 6, 1), they]]
    assert score_entities(key, [[Phrase(1, 2, 1), she], [Phrase(0, 5, 1), they]]).conll == 100
    assert score_entities(key, [[Phrase(0, 2, 0), she]]).muc.f1 == 0


def test_the_best_pairing_is_not_the_greedy_one():
    assert sorted(best_pairs({(0, 0): 3, (0, 1): 2, (1, 0): 2, (5, 5): 1})) == [(0, 1), (1, 0), (5, 5)]


def test_a_long_document_needs_no_table_of_all_its_entities():
    key = [[Phrase(at, at + 1, at) for at in range(first, first + 3)] for first in range(0, 45_000, 3)]
    assert score_entities(key, [each[:2] for each in key]).ceaf_e.f1 == pytest.approx(80)


def with_heads(text, path):
    document = Document()
    document.from_conllu_string(text)
    MoveHead().run(document)
    document.meta["global.Entity"] = "eid-etype-head-other"
    path.write_text(document.to_conllu_string(), "utf-8")
    return str(path)


@pytest.fixture
def official(corpora, tmp_path, monkeypatch, capsys):
    scorer = corpora.parent / "tools" / "corefud-scorer"
    if not scorer.is_dir():
        pytest.skip(f"put CorefUD's scorer in {scorer} to run this test")

    def figures(key, response):
        files = with_heads(key, tmp_path / "key.conllu"), with_heads(response, tmp_path / "response.conllu")
        monkeypatch.syspath_prepend(scorer)
        monkeypatch.setattr(sys, "dont_write_bytecode", True)
        monkeypatch.setattr(sys, "argv", ["corefud-scorer.py", *files, "-m", *SCORERS_NAMES])
        runpy.run_path(str(scorer / "corefud-scorer.py"), run_name="__main__")
        gc.collect()
        report = capsys.readouterr().out
        found = re.findall(r"(\w+)\nRecall: (\S+)\s+Precision: (\S+)\s+F1: (\S+)", report)
        measures = {SCORERS_NAMES[name]: tuple(map(float, three)) for name, *three in found}
        return measures, float(re.search(r"CoNLL score: (\S+)", report)[1])

    return figures


def assert_equal(score, measures, conll_f1):
    assert len(measures) == 4
    assert {name: pytest.approx(score.measure(name), abs=0.0051) for name in measures} == measures
    assert score.conll == pytest.approx(conll_f1, abs=0.0051)


@pytest.mark.filterwarnings("ignore:unclosed file:ResourceWarning")  # the scorer's
def test_the_figures_are_the_official_scorers(corpora, official):
    """On chains of all the phrases that share a head word, which are wrong in every way."""
    resolver, total, key, response = Resolver("recent"), ChainScore(), "", []
    for name in (
        "bio_byron",
        "conversation_grounded",
    ):
        (document,) = read(corpora / "gum" / "dep" / f"GUM_{name}.conllu")
        text, alike = resolver.describe(document), defaultdict(list)
        for card in text.cards:
            alike[card.word].append(text.mention(card.id))
        total += GoldChains(document).score(alike.values())
        spans = [[(each.start, each.end, each.head) for each in chain] for chain in alike.values()]
        response.append(replace(conll.chained("conllu", text, resolver.resolve(text)), chains=spans))
        key += Path(document.file).read_text("utf-8")
    assert 20 < total.conll < 80
    assert_equal(total, *official(key, "".join(conll.filled(response))))
