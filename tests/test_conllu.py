import re

import pytest
from parses import STORY
from test_corpus_files import groups
from trees import rows

from anaphora_asp import InputError, Resolver, read


def without_column(text, column):
    return re.sub(rf"^(\d+(?:\t[^\t\n]*){{{column - 1}}}\t)[^\t\n]*", r"\1_", text, flags=re.M)


@pytest.mark.parametrize(
    "saved",
    [
        STORY,
        STORY.replace("\n", "\r\n").encode("utf-16"),
        STORY.replace("\n\n", "\n"),
        STORY.replace("\n", "\n\n"),
        STORY.replace("\t", "    "),
        without_column(STORY, 4),
    ],
)
@pytest.mark.parametrize("name", ["story.conllu", "story.conll", "story.txt"])
def test_words_comments_and_gold(saved, name, write):
    (document,) = read(write(name, saved))
    assert (document.id, " ".join(document.words)) == ("harbour", "Ida 's boat lost its mast . She wept .")
    assert " ".join(document.tags) == "NNP POS NN VBD PRP$ NN . PRP VBD ."
    assert document.lemmas[3] == "lose"
    notes = [(each.speaker, each.opens_paragraph, each.transition) for each in document.sentences]
    assert notes == [("Ann", True, ""), ("", False, "retain")]
    assert groups(document) == [[(0, 1), (7, 8)], [(0, 3), (4, 5)], [(4, 6)]]
    assert document.bridges == [((4, 6), "e2")]


def test_each_newdoc_is_a_document(write):
    path = write("all.conllu", STORY + STORY.replace(" id = harbour", "") + STORY.replace("harbour", "quay"))
    assert [document.id for document in read(path)] == ["harbour", "all-2", "quay"]
    assert [document.id for document in read(write("one.conllu", STORY.partition("\n")[2]))] == ["one"]


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("\t4:nsubj\tEntity=e2)", "", 10, "10 columns"),
        ("4\tnsubj\t4", "9\tnsubj\t4", 10, "HEAD"),
        ("4\tnsubj\t4", "1\tnsubj\t4", 8, "circle"),
        ("3\tboat", "x\tboat", 10, "ID should be 3"),
        ("NOUN\tNN\tNumber=Sing\t4\tnsubj", "_\t_\t_\t4\tnsubj", 10, "part-of-speech"),
        ("Entity=e2)", "_", 8, "never closes"),
    ],
)
def test_bad_conllu_is_located(old, new, line, cause, write):
    with pytest.raises(InputError, match=cause) as refusal:
        list(read(write("bad.conllu", STORY.replace(old, new))))
    assert refusal.value.line == line


def test_gold_changes_no_fact(write):
    (annotated,) = read(write("a.conllu", STORY))
    (bare,) = read(write("b.conllu", without_column(STORY, 9)))
    assert Resolver().facts(annotated) == Resolver().facts(bare)


def test_evaluate(run, write):
    (row,) = rows(run("evaluate", "-", "-a", "hobbs", "--format", "jsonl", stdin=STORY))
    assert (row["anaphoric"], row["accuracy"]) == (2, 100)


def test_tokens_with_no_heads_are_parsed(model, run, write):
    path = write("bare.conllu", without_column(without_column(without_column(STORY, 6), 4), 3))
    (row,) = rows(run("evaluate", path, "-a", "hobbs", "--format", "jsonl"))
    assert (row["anaphoric"], row["accuracy"]) == (2, 100)
