"""The rules of French and of any language, on model-labelled treebanks."""

import re

import pytest
from test_docs import page
from treebanks import GERMAN, treebank

from anaphora_asp import InputError, Resolver, RuleError, evaluate, read
from anaphora_asp.learning.fitting import Examples, Settings, fit
from anaphora_asp.learning.learner import Learner

PAUL_SOLD = (
    "Paul/PROPN/2/nsubj vend/VERB/0/root/fin sa~son/DET/4/det/f+sg+poss+prs voiture/NOUN/2/obj/f+sg ./PUNCT/2/punct"
)
TRAIN_LEFT = "Le/DET/2/det/m+sg train/NOUN/3/nsubj/m+sg part/VERB/0/root/fin ./PUNCT/3/punct"
IL = "Il/PRON/{}/nsubj/m+sg+3+prs"


@pytest.fixture
def links(write):
    def resolve(*sentences, algorithm="lrc-f", language="fr"):
        (document,) = read(write("text.conllu", treebank(*sentences)), language=language)
        resolution = Resolver(algorithm, language=language).resolve(document)
        return [(link.pronoun.text, link.name or link.reasons) for link in resolution.links]

    return resolve


@pytest.mark.parametrize("algorithm", ["hobbs", "lrc-f", "bfp", "s-list", "rap", "salience"])
def test_a_possessive_agrees_with_its_possessor_and_not_with_its_noun(algorithm, links):
    assert links(PAUL_SOLD, algorithm=algorithm) == [("sa", "Paul")]


@pytest.mark.parametrize("algorithm", ["lrc-f", "salience"])
def test_a_possessive_hands_on_its_possessors_gender(algorithm, links):
    assert links(PAUL_SOLD, "Elle/PRON/2/nsubj/f+sg+3+prs rouille/VERB/0/root/fin", algorithm=algorithm)[1] == (
        "Elle",
        "sa voiture",
    )


def test_only_third_person_possessives_are_resolved_though_feats_give_no_person(links):
    assert links(PAUL_SOLD.replace("sa~", "ma~")) == []


@pytest.mark.parametrize(
    "impersonal",
    [
        f"{IL.format(2)} faut~falloir/VERB/0/root/fin attendre/VERB/2/xcomp/VerbForm=Inf",
        f"{IL.format(3)} y/PRON/3/expl a~avoir/VERB/0/root/fin foule/NOUN/3/obj/f+sg",
        f"{IL.format(3)} s'~se/PRON/3/expl/3+prs agit~agir/VERB/0/root/fin",
        f"{IL.format(3)} est~être/AUX/3/cop/fin clair/ADJ/0/root que/SCONJ/5/mark pleut/VERB/3/ccomp/fin",
        f"{IL.format(2)} manque~manquer/VERB/0/root/fin deux/NUM/4/nummod pages/NOUN/2/obj/f+pl",
        f"{IL.format(2)} fait~faire/VERB/0/root/fin froid/ADJ/2/xcomp",
        f"{IL.format(3)} est~être/AUX/3/cop/fin tard/ADV/0/root",
        "Il/PRON/2/expl:subj/m+sg+3+prs reste/VERB/0/root/fin Marie/PROPN/2/obj",
    ],
)
def test_impersonal_il_has_no_antecedent(impersonal, links):
    assert links(TRAIN_LEFT, impersonal) == [("Il", ("non_referring",))]


@pytest.mark.parametrize(
    "personal",
    [
        f"{IL.format(2)} a~avoir/VERB/0/root/fin tort/NOUN/2/obj/m+sg",
        f"{IL.format(3)} est~être/AUX/3/cop/fin clair/ADJ/0/root",
    ],
)
def test_the_same_words_may_be_said_of_something(personal, links):
    assert links(TRAIN_LEFT, personal) == [("Il", "Le train")]


def test_a_clitic_is_not_bound_by_its_subject_and_se_is_no_pronoun(links):
    sees = "Paul/PROPN/3/nsubj le/PRON/3/obj/m+sg+3+prs voit/VERB/0/root/fin"
    assert links(TRAIN_LEFT, sees) == [("le", "Le train")]
    assert links(TRAIN_LEFT, sees.replace(" le/", " se/")) == []


def test_on_and_ce_are_never_il(links):
    others = "On/PRON/2/nsubj/m+sg+3 aime/VERB/0/root/fin ça/PRON/2/obj/m+sg+3+PronType=Dem"
    assert links(TRAIN_LEFT, others, f"{IL.format(2)} siffle/VERB/0/root/fin") == [("Il", "Le train")]


def test_a_title_gives_a_name_its_gender_and_the_surname_repeats_it(write):
    text = treebank(
        "Mme/NOUN/3/nsubj/m+sg Xqzt/PROPN/1/flat:name entre/VERB/0/root/fin", "Xqzt/PROPN/2/nsubj sort/VERB/0/root/fin"
    )
    (document,) = read(write("text.conllu", text), language="fr")
    first, second = Resolver(language="fr").describe(document).cards
    assert (first.name, first.agreement.genders) == (second.name, second.agreement.genders) == ("xqzt", ("f",))


@pytest.mark.parametrize(
    ("possessor", "owner"), [("Masc", "Der Tisch"), ("Fem", "der Lampe"), ("Masc,Neut", "Der Tisch")]
)
def test_any_language_tells_a_possessor_by_its_layered_features(possessor, owner, links):
    table = (
        "Der/DET/2/det Tisch/NOUN/3/nsubj/m+sg steht/VERB/0/root/fin bei/ADP/6/case der/DET/6/det Lampe/NOUN/3/obl/f+sg"
    )
    owned = (
        f"Seine/DET/2/det:poss/f+pl+3+poss+prs+Gender[psor]={possessor} Füße/NOUN/3/nsubj/m+pl wackeln/VERB/0/root/fin"
    )
    assert links(table, owned, algorithm="recent", language="de") == [("Seine", owner)]


def test_facts_carry_the_treebanks_annotation_in_any_language(write):
    file = write("text.conllu", treebank(PAUL_SOLD))
    for language in ("fr", "en"):
        (document,) = read(file, language=language)
        facts = Resolver("recent", language=language).facts(document)
        (car,) = re.findall(r'[ \n]word\((\d+),"voiture"\)', facts)
        assert all(
            f"{each})." in facts for each in (f'upos({car},"NOUN"', f'feat({car},"Gender","Fem"', f'deprel({car},"obj"')
        )
    assert "natural_gender(0,m)." in Resolver(language="fr").facts(next(iter(read(file, language="fr"))))


def test_a_document_and_a_resolver_of_different_languages_are_refused(write):
    (document,) = read(write("text.conllu", GERMAN))
    with pytest.raises(InputError, match="was read as en"):
        Resolver(language="de").resolve(document)
    for options in ({"scope": "all"}, {"counts": "built-in"}):
        with pytest.raises(RuleError, match="English only"):
            Resolver(language="fr", **options)


def test_corpora_that_are_joined_give_the_weights_of_one(write):
    files = [write(f"{name}.conllu", GERMAN.replace("= text", f"= {name}")) for name in "abc"]
    resolver, settings, joined = Resolver(language="de", without=["stands_for_other_gender"]), Settings(), Examples()
    for part in (files[:1], files[1:]):
        joined.extend(Learner(resolver, read(part, language="de"), jobs=1).examples)
    whole = Learner(resolver, read(files, language="de"), jobs=1).weights().points
    assert fit(joined, settings).points == whole and any(whole.values())


def test_accuracy_on_democrat_is_the_manuals(corpora):
    stated = dict(re.findall(r"^\| `([\w-]+)` \| ([\d.]+) \|", page("docs/languages.md"), re.MULTILINE))
    (result,) = evaluate(["lrc-f"], read(corpora / "democrat", language="fr"), jobs=1)
    assert (result.overall.anaphoric, f"{result.overall.accuracy:.1f}") == (892, stated["lrc-f"])


def test_an_article_may_be_part_of_an_adposition(links):
    fused = "Marie/PROPN/2/nsubj parle/VERB/0/root/fin du/ADP/4/case/Definite=Def train/NOUN/2/obl/m+sg"
    assert links(fused, f"{IL.format(2)} part/VERB/0/root/fin") == [("Il", "train")]


@pytest.mark.parametrize("language", ["de", "fr"])
def test_the_default_takes_the_one_phrase_that_agrees(language, links):
    beside = "Le/DET/2/det lit/NOUN/3/nsubj/m+sg dort/VERB/0/root sous/ADP/6/case la/DET/6/det lampe/NOUN/3/obl/f+sg"
    found = links(beside, "Elle/PRON/2/nsubj/f+sg+3+prs luit/VERB/0/root", algorithm="salience", language=language)
    assert found == [("Elle", "la lampe")]


@pytest.mark.parametrize("algorithm", ["hobbs", "salience"])
@pytest.mark.parametrize("tagged", ["DET/4/det", "PRON/4/nmod:poss"])
def test_a_reflexive_possessive_is_bound_by_the_subject_whatever_it_echoes(algorithm, tagged, links):
    took = f"Eva/PROPN/2/nsubj/f+sg tog/VERB/0/root/fin sitt/{tagged}/n+sg+poss+prs+Reflex=Yes äpple/NOUN/2/obj/n+sg"
    assert links(took, algorithm=algorithm, language="sv") == [("sitt", "Eva")]


def test_a_bound_reflexive_is_sure(write):
    text = treebank("Die/DET/2/det Frau/NOUN/3/nsubj/f+sg wäscht/VERB/0/root/fin sich/PRON/3/obj/3+prs+Reflex=Yes")
    (document,) = read(write("text.conllu", text), language="de")
    assert Resolver(language="de").resolve(document).links[0].confidence > 0.9


def test_possessives_with_no_person_get_a_warning(links, caplog):
    links(PAUL_SOLD, language="it")
    assert "possessives have no Person" in caplog.text


@pytest.mark.parametrize(
    ("second", "meant"), [("garçons/NOUN/1/conj/m+pl", "Filles"), ("dames/NOUN/1/conj/f+pl", "Filles et dames")]
)
def test_elles_is_only_of_feminines(second, meant, links):
    both = f"Filles/NOUN/4/nsubj/f+pl et/CCONJ/3/cc {second} jouent/VERB/0/root/fin"
    assert links(both, "Elles/PRON/2/nsubj/f+pl+3+prs rient/VERB/0/root/fin") == [("Elles", meant)]


def test_nobody_is_taller_than_himself(links):
    taller = "Paul/PROPN/3/nsubj est~être/AUX/3/cop/fin grand/ADJ/0/root que/SCONJ/5/mark lui/PRON/3/advcl/sg+3+prs"
    assert links("Marie/PROPN/2/nsubj voit/VERB/0/root/fin Jean/PROPN/2/obj/m+sg", taller) == [("lui", "Jean")]
