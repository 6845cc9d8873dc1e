import json
from dataclasses import replace

import pytest

from anaphora_asp import Mention, Resolver, read, resolve
from anaphora_asp.model.results import Link, Resolution
from anaphora_asp.readers.plain_text import parse_text
from anaphora_asp.writers.participants import label_form
from anaphora_asp.writers.records import as_it_came, record_line
from anaphora_asp.writers.rewriting import rewritten

pytestmark = pytest.mark.usefixtures("model")
DAN = Mention(0, 0, 0, "Dan")


@pytest.fixture(scope="module")
def plain():
    return Resolver("recent")


@pytest.fixture(scope="module")
def wide():
    return Resolver("lrc", scope="all")


def with_links(text, links):
    """The links are given, so that the rules may change."""
    links = [Link(text.mention(card.id), referent, referent) for card, referent in links]
    document = text.document
    return Resolution(document.id, document.words, document.sentence_spans, links, lambda *_: (), scope="all")


def for_dan(text):
    return with_links(text, [(card, DAN) for card in text.cards if card.agreement.person != "third"])


@pytest.mark.parametrize(
    ("said", "expected"),
    [
        ("I'm late, and I've lost my key.", "Dan is late, and Dan has lost Dan's key."),
        ("I try and fail. Am I wrong?", "Dan tries and fails. Is Dan wrong?"),
        ("Do you row? Don't you swim? Have you tried?", "Does Dan row? Doesn't Dan swim? Has Dan tried?"),
        ("You were rude. The cap is yours.", "Dan was rude. The cap is Dan's."),
        ("Eva wants you to go. Eva will let you know.", "Eva wants Dan to go. Eva will let Dan know."),
        ("Eva saw you leave.", None),
        ("Eva thinks you know the way.", "Eva thinks Dan knows the way."),
        ("Eva and I row. Eva thanked me.", "Eva and Dan row. Eva thanked Dan."),
        ("I glued the oar together.", "Dan glued the oar together."),
        ("I AM LATE.", "DAN IS LATE."),
        ("We left. Our boat sank.", None),
        ('Eva said, "I like your cap."', None),
        ("I hurt myself. You came, didn't you?", None),
        ("Dan, can you row? My name is Dan.", None),
        ("Thank you. Well, you know, boats leak. I mean, boats sink.", None),
        ("You never know. When you row, you face the stern.", None),
        ("You two are late. One of you lied. You are nurses.", None),
        ("I gotta go.", None),
    ],
)
def test_i_and_you(said, expected, plain):
    text = plain.describe(parse_text(said))
    assert rewritten(text, for_dan(text)) == (expected or said)


def test_a_link_at_odds_with_the_speaker_is_not_followed(plain):
    text = plain.describe(parse_text("Dan: I called you.\nEva: I called you."))
    assert rewritten(text, for_dan(text)) == "Dan: Dan called you.\nEva: I called Dan."


def test_labels():
    forms = {"INGRID": "Ingrid", "HOST": "the host", "user": "the user", "Speaker 2": "Speaker 2", "Q": "", ">": ""}
    assert {label: label_form(label) for label in forms} == forms


def test_a_role_has_a_capital_only_where_a_sentence_opens(plain):
    text = plain.describe(parse_text("I know that I lost."))
    links = [(card, replace(DAN, text="user")) for card in text.cards]
    assert rewritten(text, with_links(text, links)) == "The user knows that the user lost."


@pytest.mark.parametrize(
    ("said", "word", "expected"),
    [
        ("Eva bought two lamps. These broke.", "lamps", "Eva bought two lamps. The two lamps broke."),
        ("Eva bought two lamps. That broke.", "lamps", None),
        ("Eva saw a boat. That is a ferry.", "boat", None),
        ("The pump failed. This angered Eva.", "failed", None),
        ("The pump failed. It angered Eva.", "failed", None),
        ("The harbour wall fell. It was busy.", "harbour", None),
        ("Ida Berg waved. She is Ida Berg. Her name is Ida Berg.", "Berg", None),
        ("Acme grew. The company hired Eva.", "Acme", None),
    ],
)
def test_what_a_phrase_or_clause_replaces(said, word, expected, plain):
    text = plain.describe(parse_text(said))
    head = text.document.words.index(word)
    referent = next((text.mention(card.id) for card in text.cards if card.head == head), text.phrase(0, head + 1, head))
    later = [card for card in text.cards if text.sentence_at(card.head) and card.role in ("subject", "possessor")]
    assert rewritten(text, with_links(text, [(card, referent) for card in later])) == (expected or said)


def test_split_antecedents(wide):
    found = resolve("Marie left Warsaw. She married Pierre. They're happy. Their house is small.", wide).rewritten
    assert found.endswith("Marie married Pierre. Marie and Pierre are happy. Marie and Pierre's house is small.")


def test_messages_and_files(wide, write):
    turns = [{"role": "user", "content": "I need a key."}, {"role": "assistant", "content": "Do you have a lock?"}]
    (text,) = wide.describe_all([*read(write("chat.jsonl", json.dumps({"messages": turns}) + "\n"))])
    record = json.loads(record_line(text, replace(wide.resolve(text), min_confidence=0)))
    assert [turn["content"] for turn in record["rewritten_messages"]] == [
        "The user needs a key.",
        "Does the user have a lock?",
    ]
    (text,) = wide.describe_all([*read(write("chat.txt", "Dan: I lost my key.\nPriya: Oh no.\n"))])
    assert as_it_came(text, wide.resolve(text)).startswith(b"Dan: Dan lost Dan's key.")
