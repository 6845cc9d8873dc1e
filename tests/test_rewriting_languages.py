"""Rewriting in other languages than English. Links are pinned, so that only the grammar is tried."""

import dataclasses

import pytest

from anaphora_asp import Resolver, parse_text, read
from anaphora_asp.model.errors import InputError
from anaphora_asp.writers.rewriting import rewritten


@pytest.fixture(scope="module")
def french(french_model):
    return Resolver("lrc-f", language="fr")


def following(resolver, document, word, confidence=None):
    """The text when every pronoun stands for the first phrase that this word heads."""
    text = resolver.describe(document)
    resolution = resolver.resolve(text)
    referent = text.mention(next(card.id for card in text.cards if document.words[card.head] == word))
    links = [
        dataclasses.replace(link, antecedent=referent, referent=referent, referent_confidence=confidence)
        for link in resolution.links
    ]
    assert links
    return rewritten(text, dataclasses.replace(resolution, links=links))


OPENINGS = {
    "Paul": "Paul a téléphoné.",
    "Anne": "Anne a téléphoné.",
    "maire": "Le maire a téléphoné.",
    "voisins": "Des voisins ont téléphoné.",
    "avocate": "Une avocate a téléphoné.",
    "homme": "Un homme a téléphoné.",
    "héros": "Un héros a téléphoné.",
    "hussard": "Un hussard a téléphoné.",
    "préfet": "Nous parlons du préfet.",
    "élève": "Chaque élève a téléphoné.",
    "France": "Nous vivons en France.",
    "directeur": "Le directeur de la banque, qui dort mal, a téléphoné.",
    "et": "Nous avons vu le maire et le préfet.",
}


@pytest.mark.parametrize(
    ("word", "sentence", "expected"),
    [
        ("Paul", "Je sais qu'il dort.", "Je sais que Paul dort."),
        ("Anne", "Je sais qu’elle dort.", "Je sais qu’Anne dort."),
        ("Paul", "Lorsqu'il dort, je pars.", "Lorsque Paul dort, je pars."),
        ("Paul", "S'il dort, je pars.", "Si Paul dort, je pars."),
        ("Anne", "Si elle dort, je pars.", "Si Anne dort, je pars."),
        ("maire", "Je sais qu'il dort.", "Je sais que le maire dort."),
        ("voisins", "Ils dorment.", "Les voisins dorment."),
        ("avocate", "Elle dort.", "L'avocate dort."),
        ("homme", "Il dort.", "L'homme dort."),
        ("héros", "Il dort.", "Le héros dort."),
        ("préfet", "Il dort.", "Le préfet dort."),
        ("directeur", "Il dort.", "Le directeur de la banque dort."),
        ("et", "Ils dorment.", "Le maire et le préfet dorment."),
        ("maire", "Nous parlons de lui.", "Nous parlons du maire."),
        ("voisins", "Nous pensons à eux.", "Nous pensons aux voisins."),
        ("Anne", "Nous parlons d'elle.", "Nous parlons d'Anne."),
        ("avocate", "Nous parlons d'elle.", "Nous parlons de l'avocate."),
        ("Paul", "Sa voiture rouge est vendue.", "La voiture rouge de Paul est vendue."),
        ("Anne", "Je vois son amie.", "Je vois l'amie d'Anne."),
        ("maire", "Je parle de son chien.", "Je parle du chien du maire."),
        ("voisins", "Je parle à leurs enfants.", "Je parle aux enfants des voisins."),
        ("voisins", "Je vois leur\nmaison.", "Je vois la\nmaison des voisins."),
        # These stay.
        ("Paul", "Où va-t-il ?", None),
        ("Paul", "Je le vois et je lui parle.", None),
        ("Paul", "Je pars pour lui parler.", None),
        ("Paul", "Il suffit de partir.", None),
        ("Paul", "Je pars s'il le faut.", None),
        ("Paul", "Je vois sa voiture de course.", None),
        ("Paul", "Je vois sa voiture qui roule.", None),
        ("Paul", "Je vois sa propre fille.", None),
        ("Paul", "Je parle en son nom.", None),
        ("Paul", "Ils dorment.", None),
        ("Paul", "Je sais qu'**il** dort.", None),
        ("hussard", "Il dort.", None),
        ("élève", "Il dort.", None),
        ("France", "Elle gagne.", None),
        ("et", "Nous parlons d'eux.", None),
    ],
)
def test_french_stays_grammatical(french, word, sentence, expected):
    document = parse_text(f"{OPENINGS[word]} {sentence}", language="fr")
    assert following(french, document, word) == f"{OPENINGS[word]} {expected or sentence}"


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("Le maire, il dort.", "maire"),
        ("Marie : Mon frère a téléphoné.\nLuc : Je sais qu'il dort.", "frère"),
        ("Paul a téléphoné.\n\n# Il dort\n\nFin.", "Paul"),
    ],
)
def test_a_doubled_subject_anothers_words_and_a_heading_stay(french, text, word):
    assert following(french, parse_text(text, language="fr"), word) == text


def test_an_unsure_link_is_not_followed(french):
    document = parse_text("Paul a téléphoné. Il dort.", language="fr")
    assert following(french, document, "Paul", 0.3) == document.original


def treebank(write, language, *sentences):
    """A word is "FORM LEMMA UPOS FEATS HEAD DEPREL", and a multiword token "ID FORM"."""
    lines = []
    for sentence in sentences:
        number = 0
        for cells in map(str.split, sentence.split(";")):
            number += len(cells) > 2
            row = [str(number), *cells[:3], "_", *cells[3:], "_", "_"] if len(cells) > 2 else [*cells, *"_" * 8]
            lines.append("\t".join(row))
        lines.append("")
    return next(iter(read(write("a.conllu", "\n".join(lines)), language=language)))


def test_a_treebank_is_written_with_its_multiword_tokens_and_usual_spaces(write):
    document = treebank(
        write,
        "fr",
        "L' le DET _ 2 det; ami ami NOUN Gender=Masc|Number=Sing 6 nsubj; 3-4 du; de de ADP _ 5 case;"
        "le le DET _ 5 det; maire maire NOUN Gender=Masc|Number=Sing 2 nmod;"
        "dort dormir VERB _ 0 root; ! ! PUNCT _ 6 punct",
        "Il il PRON _ 2 nsubj; rêve rêver VERB _ 0 root; . . PUNCT _ 2 punct",
    )
    resolver = Resolver("lrc-f", language="fr")
    assert following(resolver, document, "ami") == "L'ami du maire dort !\nL'ami du maire rêve.\n"
    assert following(resolver, document, "maire").endswith("\nLe maire rêve.\n")


HE = "er er PRON Case={}|Gender=Masc|Number=Sing|Person=3|PronType=Prs 2 {}"
MAN = "Gender=Masc|Number=Sing|Case="


@pytest.mark.parametrize(
    ("article", "word", "pronoun", "expected"),
    [
        ("Der der DET Definite=Def", "Mann", HE.format("Nom", "nsubj"), "der Mann"),
        ("Der der DET Definite=Def", "Paul", HE.format("Nom", "nsubj"), "Paul"),
        ("Der der DET Definite=Def", "Hund", HE.format("Nom", "nsubj"), "er"),
        ("Ein ein DET Definite=Ind", "Mann", HE.format("Nom", "nsubj"), "er"),
        ("Der der DET Definite=Def", "Mann", HE.format("Acc", "obj"), "er"),
    ],
)
def test_with_no_grammar_only_a_subject_gives_way_to_a_name_or_a_subject(write, article, word, pronoun, expected):
    first = (
        f"{article} 2 det; Mann Mann NOUN {MAN}Nom 3 nsubj; gibt geben VERB _ 0 root;"
        f"Paul Paul PROPN Gender=Masc|Number=Sing 3 iobj; den der DET Definite=Def 6 det; Hund Hund NOUN {MAN}Acc 3 obj"
    )
    document = treebank(write, "de", first, f"Dann dann ADV _ 2 advmod; lacht lachen VERB _ 0 root; {pronoun}")
    assert following(Resolver("lrc-f", language="de"), document, word).endswith(f"Dann lacht {expected}\n")


def test_a_folder_adds_to_the_grammar_and_its_mistakes_have_a_line(french_model, write):
    folder = write("fr/language.lp", "").parent
    resolver, document = Resolver("lrc-f", language=folder), parse_text("Un hussard a ri. Il dort.", language=folder)
    write("fr/rewriting.toml", 'consonants = ["huss"]')
    assert following(resolver, document, "hussard").endswith("Le hussard dort.")
    write("fr/rewriting.toml", '\nvowel = ["huss"]')
    with pytest.raises(InputError, match=r"rewriting.toml:2.*did you mean vowels"):
        following(resolver, document, "hussard")
