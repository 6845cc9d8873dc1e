import json
import sys
import textwrap
import unicodedata

import pytest
from test_corpus_files import ROWS, groups, part
from trees import rows

from anaphora_asp import InputError, Resolver, read
from anaphora_asp.readers import formats, plain_text, spacy_parsing
from anaphora_asp.readers.plain_text import parse_text
from anaphora_asp.readers.prose.paragraphs import paragraphs

TEXT = (
    "The Harbour\n\n"
    "Ida Berg painted the boat on Monday morning. “Tom can’t have it,” she said--and Tom Lund shook his head.\n\n"
    "The café was shut, so he went home.\n"
)


def links(document):
    return [
        (link.pronoun.head, link.antecedent and link.antecedent.head) for link in Resolver().resolve(document).links
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("One two.\n\n\nThree\nfour.", ["One two.", "Three\nfour."]),
        ("Chapter One\nIda left the harbour early that day.", ["Chapter One", "Ida left the harbour early that day."]),
        ("The keeper waved to Mr.\nBerg and to his cousin\nNora. They waved back.", None),
        (
            "We rowed to the light.\n  Then we rowed back\nto the harbour again.",
            ["We rowed to the light.", "  Then we"],
        ),
        ("Eva\nLund left. Nora met\nTom\nBerg at the quay.", None),
        ("Nora met\nTom at the quay on a wet Monday morning.", None),
        ("The long storm\nAfter a week the wind fell at last.", ["The long storm", "After"]),
        ("Nora met Tom\nShe waved", ["Nora", "She"]),
        ("it rained\n- oars\n- nets", ["it rained", "- oars", "- nets"]),
    ],
)
def test_paragraphs(text, expected):
    found = [text[start:end] for start, end, _ in paragraphs(text)]
    assert all(each.startswith(opening) for each, opening in zip(found, expected or [text], strict=True))


@pytest.mark.parametrize(
    ("name", "opening", "expected"),
    [
        ("a.txt", "(CNN) Ida left.", "text"),
        ("a", "(A (very) short story) Ida left.", "text"),
        ("a.txt", "# Notes\n1 2 3 go\n", "text"),
        ("a.txt", "( (S (NP (NNP Ida))))", "trees"),
        ("-", "(NP (NN oar))", "trees"),
        ("-", '{"text": "Ida left."}', "jsonl"),
        ("-", "Psalm 23 1 The LORD is - my shepherd\n", "text"),
        ("-", ROWS, "conll"),
        ("-", "a\t0\t0\tIda\t_\t_\t(1)\n", "conll"),
        ("A.MRG", "Ida left.", "trees"),
    ],
)
def test_formats(name, opening, expected):
    assert formats.format_of(name, opening) == expected


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_offsets_point_into_the_text_as_saved(encoding, ending, model, run, write):
    saved = "\n".join(textwrap.fill(line, 34) for line in TEXT.split("\n")).replace("\n", ending)
    found = rows(run("resolve", write("a.txt", saved.encode(encoding)), "--format", "jsonl"))
    assert [(row["pronoun"]["head"], row["antecedent"]["head"]) for row in found] == links(parse_text(TEXT))
    assert found[1]["referent"]["text"] == "Ida Berg"
    for mention in (row[name] for row in found for name in ("pronoun", "antecedent", "referent")):
        assert saved[mention["start_char"] : mention["end_char"]] == mention["text"]


def test_what_a_parsed_text_knows(model):
    document = parse_text(TEXT)
    assert [each.opens_paragraph for each in document.sentences] == [True, True, False, True]
    assert (document.words[4], document.lemmas[4], document.name_kinds[2]) == ("painted", "paint", "PERSON")
    cards = {card.word: card for card in Resolver().describe(document).cards}
    assert cards["harbour"].in_title and cards["it"].quoted and not cards["she"].quoted


def test_a_long_paragraph_is_cut_between_sentences(model, monkeypatch):
    text = "Nora mended the net before she slept. " * 400
    document = parse_text(text)
    assert {end - start for start, end in document.sentence_spans} == {8}
    assert sum(each.opens_paragraph for each in document.sentences) == 1
    monkeypatch.setattr(plain_text, "MAX_TEXT_CHARACTERS", 100)
    with pytest.raises(InputError, match="limit"):
        parse_text(text)


@pytest.mark.parametrize("text", ["", " \n", "_", "\u200b", "!" * 6_000, "! " * 3_000, "a\ud800 she", "x" * 12_000])
def test_odd_text_goes_through(text, model):
    document = parse_text(text)
    assert [text[start:end] for start, end in document.offsets] == document.words
    assert len(Resolver().resolve(document).links) == text.count("she")


def test_accents_saved_apart_and_soft_hyphens_change_no_parse(model):
    text = "Zoë Müller-Lütz left her café by the harbour."
    saved = unicodedata.normalize("NFD", text).replace("harbour", "har\xadbour")
    clean, other = parse_text(text), parse_text(saved)
    assert (other.tags, other.lemmas) == (clean.tags, clean.lemmas)
    assert "".join(other.words) == saved.replace(" ", "")


def test_emphasis_marks_are_not_words(model):
    assert parse_text("Ida said _she_ was **sure**.").words == ["Ida", "said", "she", "was", "sure", "."]


def test_html_tags_are_not_words(model):
    text = '<p>Ida met <a href="/her/it" class=x>Tom</a>.<BR/>She thanked&nbsp;<b>him.</b>&nbsp;'
    document = parse_text(text)
    assert document.words == ["Ida", "met", "Tom", ".", "She", "thanked", "him", "."]
    assert [text[start:end] for start, end in document.offsets] == document.words
    assert "she" in parse_text("If a <b and she is> c, stop.").words


def test_a_name_that_the_model_never_saw(model):
    for name in ("Adebanjoran", "Tuilagian", "Wanjirah"):
        document = parse_text(f"{name} and Nomvula share a cabin.")
        assert (document.words[0], document.lemmas[0], document.tags[0]) == (name, name, "NNP")


@pytest.mark.parametrize(
    ("text", "tag"),
    [
        ("If the engine stalls, restart it.", "VBZ"),
        ("When the printer jams, open it.", "VBZ"),
        ("Unless the battery drains, keep it plugged in.", "VBZ"),
        ("If the engine parts, which are old, break, mend them.", "NNS"),
        ("When the engine parts arrive, fit them.", "NNS"),
    ],
)
def test_a_clause_whose_verb_looks_like_a_plural(text, tag, model):
    document = parse_text(text)
    assert (document.words[3], document.tags[3]) == (text.split()[3].rstrip(","), tag)


@pytest.mark.parametrize("name", ["Eva", "Ida", "Ines", "Asha"])
def test_a_first_word_that_is_a_name_is_tagged_as_one(name, model):
    assert links(parse_text(f"{name} lost her oar.")) == [(2, 0)]


def test_json_lines(model, run, write):
    records = [{"ID": 7, "Body": "Ida lost her oar."}, {"body": None}, {"body": "Tom lost his hat."}]
    path = write("posts.jsonl", "\n\n".join(map(json.dumps, records)))
    result = run("resolve", path, "--text-field", "body", "--format", "jsonl", status=2)
    assert [(row["document"], row["referent"]["text"]) for row in rows(result)] == [("7", "Ida"), ("posts-3", "Tom")]
    assert "posts.jsonl:3: " in result.stderr
    assert "--text-field" in run("resolve", path, status=2).stderr


def test_conll_with_no_trees_keeps_its_tokens(model, write):
    cells = [line.split() for line in ROWS.split("\n")]
    bare = "\n".join("\t".join([*row[:4], *"_" * 8, row[-1].strip("-")]) if row else "" for row in cells)
    (document,) = read(write("story.conll", part("story", rows=bare)))
    assert (document.sentence_spans, document.tags[2]) == ([(0, 4), (4, 6)], "PRP$")
    assert groups(document) == [[(0, 1), (2, 3)], [(2, 4), (4, 5)]]
    (again,) = read(write("trees.conll", ROWS), reparse=True)
    assert (again.tags, again.sentences[1].speaker, again.lemmas[1]) == (document.tags, "Bob", "meet")


def gap_table(separator="\t"):
    lines = [
        "ID|Text|Pronoun|Pronoun-offset|A|A-offset|A-coref|B|B-offset|B-coref",
        "g1|Ida Berg met Eva. Berg lost her oar.|her|28|Ida Berg|0|TRUE|Eva|13|FALSE",
        "g2|Tom met Ben. He left.|He|13|Tom|0|FALSE|Ben|8|TRUE",
        "g3|Tom met Ben. He left.|He|13|Tom|0|TRUE|Ben|8|FALSE",
    ]
    return "\n".join(lines).replace("|", separator)


@pytest.mark.parametrize("saved", [gap_table(), "Exported\n\n" + gap_table(";").replace("Text", "TEXT") + "\n;;;\n"])
def test_gap(saved, model, run, write):
    (row,) = rows(run("evaluate", write("gap.tsv", saved), "-a", "hobbs", "--format", "jsonl"))
    assert [row[name] for name in ("examples", "f1", "masculine", "feminine", "bias")] == [3, 66.7, 50, 100, 2]


def test_gaps_names_change_no_fact(model, write):
    _, second, third = read(write("gap.tsv", gap_table()))
    assert Resolver().facts(second).replace("g2", "g3") == Resolver().facts(third)
    with pytest.raises(InputError, match=r'gap.tsv:2: .*"Eva" at the B-offset'):
        list(read(write("gap.tsv", gap_table().replace("Eva\t13", "Eva\t12"))))


@pytest.mark.parametrize("command", ["resolve", "explain", "centers", "facts", "program"])
def test_every_command_takes_text(command, model, run):
    assert "Ida Berg" in run(command, "-", stdin=TEXT).stdout


def test_what_is_missing_is_named_once_with_its_command(run, write, monkeypatch):
    paths = [write(f"{name}.txt", TEXT) for name in "ab"]
    said = run("resolve", *paths, "--model", "en_core_web_absent", status=2).stderr
    assert said.count("-m spacy download en_core_web_absent") == 1
    spacy_parsing._loaded.cache_clear()
    monkeypatch.setitem(sys.modules, "spacy", None)
    said = run("resolve", *paths, status=2).stderr
    assert "-m pip install 'spacy" in said and "-m spacy download en_core_web_md" in said
