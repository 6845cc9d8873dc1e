"""Another language, through every command."""

import json
import re

import clingo
import pytest
from browsing import expect
from treebanks import GERMAN, SPANISH, treebank

from anaphora_asp import Resolver, compare, evaluate, read
from anaphora_asp.engine.rulebook.book import algorithm_names

pytest_plugins = ["benches"]
ALGORITHMS = algorithm_names(with_model=False)


@pytest.fixture
def file(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return write("text.conllu", GERMAN).name


@pytest.fixture
def german(run, file):
    return lambda *words, **more: run(*words, file, "--language", "de", **more)


def rows(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.mark.parametrize("language", ["de", "es", "tr"])
def test_every_algorithm_gets_through_pud(language, corpora, write):
    opening = (corpora / "ud" / f"{language}_pud-ud-test.conllu").read_text(encoding="utf-8").split("# newdoc")[:25]
    path = write("pud.conllu", "# newdoc".join(opening))
    texts = Resolver("recent", language=language).describe_all([*read(path, language=language)])
    for algorithm in ALGORITHMS:
        found = Resolver(algorithm, language=language).resolve_all(texts)
        assert any(link.antecedent for each in found for link in each.links), algorithm


@pytest.mark.parametrize(
    ("sentence", "cause"),
    [("Hund/NOUN/0/root er/PRON/1/nmod", "has no FEATS"), ("o/PRON/0/root/sg+Case=Nom", "have no PronType")],
)
def test_missing_features_are_told_once_a_file(sentence, cause, write, caplog):
    path = write("bare.conllu", treebank(sentence, name="a") + treebank(sentence, name="b"))
    assert len([*read(path, language="tr")]) == 2
    assert caplog.text.count(cause) == 1


def test_one_document_without_them_says_nothing_of_its_file(write, caplog):
    assert [*read(write("most.conllu", GERMAN + treebank("ich/PRON/0/root/1+sg", name="b")), language="de")]
    assert not caplog.text


@pytest.mark.parametrize("algorithm", ["hobbs", "bfp", "salience"])
@pytest.mark.parametrize("text", [GERMAN, SPANISH], ids=["de", "es"])
def test_a_programs_optimum_has_the_same_links(algorithm, text, write):
    (document,) = read(write("text.conllu", text), language="und")
    resolver, control = Resolver(algorithm, language="und"), clingo.Control(["--warn=none"])
    control.add(resolver.program(document))
    control.ground()
    atoms = []
    control.solve(on_model=lambda model: atoms.__setitem__(slice(None), model.symbols(shown=True)))
    spans = {each.arguments[0]: [at.number for at in each.arguments[1:]] for each in atoms if each.name == "span"}
    found = [[spans[mention] for mention in each.arguments] for each in atoms if each.name == "antecedent"]
    links = resolver.resolve(document).links
    assert sorted(found) == sorted([[each.start, each.end] for each in (one.pronoun, one.antecedent)] for one in links)


def test_named_algorithms_take_the_corpuss_language(file):
    corpus = read(file, language="de")
    for documents in (corpus, [*corpus]):
        assert evaluate(["lrc-f"], documents)[0].overall.accuracy == 100
    assert compare("recent", Resolver("lrc-f", language="de"), file).fixed == 1


def test_chains_are_the_pronouns(german):
    assert [each["name"]["text"] for each in rows(german("chains", "-a", "lrc-f", "--format", "jsonl"))] == [
        "Der Tisch",
        "der Lampe",
    ]
    assert "for English only" in german("chains", "--scope", "all", status=2).stderr


def test_a_token_of_several_words_is_written_as_it_came(german, run, write):
    assert "steht im [Flur]_1 neben" in german("resolve", "-a", "recent", "--format", "marked").stdout
    assert "steht im Flur neben" in german("resolve", "-a", "recent", "--format", "text").stdout
    clitics = treebank(
        "Vino/NOUN/0/root/m+sg", "dámelo=3 da/VERB/0/root/fin me/PRON/1/iobj/1+prs lo/PRON/1/obj/m+sg+3+prs"
    )
    arguments = write("es.conllu", clitics), "--language", "es", "-a", "recent", "--format", "marked"
    assert run("resolve", *arguments).stdout == "[Vino]_1\ndáme[lo]_1\n"


def test_pages_give_the_texts_language(german):
    for command in ("explain", "centers"):
        assert re.findall(r' lang="(\w+)"', german(command, "-a", "lrc", "--format", "html").stdout) == ["en", "de"]


def test_gold_centers_errors_and_annotated_mentions(german):
    assert rows(german("centers", "--gold", "--format", "jsonl"))[1]["cb_name"] == "Der Tisch"
    errors = rows(german("explain", "-a", "recent", "--errors", "--format", "jsonl"))
    assert [each["pronoun"]["text"] for each in errors] == ["ihn"]
    annotated = german("evaluate", "-a", "lrc-f", "--set", "mentions=annotated", "--format", "jsonl")
    assert rows(annotated)[0]["accuracy"] == 100


def test_the_lexicon_overrides_feats(german, write):
    lexicon = write("words.csv", "word,gender\nFlur,n\n")
    links = rows(german("resolve", "-a", "recent", "--lexicon", lexicon, "--format", "jsonl"))
    assert links[1]["antecedent"]["text"] == "Der Tisch"


def test_a_copy_of_an_algorithm_has_the_same_links(german, run):
    run("rules", "copy", "mine.lp", "-a", "salience", "--whole", "--language", "de")
    assert rows(german("resolve", "-a", "mine.lp", "--format", "jsonl")) == rows(german("resolve", "--format", "jsonl"))


def test_an_example_names_its_language(run, write):
    example = f'[[example]]\nlanguage = "{{}}"\nconllu = """\n{GERMAN}"""\nlinks = {{{{ ihn = "Flur" }}}}\n'
    rules = write("mine.lp", 'reject(P, M, mine) :- candidate(P, M), word(M, "tisch").')
    write("mine.examples.toml", example.format("de"))
    assert "1 passed" in run("rules", "test", rules).stdout
    write("mine.examples.toml", example.format("german"))
    assert "mine.examples.toml:2: there is no language german" in run("rules", "test", rules, status=2).stderr


def test_the_bundled_examples_are_not_offered(run, write):
    assert "give a CORPUS" in run("rules", "check", write("mine.lp", ""), "--language", "de", status=2).stderr
    assert "give a PATH" in run("workbench", "--language", "de", status=2).stderr


def test_the_workbench(start, write):
    _, user = start(write("text.conllu", SPANISH).name, "--language", "es", "-a", "lrc-f")
    zero = user.page.locator("button.pronoun.right", has_text="∅ quiere")
    expect(zero).to_contain_text("Ana")
    zero.click()
    expect(user.page.locator("body")).to_contain_text("'∅' means 'Ana'")
    user.write('reject(P, M, mine) :- candidate(P, M), word(M, "ana").')
    expect(zero).to_have_count(0)
