"""Plain text in other languages than English."""

import json
import unicodedata

import pytest
import spacy
from spacy.tokens import Doc

from anaphora_asp import Resolver, from_spacy, parse_text, read, resolve
from anaphora_asp.languages import language_of
from anaphora_asp.model.errors import AnaphoraError
from anaphora_asp.readers.spacy_parsing import pipeline

pytestmark = pytest.mark.usefixtures("french_model")

SALE = "Paul a vendu la voiture. Elle était vieille."
SOLD = [("Elle", "la voiture")]
TOKENS = [["Paul", "a", "vendu", "la", "voiture", "."], ["Elle", "était", "vieille", "."]]
ROWS = "\n".join("".join(f"{at}\t{word}" + "\t_" * 8 + "\n" for at, word in enumerate(each, 1)) for each in TOKENS)


def pairs(links):
    return [(link.pronoun.text, link.antecedent and link.antecedent.text) for link in links]


@pytest.fixture(scope="module")
def french():
    return Resolver("lrc-f", language="fr")


@pytest.fixture
def nlp():
    """The loaded pipeline's components, in one that may be changed."""
    loaded = pipeline(None, language_of("fr")).nlp
    own = spacy.blank("fr", vocab=loaded.vocab)
    for name in loaded.pipe_names:
        own.add_pipe(name, source=loaded)
    return own


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", SALE),
        ("a.txt", unicodedata.normalize("NFD", SALE)),
        ("a.txt", SALE.encode("latin-1")),
        ("a.md", f"# Vente\n\n{SALE.replace('vendu', '**vendu**')}"),
        ("a.marked", "Paul a vendu [la voiture]_2. [Elle]_2 était vieille."),
        ("a.jsonl", json.dumps({"text": SALE})),
        ("a.jsonl", json.dumps({"messages": [{"role": "user", "content": SALE}]})),
        ("a.jsonl", json.dumps({"sentences": TOKENS, "clusters": [[[3, 4], [6, 6]]]})),
        ("a.jsonl", json.dumps({"tokens": [*TOKENS[0], *TOKENS[1]]})),
        ("a.conllu", ROWS),
    ],
)
def test_every_kind_of_input_is_parsed_in_its_language(french, write, name, content):
    (document,) = read(write(name, content), language="fr", input_format="marked" if "marked" in name else None)
    assert (document.language, document.tags[-1], document.tags[-4]) == ("fr", ".", "PRON")
    assert "Gender=Fem" in document.dependencies[-4].features
    assert pairs(french.resolve(document).links) == SOLD


def test_conll_u_that_is_written_can_be_read_and_parsed_again(run, write, french):
    written = run("resolve", write("a.txt", SALE), "--language", "fr", "-a", "lrc-f", "--format", "conllu").stdout
    assert "\tvoiture\tvoiture\tNOUN\t_\tGender=Fem|Number=Sing\t3\tobj\t" in written
    for content, reparse in (written, False), (written.replace("NOUN", "VERB"), True):
        (document,) = read(write("a.conllu", content), language="fr", reparse=reparse)
        assert pairs(french.resolve(document).links) == SOLD


@pytest.mark.parametrize(
    ("text", "sentences"),
    [
        (
            "«\xa0Où a-t-il mis l’épée\u202f?\xa0» dit-elle. Il rit.",
            ["« Où a -t-il mis l’ épée ? » dit -elle .", "Il rit ."],
        ),
        ("Donne-le-lui, et prends‑la.", ["Donne -le -lui , et prends ‑la ."]),
        ("Celui-ci a peut-être rendez-vous avec quelqu'un.", ["Celui-ci a peut-être rendez-vous avec quelqu'un ."]),
        ("Il vit à Aix-la-Chapelle.", ["Il vit à Aix-la-Chapelle ."]),
    ],
)
def test_words_end_where_the_treebanks_end_them(text, sentences):
    document = parse_text(text, language="fr")
    assert [document.text(*span) for span in document.sentence_spans] == sentences
    assert [text[start:end] for start, end in document.offsets] == document.words


def test_an_enclitic_is_a_pronoun_of_the_verb_that_it_is_joined_to():
    words = parse_text("Prends-la.", language="fr").dependencies
    assert [(word.universal_tag, word.head, word.relation) for word in words[:2]] == [
        ("VERB", None, "root"),
        ("PRON", 0, "obj"),
    ]


def test_english_is_not_read_into_another_language():
    document = parse_text("LE CHAT MANGE UNE SOURIS.\n\nil mange his soupe", language="fr")
    assert [word.form for word in document.parse] == document.words
    assert document.tags[:3] == ["DET", "NOUN", "VERB"]
    assert "PRP$" not in document.tags


def test_a_folder_stays_the_documents_language(write):
    folder = write("fr/language.lp", "").parent
    assert parse_text(SALE, language=folder).language_folder == str(folder)
    assert pairs(resolve(SALE, "lrc-f", language=folder).links) == SOLD
    other = write("patois/language.lp", "").parent
    assert parse_text(SALE, language=other, model="fr_core_news_md").is_universal
    with pytest.raises(AnaphoraError, match="needs a --model"):
        parse_text(SALE, language=other)


def test_one_call_takes_the_language_or_the_resolvers(french):
    assert pairs(resolve(SALE, "lrc-f", language="fr").links) == pairs(resolve(SALE, french).links) == SOLD
    with pytest.raises(AnaphoraError, match="language is fr"):
        resolve(SALE, french, language="es")


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["--language", "de"], "give CoNLL-U"),
        (["--language", "tr"], "spacy download tr_core_news_md"),
        (["--language", "es", "--model", "fr_core_news_md"], "give --language fr"),
        (["--model", "fr_core_news_md"], "give --language fr"),
    ],
)
def test_a_pipeline_that_will_not_do_is_refused(run, write, options, said):
    assert said in " ".join(run("resolve", write("a.txt", SALE), "-a", "lrc-f", *options, status=2).output.split())


def test_other_relations_are_refused(tmp_path):
    german = spacy.blank("de")
    parser = german.add_pipe("parser")
    for label in ("sb", "oa", "nk", "mo"):
        parser.add_label(label)
    german.initialize()
    german.to_disk(tmp_path)
    with pytest.raises(AnaphoraError, match="give CoNLL-U"):
        parse_text("Er kam.", language="de", model=str(tmp_path))
    with pytest.raises(AnaphoraError, match="give CoNLL-U"):
        from_spacy(Doc(german.vocab, ["Er", "kam"], pos=["PRON", "VERB"], heads=[1, 1], deps=["sb", "ROOT"]))


def test_no_english_is_spoken_of_where_no_pronoun_is_found(run, write):
    said = run("resolve", write("a.txt", "Le chat dort."), "--language", "fr", "-a", "lrc-f").output
    assert "no third-person pronoun was found" in said


def test_a_doc_is_read_in_its_own_language(nlp, french):
    assert pairs(french.resolve(from_spacy(nlp(SALE))).links) == SOLD
    assert from_spacy(nlp("Que mange-t-il ?")).tags[2:4] == ["PART", "PRON"]


def test_the_component_takes_its_pipelines_language(nlp):
    nlp.add_pipe("anaphora", config={"algorithm": "lrc-f"})
    doc = nlp(f"{SALE} « Où est l’argent ? » demande-t-il.")
    assert [token._.referent.text for token in doc._.pronouns][:1] == ["la voiture"]
    assert doc._.pronouns[1].text == "-il"
    assert doc._.pronouns[0]._.explanation.link.antecedent.text == "la voiture"


def test_the_headers_of_french_mail_are_no_prose():
    document = parse_text(
        "De\xa0: Claire Martin <claire@example.org>\nÀ : Luc\nObjet : Tr : le devis\n\nIl est cher.\n\n"
        "Le lun. 5 mai 2026 à 10:32, Luc Petit <luc@example.org> a écrit\xa0:\n> Le voici.",
        language="fr",
    )
    assert [(each.speaker, document.text(each.tree.start, each.tree.end)) for each in document.sentences][1:] == [
        ("Claire Martin", "Il est cher ."),
        ("Luc Petit", "Le voici ."),
    ]
    assert document.words[:3] == ["le", "devis", "Il"]
