import re

import pytest
from parses import conllu
from trees import brackets, clause, rows

from anaphora_asp import InputError, Resolver, read
from anaphora_asp.files.text import decode

ROWS = """\
story 0 0 Ida NNP (TOP(S(NP-SBJ*) - - - Ann * (1)
story 0 1 met VBD (VP* - - - Ann * -
story 0 2 her PRP$ (NP* - - - Ann * (2|(1)
story 0 3 aunt NN *)))) - - - Ann * 2)

story 0 0 She PRP (TOP(S(NP*) - - - Bob * (2)
story 0 1 left VBD (VP*))) - - - Bob * -
"""


def part(name, number=0, rows=ROWS):
    return f"#begin document ({name}); part {number:03}\n{rows}\n#end document\n"


def groups(document):
    return sorted(
        sorted(span for span in document.gold if document.gold[span] == name) for name in set(document.gold.values())
    )


@pytest.mark.parametrize(
    "saved",
    [
        part("story"),
        ROWS,
        part("story", rows=ROWS.replace(" ", "\t")),
        part("story", rows=ROWS.replace("\n", "\n\n")),
        "Exported on Monday\n" + part("story"),
    ],
)
def test_conll_columns(saved, write):
    (document,) = read(write("story.conll", saved))
    assert (document.id, document.words) == ("story", ["Ida", "met", "her", "aunt", "She", "left"])
    assert [sentence.speaker for sentence in document.sentences] == ["Ann", "Bob"]
    assert groups(document) == [[(0, 1), (2, 3)], [(2, 4), (4, 5)]]


def test_parts_continue_a_document_with_entities_of_their_own(write):
    first, second = read(write("two.v4_gold_conll", part("nw/a") + part("nw/a", 1) + part("bc/b")))
    assert [(first.id, first.genre, len(first.words)), (second.id, second.genre)] == [
        ("nw/a", "nw", 12),
        ("bc/b", "bc"),
    ]
    assert groups(first) == [[(0, 1), (2, 3)], [(2, 4), (4, 5)], [(6, 7), (8, 9)], [(8, 10), (10, 11)]]


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("*))))", "*)))", 2, "never closed"),
        ("*))))", "*)))))", 5, "too many"),
        ("* 2)", "* -", 4, "never closes"),
        ("(2|(1)", "(1)", 5, "never opened"),
        ("(VP* - - - Ann * -", "_ - - - Ann * -", 3, "piece of a tree"),
        ("met VBD (VP* - - - Ann * -", "met", 3, "6 columns"),
    ],
)
def test_bad_conll_is_located(old, new, line, cause, write):
    with pytest.raises(InputError, match=cause) as refusal:
        list(read(write("bad.conll", part("story", rows=ROWS.replace(old, new)))))
    assert refusal.value.line == line


def test_gold_never_reaches_the_rules(write):
    (document,) = read(write("story.conll", ROWS))
    with_gold = Resolver().program(document)
    document.gold = None
    assert Resolver().program(document) == with_gold


@pytest.fixture
def checkout(write):
    def token(number, word, misc):
        return "\t".join([str(number), word, *"_" * 4, "0", "root", "_", misc]) + "\n"

    for name, noun, pronoun in (
        ("GUM_bio_a", "Ida", "herself"),
        ("GUM_news_b", "Ida", "herself"),
        ("GUM_reddit_c", "_", "_"),
    ):
        write(f"gum/const/{name}.ptb", f"(ROOT (S (NP (NNP {noun})) (VP (VBD hurt) (NP (PRP {pronoun})))))")
        rows = (
            token(1, noun, "Entity=(1-person-new)") + token(2, "hurt", "_") + token(3, pronoun, "A=b|Entity=(1-person)")
        )
        write(f"gum/dep/{name}.conllu", f"# newdoc id = {name}\n# speaker = Ann\n{rows}\n")
    listing = "# Splits\n\n## dev\n\n  * GUM_bio_a\n  * GUM_reddit_c\n  * GUM_absent_d\n\n## train\n\n  * GUM_news_b\n"
    return write("gum/splits.md", listing).parent


def test_gum_checkout(checkout, caplog):
    (document,) = read(checkout, split="dev")
    assert (document.id, document.genre, document.sentences[0].speaker) == ("GUM_bio_a", "bio", "Ann")
    assert groups(document) == [[(0, 1), (2, 3)]]
    assert "GUM_reddit_c" in caplog.text
    assert len(list(read(checkout))) == 2
    with pytest.raises(InputError, match="did you mean train"):
        read(checkout, split="trian")


def test_gum_layers_must_match(checkout):
    (checkout / "const" / "GUM_bio_a.ptb").write_text("(ROOT (NP (NNP Ida)))")
    with pytest.raises(InputError, match="same sentences and words"):
        list(read(checkout, split="dev"))


def test_a_folder_yields_its_corpus_files_in_order(write):
    write("c/b.parsed.txt", "(ROOT (NP (NN lamp)))")
    write("c/sub/a.conll", ROWS)
    write("c/README", "Trees look like this:\n(S (NP (NN lamp)))\nand so on.")
    folder = write("c/a.mrg", "(NP (NN oar))").parent
    assert [document.words[0] for document in read(folder)] == ["oar", "lamp", "Ida"]


@pytest.mark.parametrize("algorithm", ["hobbs", "bfp"])
def test_no_link_or_center_crosses_into_an_earlier_part(algorithm, write):
    (document,) = read(write("two.conll", part("a") + part("a", 1, ROWS.split("\n\n")[1])))
    assert Resolver(algorithm).resolve(document).links[-1].antecedent is None
    (document,) = read(write("two.conll", part("a") + part("a", 1)))
    assert Resolver(algorithm).centers(document)[2].cb is None


def test_another_tagset_is_pointed_out(write, caplog):
    (document,) = read(write("ud.mrg", "(S (NP (PRON She)) (VP (VERB left)))"))
    assert Resolver().resolve(document).links == []
    assert "tagged PRON" in caplog.text


def test_files_of_one_name_get_ids_that_keep_them_apart(write, run, tmp_path):
    story = brackets(clause("Tom", "met", "[NP Ben]")) + brackets(clause("he", "left"))
    for name in (
        "x/ch1.mrg",
        "y/ch1.mrg",
        "z/y/ch1.mrg",
        "x/ch2.mrg",
        "x/ch2.ptb",
        "en/GUM_news_a.ptb",
        "GUM_news_a.ptb",
    ):
        write(f"in/{name}", story)
    ids = ["in/GUM_news_a", "en/GUM_news_a", "x/ch1", "ch2.mrg", "ch2.ptb", "in/y/ch1", "z/y/ch1"]
    assert [(each.id, each.genre) for each in read(tmp_path / "in")] == [
        (name, "news" if "GUM" in name else None) for name in ids
    ]
    found = rows(run("resolve", tmp_path / "in", "-a", "lrc", "--pin", "x/ch1:he=Ben", "--format", "jsonl"))
    assert [row["document"] for row in found if row["antecedent"]["text"] == "Ben"] == ["x/ch1"]


def test_a_pin_for_an_id_that_two_documents_have_is_refused(write, run):
    paths = [write(f"{name}.conll", part("story")) for name in "ab"]
    assert "2 documents have the id story" in run("resolve", *paths, "--pin", "story:her=Ida", status=2).stderr
    assert len(rows(run("resolve", *paths, "--document", "story", "--format", "jsonl"))) == 4


@pytest.mark.parametrize(
    ("text", "is_foreign"),
    [
        ("Marie a vendu sa voiture. Elle est contente.", True),
        ("Der Lehrer kam her. Er hatte sein Buch vergessen und ging wieder nach Hause, weil es regnete.", True),
        ("Dogs bark loudly.", False),
        ("Zorbex hired Priya. He smiled warmly.", False),
    ],
)
def test_another_language_is_pointed_out(text, is_foreign, model, run, write):
    words = conllu(" ".join(f"{word}/NN/{min(at, 1)}/dep" for at, word in enumerate(re.findall(r"\w+", text))))
    for path in (write("a.txt", text), write("a.conllu", words)):
        for command in ("resolve", "counts"):
            assert (f"{path.name}: has text that seems not to be in English" in run(command, path).stderr) == is_foreign
    assert "no third-person pronoun of English" in run("resolve", path).stdout


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("text", ["é", "«100%\n", "n.°\n", "a\x1b[1m “b”", "plain " * 100_000 + "café\n"], ids=range(5))
def test_text_comes_back_from_each_encoding(text, encoding):
    assert decode(text.encode(encoding)) == text
