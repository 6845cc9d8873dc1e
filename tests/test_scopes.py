"""The wider scopes: what the first pass links, and that it is questioned and changed as any algorithm is."""

from dataclasses import replace

import pytest
from test_docs import blocks, page
from test_one_meaning import plain_links, spans
from trees import clause, document, random_document, rows

from anaphora_asp import Explainer, Resolver, RuleError, parse_text, why_not
from anaphora_asp.engine.rulebook.book import Rulebook
from anaphora_asp.engine.solving.blocks import DocumentSolver
from anaphora_asp.scopes.first_pass import FirstPass

COMPANY = (
    clause("Zorbex Inc.", "reported", "[NP a loss/NN]"),
    clause("the company", "said", f"[SBAR {clause('it', 'closed', '[NP a plant]')}]"),
)
DOGS = clause("a dog", "chased", "[NP a cat]"), clause("the cat", "jumped")
pytestmark = pytest.mark.usefixtures("in_this_process")


@pytest.fixture
def in_this_process(monkeypatch):
    monkeypatch.setattr("anaphora_asp.workers.serving.is_worker", True)


@pytest.fixture(scope="module")
def everything():
    return Resolver(scope="all")


@pytest.fixture(scope="module")
def pronouns():
    return Resolver(scope="pronouns")


def chained(resolver, text):
    return [[each.text for each in chain.mentions] for chain in resolver.chains(text)]


def referents(resolver, text):
    links = resolver.resolve(parse_text(text)).links
    return [(link.pronoun.text, link.referent and link.referent.text) for link in links]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('"I sold my boat," said Nora.', [("I", "Nora"), ("my", "Nora")]),
        ('Felix said, "I am cold."', [("I", "Felix")]),
        ('"I was late. I missed the ferry," said Nora.', [("I", "Nora"), ("I", "Nora")]),
        ("Nora, can you hold the rope?", [("you", "Nora")]),
        ("Can you hold the rope, Nora?", [("you", "Nora")]),
        ("Ola: I sold the boat.\nKim: Did you get a good price?", [("I", "Ola"), ("you", "Ola")]),
        ("Ola: Can you row?\nKim: I can.", [("you", "Kim"), ("I", "Kim")]),
        ("Nora met Felix. They rowed to the island.", [("They", "Nora and Felix")]),
        ("Nora met Felix at the docks. They talked.", [("They", "Nora and Felix")]),
        ("Nora showed Felix the oars. They were broken.", [("They", "the oars")]),
        ("The mast broke in June. This delayed the race.", [("This", "The mast broke in June")]),
        ("The mast broke. It happened at night.", [("It", "The mast broke")]),
        ("I sold the boat.", [("I", None)]),
        ('"I trust you," said Felix.', [("I", "Felix"), ("you", None)]),
        ('"I will row," Nora told Felix. "You can steer."', [("I", "Nora"), ("You", "Felix")]),
        ("Thanks, Felix. You saved the boat.", [("You", "Felix")]),
        ("Then Tom and I went home. We were tired.", [("I", None), ("We", "Tom and I")]),
    ],
)
def test_other_pronouns(text, expected, pronouns, model):
    assert referents(pronouns, text) == expected


def test_we_is_chained_and_names_are_not(pronouns, model):
    assert chained(pronouns, parse_text("We met Nora. Nora sold us a boat.")) == [["We", "us"]]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A fox chased a hen. The hen hid. Then another fox came.", [["a hen", "The hen"]]),
        ("Nora Holm sailed north. Holm was late.", [["Nora Holm", "Holm"]]),
        ("Mr. Holm thanked Mrs. Holm. Then Mrs. Holm left.", [["Mrs. Holm", "Mrs. Holm"]]),
        ("The Harbour Rescue Service called. The HRS needs a boat.", [["The Harbour Rescue Service", "The HRS"]]),
        ("Bergen is wet. The city has many boats.", [["Bergen", "The city"]]),
        ("Nora is the pilot.", [["Nora", "the pilot"]]),
        ("The red boat sank. The blue boat floated.", []),
        ("Zorbex Inc. angered the union.", []),
        ("Quorvex reported a loss. The company will close.", [["Quorvex", "The company"]]),
        ("Mr. Berg spoke. Mr. Holm listened.", []),
        ("The price of rope rose. The price of tar fell.", []),
        ("My boat is red. Your boat is blue.", []),
        ("Felix is not the pilot.", []),
        ("Felix bought the red boat, the old boat, the big boat.", []),
        ("Mrs. Holm sat. Miss Nora Holm sang. Mrs. Holm wept.", [["Mrs. Holm", "Mrs. Holm"]]),
        ("Nora bought a lamp. Felix bought a lamp too.", []),
        ("Nora lives in Bergen, Norway.", []),
        ("Felix called his father.", [["Felix", "his"]]),
        ("The Harbour Rescue Service (HRS) called.", [["The Harbour Rescue Service (HRS)", "HRS"]]),
        ("It is hard to row all night.", [["It", "to row all night"]]),
        ("Nora bought a lamp. It is easy to use.", [["a lamp", "It"]]),
    ],
)
def test_names_and_descriptions(text, expected, everything, model):
    assert chained(everything, parse_text(text)) == expected


@pytest.mark.parametrize("algorithm", ["salience", "hobbs", "bfp", "s-list"])
def test_any_algorithms_pronoun_goes_by_its_entitys_name(algorithm):
    resolver, text = Resolver(algorithm, scope="all"), document(*COMPANY)
    assert resolver.resolve(text).links[-1].referent.text == "Zorbex Inc."
    (chain,) = resolver.chains(text)
    assert (chain.name.text, len(chain.mentions)) == ("Zorbex Inc.", 3)


def test_a_description_realizes_a_center():
    found = {scope: Resolver("bfp", scope=scope).centers(document(*DOGS))[1].cb for scope in ("third", "all")}
    assert found["third"] is None and found["all"].text == "the cat"


def test_a_description_is_explained_and_its_flip_replays(everything):
    text, explainer = document(*DOGS, clause("another cat", "jumped")), Explainer(everything)
    (linked,) = explainer.explain(text, "cat@1")
    chosen = next(each for each in linked.candidates if each.verdict == "chosen")
    assert chosen.mention.text == "a cat" and any("rules/chains/" in each.rule for each in chosen.reasons)
    assert 0.5 < linked.link.confidence <= 1
    asked = why_not(explainer, text, "cat@2", "cat@1")
    assert asked.link.antecedent is None and [each.name for each in asked.why_not.reasons] == ["another"]
    assert chained(Resolver(scope="all", without=asked.flip), text) == [["a cat", "the cat", "another cat"]]


def test_a_users_rule_reaches_the_first_pass_unless_it_needs_the_algorithms_terms(write):
    both = write("both.lp", 'reject(P, M, no_cats) :- candidate(P, M), word(M, "cat").')
    assert chained(Resolver(scope="all", rules=[both]), document(*DOGS)) == []
    assert chained(Resolver(scope="all", rules=[both], without=["no_cats"]), document(*DOGS))
    own = write("own.lp", "reject(P, M, no_center) :- candidate(P, M), not cf(_, M, _).")
    assert chained(Resolver("lrc", scope="all", rules=[own]), document(*DOGS)) == [["a cat", "the cat"]]
    first = write("first.lp", "reject(P, M, new) :- candidate(P, M), not shape(P, name).")
    links = Resolver(scope="all", rules=[first]).resolve(document(*DOGS, clause("it", "slept"))).links
    assert [(link.pronoun.text, bool(link.antecedent)) for link in links] == [("it", True)]


def test_a_feature_may_see_a_whole_entity(write):
    rule = """feature(P, M, once_a_subject) :- viable(P, M), entity(M, E), entity(Other, E), candidate(P, Other),
                  role(Other, subject).
              weight(once_a_subject, -2000)."""
    text = document(*DOGS, clause("Ida", "saw", "[NP the cat]"))
    assert chained(Resolver(scope="all", rules=[write("mine.lp", rule)]), text) == [["a cat", "the cat"]]


def test_a_description_can_be_pinned():
    resolver = Resolver(scope="all", pins=["cat@1=dog@0"])
    assert chained(resolver, document(*DOGS)) == [["a dog", "the cat"]]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"scope": "every"}, "no scope every"),
        ({"scope": "all", "without": ["same_nuon"]}, "did you mean same_noun"),
        ({"without": ["same_noun"]}, "there is no filter"),
    ],
)
def test_unknown_names_are_refused(options, cause):
    with pytest.raises(RuleError, match=cause):
        Resolver(**options)


@pytest.mark.parametrize("seed", range(3))
def test_tiny_blocks_and_batches_give_plain_clingos_links(seed, everything):
    text = random_document(seed, sentences=14)
    found = everything.resolve(text)
    single = replace(found, links=[each for each in found.links if not (each.antecedent and each.antecedent.parts)])
    assert len(spans(single)) > 5 and spans(single) == plain_links(everything.program(text))
    tiny = Resolver(scope="all", block_size=200)
    assert tiny.resolve(text).links == found.links
    assert [each.links for each in tiny.resolve_all([text, text])] == [found.links] * 2


def test_stating_the_winner_changes_no_link(everything, monkeypatch):
    text = random_document(7, sentences=12)
    assert everything.first_pass.rulebook.is_foregone
    monkeypatch.setattr(Rulebook, "is_foregone", False)
    choosing = everything.first_pass.following(everything.first_pass.rulebook.variant())
    assert everything.asking(FirstPass(choosing)).resolve(text).links == everything.resolve(text).links


def test_a_name_in_the_first_sentence_and_the_last_is_one_entity_and_nothing_between_is_read(monkeypatch):
    sizes, view = [], DocumentSolver.view

    def watched(*given):
        sizes.append(len((found := view(*given)).stretch.utterances))
        return found

    monkeypatch.setattr(DocumentSolver, "view", watched)
    filler = ["[S [VP rained]]"] * 900
    text = document(clause("Ida Berg", "left"), *filler, clause("Ida Berg", "returned"), clause("Berg", "waved"))
    assert chained(Resolver(scope="all", block_size=100), text) == [["Ida Berg", "Ida Berg", "Berg"]]
    assert sizes and max(sizes) < 200


def test_learned_chain_weights_serve_the_first_pass_alone(corpora, run, tmp_path):
    first, second = sorted((corpora / "gum" / "dep").glob("GUM_news_*.conllu"))[:2]
    weights = tmp_path / "weights.lp"
    run("learn", first, "--scope", "all", "-o", weights, "--jobs", 1)
    assert "weights_for(chains)." in weights.read_text() and "same_noun" in weights.read_text()

    def links(*options):
        return rows(run("resolve", second, "--format", "jsonl", "--jobs", 1, *options))

    assert links("--rules", weights) == links()
    assert links("--scope", "all", "--rules", weights) != links("--scope", "all")


def test_the_manual_has_every_filter_and_its_rule_works(everything, write):
    manual = page("docs/chains.md")
    assert all(f"`{name}`" in manual for name in everything.first_pass.rulebook.filters)
    text = document(clause("gulls", "screamed"), clause("gulls", "dived"))
    explainer = Explainer(Resolver(scope="all", rules=[write("mine.lp", blocks("docs/chains.md", "prolog")[0])]))
    assert [each.name for each in why_not(explainer, text, "gulls@1", "gulls@0").why_not.reasons] == ["generic"]


def test_speakers_stay_apart_and_go_by_their_labels(everything, model):
    text = "Ola: I am the pilot. I row daily.\nKim: Ola knows the way. I do not."
    assert [referent for word, referent in referents(everything, text) if word == "I"] == ["Ola", "Ola", "Kim"]


def test_three_speakers_are_three_chains(everything, model):
    found = everything.chains(parse_text("Ola: I saw you. I left.\nKim: I saw you.\nJo: I saw you. I ran."))
    assert {chain.referent.text for chain in found} == {"Ola", "Kim", "Jo"}


def test_an_attribution_gives_way_to_a_pin_and_to_doubt(model):
    text = 'Tom came. "I am glad," said Ida. She left.'
    assert referents(Resolver(scope="all", pins=["I=Tom"]), text) == [("I", "Tom"), ("She", "Ida")]
    assert referents(Resolver(scope="all", min_confidence=1), text)[0] == ("I", None)
    assert referents(Resolver(scope="pronouns", min_confidence=0.9), "Ida met Tom. They left.") == [("They", None)]


def test_it_can_be_asked_about_a_clause_and_pinned_to_one(pronouns):
    text = document(clause("the mast", "cracked"), clause("it", "hurt", "[NP Tom]"))
    assert "no_event" in [each.name for each in why_not(Explainer(pronouns), text, "it", "cracked").why_not.reasons]
    assert Resolver(scope="pronouns", pins=["it=cracked"]).resolve(text).links[0].antecedent.text == "the mast cracked"


def test_two_named_people_are_not_joined_by_a_slip(everything, model):
    text = 'Nora Holm met Felix Berg. "I rowed. I won," said Nora. "I lost," said Felix. The pilot was Felix.'
    for chain in chained(everything, parse_text(text)):
        assert not (any("Nora" in each for each in chain) and any("Felix" in each for each in chain))
    assert ["Felix Berg", "I", "Felix", "The pilot", "Felix"] in chained(everything, parse_text(text))


def test_a_relative_that_stands_for_nothing(pronouns):
    sank = "[S [NP [NP the boat] [SBAR [S [NP that/WDT] [VP leaked]]]] [VP sank/VBD]]"
    (link,) = pronouns.resolve(document(clause("Ida", "bought", "[NP a lamp]"), sank)).links
    assert (link.antecedent, link.reasons) == (None, ("relative_pronoun",))
