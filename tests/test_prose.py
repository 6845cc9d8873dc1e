"""Markdown, chat, mail, debris and case, as the reader finds the prose in them."""

import pytest

from anaphora_asp import Resolver, parse_text, read, resolve
from anaphora_asp.readers.prose.casing import recased
from anaphora_asp.readers.prose.debris import GLUE
from anaphora_asp.readers.prose.units import prose_of


def units(text, **options):
    return [" ".join(unit.seen.replace(GLUE, "").split()) for unit in prose_of(text, **options).units]


def turns(text):
    return [(unit.speaker, " ".join(unit.seen.split())) for unit in prose_of(text).units]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("---\ntitle: It\n---\nOne.", ["One."]),
        ('+++\ntitle = "It"\n+++\nOne.', ["One."]),
        ("One.\n\n---\nTwo: three\n---\n", ["One.", "Two: three"]),
        ("One.\n\n    it\n\n```\nit\n```\n~~~\nit\n~~~\nTwo.", ["One.", "Two."]),
        ("- One\n  ```\n  it\n  ```\n  two", ["One", "two"]),
        ("> ```\n> it\n> ```\n> One\n> two", ["One two"]),
        ("One.\n\n```\nit", ["One."]),
        ("<div>\nit\n</div>\n\nOne <!-- it --> <b title='it'>two</b>", ["One two"]),
        ("Use `it`, <code>it</code>, $it$ or {{ it }}", ["Use XML, XML, XML or XML"]),
        ('[one](it "it") ![two](it) [three][it]\n\n[it]: /it "it"', ["one two three"]),
        ("# One\ntwo\n- three\n- four\n  - five", ["One", "two", "three", "four", "five"]),
        ("| one | two |\n|--|--|\n| thrée | four |", ["one", "two", "thrée", "four"]),
        ("One[^it] ~~two~~\n\n[^it]: Three", ["One two", "Three"]),
        ("- [x] spir*it*s", ["spirits"]),
    ],
)
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_the_units_of_markdown(text, expected, ending):
    assert units(text.replace("\n", ending), markdown=True) == expected


@pytest.mark.parametrize(
    ("text", "is_markdown"),
    [
        ("# Notes\nOne.", True),
        ("One `two`.", True),
        ("See [one](two.md).", True),
        ("One.\n\n    print(it)", True),
        ("a | b\n--|--\nc | d", True),
        ("He said ``go'' and `stay' to her.", False),
        ("One.\n\n    She left the quay.", False),
        ("It cost $5 [1] (or more).\n- one\n- two", False),
    ],
)
def test_text_with_no_name_is_markdown_by_its_signs(text, is_markdown):
    assert prose_of(text).is_markdown is is_markdown


def test_a_fence_of_tildes_is_no_scene_break():
    assert units("One.\n\n~~~\nShe left.\n~~~") == ["One."]
    assert "She left." in units("One.\n\n~~~\n\nShe left.\n\n~~~")


def test_only_a_text_that_is_known_to_be_markdown_loses_its_indented_prose():
    text = "# One\n\n    She left the quay.\n\n    Tom rowed\nhome.\n\n    keep it"
    assert units(text) == ["One", "She left the quay.", "Tom rowed home."]
    assert units(text, markdown=True) == ["One", "home."]


@pytest.mark.parametrize(
    "label",
    [
        "{}: ",
        "{}:",
        "[10:32] {}: ",
        "10:32 {}: ",
        "{} (10:32 AM): ",
        "{} [00:01:02]: ",
        "[2026-05-01 10:32:11] {}: ",
        "1/5/26, 10:32 PM - {}: ",
        "[10:32] <{}> ",
        "**{}:** ",
        "**{}**: ",
        "{} (support): ",
        "{}  10:32 AM\n",
        "{}\n10:32 AM\n",
        "[5/1/26, 10:32:11 AM] ~ {}: ",
        "10:32:11 From {} to Everyone:\n\t",
        "[{}] ",
        "00:00:01.000 --> 00:00:04.000\n{}: ",
    ],
)
@pytest.mark.parametrize("names", [("Ida", "Tom Berg"), ("DR. LUND", "Speaker 2"), ("xqzt_9", "customer")])
def test_turns(label, names):
    said = ["my boat leaks", "Mend it: now."]
    text = "\n".join(label.format(name) + words for name, words in zip(names, said, strict=True))
    assert turns(text) == list(zip(names, said, strict=True))


@pytest.mark.parametrize(
    "text",
    [
        "Note: it leaks.\nWarning: it sinks.",
        "Tom said: it leaks.\nIda replied: mend it.",
        "Router: it restarts.\nModem: it does not.",
        "- Ida: she rows\n- Tom: he steers",
        "Title: The Quay\nAuthor: Ida Berg\nLanguage: English",
        "The pilot turned round and, after a long while, shouted to\nTom: the boat leaks.",
        "10:30 is too late for it.",
        "(At 9:15 Tom lost his key.) He was sad.",
        "Ida Berg: a life in pictures\n\nShe rowed.",
        "From: there she walked.\n\nDate: unknown.",
        "Hi,\n\n    Ida sent her file(s).\n\n    So x = 5 for Tom.",
    ],
)
def test_what_is_no_label(text):
    assert {speaker for speaker, _ in turns(text)} == {""}
    assert " ".join(units(text)).split() == [word for word in text.split() if word != "-"]


@pytest.mark.parametrize(
    ("text", "speakers"),
    [
        ("1/5/26, 10:32 - +44 7700 900123: One.\n1/5/26, 10:33 - Berg, Ida: Two.", ["+44 7700 900123", "Berg, Ida"]),
        ("Q. One?\nA. Two.", ["Q", "A"]),
        ("Sales: One.\nBilling: Two.\nSales: Three.", ["Sales", "Billing", "Sales"]),
        ("On page 4, Ida wrote:\n\n> One.", ["", ">"]),
        ("One.\n~~~\nTom left.", ["", ""]),
        ("Ida: Run `it`.\n-- \nIda Berg", ["Ida", "Ida"]),
    ],
)
def test_other_speakers(text, speakers):
    assert [speaker for speaker, _ in turns(text)] == speakers


def test_a_turn_lasts_until_the_next_label_or_heading():
    assert turns("Ida: One.\n\nTwo.\nNote: three.\nTom: Four.\n# Five\nSix.") == [
        *(("Ida", "One."), ("Ida", "Two. Note: three."), ("Tom", "Four.")),
        *(("", "Five"), ("", "Six.")),
    ]


MAIL = """\
From: "Ida Berg" <ida@example.org>
To: tom@example.org,
 Eva and her team <eva@example.org>
Thread-Topic: her boat
Subject: Re: The boat

One.

On Mon, 4 May 2026 at 17:40, Tom Lund <tom@example.org>
wrote:
> Two
> and
more.
>> Three.
> Four.
Five.
"""


def test_mail():
    assert turns(MAIL) == [
        *(("Ida Berg", "The boat"), ("Ida Berg", "One."), ("Tom Lund", "Two and more.")),
        *((">>", "Three."), ("Tom Lund", "Four."), ("Ida Berg", "Five.")),
    ]


def test_encoded_mail_is_refused(model, run, write):
    mail = write("a.eml", "Content-Transfer-Encoding: quoted-printable\n" + MAIL)
    assert "encoded as quoted-printable" in run("resolve", mail, status=2).stderr


def test_speakers_are_facts_and_labels_no_words(model):
    document = parse_text("[10:32] Ida: Tom rang.\n[10:33] Tom: Yes.")
    assert document.words == ["Tom", "rang", ".", "Yes", "."]
    facts = Resolver().facts(document)
    assert all(fact in facts for fact in ('speaker(0,"Ida")', 'speaker(1,"Tom")', 'speaker_named(0,"Tom")'))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("She&#39;s at the caf&eacute; &amp;amp; he&#x2019;s not", "She 's at the café & he ’s not"),
        ("👩🏽‍🔬She met Tom😀he 1️⃣ 🇳🇴 left :) :wave:", "She met Tom he left"),
        ("AT&T; <b>T</b>he R&D", "AT&T ; The R&D"),
    ],
)
def test_debris_is_no_word_and_hides_none(text, words, model):
    document = parse_text(text)
    assert document.words == words.split()
    for link in Resolver().resolve(document).links:
        assert text[link.pronoun.start_char : link.pronoun.end_char] == link.pronoun.text in ("She", "he")


@pytest.mark.parametrize(
    "text",
    [
        "The pilot thanked Sonia because she had mended his boat.",
        "Then I met Mr. Brown in New York. Brown was tired, and so was the brown dog.",
        "My son Mark left a mark on the NASA poster.",
        "She'll ask Anna Hill if it's true.",
    ],
)
def test_usual_capitals_are_restored(text):
    assert recased(text.lower()) == recased(text.upper()) == recased(text) == text


def test_capitals_are_restored_only_for_the_parser(model, run):
    printed = run("resolve", "-", "--format", "conllu", stdin="THE NURSE MET PETER. HE WAS ILL.").stdout
    assert "# text = THE NURSE MET PETER." in printed and "\tPETER\tPeter\tPROPN\t" in printed
    assert resolve("PETER LEFT THE QUAY.\n\nThen he slept.").rewritten.endswith("Then Peter slept.")


def test_case_costs_little_on_gap(model, corpora, write):
    header, *lines = (corpora / "gap" / "gap-validation.tsv").read_text(encoding="utf-8").splitlines()[:41]

    def referents(case):
        documents = read(write("gap.tsv", "\n".join([header, *map(case, lines)])))
        links = (link for each in Resolver().resolve_all(documents) for link in each.links)
        return {(link.pronoun.start_char, link.referent and link.referent.head_char) for link in links}

    usual = referents(str)
    assert len(usual & referents(str.lower)) > 0.8 * len(usual) > 60
