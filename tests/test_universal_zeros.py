"""Zero pronouns, as the treebanks of CorefUD give them."""

import json
import re

import pytest
from treebanks import SPANISH, treebank
lazy import udapi

from anaphora_asp import Resolver, evaluate, read


@pytest.fixture
def spanish(run, write):
    file = write("text.conllu", SPANISH)
    return lambda command, *more: run(command, file, "--language", "es", "-a", "lrc-f", *more).stdout


def zeros_of(write, sentence):
    (document,) = read(write("one.conllu", treebank(sentence)), language="cs")
    cards = Resolver("recent", language="cs").describe(document).cards
    return [(card.start, card.role, card.resolvable) for card in cards if card.start == card.end]


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("*#PersPron/PRON/1/nsubj/prs+3 Spal/VERB/0/root/fin ./PUNCT/1/punct", [(0, "subject", True)]),
        ("Spal/VERB/0/root/fin ./PUNCT/1/punct */_/1/nsubj:pass", [(2, "subject", True)]),
        ("*#Gen/PRON/1/obj/PronType=Ind Čte/VERB/0/root/fin", [(0, "object", False)]),
        ("*/PRON/2/nsubj Jsem/AUX/2/cop/1+sg+fin rád/ADJ/0/root", [(0, "subject", False)]),
        ("*/PRON/1/nmod:poss Kitabı/NOUN/2/obj/Person[psor]=3 aldı/VERB/0/root/fin", [(0, "possessor", True)]),
        ("*/PRON/1/nmod:poss Kitabım/NOUN/2/obj/Person[psor]=1 aldı/VERB/0/root/fin", [(0, "possessor", False)]),
        # Under an elided verb, and attached to nothing.
        ("Ano/PART/0/root */PRON/1.2/nsubj *být/VERB/1/conj ./PUNCT/1/punct", [(1, "subject", True)]),
        ("*#PersPron/PRON/0/root Ano/PART/0/root", [(0, "other", True)]),
        # Elided words are no pronouns.
        ("*#Neg/PART/1/advmod *#EmpNoun/NOUN/1/obj *#Total/DET/1/det Spal/VERB/0/root ./PUNCT/1/punct", []),
        ("Spal/VERB/0/root */_/1/conj */_/1/obj//CopyOf=1 ./PUNCT/1/punct", []),
    ],
)
def test_which_empty_nodes_are_pronouns(sentence, expected, write):
    assert zeros_of(write, sentence) == expected


def test_one_that_cannot_be_placed_is_reported(write, caplog):
    assert len(zeros_of(write, "*/PRON/1/nsubj */PRON/1/obj Gördü/VERB/0/root/fin")) == 1
    assert "too few words" in caplog.text


def test_they_are_shown_where_they_stand(spanish):
    assert "1  ∅ [→ los niños] Han llegado .\n   2  Los [→ los niños via ∅] quiere . ∅ [→ Ana]" in spanish("resolve")
    assert "los niños@0 · ∅@1 · Los@2" in spanish("chains")
    assert '"text",1,"∅","los niños"' in spanish("resolve", "--format", "csv")
    rows = [json.loads(line) for line in spanish("centers", "--format", "jsonl").splitlines()]
    assert (rows[1]["cf"][0]["text"], rows[1]["transition"]) == ("∅", "continue")


@pytest.mark.parametrize("picked", ["∅@2", "_@2", "quiere"])
def test_one_is_picked_by_its_sign_or_its_verb(picked, spanish):
    said = spanish("explain", "--pronoun", picked, "--why-not", "_@1")
    assert "text: ∅@2" in said
    assert "Los quiere . *∅*" in said
    assert "Why not '∅'" in said


def test_they_are_drawn(spanish, run, write):
    assert spanish("resolve", "--format", "latex").count(r"\emptyset") == 2
    arguments = write("text.conllu", SPANISH), "--language", "es", "-a", "hobbs", "--pronoun", "_@1", "--format", "svg"
    assert {"∅", "start"} <= set(re.findall(r">([^<>]+)</", run("explain", *arguments).stdout))


def test_their_chains_are_written_on_their_own_rows(spanish):
    parsed = udapi.Document()
    parsed.from_conllu_string(output := spanish("resolve", "--format", "conllu"))
    entities = parsed.coref_entities
    assert sorted([str(each.head.ord) for each in entity.mentions] for entity in entities) == [
        ["1", "3.1"],
        ["5", "0.1", "1"],
    ]
    assert "Entity" not in next(line for line in output.splitlines() if "llegado" in line)
    assert "[Los]" in spanish("resolve", "--format", "marked")


def test_they_are_scored_by_their_own_gold(write):
    """Not by that of their verb, nor of a phrase around them."""
    (scores,) = evaluate(["lrc-f"], read(write("text.conllu", SPANISH), language="es"))
    assert (scores.by["pronoun"]["∅"].anaphoric, scores.overall.accuracy) == (2, 100)
    unmarked = treebank(
        "*/PRON/1/nsubj Vino/VERB/0/root/3+sg+fin/Entity=(e1--1) ./PUNCT/1/punct",
        "Eso/PRON/2/nsubj/3+sg+prs/Entity=(e1--1) gusta/VERB/0/root/3+sg+fin",
    )
    (document,) = read(write("other.conllu", unmarked), language="es")
    assert document.gold == {(2, 3): "e1"}
