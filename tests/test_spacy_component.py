import operator
import pickle
import shutil
import subprocess
import sys

import pytest
import spacy
from effort import slow_case
from spacy.tokens import Doc, DocBin

from anaphora_asp import InputError, RuleError, resolve
from anaphora_asp.in_spacy import recipes
from anaphora_asp.writers.notebook import as_html

TEXT = "Eva Lund  met Nora\nat the quay.\n\nShe sold her boat."


@pytest.fixture(scope="module")
def nlp(model):
    loaded = spacy.load(model)
    loaded.add_pipe("anaphora", config={"algorithm": "hobbs"})
    return loaded


def test_what_a_doc_gains(nlp):
    doc = nlp(TEXT)
    she, her = doc._.pronouns
    assert (she._.antecedent.text, her._.antecedent.text, her._.referent.text) == ("Eva Lund", "She", "Eva Lund")
    assert [[span.text for span in chain] for chain in doc._.chains] == [["Eva Lund", "She", "her"]]
    assert [span.text for span in she._.runners_up] == ["Nora"]
    assert "gender" in {reason.name for each in she._.explanation.candidates for reason in each.reasons}
    assert "outranked" in as_html(she._.explanation)
    assert doc._.resolved_text == TEXT.replace("She sold her", "Eva Lund sold Eva Lund's")
    assert doc._.resolution.links[0].antecedent.start_char == 0
    assert (doc[0]._.antecedent, doc[0]._.runners_up, doc[0]._.explanation) == (None, [], None)


@pytest.mark.parametrize(("processes", "sends_model"), [(1, True), (2, False), slow_case(2, True)])
def test_pipe(processes, sends_model, nlp):
    texts = [TEXT, "", " ", "Tom lost his hat."]
    if not sends_model:
        texts, nlp = list(nlp.pipe(texts, disable=["anaphora"])), spacy.blank("en")
        nlp.add_pipe("anaphora", config={"algorithm": "hobbs"})
    docs = list(nlp.pipe(texts, n_process=processes))
    assert [len(doc._.chains) for doc in docs] == [1, 0, 0, 1]
    assert docs[3][2]._.explanation.link.antecedent.text == "Tom"


def test_links_outlast_saving_and_merging(nlp):
    doc = Doc(nlp.vocab).from_bytes(nlp(TEXT).to_bytes())
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[0:2])
    assert doc._.pronouns[0]._.antecedent.text == "Eva Lund"


@pytest.mark.parametrize(
    "text",
    [
        "# The pump\n\nIt leaks.\n\n```\nfix(it)\n```\n\n- Eva mends `it` with **her** tools",
        "[10:32] Ida: My boat leaks 😀it does.\n[10:33] Tom: Sell it.",
        "> Eva left. She&#39;s glad.",
        "THE NURSE MET PETER. HE WAS ILL.",
    ],
)
def test_text_is_read_as_the_command_reads_it(text, nlp):
    doc, expected = nlp(text), resolve(text, "hobbs")
    assert doc._.resolved_text == expected.rewritten != text
    assert [each._.explanation.link.referent for each in doc._.pronouns] == [link.referent for link in expected.links]
    assert all(
        link.referent.text in each._.referent.text for each, link in zip(doc._.pronouns, expected.links, strict=True)
    )


def test_mistakes_are_named():
    blank = spacy.blank("en")
    with pytest.raises(RuleError, match="did you mean gender"):
        blank.add_pipe("anaphora", config={"without": ["gendre"]})
    blank.add_pipe("anaphora")
    with pytest.raises(InputError, match="dependency parse"):
        blank("Eva left.")


def test_it_needs_no_import(tmp_path):
    code = "import spacy; print(type(spacy.blank('en').add_pipe('anaphora')).__name__)"
    assert in_a_fresh_process(tmp_path, code) == ["Anaphora"]


def test_a_batch_gets_the_links_of_its_texts_alone_and_a_bad_one_goes_to_the_error_handler(nlp):
    texts = [TEXT, "Tom lost his hat.", "It sank."]
    assert [doc.user_data for doc in nlp.pipe(texts)] == [nlp(text).user_data for text in texts]
    component, failed = spacy.blank("en").add_pipe("anaphora"), []
    component.set_error_handler(lambda name, _, docs, error: failed.extend(docs))
    parsed, unparsed = nlp(TEXT), nlp.make_doc(TEXT)
    assert list(component.pipe([unparsed, parsed])) == [parsed] and failed == [unparsed]


def in_a_fresh_process(folder, code):
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, cwd=folder)
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()


READING_DOCS = """
import pickle, spacy
from spacy.tokens import Doc, DocBin, Token, underscore
spacy.blank("en")
print(Doc.has_extension("resolved_text"))
for load in (
    lambda: next(DocBin().from_disk("docs.spacy").get_docs(spacy.Vocab())),
    lambda: pickle.load(open("doc.pickle", "rb")),
    lambda: pickle.load(open("nlp.pickle", "rb"))(next(DocBin().from_disk("bare.spacy").get_docs(spacy.Vocab()))),
):
    underscore.Underscore.doc_extensions.clear()
    underscore.Underscore.token_extensions.clear()
    doc = load()
    print(doc._.chains, doc._.resolved_text, doc[2]._.explanation.link.antecedent.text)
"""


def test_docs_and_pipelines_open_in_a_fresh_process_and_claim_no_name_before(nlp, tmp_path):
    doc, blank = nlp("Tom lost his hat."), spacy.blank("en")
    blank.add_pipe("anaphora", config={"algorithm": "hobbs"})
    DocBin(docs=[doc], store_user_data=True).to_disk(tmp_path / "docs.spacy")
    DocBin(docs=[doc]).to_disk(tmp_path / "bare.spacy")
    (tmp_path / "doc.pickle").write_bytes(pickle.dumps(blank(Doc(blank.vocab).from_bytes(doc.to_bytes()))))
    (tmp_path / "nlp.pickle").write_bytes(pickle.dumps(blank))
    assert in_a_fresh_process(tmp_path, READING_DOCS) == ["False", *["[[Tom, his]] Tom lost Tom's hat. Tom"] * 3]


@pytest.mark.parametrize("is_stored", [False, True], ids=["table", "sqlite"])
def test_a_saved_pipeline_holds_its_rules_lexicon_and_counts(is_stored, nlp, write, run, tmp_path, monkeypatch):
    monkeypatch.chdir(write("home/outer.lp", '#include "parts/inner.lp".').parent)
    write("home/parts/inner.lp", 'reject(P, M, no_tom) :- candidate(P, M), word(M, "tom").')
    write("home/words.csv", "word,gender\nship,m\n")
    write("home/counts.tsv", "relation\thead\tnoun\tcount\nverb-object\teat\tlamp\t9\n")
    run("counts", "counts.tsv", "-o", "counts.sqlite")
    config = {"rules": ["outer.lp"], "lexicon": "words.csv", "counts": "counts.sqlite" if is_stored else "counts.tsv"}
    made = spacy.blank("en")
    made.add_pipe("anaphora", config={"algorithm": "hobbs", **config})
    made.to_disk(tmp_path / "saved")
    monkeypatch.chdir(write("away/outer.lp", "another file of the same name").parent)
    shutil.rmtree(tmp_path / "home")
    loaders = (
        lambda: spacy.load(tmp_path / "saved"),
        lambda: pickle.loads(pickle.dumps(made)),
        lambda: spacy.blank("en").from_config(made.config).from_bytes(made.to_bytes()),
    )
    for load in loaders:
        recipes._resolvers.clear()
        doc = load()(nlp("Tom painted the ship. He sank. The bread hid the lamp. Ida ate it."))
        assert [each._.antecedent.text for each in doc._.pronouns] == ["the ship", "the lamp"]
    assert "no_tom" in {reason.name for each in doc[5]._.explanation.candidates for reason in each.reasons}


def test_a_doc_is_not_explained_by_rules_that_have_changed(nlp, write):
    rules, blank = write("mine.lp", "skip(P, mine) :- reflexive(P)."), spacy.blank("en")
    doc = blank.add_pipe("anaphora", config={"rules": [str(rules)]})(nlp("Tom lost his hat."))
    rules.write_text("skip(P, mine) :- pronoun(P).")
    recipes._resolvers.clear()
    with pytest.raises(InputError, match="have changed"):
        _ = doc[2]._.explanation


def test_a_part_of_a_doc_and_joined_docs_have_their_own_links(nlp):
    def seen(doc):
        links = [(each.text, each._.antecedent and each._.antecedent.text) for each in doc._.pronouns]
        return links, [[span.text for span in chain] for chain in doc._.chains], doc._.resolved_text

    doc = nlp("Tom lost his hat. Eva met Nora. She sold her boat.")
    first, _, last = (each.as_doc(copy_user_data=True) for each in doc.sents)
    assert seen(first) == ([("his", "Tom")], [["Tom", "his"]], "Tom lost Tom's hat. ")
    assert seen(last) == ([("She", None), ("her", "She")], [["She", "her"]], "Eva sold Eva's boat.")
    assert (last[0]._.explanation, first._.resolution) == (None, None)
    joined = Doc.from_docs([nlp("Ben lost his oar."), nlp("Ida lost her net.")])
    assert seen(joined)[1:] == ([["Ben", "his"], ["Ida", "her"]], "Ben lost Ben's oar. Ida lost Ida's net.")
    assert seen(Doc.from_docs([first, last])) == tuple(map(operator.add, seen(first), seen(last), strict=True))
    assert seen(nlp.get_pipe("anaphora")(last))[2] == "She sold her boat."
