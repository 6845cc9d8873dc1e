"""The language model in other languages than English."""

import os
import re

import pytest
from huggingface_hub import try_to_load_from_cache

from anaphora_asp import Explainer, Resolver, read
from anaphora_asp.evidence.lm.typed import as_typed
from anaphora_asp.evidence.lm.windows import windows

LM, ENCODER = "salience-lm", "FacebookAI/xlm-roberta-base"
FEMININE = "Gender=Fem|Number=Sing"
SHE, FINITE = f"{FEMININE}|Person=3|PronType=Prs", "Number=Sing|Person=3|VerbForm=Fin"


def treebank(*sentences):
    """A row is its id, form, tag, head and relation, and then any FEATS and MISC."""
    lines = []
    for sentence in sentences:
        for row in sentence.split(";"):
            number, form, tag, head, relation, features, more = (row.split() + ["_"] * 5)[:7]
            arc = ("_", "_", f"{head}:{relation}") if "." in number else (head, relation, "_")
            lines.append("\t".join([number, form, "_", tag, "_", features, *arc, more]))
        lines.append("")
    return "\n".join(lines)


def event(article, noun, verb):
    return f"1 {article} DET 2 det; 2 {noun} NOUN 3 nsubj {FEMININE}; 3 {verb} VERB 0 root {FINITE}; 4 . PUNCT 3 punct"


def letter(article, letter, came, door, opened, *remark):
    """The letter came. The door opened. It was written in ink."""
    pronoun, was, written, preposition, ink = remark
    said = f"1 {pronoun} PRON 3 nsubj {SHE}; 2 {was} AUX 3 aux {FINITE}; 3 {written} VERB 0 root; "
    said += f"4 {preposition} ADP 5 case; 5 {ink} NOUN 3 obl; 6 . PUNCT 3 punct"
    return treebank(event(article, letter, came), event(article, door, opened), said)


LETTERS = {
    "fr": letter("La", "lettre", "arriva", "porte", "claqua", "Elle", "était", "écrite", "en", "latin"),
    "de": letter("Die", "Nachricht", "kam", "Tür", "knarrte", "Sie", "war", "geschrieben", "auf", "Latein"),
}
GIVING = "1 Ana PROPN 2 nsubj; 2 quiso VERB 0 root; 3-5 dárselo _ _ _ _ {}; "
GIVING += "3 dar VERB 2 xcomp; 4 se PRON 3 iobj; 5 lo PRON 3 obj; 6 . PUNCT 2 punct"
ASKING = "1 L' PRON 4 obj; 2 a AUX 4 aux; 3 -t-il PRON 4 nsubj; 4 vu VERB 0 root; "
ASKING += "5-6 au; 5 à ADP 7 case; 6 le DET 7 det; 7 port NOUN 4 obl; 8 ? PUNCT 4 punct"
ZERO = f"0.1 _ PRON 1 nsubj; 1 Era AUX 0 root {FINITE}; 2 larga ADJ 1 xcomp; 3 . PUNCT 1 punct"


@pytest.fixture
def parsed(write):
    def document(text, language):
        (found,) = read(write("text.conllu", text), language=language)
        return found

    return document


@pytest.fixture(scope="module")
def multilingual():
    if not (os.environ.get("ANAPHORA_NEEDS_MODEL") or try_to_load_from_cache(ENCODER, "model.safetensors")):
        pytest.skip("resolve a French text with -a salience-lm to run this test")


@pytest.mark.parametrize(
    ("language", "rows", "typed"),
    [
        ("es", GIVING.format("SpaceAfter=No"), "Ana |quiso |dár|se|lo|. "),
        ("es", GIVING.format("_"), "Ana |quiso |dár|se|lo|. "),
        ("es", GIVING.format("_").replace("2 nsubj", "2 nsubj _ SpaceAfter=No"), "Ana|quiso |dár|se|lo |. "),
        ("fr", ASKING, "L'|a-t-|il |vu |au| |port |? "),
        ("fr", ASKING.replace("5-6", "8-9"), "L'|a-t-|il |vu |à |le |port |? "),
        ("es", ZERO, "Era |larga|. "),
    ],
)
def test_a_treebank_is_read_as_it_would_be_typed(language, rows, typed, parsed):
    document = parsed(treebank(rows), language)
    words = list(document.words)
    assert "|".join(word + " " * space for word, space in zip(*as_typed(document), strict=True)) == typed
    assert document.words == words


def test_no_english_word_is_given_a_twin_and_no_clause_is_a_mention(parsed):
    text = Resolver(LM, language="de").describe(parsed(LETTERS["de"].replace("Sie", "her"), "de"))
    (window,) = windows(text)
    question, _ = window.question(text, nearest=False)
    assert question.wordings[0] == question.wordings[1] == text.document.words
    assert len(question.phrases) == len(text.cards) == 4


@pytest.mark.parametrize("language", ["fr", "tr"])
def test_every_other_language_has_the_one_table_under_any_algorithm(language):
    filtered = Resolver("lrc", language=language, rules=["filters/lm_selection.lp"]).language_model
    assert filtered.name == ENCODER != Resolver(LM).language_model.name
    assert filtered.table == Resolver(LM, language=language).language_model.table


@pytest.mark.parametrize("language", LETTERS)
def test_meaning_decides_where_the_rules_cannot(language, parsed, multilingual):
    document = parsed(LETTERS[language], language)
    (explanation,) = Explainer(Resolver(LM, language=language)).explain(document)
    (by_rules,) = Resolver("lrc", language=language).resolve(document).links
    assert (explanation.link.antecedent.head, by_rules.antecedent.head) == (1, 5)
    assert "lm_fit" in [reason.name for reason in explanation.candidates[0].reasons]


def test_a_zero_pronoun_is_read_at_its_verb(parsed, multilingual):
    document = parsed(treebank(event("La", "carta", "llegó"), ZERO), "es")
    resolver = Resolver(LM, language="es")
    (link,) = resolver.resolve(document).links
    assert link.antecedent.text == "La carta" and "lm_fit(1,0," in resolver.facts(document)


def test_learning_keeps_the_table_unless_asked(multilingual, run, write):
    gold = re.sub(r"((?:lettre|Elle)\t.*)_", r"\1Entity=(e1)", LETTERS["fr"])
    learning = "learn", write("gold.conllu", gold), "--language", "fr", "-a", LM, "--no-score"
    kept, fitted = run(*learning).stdout, run(*learning, "--fit-table").stdout
    assert "learned_weight(" in kept and "lm_table" not in kept and "lm_table" in fitted
    # Weights go with the user's own table, since they were fitted beside it.
    again = run(*learning, "--rules", write("own.lp", fitted)).stdout
    assert again.partition("lm_table")[2] == fitted.partition("lm_table")[2]
    assert "takes no --layers" in run(*learning, "--keep-table", "--layers", 4, status=2).stderr
