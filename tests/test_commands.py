import pytest
from test_corpus_files import ROWS
from trees import EXAMPLE, brackets, clause, rows


def test_resolve_as_json_lines(run):
    found = rows(run("resolve", "-", "--format", "jsonl", stdin=run("example").stdout))
    ida = {"start": 0, "end": 2, "head": 1, "text": "Ida Berg"}
    pronoun = {"start": 6, "end": 7, "head": 6, "text": "her"}
    assert found[0].pop("confidence") == found[0].pop("referent_confidence") > 0.9
    assert found[0].pop("name") == "Ida Berg"
    assert found[0] == {"document": "stdin", "pronoun": pronoun, "antecedent": ida, "referent": ida, "reasons": []}


def test_the_terminal_shows_words_as_words(run, write):
    path = write(
        "[red].mrg", "(S (NP (NN [bold]) (NN :smile:) (NN \x1b[2Jx)) (VP (VBD lost) (NP (PRP$ its) (NN oar))))"
    )
    phrase = "[bold] :smile: \\x1b[2Jx"
    assert f"{phrase} lost its [→ {phrase}, " in run("resolve", path).stdout
    table = run("centers", path).stdout
    assert phrase in table
    assert "[red]" in table


def test_centers_as_json_lines(run):
    found = rows(run("centers", EXAMPLE, "--format", "jsonl"))
    assert (found[0]["cb"], found[0]["transition"], found[0]["cf"][0]["text"]) == (None, None, "Ida Berg")
    assert (found[1]["sentence"], found[1]["cb"]["text"], found[1]["transition"]) == (1, "She", "continue")


def test_evaluate_side_by_side(run, write):
    path = write("story.conll", ROWS)
    found = rows(run("evaluate", path, "-a", "hobbs", "-a", "recent", "--format", "jsonl"))
    assert [(row["algorithm"], row["anaphoric"], row["accuracy"]) for row in found] == [
        ("hobbs", 2, 50),
        ("recent", 2, 100),
    ]
    assert "lrc-p" in run("evaluate", path).stdout


def test_facts_are_grouped_by_phrase(run):
    assert '%   0: Ida Berg\nword(0,"berg").' in run("facts", EXAMPLE).stdout


def test_a_bad_file_is_named_and_the_rest_are_kept(run, write):
    good = brackets(clause("Ida", "lost", "[NP her oar]"))
    for name in "acd":
        write(f"corpus/{name}.mrg", good)
    folder = write("corpus/b.mrg", f"{good}\n(())\n").parent
    for jobs in (1, 2):
        result = run("resolve", folder, "--format", "jsonl", "--jobs", jobs, status=2)
        assert [row["document"] for row in rows(result)] == ["a", "c", "d"]
        assert "b.mrg:2: " in result.stderr
    assert len(rows(run("resolve", folder, "--format", "jsonl", "--skip-bad-trees"))) == 4


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["resolve", "absent.mrg"], "absent.mrg: no such file"),
        (["resolve", EXAMPLE, "-a", "hobs"], "did you mean hobbs?"),
        (["resolve", EXAMPLE, "--without", "gendre"], "did you mean gender?"),
        (["resolve", EXAMPLE, "--set", "utterance_units=sentence"], "did you mean utterance_unit?"),
        (["resolve", EXAMPLE, "--set", "utterance_unit=sentense"], "did you mean sentence?"),
        (["resolve", EXAMPLE, "--set", "wide_reach=far"], "whole number"),
        (["resolve", EXAMPLE, "--split", "dev"], "GUM checkout"),
        (["resolve", __file__, "--input-format", "conllu"], "test_commands.py:1: "),
        (["evaluate", EXAMPLE], "no gold coreference"),
        (["program", EXAMPLE, EXAMPLE], "--document"),
    ],
)
def test_bad_usage_names_its_cause(arguments, message, run):
    assert message in run(*arguments, status=2).stderr
