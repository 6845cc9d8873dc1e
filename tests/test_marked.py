"""Text with its coreference in brackets."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from trees import EXAMPLE

from anaphora_asp import Document, InputError, marked_text, parse_marked, parse_text, read, resolve
from anaphora_asp.readers.marks import unmarked

STORY = "[Mary]_1 met [[her]_1 aunt]_2 at [the\r\nharbour]_3. [She]_1 waved [sic].\r\n"
PLAIN = "Mary met her aunt at the\r\nharbour. She waved [sic].\r\n"


def mentions(document):
    return [(document.text(*span), entity) for span, entity in sorted(document.gold.items())]


@pytest.mark.parametrize(
    ("written", "text", "expected"),
    [
        ("[[her]_1 aunt]_2", "her aunt", [("her", "1"), ("her aunt", "2")]),
        ("[Ida]_i's [oar]_{12}s, [it]_mary_ann.", "Ida's oars, it.", [("Ida", "i"), ("oar", "12"), ("it", "mary_ann")]),
        ("[Ida]₁₂ [she]ᵢ [they]_i+j", "Ida she they", [("Ida", "12"), ("she", "i"), ("they", "i+j")]),
        ("[he]_i/*j [him]_{*i / ?j}", "he him", [("he", "i"), ("him", "j")]),
        ("[he]_*i [him]_{*i}", "he him", [("he", "*0"), ("him", "*1")]),
        ("\x1b[1m[he]_1\x1b[m", "\x1b[1mhe\x1b[m", [("he", "1")]),
        ("[he]_1/[she]_2", "he/she", [("he", "1"), ("she", "2")]),
        ("[the [sic] oar [1]]_1 [2]", "the [sic] oar [1] [2]", [("the [sic] oar [1]", "1")]),
        (r"\[x\]_1 :\] a\b \\[c\\]_1", r"[x]_1 :] a\b \c" + "\\", [("c\\", "1")]),
    ],
)
def test_the_notation(written, text, expected):
    original, marks = unmarked(written)
    assert (original, [(original[mark.start : mark.end], mark.entity) for mark in marks]) == (text, expected)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("[Tom left. [He]_2 ran.", "opens that never closes"),
        ("Tom]_2 left.", "closes that was never opened"),
        ("[Tom]_ left.", "]_ needs a label"),
        ("[Tom]_{2 left.", "]_ needs a label"),
        ("[Tom]_i/j left.", "one entity, not i or j"),
    ],
)
def test_a_fault_has_its_file_line_and_words(line, cause, run, write):
    path = write("a.txt", f"[Ida]_1 rowed.\r\n\r{line}\n[She]_1 swam.")
    said = run("resolve", path, status=2).stderr
    assert f"{path}:3: " in said and cause in said and line[:8] in said


def test_deep_and_long_input_is_read():
    """Each would take minutes if its time were quadratic."""
    text, marks = unmarked("[a " * 50_000 + "]_1" * 50_000 + "\\" * 500_000 + " [b]" * 50_000)
    assert len(marks) == 50_000 and marks[-1][:2] == (0, 100_000) and len(text) == 800_000
    with pytest.raises(InputError, match="never closes"):
        unmarked("[" * 200_000)


@pytest.mark.parametrize("form", ["jsonl", "conllu", "text"])
def test_marks_change_nothing_of_the_result(form, model, run, write):
    marked, plain = write("marked/a.txt", STORY), write("plain/a.txt", PLAIN)
    result = run("resolve", marked, "--format", form)
    assert result.stdout == run("resolve", plain, "--format", form).stdout and not result.stderr


def test_marks_are_fitted_to_tokens(model, caplog):
    document = parse_marked("[ Ida ]_1 has [oar]_{2}s.\n[She's]_1 []_3 fond of [[them.]_2]_4 Tom likes her_1.")
    assert mentions(document) == [("Ida", "1"), ("oars", "2"), ("She", "1"), ("them", "2")]
    assert [record.getMessage() for record in caplog.records] == [
        "document:2: a mark that holds no word of a sentence is left out",
        "document:2: a mark that has the words of another is left out",
        'document:2: "her_1" is read as text; a mark is written [words]_1',
    ]


def test_every_command_takes_marks_as_gold(model, run, write):
    path = write("story", "[Ida]_i met [Eva]_j. [She]_j waved.")
    given = path, "--input-format", "marked", "--format", "jsonl"
    assert json.loads(run("evaluate", *given, "-a", "recent").stdout)["accuracy"] == 100
    assert json.loads(run("explain", *given, "-a", "hobbs", "--errors").stdout)["error"]["gold"]["text"] == "Eva"
    assert "Eva" in run("compare", "hobbs", "recent", *given).stdout
    assert json.loads(run("centers", *given, "--gold").stdout.splitlines()[1])["cb"]["start"] == 4
    assert "weight(" in run("learn", path, "--input-format", "marked").stdout
    study = write(
        "study.toml", '[corpora.mine]\npath = "story"\ninput_format = "marked"\n[[variant]]\nalgorithm = "recent"\n'
    )
    assert "100" in run("experiment", study, "--format", "csv").stdout


def test_marks_that_may_be_something_else_get_a_warning(model, run, write):
    for path in write("a.txt", "[Ida]_1 left. [The pilot]_1 ran."), write("a.md", "Type `[She]_1` there."):
        assert "--input-format marked" in run("resolve", path, "-a", "recent").stderr
    assert not run("resolve", write("b.txt", "See [1] and [x]_2."), "-a", "recent").stderr
    (document,) = read(write("c.txt", STORY), input_format="text")
    assert document.original == STORY and document.gold is None


def test_one_call_warns_of_marks(model, caplog):
    resolve(STORY, "recent")
    assert "parse_marked" in caplog.text


def test_marked_text_is_written_as_it_was_typed(model):
    document = parse_marked(STORY)
    assert marked_text(document, document.gold) == STORY


def test_what_brackets_cannot_hold(model, caplog):
    document = parse_text("Ida met Eva there")
    entities = {(0, 2): "a/b", (1, 3): "c", (2, 3): "0:7", (3, 4): "1"}
    assert marked_text(document, entities) == "[Ida met]_2 [Eva]_{0:7} [there]_1"
    assert "crosses another" in caplog.text


@settings(max_examples=300)
@given(st.text("ab1 \n[]\\_{}/+*₁", min_size=1, max_size=24), st.data())
def test_any_text_and_mentions_read_back(text, data):
    document = Document("a", words=list(text), original=text, offsets=[(at, at + 1) for at in range(len(text))])
    entities = {}
    for start in data.draw(st.lists(st.integers(0, len(text) - 1), max_size=6)):
        end = data.draw(st.integers(start + 1, len(text)))
        if not any(start < first < end < after or first < start < after < end for first, after in entities):
            entities[start, end] = data.draw(st.sampled_from(["1", "i", "a b", "x_y", "i+j", "_"]))
    original, marks = unmarked(marked_text(document, entities))
    assert (original, {mark[:2]: mark.entity for mark in marks}) == (text, entities)


def test_tokenized_input_reads_back_to_the_same_mentions(model):
    (document,) = read(EXAMPLE.with_suffix(".conll"))
    assert mentions(parse_marked(marked_text(document, document.gold))) == mentions(document)


def test_links_are_written_as_marks(model, run, write, tmp_path):
    path = write("in/a.txt", "Eva [sic] lost her oar.\n")
    run("resolve", path, "-o", marked := tmp_path / "a.marked")
    assert re.fullmatch(r"\[Eva.*\]_1.* lost \[her\]_1 oar.\n", marked.read_text())
    assert json.loads(run("evaluate", marked, "-a", "salience", "--format", "jsonl").stdout)["accuracy"] == 100
    write("in/b.txt", "Tom lost his oar.\n")
    assert "needs one document" in run("resolve", path.parent, "--format", "marked", status=2).stderr
    run("resolve", path.parent, "--format", "marked", "-o", f"{tmp_path}/out/")
    assert (tmp_path / "out" / "b.marked").read_text() == "[Tom]_1 lost [his]_1 oar.\n"
